import { around, range } from '../../core/lists.ts';
import { isPerson } from '../../core/players.ts';
import type { Save } from '../../core/record.ts';
import { errorRate, isMistake, lacksCosts, worstFirst } from '../../core/verdict.ts';
import { errorRateLines, stepLine } from '../../words/verdicts.ts';
import {
  type Binding,
  type Chore,
  type CoachAnswer,
  clicks,
  failed,
  stepOf,
  WHEEL,
} from '../binding.ts';
import { chooseKey } from '../option-field.ts';
import { openScreen, roomIn, type Screen, type ScreenContext, type Store } from '../state.ts';
import type { Luck, Ruling } from './critic.ts';
import { type Moment, noteOn, type Reviewer } from './moments.ts';
import { tryAgain } from './retry.ts';
import { saveReview } from './study.ts';

/** One seat's decisions. The rulings come in order, as the coach gets to them. */
export interface Findings {
  readonly moments: readonly Moment[];
  readonly rulings: readonly Ruling<unknown>[];
  readonly luck?: CoachAnswer<Luck>;
}

export interface Review {
  readonly reviewer: Reviewer;
  readonly save: Save;
  readonly seat: number;
  readonly seats: readonly (Findings | undefined)[];
  /** The decision under the cursor. With none, it rests on the worst. */
  readonly chosen?: number;
  /** That decision is on the table, in place of the summary. */
  readonly stepping: boolean;
  readonly allHands: boolean;
}

export const findings = ({ seats, seat }: Review): Findings =>
  seats[seat] ?? { moments: [], rulings: [] };

/** The places of the mistakes among the decisions, worst first. */
export function mistakes({ rulings }: Findings): number[] {
  return range(rulings.length)
    .filter((place) => isMistake(rulings[place]))
    .sort((a, b) => worstFirst(rulings[a], rulings[b]));
}

export const chosenPlace = (review: Review): number =>
  review.chosen ?? mistakes(findings(review))[0] ?? 0;

export function stepCursor(review: Review): unknown {
  const { moments, rulings } = findings(review);
  const place = chosenPlace(review);
  return rulings[place]?.cursor ?? review.reviewer.cursor(moments[place].position);
}

function seatChosen({ reviewer, save, seats }: Review, seat: number): Partial<Review> {
  const own = seats[seat] ?? { moments: reviewer.moments(save, seat), rulings: [] };
  return { seat, seats: seats.with(seat, own), chosen: undefined };
}

function chores({ store, local, set }: ScreenContext<Review>): Chore[] {
  const { reviewer, save, seat, seats } = local;
  const { think } = store.getState().world;
  const own = findings(local);
  const { moments, rulings } = own;
  const learn = (changes: Partial<Findings>): void =>
    set({ seats: seats.with(seat, { ...own, ...changes }) });

  async function judgeNext(signal: AbortSignal): Promise<void> {
    const ruling = await moments[rulings.length].judge(think, signal).catch(failed);
    learn(ruling === 'failed' ? { luck: ruling } : { rulings: [...rulings, ruling] });
  }

  async function finish(signal: AbortSignal): Promise<void> {
    const notes = moments.map((moment, place) => noteOn(moment, rulings[place]));
    saveReview(store, save, seat, notes);
    learn({ luck: await reviewer.luck(think, save, seat, signal).catch(failed) });
  }

  if (own.luck) return [];
  return [
    {
      id: `review ${seat} ${rulings.length}`,
      run: rulings.length < moments.length ? judgeNext : finish,
    },
  ];
}

function retryKey({ store, text, local }: ScreenContext<Review>): Binding {
  const moment = findings(local).moments[chosenPlace(local)];
  return {
    keys: ['t', ' '],
    label: ['T', text.review.keys.retry],
    refusal: !moment && text.review.noDecisions,
    run: () => tryAgain(store, local.reviewer, moment),
  };
}

