// Opening and closing the lessons, and going through one.

import { send } from './connection.ts';
import { closeMistake } from './review.ts';
import { backToGame, leaveGame, showPosition, store } from './store.ts';

/** With no `game`, the host lists those of the game on the table. */
export function openLessons(game?: string): void {
  const { lessons } = store.getState();
  leaveGame({ learning: {} });
  // Another game's lessons mustn't be tapped while these are on their way.
  store.setState({ lessons: lessons && game ? { ...lessons, game, lessons: [] } : undefined });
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

export const closeLesson = (): void => showPosition({ learning: {}, exercise: undefined });

export const closeExercise = (): void =>
  store.getState().learning ? closeLesson() : closeMistake();

export function nextDrill(): void {
  store.setState({ sent: 'nextDrill' });
  send({ type: 'nextDrill' });
}
