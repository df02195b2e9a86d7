import { identity } from '../../core/players.ts';
import { seatIn, statsByPlayer } from '../../core/stats.ts';
import type { Summary } from '../../core/summary.ts';
import { type MoveVerdict, type ReviewSummary, worstFirst } from '../../core/verdict.ts';
import { withoutHidden } from '../attempts.ts';
import { chooseKey, clicks } from '../binding.ts';
import { tryDisk } from '../disk.ts';
import { contextIfShown } from '../screens.ts';
import { notify, type Screen, type ScreenContext, type Store } from '../state.ts';
import { type PlayerReviews, playerReviews, reviewChores } from './player-reviews.ts';

/** A mistake, by its game's place in the player's list and its move's place in the record. */
interface MistakeId {
  readonly game: number;
  readonly move: number;
}

export interface PracticeState {
  /** One for each person, once the games have been read. */
  readonly players?: readonly PlayerReviews[];
  readonly cursor: number;
  /**
   * The mistakes shown so far, the latest last. Those not yet put right come round again after the
   * rest.
   */
  readonly dealt: readonly MistakeId[];
}

export function unsolvedIn({ mistakes, solved }: ReviewSummary): readonly MoveVerdict[] {
  return solved.length > 0 ? mistakes.filter(({ move }) => !solved.includes(move)) : mistakes;
}

const isSame = (a: MistakeId, b: MistakeId): boolean => a.game === b.game && a.move === b.move;

/**
 * The worst mistake that hasn't been shown yet, or else the unsolved one that was shown longest
 * ago.
 */
function nextMistake(
  { summaries }: PlayerReviews,
  dealt: readonly MistakeId[],
): MistakeId | undefined {
  let worst: (MoveVerdict & MistakeId) | undefined;
  summaries.forEach((each, game) => {
    for (const verdict of each ? unsolvedIn(each) : []) {
      const isWorst = !worst || worstFirst(verdict, worst) < 0;
      if (isWorst && !dealt.some((other) => isSame(other, { game, move: verdict.move })))
        worst = { ...verdict, game };
    }
  });
  return worst ?? dealt.find(({ game, move }) => !summaries[game]?.solved.includes(move));
}

/** On coming back from a position, reads whether it was put right. */
function refresh({
  store,
  local: { players = [], cursor, dealt },
  set,
}: ScreenContext<PracticeState>): void {
  const last = dealt.at(-1);
  const player = players[cursor];
  const before = last && player.summaries[last.game];
  if (!before) return;
  const summary = player.games[last.game];
  const solved = store.getState().world.reviews.solved(summary, seatIn(summary, player.name));
  const summaries = player.summaries.with(last.game, { ...before, solved });
  set({ players: players.with(cursor, { ...player, summaries }) });
}

function deal({ store, text, local, set }: ScreenContext<PracticeState>): void {
  const { players = [], cursor, dealt } = local;
  const player = players[cursor];
  const mistake = nextMistake(player, dealt);
  if (!mistake) return notify(store, text.review.practice.nothingLeft);
  set({ dealt: [...dealt.filter((other) => !isSame(other, mistake)), mistake] });

  const summary = player.games[mistake.game];
  const seat = seatIn(summary, player.name);
  const { world, gameTableFor } = store.getState();
  const slot = tryDisk(store, () => world.autosave.read(summary.file));
  if (!slot) return;
  gameTableFor(slot.save.game).judging?.practise(store, slot.save.record, seat, mistake.move, {
    passed: () => tryDisk(store, () => world.reviews.solve(summary, seat, mistake.move)),
    next() {
      const context = contextIfShown(store, PRACTICE);
      if (context) deal(context);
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
  wideOnly: true,
  busy: ({ players }) => !players,
  refresh,
  keys(context) {
    const { text, local, set } = context;
    const { players = [], cursor } = local;
    const refusal = players.length === 0 && text.review.practice.noGames;
    const moveTo = (row: number): void => set({ cursor: row, dealt: [] });
    return [
      {
        keys: ['Enter', ' '],
        label: ['Enter', text.review.keys.practise],
        refusal,
        run: () => deal(context),
      },
      ...(players.length > 1 ? [chooseKey(text, cursor, players.length, moveTo)] : []),
      {
        keys: clicks('row', players.length),
        run: (row) => (row === cursor ? deal(context) : moveTo(row)),
      },
    ];
  },
  chores({ store, local: { players, cursor }, set }) {
    async function list(signal: AbortSignal): Promise<void> {
      const { games } = await store.getState().world.saves.list();
      if (!signal.aborted)
        set({
          players: everyonesReviews(store, withoutHidden(store, games)),
        });
    }
    if (!players) return [{ id: 'list', run: list }];
    const player = players[cursor];
    return player
      ? reviewChores(store, player, (changed) => set({ players: players.with(cursor, changed) }))
      : [];
  },
};
