// Opening and closing a review, and the mistakes in it.

import type { WantedStage } from '../hosting/net/messages.ts';
import { send } from './connection.ts';
import { backToGame, leaveGame, showPosition, store } from './store.ts';

export function openReview(seat: number): void {
  leaveGame({ reviewing: { seat } });
  send({ type: 'review', seat });
}

export function closeReview(): void {
  backToGame();
  send({ type: 'closeReview' });
}

const reviewedSeat = (): number => store.getState().reviewing?.seat ?? 0;

export function showMistake(place: number, stage: WantedStage): void {
  showPosition({ reviewing: { seat: reviewedSeat(), place } });
  send({ type: 'mistake', place, stage });
}

export const closeMistake = (): void =>
  showPosition({ reviewing: { seat: reviewedSeat() }, exercise: undefined });
