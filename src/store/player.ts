import type { Feats } from '../core/game.ts';
import type { Options } from '../core/options.ts';
import { areOwn } from '../core/own-rules.ts';
import {
  addFeats,
  type FeatTotals,
  featsOf,
  gamesCountedIn,
  type PlayerStats,
  type StatsGroup,
  seatIn,
} from '../core/stats.ts';
import type { Summary } from '../core/summary.ts';
import type { Period } from '../words/periods.ts';
import type { Chore } from './binding.ts';
import { readBetweenKeys, tryDisk } from './disk.ts';
import { openLessons, type Subject, tabsFor } from './lessons/lessons.ts';
import { mostNeeded } from './lessons/progress.ts';
import {
  isRead,
  judgedGames,
  type PlayerReviews,
  playerReviews,
  reviewChores,
} from './review/player-reviews.ts';
import { openScreen } from './screens.ts';
import type { GameChoice } from './setup/game-choices.ts';
import { type Screen, type ScreenContext, type Store, wordsOf } from './state.ts';

/** One player's records at one game, which fill in as their games are replayed. */
export interface PlayerState {
  readonly stats: PlayerStats;
  /** The games of `reviews`, in the same order, and then those that can't be judged. */
  readonly games: readonly Summary[];
  readonly counted: number;
  readonly feats: FeatTotals;
  readonly reviews: PlayerReviews;
  /** The span of time that the games are from, if not all. */
  readonly period: Period | undefined;
}

/**
 * Adds up the feats of some more games. A game that has been judged has them in its saved review,
 * and any other is replayed.
 */
async function count(
  { store, local, set }: ScreenContext<PlayerState>,
  signal: AbortSignal,
): Promise<void> {
  const { stats, games, counted, feats, reviews } = local;
  const { world } = store.getState();
  const unsaved = world.autosave.unsaved();

  function replayed(game: Summary): Feats {
    const save =
      unsaved.find(({ file }) => file === game.file) ??
      tryDisk(store, () => world.saves.open(game.file));
    return save ? featsOf(save, seatIn(game, stats.name)) : {};
  }

  const more = await readBetweenKeys(
    store,
    games.slice(counted),
    signal,
    (game, index) => reviews.summaries[counted + index]?.feats ?? replayed(game),
  );
  set({ feats: addFeats(feats, more), counted: counted + more.length });
}

/** The game and options whose lessons suit some statistics. A pad gives the game it scores. */
function subjectOf(store: Store, { game, rules }: StatsGroup): Required<Subject> {
  const isTheirs = (each: GameChoice): boolean =>
    each.game.name === game.name && each.game.variant?.(each.options) === rules;
  const played = store.getState().games.find(({ name, pad }) => name === game.name && !pad) ?? game;
  const subject = {
    game: played,
    options: areOwn(rules) ? { rules: String(rules) } : ({} as Options),
  };
  return tabsFor(store, wordsOf(store), subject).find(isTheirs) ?? subject;
}

/** The principles that have cost the player most, each with its share of the total cost. */
export function costliestIn({
  store,
  text,
  local,
}: ScreenContext<PlayerState>): { name: string; share: number }[] {
  const { game, options } = subjectOf(store, local.stats);
  const lessons = store.getState().gameTableFor(game).lessons?.list(text, options) ?? [];
  return mostNeeded(lessons, judgedGames(local.reviews));
}

export const PLAYER: Screen<PlayerState> = {
  name: 'player',
  wideOnly: true,
  closeKeys: ['Enter'],
  keys({ store, text, local: { stats, reviews } }) {
    if (reviews.games.length === 0) return [];
    const run = (): void => openLessons(store, stats.name, subjectOf(store, stats));
    return [{ keys: ['l', 'Right'], label: ['L', text.learning.keys.lessons], run }];
  },
  mode: ({ text, local: { period } }) => (period ? text.common.history.periods[period] : ''),
  chores(context) {
    const { games, counted, reviews } = context.local;
    const counting: Chore = { id: `count ${counted}`, run: (signal) => count(context, signal) };
    const judging = reviewChores(context.store, reviews, (changed) =>
      context.set({ reviews: changed }),
    );
    return [...(isRead(reviews) && counted < games.length ? [counting] : []), ...judging];
  },
};

export function openPlayer(
  store: Store,
  stats: PlayerStats,
  games: readonly Summary[],
  period: Period | undefined,
): void {
  const own = gamesCountedIn(stats, games);
  const reviews = playerReviews(store, stats.name, own);
  const others = own.filter(({ game }) => !store.getState().gameTableFor(game).judging);
  openScreen(store, PLAYER, {
    stats,
    games: [...reviews.games, ...others],
    counted: 0,
    feats: {},
    reviews,
    period,
  });
}
