import { retryLine } from '../../words/verdicts.ts';
import { type Binding, type CoachAnswer, failed } from '../binding.ts';
import {
  goBack,
  openScreen,
  roomIn,
  type Screen,
  type ScreenContext,
  type Store,
} from '../state.ts';
import type { Ruling } from './critic.ts';
import type { Judge, Moment, Reviewer, Trial } from './moments.ts';

/** A past position to play again, with the answer hidden until it is found or asked for. */
export interface Retry extends Trial {
  readonly reviewer: Reviewer;
  readonly moment: Moment;
  /** The move that has been tried, and what came of it. */
  readonly judge?: Judge;
  readonly ruling?: CoachAnswer<Ruling<unknown>>;
  readonly revealed: boolean;
  /** In practice: is told of a pass, and deals the next position. */
  readonly practice?: { passed(): void; next(): void };
}

const rulingIn = ({ ruling }: Retry): Ruling<unknown> | undefined =>
  typeof ruling === 'object' ? ruling : undefined;

const isAnswered = (retry: Retry): boolean => retry.revealed || rulingIn(retry)?.grade === 'best';

export const retryCursor = (retry: Retry): unknown =>
  isAnswered(retry) ? rulingIn(retry)?.cursor : retry.cursor;

function fresh(
  reviewer: Reviewer,
  { puzzle }: Moment,
): Trial & Pick<Retry, 'judge' | 'ruling' | 'revealed'> {
  return {
    save: puzzle,
    cursor: reviewer.cursor(puzzle),
    judge: undefined,
    ruling: undefined,
    revealed: false,
  };
}

function afterKeys({ store, text, local, set }: ScreenContext<Retry>): Binding[] {
  const { keys } = text.review;
  const { reviewer, moment, practice } = local;
  if (isAnswered(local)) {
    const run = (): void => {
      goBack(store);
      practice?.next();
    };
    return [
      {
        keys: ['Enter'],
        label: ['Enter', practice ? keys.next : text.common.keys.back],
        final: true,
        run,
      },
    ];
  }
  const refusal = !local.ruling && text.common.stillThinking;
  return [
    {
      keys: ['Enter', 't'],
      label: ['Enter', keys.retry],
      refusal,
      final: true,
      run: () => set(fresh(reviewer, moment)),
    },
    {
      keys: ['Tab'],
      label: ['Tab', keys.answer],
      refusal: local.ruling === 'failed' ? text.common.coachFailed : refusal,
      final: true,
      run: () => set({ revealed: true }),
    },
  ];
}

export const RETRY: Screen<Retry> = {
  name: 'retry',
  past: (retry) => ({ save: retry.save, hinting: isAnswered(retry) }),
  mode: ({ text, local }) =>
    local.practice ? text.common.menu.entries.practise[0] : text.review.retry,
  status({ store, text, local }) {
    const { settings, window } = store.getState();
    const ruling = rulingIn(local);
    if (!local.judge) return text.review.findIt;
    if (!ruling) return local.ruling ? text.common.coachFailed : text.common.thinking;
    return retryLine(
      text,
      ruling,
      ruling.words(text, settings),
      local.revealed,
      roomIn(window).width,
    );
  },
  keys: (at) =>
    at.local.judge ? afterKeys(at) : at.local.reviewer.trialKeys(at, (judge) => at.set({ judge })),
  chores({ store, local: { judge, ruling, practice }, set }) {
    if (!judge || ruling) return [];
    const run = async (signal: AbortSignal): Promise<void> => {
      const found = await judge(store.getState().world.think, signal).catch(failed);
      if (found !== 'failed' && found.grade === 'best') practice?.passed();
      set({ ruling: found });
    };
    return [{ id: 'judge a trial', run }];
  },
};

export function tryAgain(
  store: Store,
  reviewer: Reviewer,
  moment: Moment,
  practice?: Retry['practice'],
): void {
  openScreen(store, RETRY, { reviewer, moment, practice, ...fresh(reviewer, moment) });
}
