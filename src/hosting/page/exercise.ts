// What a review's mistakes and a lesson's drills have in common, on a page.

import { commandFor } from '../../core/game.ts';
import type { Replayed } from '../../core/record.ts';
import type { Settings } from '../../core/settings.ts';
import type { Verdict } from '../../core/verdict.ts';
import { type Decision, type Judge, pastView } from '../../store/review/judge.ts';
import type { GuestMessage } from '../net/messages.ts';
import type { Exercise } from '../net/page-messages.ts';

export type AnyJudge = Judge<unknown, unknown, unknown, Verdict>;

export interface OpenExercise {
  /** Returns false if the move is illegal, or was meant for another position. */
  tryMove(message: Extract<GuestMessage, { type: 'move' }>): boolean;
  /** Sends what is on show again, as when the language changes. */
  report(): void;
  stop(): void;
}

/** A page names dice and cards in words, as a screen reader does. */
export const inWords = (settings: Settings): Settings => ({ ...settings, screenReader: true });

export function exerciseView(
  position: Replayed,
  id: string,
  made: Decision | undefined,
): Pick<Exercise, 'game' | 'move'> {
  const { game } = position;
  const past = pastView(position);
  const table = { ...past, seats: past.viewer === undefined ? [] : [past.viewer] };
  return {
    game: { name: commandFor(game), positionId: id, hintId: id, table, waitsFor: [], may: [] },
    move: made && game.formatMove(made.move),
  };
}

/** Plays a preparation, such as a freeze. Any other legal move is returned unplayed, as `tried`. */
export function tryIn(
  position: Replayed,
  text: string,
): { position: Replayed; tried?: Decision } | undefined {
  const { game } = position;
  const move = game.parseMove(text);
  const state = move ? game.play(position.state, move) : 'unknown';
  if (typeof state === 'string') return undefined;
  return game.isPreparation?.(move)
    ? { position: { ...position, state } }
    : { position, tried: { view: pastView(position).view, move } };
}
