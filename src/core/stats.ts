import type { Feats, Game } from './game.ts';
import { sum } from './lists.ts';
import { areOwn, nameOfRules } from './own-rules.ts';
import { distinctNames, identity, isPerson, seatPlayers } from './players.ts';
import type { Replayed } from './record.ts';
import type { Summary } from './summary.ts';

/**
 * The games that are counted together. A pad counts with its game, and a variant such as Generala
 * counts apart.
 */
export interface StatsGroup {
  readonly game: Game;
  readonly rules?: string;
  /** 2 or more, to tell apart own rules that reuse an earlier name but score differently. */
  readonly edition?: number;
}

/** How one person has done at one game. */
export interface PlayerStats extends StatsGroup {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  /** Wins in a row, up to the latest game. */
  readonly streak: number;
  /** The highest score, or the lowest that won, with no mark on the seat and not from a pad. */
  readonly best: number | null;
  readonly mean: number | null;
  /** Oldest first. */
  readonly recent: readonly number[];
}

/** How two players have done against each other. A win is finishing above the other. */
export interface HeadToHead extends StatsGroup {
  readonly names: readonly [string, string];
  readonly wins: [number, number];
  ties: number;
}

type Seat = Summary['players'][number] & { readonly won: boolean };
type Appearance = Seat & { readonly summary: Summary };

const RECENT = 10;

const groupKey = ({ game, rules }: StatsGroup, ...names: string[]): string =>
  [game.name, rules && (game.recordsKey?.(rules) ?? rules), ...names.map(identity)].join('\n');

/** Returns a function that gives a game's group, with editions numbered among these games. */
function groupsAmong(newestFirst: readonly Summary[]): (summary: Summary) => StatsGroup {
  const keysByName = new Map<string, Set<string>>();
  for (const summary of newestFirst.toReversed()) {
    if (!summary.rules || !areOwn(summary.rules)) continue;
    const name = nameOfRules(summary.rules);
    keysByName.set(name, (keysByName.get(name) ?? new Set<string>()).add(groupKey(summary)));
  }
  return (summary) => {
    const keys = keysByName.get(nameOfRules(summary.rules ?? ''));
    const earlier = keys ? [...keys].indexOf(groupKey(summary)) : 0;
    const { game, rules } = summary;
    return { game, rules, ...(earlier > 0 && { edition: earlier + 1 }) };
  };
}

/**
 * The seats as the records name them. Of `mama` and `Mamá` in one game, the second gets a number.
 */
function seatsIn({ players, winners }: Summary): Seat[] {
  const typed = players.map(({ name }) => name);
  const names = distinctNames(typed).length < typed.length ? seatPlayers(typed, String) : typed;
  return players.map((player, seat) => ({
    ...player,
    name: names[seat],
    won: winners.includes(player.name),
  }));
}

function statsOf(appearances: readonly Appearance[], group: StatsGroup): PlayerStats {
  const [{ name, summary }] = appearances;
  const isLow = summary.game.bestScore === 'lowest';
  const scored = appearances.filter(({ summary, dropped }) => !summary.sudden && !dropped);
  const scores = scored.map(({ score }) => score);
  const ranked = scored
    .filter(({ summary, marks }) => marks.length === 0 && !summary.game.pad)
    .filter(({ won }) => !isLow || won)
    .map(({ score }) => score)
    .sort((a, b) => (isLow ? a - b : b - a));
  // Alone on a pad there is nothing to win or lose.
  const contests = appearances.filter(
    ({ summary }) => summary.players.length > 1 || !summary.game.pad,
  );
  const latestLoss = contests.findIndex(({ won }) => !won);
  return {
    name,
    ...group,
    games: appearances.length,
    wins: appearances.filter(({ won }) => won).length,
    streak: latestLoss < 0 ? contests.length : latestLoss,
    best: ranked[0] ?? null,
    mean: scores.length > 0 ? sum(scores) / scores.length : null,
    recent: scores.slice(0, RECENT).reverse(),
  };
}

/** Whoever played last comes first. */
export function statsByPlayer(newestFirst: readonly Summary[]): PlayerStats[] {
  const people = new Map<string, Appearance[]>();
  for (const summary of newestFirst.filter(({ finished }) => finished)) {
    for (const player of seatsIn(summary).filter(({ name }) => isPerson(name))) {
      const key = groupKey(summary, player.name);
      const appearances = people.get(key) ?? [];
      appearances.push({ summary, ...player });
      people.set(key, appearances);
    }
  }
  const groupFor = groupsAmong(newestFirst);
  return [...people.values()].map((all) => statsOf(all, groupFor(all[0].summary)));
}

/** Pairs of people come before those with a computer, and then whoever met last. */
export function headToHead(newestFirst: readonly Summary[]): HeadToHead[] {
  const pairs = new Map<string, HeadToHead>();
  const groupFor = groupsAmong(newestFirst);
  for (const summary of newestFirst.filter(({ finished }) => finished)) {
    const players = seatsIn(summary).sort((a, b) => (identity(a.name) < identity(b.name) ? -1 : 1));
    players.forEach((a, index) => {
      for (const b of players.slice(index + 1)) {
        const group = groupFor(summary);
        const key = groupKey(group, a.name, b.name);
        const pair = pairs.get(key) ?? { ...group, names: [a.name, b.name], wins: [0, 0], ties: 0 };
        if (a.place === b.place) pair.ties++;
        else pair.wins[Number(b.place < a.place)]++;
        pairs.set(key, pair);
      }
    });
  }
  const people = ({ names }: HeadToHead): number => names.filter(isPerson).length;
  return [...pairs.values()].sort((a, b) => people(b) - people(a));
}

/** One feat over many games: in how many it was counted, in how many it scored, and its sum. */
export interface FeatTotal {
  readonly games: number;
  readonly hits: number;
  readonly total: number;
}

export type FeatTotals = Readonly<Record<string, FeatTotal | undefined>>;

/** The finished games that a player's records are made of. */
export function gamesCountedIn(stats: PlayerStats, games: readonly Summary[]): Summary[] {
  const key = groupKey(stats, stats.name);
  return games.filter(
    (game) => game.finished && seatsIn(game).some(({ name }) => groupKey(game, name) === key),
  );
}

export const seatIn = (summary: Summary, name: string): number =>
  seatsIn(summary).findIndex((player) => identity(player.name) === identity(name));

/** A seat's feats. A game that ended before its scores were complete gives none. */
export function featsOf({ game, state }: Replayed, seat: number): Feats {
  const { feats, sudden } = game.outcome(state);
  return (!sudden && feats?.[seat]) || {};
}

export function addFeats(before: FeatTotals, games: readonly Feats[]): FeatTotals {
  const totals = { ...before };
  for (const feats of games) {
    for (const [feat, value] of Object.entries(feats)) {
      const { games = 0, hits = 0, total = 0 } = totals[feat] ?? {};
      totals[feat] = { games: games + 1, hits: hits + Number(value > 0), total: total + value };
    }
  }
  return totals;
}
