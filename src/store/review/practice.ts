import { identity } from '../../core/players.ts';
import { seatIn, statsByPlayer } from '../../core/stats.ts';
import type { Summary } from '../../core/summary.ts';
import { type MoveVerdict, type ReviewSummary, worstFirst } from '../../core/verdict.ts';
import { clicks } from '../binding.ts';
import { load, tryDisk } from '../disk.ts';
import { chooseKey } from '../option-field.ts';
import {
  contextOf,
  isShowing,
  notify,
  openScreen,
  type Screen,
  type ScreenContext,
  type Store,
} from '../state.ts';
import { reviewerFor } from './moments.ts';
import { tryAgain } from './retry.ts';
import { type PlayerReviews, playerReviews, reviewChores } from './study.ts';

/** A mistake, by its game's place in the study and its move's place in the record. */
interface MistakeId {
  readonly game: number;
  readonly move: number;
}

export interface PracticeState {
  /** One for each person, once the games have been read. */
  readonly players?: readonly PlayerReviews[];
  readonly cursor: number;
  /** The latest is last. One that is not yet put right comes round after the rest. */
  readonly dealt: readonly MistakeId[];
}

export function unsolvedIn({ mistakes, solved }: ReviewSummary): readonly MoveVerdict[] {
  return solved.length > 0 ? mistakes.filter(({ move }) => !solved.includes(move)) : mistakes;
}

const isSame = (a: MistakeId, b: MistakeId): boolean => a.game === b.game && a.move === b.move;

/** The worst that has not been dealt, or else the one that was dealt longest ago. */
function nextMistake(
  { summaries }: PlayerReviews,
  dealt: readonly MistakeId[],
): MistakeId | undefined {
  let worst: (MoveVerdict & MistakeId) | undefined;
  summaries.forEach((each, game) => {
    for (const note of each ? unsolvedIn(each) : []) {
      const isWorst = !worst || worstFirst(note, worst) < 0;
      if (isWorst && !dealt.some((other) => isSame(other, { game, move: note.move })))
        worst = { ...note, game };
    }
  });
  return worst ?? dealt.find(({ game, move }) => !summaries[game]?.solved.includes(move));
}

/** Takes up what the position just dealt has settled. */
function refresh({
  store,
  local: { players = [], cursor, dealt },
  set,
}: ScreenContext<PracticeState>): void {
  const last = dealt.at(-1);
  const study = players[cursor];
  const before = last && study.summaries[last.game];
  if (!before) return;
  const summary = study.games[last.game];
  const solved = store.getState().world.reviews.solved(summary, seatIn(summary, study.name));
  const summaries = study.summaries.with(last.game, { ...before, solved });
  set({ players: players.with(cursor, { ...study, summaries }) });
}

function deal({ store, text, local, set }: ScreenContext<PracticeState>): void {
  const { players = [], cursor, dealt } = local;
  const study = players[cursor];
  const mistake = nextMistake(study, dealt);
  if (!mistake) return notify(store, text.review.practice.nothingLeft);
  set({ dealt: [...dealt.filter((other) => !isSame(other, mistake)), mistake] });

  const summary = study.games[mistake.game];
  const seat = seatIn(summary, study.name);
  const save = load(store, summary.file);
  const reviewer = reviewerFor(store, summary.game);
  const moment = save && reviewer?.moments(save, seat).find(({ move }) => move === mistake.move);
  if (!reviewer || !moment) return;
  tryAgain(store, reviewer, moment, {
    passed: () =>
      tryDisk(store, () => store.getState().world.reviews.solve(summary, seat, mistake.move)),
    next() {
      const { shown } = store.getState();
      if (isShowing(shown, PRACTICE)) deal(contextOf(store, shown));
    },
  });
}

function everyonesReviews(store: Store, games: readonly Summary[]): PlayerReviews[] {
  const names = new Map(statsByPlayer(games).map(({ name }) => [identity(name), name]));
  return [...names.values()]
    .map((name) => playerReviews(store, name, games))
    .filter(({ games }) => games.length > 0);
}

export const PRACTICE: Screen<PracticeState> = {
  name: 'practice',
  busy: ({ players }) => !players,
  refresh,
  keys(at) {
    const { text, local, set } = at;
    const { players = [], cursor } = local;
    const refusal = players.length === 0 && text.common.history.noRecords;
    const moveTo = (row: number): void => set({ cursor: row, dealt: [] });
    return [
      {
        keys: ['Enter', ' '],
        label: ['Enter', text.review.keys.practise],
        refusal,
        run: () => deal(at),
      },
      ...(players.length > 1 ? [chooseKey(text, cursor, players.length, moveTo)] : []),
      {
        keys: clicks('row', players.length),
        run: (row) => (row === cursor ? deal(at) : moveTo(row)),
      },
    ];
  },
  chores({ store, local: { players, cursor }, set }) {
    async function list(signal: AbortSignal): Promise<void> {
      const { games } = await store.getState().world.saves.list();
      if (!signal.aborted) set({ players: everyonesReviews(store, games) });
    }
    if (!players) return [{ id: 'list', run: list }];
    const study = players[cursor];
    return study
      ? reviewChores(store, study, (changed) => set({ players: players.with(cursor, changed) }))
      : [];
  },
};

export const openPractice = (store: Store): void =>
  openScreen(store, PRACTICE, { cursor: 0, dealt: [] });
