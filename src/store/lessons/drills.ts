// One lesson on the game's own table.

import type { Verdict } from '../../core/verdict.ts';
import { noAnswerYet } from '../../words/format.ts';
import {
  ANY_KEY,
  answerIn,
  type Binding,
  type Chore,
  type CoachAnswer,
  failed,
} from '../binding.ts';
import { type Attempt, attemptKeys } from '../review/attempt.ts';
import { type Judge, pastView } from '../review/judge.ts';
import { goBack } from '../screens.ts';
import type { OpenScreen, Screen, ScreenContext, Store } from '../state.ts';
import type { TableProps, TableSpec } from '../table/spec.ts';
import {
  type Course,
  type Dealt,
  deal,
  IN_A_ROW,
  type Lesson,
  type LessonSpec,
  stepWords,
  streakAfter,
} from './lesson.ts';
import { markPassed } from './progress.ts';

interface DrillsState<Move, View, Cursor, OwnVerdict> extends Attempt<Move, View, Cursor> {
  readonly course: Course<Move, View>;
  readonly id: string;
  readonly isExample: boolean;
  readonly streak: number;
  readonly verdict: CoachAnswer<OwnVerdict>;
  /** The next drill, dealt in the background so that it opens at once. */
  readonly next: CoachAnswer<Dealt<Move, View>>;
}

export interface DrillsScreen<Move, View, Cursor, OwnVerdict> {
  readonly screen: Screen<DrillsState<Move, View, Cursor, OwnVerdict>>;
  props(
    context: ScreenContext<DrillsState<Move, View, Cursor, OwnVerdict>>,
  ): TableProps<View, Cursor>;
  /** Deals a lesson's example, and gives the screen that starts with it. */
  prepare(
    store: Store,
    course: Course<Move, View>,
    id: string,
    signal: AbortSignal,
  ): Promise<OpenScreen>;
}

export function drillsScreen<Move, View, Cursor, OwnVerdict extends Verdict>(
  spec: TableSpec<Move, View, Cursor, OwnVerdict>,
  judge: Judge<Move, View, Cursor, OwnVerdict>,
  lessons: LessonSpec<Move, View>,
): DrillsScreen<Move, View, Cursor, OwnVerdict> {
  type Local = DrillsState<Move, View, Cursor, OwnVerdict>;

  const lessonIn = ({ text, local }: ScreenContext<Local>): Lesson =>
    lessons.list(text, local.course.options).find(({ id }) => id === local.id) as Lesson;

  function words(context: ScreenContext<Local>): { line: string; coach: string } {
    const { store, local } = context;
    const step = {
      ...local,
      view: pastView(local.position).view,
      verdict: answerIn(local.verdict),
    };
    return stepWords(store.getState().settings, lessons, judge, lessonIn(context), step);
  }

  function props(context: ScreenContext<Local>): TableProps<View, Cursor> {
    const { position, tried, cursor } = context.local;
    const verdict = answerIn(context.local.verdict);
    return {
      table: pastView(position),
      cursor: tried && verdict ? judge.cursor(tried.move, verdict) : cursor,
      hinting: verdict !== undefined,
      ownTurn: true,
      past: true,
      lesson: words(context).coach,
    };
  }

  function nextKey({ store, text, local, set }: ScreenContext<Local>): Binding {
    const { next, verdict, streak, isExample } = local;
    const { keys } = text.learning;
    if (streak === IN_A_ROW)
      return {
        keys: ['Enter'],
        label: ['Enter', keys.lessons],
        final: true,
        run: () => goBack(store),
      };
    function run(): void {
      if (typeof next !== 'object') return;
      const { position, decoy } = next;
      const table = pastView(position);
      const cursor = decoy
        ? judge.retryCursor({ view: table.view, move: decoy })
        : spec.cursor(table);
      set({
        position,
        cursor,
        isExample: false,
        tried: undefined,
        verdict: undefined,
        next: undefined,
      });
    }
    return {
      keys: ['Enter'],
      label: ['Enter', isExample ? keys.firstDrill : keys.nextDrill],
      refusal: next === 'failed' ? text.common.coachFailed : !verdict && text.common.stillThinking,
      final: true,
      run,
    };
  }

  /** Any other key repeats the verdict in its notice, so that a stray key doesn't hide it. */
  const otherKeys = (context: ScreenContext<Local>): Binding => ({
    keys: [ANY_KEY],
    refusal: `${words(context).line} ${context.text.learning.goOn}`,
    run() {},
  });

  function chores({ store, local, set }: ScreenContext<Local>): Chore[] {
    const { world } = store.getState();
    const { course, id, tried, verdict, next, streak } = local;

    async function judgeTry(signal: AbortSignal): Promise<void> {
      const found = tried && (await judge.verdict(world.think, tried, signal).catch(failed));
      const after = typeof found === 'object' ? streakAfter(streak, found) : streak;
      set({ verdict: found, streak: after });
      if (after === IN_A_ROW) markPassed(store, course, id);
    }

    async function dealNext(signal: AbortSignal): Promise<void> {
      set({ next: await deal(world, lessons, course, id, signal).catch(failed) });
    }

    if (tried && !verdict) return [{ id: 'judge the drill', run: judgeTry }];
    return next || streak === IN_A_ROW ? [] : [{ id: 'deal a drill', run: dealNext }];
  }

  const screen: Screen<Local> = {
    name: 'drills',
    game: spec.game,
    keys: (context) =>
      context.local.tried
        ? [nextKey(context), otherKeys(context)]
        : attemptKeys(spec, judge, context, props(context)),
    // Enter waits for a drill that is still being dealt, and isn't lost.
    busy: ({ tried, verdict, next, streak }) =>
      Boolean(tried && verdict && !next && streak < IN_A_ROW),
    chores,
    mode: (context) => lessonIn(context).name,
    status: (context) =>
      context.local.verdict === 'failed'
        ? noAnswerYet(context.text, 'failed')
        : words(context).line,
  };

  async function prepare(
    store: Store,
    course: Course<Move, View>,
    id: string,
    signal: AbortSignal,
  ): Promise<OpenScreen<Local>> {
    const { world } = store.getState();
    const { prepared: position, answer: tried } = await deal(world, lessons, course, id, signal);
    const verdict = await judge.verdict(world.think, tried, signal);
    const cursor = spec.cursor(pastView(position));
    const start = { isExample: true, streak: 0, next: undefined };
    return { screen, local: { course, id, position, cursor, tried, verdict, ...start } };
  }

  return { screen, props, prepare };
}
