// Trying a past decision again, with the answer hidden until it is found or asked for.

import type { Verdict } from '../../core/verdict.ts';
import { noAnswerYet } from '../../words/format.ts';
import { retryLine } from '../../words/verdicts.ts';
import { answerIn, type Binding, type CoachAnswer, failed } from '../binding.ts';
import { goBack, openScreen } from '../screens.ts';
import type { PracticeHooks, Screen, ScreenContext, Store } from '../state.ts';
import type { TableProps, TableSpec } from '../table/spec.ts';
import { statusWidth } from '../window.ts';
import { type Attempt, attemptKeys } from './attempt.ts';
import { type Judge, type PastDecision, pastView } from './judge.ts';

interface RetryState<Move, View, Cursor, OwnVerdict> extends Attempt<Move, View, Cursor> {
  readonly original: PastDecision<Move, View>;
  readonly verdict: CoachAnswer<OwnVerdict>;
  readonly revealed: boolean;
  readonly practice: PracticeHooks | undefined;
}

export interface RetryScreen<Move, View, Cursor, OwnVerdict> {
  readonly screen: Screen<RetryState<Move, View, Cursor, OwnVerdict>>;
  props(local: RetryState<Move, View, Cursor, OwnVerdict>): TableProps<View, Cursor>;
  open(store: Store, decision: PastDecision<Move, View>, practice?: PracticeHooks): void;
}

export function retryScreen<Move, View, Cursor, OwnVerdict extends Verdict>(
  spec: TableSpec<Move, View, Cursor, OwnVerdict>,
  judge: Judge<Move, View, Cursor, OwnVerdict>,
): RetryScreen<Move, View, Cursor, OwnVerdict> {
  type Local = RetryState<Move, View, Cursor, OwnVerdict>;
  const { game } = spec;

  const isAnswered = (local: Local): boolean =>
    local.revealed || answerIn(local.verdict)?.grade === 'best';

  function untried(decision: PastDecision<Move, View>): Omit<Local, 'original' | 'practice'> {
    const [position, cursor] = [decision.start, judge.retryCursor(decision)];
    return { position, cursor, tried: undefined, verdict: undefined, revealed: false };
  }

  function props(local: Local): TableProps<View, Cursor> {
    const { position, tried } = local;
    const verdict = answerIn(local.verdict);
    const hinting = isAnswered(local);
    const cursor = hinting && tried && verdict ? judge.cursor(tried.move, verdict) : local.cursor;
    return { table: pastView(position), cursor, hinting, ownTurn: true, past: true };
  }

  function verdictKeys({ store, text, local, set }: ScreenContext<Local>): Binding[] {
    const { keys } = text.review;
    const { original, practice, verdict } = local;
    if (isAnswered(local)) {
      const run = (): void => {
        goBack(store);
        practice?.next();
      };
      const words = practice ? keys.next : text.common.keys.back;
      return [{ keys: ['Enter'], label: ['Enter', words], final: true, run }];
    }
    const refusal = !verdict && text.common.stillThinking;
    return [
      {
        keys: ['Enter', 't'],
        label: ['Enter', keys.retry],
        refusal,
        final: true,
        run: () => set(untried(original)),
      },
      {
        keys: ['Tab'],
        label: ['Tab', keys.answer],
        refusal: verdict === 'failed' ? text.common.coachFailed : refusal,
        final: true,
        run: () => set({ revealed: true }),
      },
    ];
  }

  const screen: Screen<Local> = {
    name: 'retry',
    game,
    keys: (context) =>
      context.local.tried
        ? verdictKeys(context)
        : attemptKeys(spec, judge, context, props(context.local)),
    mode: ({ text, local }) =>
      local.practice ? text.common.menu.entries.practise[0] : text.review.retry,

    status({ store, text, local: { tried, verdict, revealed } }) {
      const { settings, window } = store.getState();
      if (!tried) return text.review.findIt;
      if (!verdict || verdict === 'failed') return noAnswerYet(text, verdict && 'failed');
      const words = judge.describe(text, settings, tried, verdict);
      return retryLine(text, verdict, words, revealed, statusWidth(window));
    },

    chores({ store, local: { tried, verdict, practice }, set }) {
      if (!tried || verdict) return [];
      const run = async (signal: AbortSignal): Promise<void> => {
        const found = await judge
          .verdict(store.getState().world.think, tried, signal)
          .catch(failed);
        if (found !== 'failed' && found.grade === 'best') practice?.passed();
        set({ verdict: found });
      };
      return [{ id: 'judge the retry', run }];
    },
  };

  return {
    screen,
    props,
    open: (store, original, practice) =>
      openScreen(store, screen, { original, practice, ...untried(original) }),
  };
}
