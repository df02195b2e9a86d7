// Opening and closing a review, and the mistakes in it.

import type { WantedStage } from '../hosting/net/messages.ts';
import { send } from './connection.ts';
import type { Chosen } from './memory.ts';
import { showPosition, store } from './store.ts';

/** A mistake takes its own choices, so those in the game wait here until the review closes. */
let chosenInGame: Chosen = {};

export function openReview(seat: number): void {
  const { reviewing, chosen } = store.getState();
  if (!reviewing) chosenInGame = chosen;
  showPosition({ reviewing: { seat }, review: undefined, mistake: undefined, sheets: [] });
  send({ type: 'review', seat });
}

export function closeReview(): void {
  store.setState({ chosen: chosenInGame, sheets: [], isInLobby: false });
  showPosition({ reviewing: undefined, review: undefined, mistake: undefined });
  send({ type: 'closeReview' });
}

const reviewedSeat = (): number => store.getState().reviewing?.seat ?? 0;

export function showMistake(place: number, stage: WantedStage): void {
  showPosition({ reviewing: { seat: reviewedSeat(), place } });
  send({ type: 'mistake', place, stage });
}

export const closeMistake = (): void =>
  showPosition({ reviewing: { seat: reviewedSeat() }, mistake: undefined });
