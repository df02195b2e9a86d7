// The review of a finished game, or of one hand: a summary for each seat, and its decisions one by
// one on the table.

import { around, cycle, range } from '../../core/lists.ts';
import { memoize } from '../../core/memo.ts';
import type { Save } from '../../core/record.ts';
import type { Verdict } from '../../core/verdict.ts';
import type { GameChart } from '../../words/chart.ts';
import { type VerdictWords, verdictLine } from '../../words/verdicts.ts';
import { type Binding, chooseKey, clicks, failed, stepOf, WHEEL } from '../binding.ts';
import { openScreen } from '../screens.ts';
import type { Screen, ScreenContext, Store } from '../state.ts';
import type { TableProps, TableSpec } from '../table/spec.ts';
import { statusWidth } from '../window.ts';
import {
  chartOf,
  decisionsToReview,
  isJudged,
  type Judge,
  mistakesIn,
  moveVerdict,
  type PastDecision,
  pastView,
  type Review,
  reviewCaveat,
} from './judge.ts';
import { saveReview } from './player-reviews.ts';
import type { RetryScreen } from './retry.ts';

interface ReviewCursor {
  readonly seat: number;
  /**
   * The decision under the cursor, by its place in the review. With none, the cursor is on the
   * worst.
   */
  readonly chosen: number | undefined;
  /** That decision is shown on the table, in place of the summary. */
  readonly stepping: boolean;
  readonly allHands: boolean;
}

const chosenPlace = ({ chosen }: ReviewCursor, review: Review): number =>
  chosen ?? mistakesIn(review)[0] ?? 0;

function summaryKeys(
  { text, local, set }: ScreenContext<ReviewCursor>,
  review: Review,
  seats: readonly number[],
  retry: Binding,
): Binding[] {
  const listed = mistakesIn(review);
  const place = chosenPlace(local, review);
  const show = (seat: number): void => set({ seat, chosen: undefined });
  const step = (chosen: number): void => set({ chosen, stepping: true });
  const refusal = review.decisions.length === 0 && text.review.noDecisions;
  const tabKeys: Binding[] = [
    {
      keys: ['Left', 'Right'],
      label: ['←→', text.common.keys.player],
      click: 'Right',
      run: (index) => show(cycle(seats, local.seat, stepOf(index))),
    },
    { keys: clicks('tab', seats.length), run: (index) => show(seats[index]) },
  ];
  const row = Math.max(0, listed.indexOf(place));
  return [
    {
      ...chooseKey(text, row, listed.length, (to) => set({ chosen: listed[to] })),
      refusal: listed.length === 0 && text.review.noMistakes,
    },
    {
      keys: ['Enter'],
      label: ['Enter', text.review.keys.look],
      refusal,
      run: () => step(place),
    },
    retry,
    {
      keys: ['Tab'],
      label: ['Tab', text.review.keys.fromStart],
      minor: true,
      refusal,
      run: () => step(0),
    },
    ...(seats.length > 1 ? tabKeys : []),
    { keys: clicks('row', listed.length), run: (index) => step(listed[index]) },
  ];
}

function stepKeys(
  { text, local, set }: ScreenContext<ReviewCursor>,
  review: Review,
  hasHiddenHands: boolean,
  retry: Binding,
): Binding[] {
  const { keys } = text.review;
  const place = chosenPlace(local, review);
  const inOrder = mistakesIn(review).sort((a, b) => a - b);
  const previous = inOrder.findLast((each) => each < place) ?? inOrder.at(-1);
  const next = inOrder.find((each) => each > place) ?? inOrder[0];
  const hands: Binding = {
    keys: ['o', 'Tab'],
    label: ['O', keys.hands],
    run: () => set({ allHands: !local.allHands }),
  };
  return [
    {
      keys: ['Left', 'Right'],
      label: ['←→', keys.step],
      click: 'Right',
      run: (index) => set({ chosen: around(place + stepOf(index), review.decisions.length) }),
    },
    {
      keys: ['Up', 'Down', ...WHEEL],
      label: ['↑↓', keys.jump],
      click: 'Down',
      refusal: inOrder.length === 0 && text.review.noMistakes,
      run: (index) => set({ chosen: stepOf(index) < 0 ? previous : next }),
    },
    retry,
    ...(hasHiddenHands ? [hands] : []),
    {
      keys: ['Escape', 'Enter'],
      label: ['Esc', text.common.keys.back],
      run: () => set({ stepping: false }),
    },
  ];
}

interface ReviewRequest {
  readonly seat: number;
  /** Set if the review is of this hand alone. */
  readonly hand: number | undefined;
  /** Set on a guest's screen, which may review only these seats and see no other seat's cards. */
  readonly ownSeats: readonly number[] | undefined;
}

interface ReviewState<Move, View, OwnVerdict extends Verdict> extends ReviewCursor, ReviewRequest {
  readonly save: Save;
  decisionsOf(seat: number): PastDecision<Move, View>[];
  /** By seat. A seat is judged only while it is on screen. */
  readonly judged: readonly Omit<Review<Move, View, OwnVerdict>, 'decisions'>[];
}

/** What the summary draws and narrates. */
export interface ReviewProps {
  readonly save: Save;
  readonly seat: number;
  /** The seats whose play can be shown. */
  readonly seats: readonly number[];
  readonly review: Review;
  readonly chart: GameChart;
  /** The decision under the cursor. */
  readonly place: number;
  describe(place: number): VerdictWords;
}