function summaryKeys(at: ScreenContext<Review>): Binding[] {
  const { text, local, set } = at;
  const { seat, seats } = local;
  const own = findings(local);
  const listed = mistakes(own);
  const show = (to: number): void => set(seatChosen(local, around(to, seats.length)));
  const step = (chosen: number): void => set({ chosen, stepping: true });
  const refusal = own.moments.length === 0 && text.review.noDecisions;
  const seatKeys: Binding[] = [
    {
      keys: ['Left', 'Right'],
      label: ['←→', text.common.keys.player],
      run: (index) => show(seat + stepOf(index)),
    },
    { keys: clicks('tab', seats.length), run: show },
  ];
  const row = Math.max(0, listed.indexOf(chosenPlace(local)));
  return [
    {
      ...chooseKey(text, row, listed.length, (to) => set({ chosen: listed[to] })),
      refusal: listed.length === 0 && text.review.noMistakes,
    },
    {
      keys: ['Enter'],
      label: ['Enter', text.review.keys.look],
      refusal,
      run: () => step(chosenPlace(local)),
    },
    retryKey(at),
    {
      keys: ['Tab'],
      label: ['Tab', text.review.keys.fromStart],
      minor: true,
      refusal,
      run: () => step(0),
    },
    ...(seats.length > 1 ? seatKeys : []),
    { keys: clicks('row', listed.length), run: (index) => step(listed[index]) },
  ];
}

function stepKeys(at: ScreenContext<Review>): Binding[] {
  const { text, local, set } = at;
  const { keys } = text.review;
  const own = findings(local);
  const place = chosenPlace(local);
  const inOrder = mistakes(own).sort((a, b) => a - b);
  const jumps = [
    inOrder.findLast((each) => each < place) ?? inOrder.at(-1),
    inOrder.find((each) => each > place) ?? inOrder[0],
  ];
  const count = own.moments.length;
  const hands: Binding = {
    keys: ['o', 'Tab'],
    label: ['O', keys.hands],
    run: () => set({ allHands: !local.allHands }),
  };
  return [
    {
      keys: ['Left', 'Right'],
      label: ['←→', keys.step],
      run: (index) => set({ chosen: around(place + stepOf(index), count) }),
    },
    {
      keys: ['Up', 'Down', ...WHEEL],
      label: ['↑↓', keys.jump],
      refusal: inOrder.length === 0 && text.review.noMistakes,
      run: (index) => set({ chosen: jumps[index % 2] }),
    },
    retryKey(at),
    ...(local.reviewer.secret ? [hands] : []),
    {
      keys: ['Escape', 'Enter'],
      label: ['Esc', text.common.keys.back],
      run: () => set({ stepping: false }),
    },
  ];
}

export const REVIEW: Screen<Review> = {
  name: 'review',
  past(review) {
    const { moments, rulings } = findings(review);
    const place = chosenPlace(review);
    return review.stepping
      ? {
          save: moments[place].position,
          hinting: place < rulings.length,
          allHands: review.allHands,
        }
      : undefined;
  },
  mode: ({ text, local }) =>
    local.stepping ? text.review.place(chosenPlace(local) + 1, findings(local).moments.length) : '',
  status({ store, text, local }) {
    const { settings, window } = store.getState();
    const { rulings, luck } = findings(local);
    const ruling = rulings[chosenPlace(local)];
    if (local.stepping && ruling)
      return stepLine(text, ruling, ruling.words(text, settings), roomIn(window).width);
    if (luck === 'failed') return text.common.coachFailed;
    if (local.stepping) return text.common.thinking;
    if (lacksCosts(rulings)) return text.review.noChances;
    return luck ? errorRateLines(text, errorRate(rulings)).join() : '';
  },
  keys: (at) => (at.local.stepping ? stepKeys(at) : summaryKeys(at)),
  chores,
};

export function openReview(store: Store, reviewer: Reviewer, save: Save): void {
  const { players } = save.record;
  const blank: Review = {
    reviewer,
    save,
    seat: 0,
    seats: players.map(() => undefined),
    stepping: false,
    allHands: false,
  };
  openScreen(store, REVIEW, {
    ...blank,
    ...seatChosen(blank, Math.max(0, players.findIndex(isPerson))),
  });
}
