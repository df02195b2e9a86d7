// Opening and closing the lessons, and going through one.

import { send } from './connection.ts';
import { closeMistake } from './review.ts';
import { backToGame, leaveGame, showPosition, store } from './store.ts';

/** With no `game`, the host lists those of the game on the table. */
export function openLessons(game?: string): void {
  leaveGame({ learning: {} });
  send({ type: 'lessons', game });
}

export function closeLessons(): void {
  backToGame();
  send({ type: 'closeLessons' });
}

export function openLesson(id: string): void {
  showPosition({ learning: { lesson: id }, exercise: undefined });
  send({ type: 'lesson', id });
}

export const closeLesson = (): void => openLessons(store.getState().lessons?.game);

export const closeExercise = (): void =>
  store.getState().learning ? closeLesson() : closeMistake();

export function nextDrill(): void {
  store.setState({ sent: 'nextDrill' });
  send({ type: 'nextDrill' });
}
