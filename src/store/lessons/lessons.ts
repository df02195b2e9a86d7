// The list of one person's lessons, with a tab for each game.

import type { Game } from '../../core/game.ts';
import { around } from '../../core/lists.ts';
import { type Options, withChanges } from '../../core/options.ts';
import { savedOptions } from '../../core/settings.ts';
import type { Summary } from '../../core/summary.ts';
import { Problem, type Words } from '../../words/words.ts';
import { type Chore, chooseKey, clicks, soon, stepOf } from '../binding.ts';
import { judgedGames, type PlayerReviews, reviewChores } from '../review/player-reviews.ts';
import { openScreen } from '../screens.ts';
import { type GameChoice, withLessons } from '../setup/game-choices.ts';
import {
  newGameTopic,
  notify,
  type OpenScreen,
  type Screen,
  type ScreenContext,
  type Store,
  wordsOf,
} from '../state.ts';
import { type Course, whyNoLesson } from './lesson.ts';
import { inOrderOfNeed, type ListedLesson, passedBy, reviewsFor } from './progress.ts';

/** What to learn. Left out, it is the first game, by the rules that were chosen last. */
export interface Subject {
  readonly game?: Game;
  readonly options?: Options;
}

export interface LessonsState {
  readonly name: string;
  readonly subject: Subject;
  readonly tab: number;
  /** The id of the lesson that the cursor has been moved to. */
  readonly chosen: string | undefined;
  /** The lesson under the cursor, dealt in the background so that it opens at once. */
  readonly ready?: { readonly key: string; readonly lesson: OpenScreen | Problem | undefined };
  /** The player has chosen the lesson, which opens as soon as it is `ready`. */
  readonly isOpening: boolean;
  readonly games?: readonly Summary[];
  readonly reviews?: PlayerReviews;
}

export function tabsFor(store: Store, text: Words, subject: Subject): GameChoice[] {
  const { games, settings, gameTableFor } = store.getState();
  return games
    .filter((game) => !game.pad)
    .flatMap((game) => {
      const given = (game === subject.game && subject.options) || {};
      const options = withChanges(game.options, savedOptions(settings, game.options), given);
      return withLessons(text, gameTableFor(game).lessons, game, options);
    });
}

function courseIn({ store, text, local }: ScreenContext<LessonsState>): Course {
  const { game, options } = tabsFor(store, text, local.subject)[local.tab];
  return { name: local.name, game, options };
}

export function lessonsIn(context: ScreenContext<LessonsState>): ListedLesson[] {
  const { settings, gameTableFor } = context.store.getState();
  const { reviews } = context.local;
  const course = courseIn(context);
  const lessons = gameTableFor(course.game).lessons?.list(context.text, course.options) ?? [];
  return inOrderOfNeed(lessons, passedBy(settings, course), reviews ? judgedGames(reviews) : []);
}

/** Until the player moves it, the cursor is on the first lesson that they haven't passed. */
export function lessonCursor(lessons: readonly ListedLesson[], { chosen }: LessonsState): number {
  return Math.max(
    0,
    lessons.findIndex(({ id, isPassed }) => (chosen ? id === chosen : !isPassed)),
  );
}

function chores(context: ScreenContext<LessonsState>): Chore[] {
  const { store, local, set } = context;
  const { world, gameTableFor } = store.getState();
  const { tab, ready, isOpening, games, reviews } = local;
  const course = courseIn(context);
  const lessons = lessonsIn(context);
  const { id } = lessons[lessonCursor(lessons, local)];
  const key = `${tab} ${id}`;

  async function prepare(signal: AbortSignal): Promise<void> {
    const lesson = await gameTableFor(course.game)
      .lessons?.prepare(store, course, id, signal)
      .catch(whyNoLesson);
    set({ ready: { key, lesson } });
  }

  function open(): void {
    const lesson = ready?.lesson;
    if (lesson instanceof Problem) notify(store, lesson.say(context.text));
    else if (lesson) openScreen(store, lesson.screen, lesson.local);
    set({ ready: undefined, isOpening: false });
  }

  async function list(signal: AbortSignal): Promise<void> {
    const all = await (games ?? world.saves.list().then((listed) => listed.games));
    if (!signal.aborted) set({ games: all, reviews: reviewsFor(store, course, all) });
  }

  if (ready?.key !== key) return [{ id: `prepare ${key}`, run: prepare }];
  if (isOpening) return [soon('open the lesson', open)];
  if (!reviews) return [{ id: `list ${tab}`, run: list }];
  return reviewChores(store, reviews, (changed) => set({ reviews: changed }));
}

export const LESSONS: Screen<LessonsState> = {
  name: 'lessons',
  wideOnly: true,
  chores,
  busy: ({ isOpening }) => isOpening,
  refresh(context) {
    const passed = passedBy(context.store.getState().settings, courseIn(context));
    if (passed.includes(context.local.chosen ?? '')) context.set({ chosen: undefined });
  },
  helpTopic: (context) => newGameTopic(courseIn(context).game, courseIn(context).options),
  keys(context) {
    const { store, text, local, set } = context;
    const lessons = lessonsIn(context);
    const cursor = lessonCursor(lessons, local);
    const tabs = tabsFor(store, text, local.subject).length;
    const moveTo = (row: number): void => set({ chosen: lessons[row].id });
    const start = (): void => set({ chosen: lessons[cursor].id, isOpening: true });
    const turnTo = (tab: number): void => set({ tab, chosen: undefined, reviews: undefined });
    return [
      { keys: ['Enter', ' '], label: ['Enter', text.learning.keys.start], run: start },
      chooseKey(text, cursor, lessons.length, moveTo),
      {
        keys: ['Left', 'Right'],
        label: ['←→', text.learning.keys.game],
        click: 'Right',
        run: (index) => turnTo(around(local.tab + stepOf(index), tabs)),
      },
      { keys: clicks('tab', tabs), run: turnTo },
      {
        keys: clicks('row', lessons.length),
        run: (row) => (row === cursor ? start() : moveTo(row)),
      },
    ];
  },
};

export function openLessons(store: Store, name: string, subject: Subject): void {
  const { game, options = {} } = subject;
  const { settings } = store.getState();
  const wanted = game?.variant?.({ ...savedOptions(settings, game.options), ...options });
  const tab = tabsFor(store, wordsOf(store), subject).findIndex(
    (each) => each.game === game && game.variant?.(each.options) === wanted,
  );
  openScreen(store, LESSONS, {
    name,
    subject,
    tab: Math.max(0, tab),
    chosen: undefined,
    isOpening: false,
  });
}
