// Which lessons a player has passed, and which ones their mistakes show that they need.

import type { Game } from '../../core/game.ts';
import { lessonsKey, personNamed, type Settings } from '../../core/settings.ts';
import { seatIn } from '../../core/stats.ts';
import type { Summary } from '../../core/summary.ts';
import { costliestPrinciples, type ReviewSummary } from '../../core/verdict.ts';
import { withoutHidden } from '../attempts.ts';
import { saveSettings } from '../disk.ts';
import { judgeGame, type PlayerReviews, playerReviews } from '../review/player-reviews.ts';
import type { Store } from '../state.ts';
import type { Course, Lesson } from './lesson.ts';

export function passedBy(settings: Settings, { name, game }: Course): string[] {
  const ids = String(personNamed(settings, name)?.[lessonsKey(game)] ?? '');
  return ids.split(' ').filter(Boolean);
}

export function markPassed(store: Store, course: Course, id: string): void {
  const ids = new Set([...passedBy(store.getState().settings, course), id]);
  saveSettings(store, {
    people: [{ name: course.name, [lessonsKey(course.game)]: [...ids].join(' ') }],
  });
}

/** The reviews of the learner's games of the same game and variant as the course. */
export function reviewsFor(
  store: Store,
  { name, game, options }: Course,
  games: readonly Summary[],
): PlayerReviews {
  const variant = game.variant?.(options);
  const own = games.filter((each) => each.game === game && each.rules === variant);
  return playerReviews(store, name, withoutHidden(store, own));
}

/** The two lessons whose principles cost most in these games, with their shares of the cost. */
export const mostNeeded = (
  lessons: readonly Lesson[],
  games: readonly ReviewSummary[],
): (Lesson & { share: number })[] =>
  costliestPrinciples(games)
    .flatMap(({ id, share }) =>
      lessons.filter((each) => each.id === id).map((lesson) => ({ ...lesson, share })),
    )
    .slice(0, 2);

export interface ListedLesson extends Lesson {
  readonly isPassed: boolean;
  /** The lesson is one of the `mostNeeded`. */
  readonly isNeeded: boolean;
}

/** The needed ones come first, and the rest keep their order. */
export function inOrderOfNeed(
  lessons: readonly Lesson[],
  passed: readonly string[],
  games: readonly ReviewSummary[],
): ListedLesson[] {
  const needed = mostNeeded(lessons, games).map(({ share: _, ...lesson }) => lesson);
  const isNeeded = ({ id }: Lesson): boolean => needed.some((each) => each.id === id);
  return [...needed, ...lessons.filter((lesson) => !isNeeded(lesson))].map((lesson) => ({
    ...lesson,
    isPassed: passed.includes(lesson.id),
    isNeeded: isNeeded(lesson),
  }));
}

export async function hasFinished(store: Store, name: string, game: Game): Promise<boolean> {
  const { games } = await store.getState().world.saves.list();
  return games.some((each) => each.game === game && each.finished && seatIn(each, name) >= 0);
}

/** All that a guest may learn of the host's records, or change in them. */
export interface Learners {
  hasFinished(name: string, game: Game): Promise<boolean>;
  passedBy(course: Course): string[];
  markPassed(course: Course, id: string): void;
  /** Reviews of the last few games. Only the latest is judged now if it has no saved review. */
  judgedGames(course: Course, signal: AbortSignal): Promise<ReviewSummary[]>;
}

const LAST_FEW = 20;

export const learnersAt = (store: Store): Learners => ({
  hasFinished: (name, game) => hasFinished(store, name, game),
  passedBy: (course) => passedBy(store.getState().settings, course),
  markPassed: (course, id) => markPassed(store, course, id),
  async judgedGames(course, signal) {
    const { saves, reviews } = store.getState().world;
    const games = reviewsFor(store, course, (await saves.list()).games).games.slice(0, LAST_FEW);
    const judged = games.map((game) => reviews.read(game, seatIn(game, course.name)));
    if (games.length > 0)
      judged[0] ??= await judgeGame(store, games[0], seatIn(games[0], course.name), signal).catch(
        () => undefined,
      );
    return judged.filter((each) => each !== undefined);
  },
});