export interface ReviewScreen<Move, View, Cursor, OwnVerdict extends Verdict> {
  readonly screen: Screen<ReviewState<Move, View, OwnVerdict>>;
  summaryProps(context: ScreenContext<ReviewState<Move, View, OwnVerdict>>): ReviewProps;
  stepProps(local: ReviewState<Move, View, OwnVerdict>): TableProps<View, Cursor>;
  open(store: Store, save: Save, request: ReviewRequest): void;
}

export function reviewScreen<Move, View, Cursor, OwnVerdict extends Verdict>(
  spec: TableSpec<Move, View, Cursor, OwnVerdict>,
  judge: Judge<Move, View, Cursor, OwnVerdict>,
  retry: RetryScreen<Move, View, Cursor, OwnVerdict>,
): ReviewScreen<Move, View, Cursor, OwnVerdict> {
  type Local = ReviewState<Move, View, OwnVerdict>;
  const { game } = spec;

  const seatsIn = ({ ownSeats, judged }: Local): readonly number[] =>
    ownSeats ?? range(judged.length);

  function reviewIn({ seat, decisionsOf, judged }: Local): Review<Move, View, OwnVerdict> {
    return { decisions: decisionsOf(seat), ...judged[seat] };
  }

  function summaryProps({ store, text, local }: ScreenContext<Local>): ReviewProps {
    const { save, seat } = local;
    const review = reviewIn(local);
    const { decisions, verdicts } = review;
    return {
      save,
      seat,
      seats: seatsIn(local),
      review,
      chart: chartOf(text, judge, local, review),
      place: chosenPlace(local, review),
      describe: (place) =>
        judge.describe(text, store.getState().settings, decisions[place], verdicts[place]),
    };
  }

  function stepProps(local: Local): TableProps<View, Cursor> {
    const review = reviewIn(local);
    const place = chosenPlace(local, review);
    const { position, move } = review.decisions[place];
    const verdict = review.verdicts.at(place);
    const table = pastView(position);
    const views = (): View[] => table.players.map((_, seat) => game.view(position.state, seat));
    return {
      table,
      cursor: verdict ? judge.cursor(move, verdict) : spec.cursor(table),
      hinting: verdict !== undefined,
      ownTurn: true,
      past: true,
      allViews: local.allHands ? views() : undefined,
    };
  }

  const screen: Screen<Local> = {
    name: 'review',
    game,

    keys(context) {
      const { store, text, local } = context;
      const review = reviewIn(local);
      const decision = review.decisions[chosenPlace(local, review)];
      const retryKey: Binding = {
        keys: ['t', ' '],
        label: ['T', text.review.keys.retry],
        refusal: !decision && text.review.noDecisions,
        run: () => retry.open(store, decision),
      };
      return local.stepping
        ? stepKeys(context, review, judge.secret && !local.ownSeats, retryKey)
        : summaryKeys(context, review, seatsIn(local), retryKey);
    },

    chores({ store, local, set }) {
      const { save, seat, hand, judged } = local;
      const { think } = store.getState().world;
      const review = reviewIn(local);
      const { decisions, verdicts, luck } = review;
      const learn = (changes: Local['judged'][number]): void =>
        set({ judged: judged.with(seat, changes) });

      async function judgeNext(signal: AbortSignal): Promise<void> {
        const verdict = await judge
          .verdict(think, decisions[verdicts.length], signal)
          .catch(failed);
        learn(
          verdict === 'failed'
            ? { verdicts, luck: 'failed' }
            : { verdicts: [...verdicts, verdict] },
        );
      }

      async function finish(signal: AbortSignal): Promise<void> {
        saveReview(
          store,
          save,
          seat,
          decisions.map((decision, place) => moveVerdict(decision, verdicts[place])),
        );
        const luck = await judge.luck(think, save, seat, verdicts, signal).catch(failed);
        learn({ verdicts, luck });
      }

      const run = isJudged(review) ? finish : judgeNext;
      // One hand is too short to say anything of luck, and is not saved with the game's review.
      return luck || (hand && isJudged(review))
        ? []
        : [{ id: `review ${seat} ${verdicts.length}`, run }];
    },

    mode({ text, local }) {
      const review = reviewIn(local);
      return local.stepping
        ? text.review.place(chosenPlace(local, review) + 1, review.decisions.length)
        : '';
    },

    status({ store, text, local }) {
      const { settings, window } = store.getState();
      const review = reviewIn(local);
      const { decisions, verdicts, luck } = review;
      const place = chosenPlace(local, review);
      const verdict = verdicts.at(place);
      if (local.stepping && verdict) {
        const words = judge.describe(text, settings, decisions[place], verdict);
        return verdictLine(text, verdict, words, statusWidth(window));
      }
      const isWaiting = local.stepping && luck !== 'failed';
      return isWaiting ? text.common.thinking : reviewCaveat(text, local, review);
    },
  };

  function open(store: Store, save: Save, request: ReviewRequest): void {
    openScreen(store, screen, {
      ...request,
      save,
      decisionsOf: memoize((seat: number) =>
        decisionsToReview(game, judge, { ...request, save, seat }),
      ),
      judged: save.record.players.map(() => ({ verdicts: [] })),
      chosen: undefined,
      stepping: false,
      allHands: false,
    });
  }

  return { screen, summaryProps, stepProps, open };
}
