// Reads the saved attempts at the daily challenge, to find who is still to play and who has won.

import {
  ATTEMPT_PREFIX,
  attemptBy,
  countedAttempts,
  DAYS_EXPECTED,
  dayWinners,
  household,
  isNamedBefore,
  type Placing,
  playerOf,
  ranking,
  stillToPlay,
  streakOf,
  type WeekRow,
  weekRows,
} from '../core/challenge.ts';
import { range } from '../core/lists.ts';
import { distinctNames, identity, indexOfName } from '../core/players.ts';
import type { Summary } from '../core/summary.ts';
import { keptSecret, shareLine } from '../words/challenge.ts';
import { dateOf, daysBefore } from '../words/format.ts';
import { showFile, tryDisk, withUnsaved } from './disk.ts';
import { notify, type OpenScreen, type Store, today, wordsOf } from './state.ts';

export const attemptFiles = (store: Store): string[] =>
  tryDisk(store, () => store.getState().world.saves.files(ATTEMPT_PREFIX)) ?? [];

/** The attempts that count, from a date on. */
export function attemptsSince(store: Store, since = ''): Summary[] {
  const { saves } = store.getState().world;
  const filed = attemptFiles(store)
    .filter((file) => !isNamedBefore(file, since))
    .flatMap((file) => tryDisk(store, () => saves.peek(file)) ?? []);
  return countedAttempts(withUnsaved(store, filed)).filter(
    ({ challenge = '' }) => challenge >= since,
  );
}

/** Everyone who is expected to play today. */
export function expectedToday(store: Store, games?: readonly Summary[]): string[] {
  const since = daysBefore(today(store), DAYS_EXPECTED);
  return household(games ?? attemptsSince(store, since), store.getState().settings.people, since);
}

/** Those who are still to play a date's challenge. Once the day is over, nobody is. */
function waitingFor(store: Store, date: string | undefined): string[] {
  if (date !== today(store)) return [];
  const games = attemptsSince(store, daysBefore(date, DAYS_EXPECTED));
  return stillToPlay(games, expectedToday(store, games), date);
}

/** Opens a saved game, unless it is a finished attempt that would give today's dice away. */
export function showUnlessHidden(store: Store, game: Summary, under: readonly OpenScreen[]): void {
  const refusal = game.finished && keptSecret(wordsOf(store), waitingFor(store, game.challenge));
  if (refusal) notify(store, refusal);
  else showFile(store, game.file, under);
}

/** The games, without today's attempts if anyone is still to play. */
export function withoutHidden(store: Store, games: readonly Summary[]): readonly Summary[] {
  const date = today(store);
  return waitingFor(store, date).length > 0
    ? games.filter(({ challenge }) => challenge !== date)
    : games;
}

export function placingOf(store: Store, date: string, player: string): Placing {
  const finished = ranking(attemptsSince(store, date), date).filter(({ place }) => place);
  const own = finished.find(({ attempt }) => identity(playerOf(attempt)) === identity(player));
  return { place: own?.place, of: finished.length, waiting: waitingFor(store, date) };
}

export interface ChallengeRow {
  readonly name: string;
  readonly attempt: Summary | undefined;
  readonly place: number | undefined;
  readonly streak: number;
}

/** The challenge's standings on a date. */
export interface Day {
  readonly date: string;
  /** Those who have finished, best first, and then those who are still to play. */
  readonly rows: readonly ChallengeRow[];
  readonly yesterdaysWinners: readonly Summary[];
  readonly week: readonly WeekRow[];
}

const WEEK = 7;

/** Of those who are still to play, the `invited` come first. */
export function readDay(store: Store, invited: readonly string[]): Day {
  const date = today(store);
  const days = (back: number): string => daysBefore(date, back);
  const all = attemptsSince(store);
  // An attempt that was finished after its day counts in no streak, and wins nothing.
  const games = all.filter(
    ({ challenge = '', updated }) => challenge === date || dateOf(new Date(updated)) <= challenge,
  );
  const lately = games.filter(({ challenge = '' }) => challenge > days(WEEK) && challenge <= date);
  const ranked = ranking(lately, date).filter(({ place }) => place);
  const played = ranked.map(({ attempt }) => playerOf(attempt));
  const expected = expectedToday(store, all);
  const first = invited.filter((name) => indexOfName(expected, name) >= 0);
  const rows = distinctNames([...played, ...first, ...expected]).map((name, row) => ({
    name,
    attempt: attemptBy(lately, date, name),
    place: ranked.at(row)?.place,
    streak: streakOf(games, name, days),
  }));
  // Today has no winner while anyone is still to play.
  const decided = range(WEEK).slice(Number(rows.some(({ place }) => !place)));
  const wins = decided.flatMap((back) => dayWinners(lately, days(back)));
  return {
    date,
    rows,
    yesterdaysWinners: dayWinners(lately, days(1)),
    week: weekRows(lately, wins),
  };
}

/** The line to share, for the last challenge that was on screen. It is printed on quitting. */
export function lineToShare(store: Store): string[] {
  const { challengeDate: date } = store.getState();
  return date ? shareLine(wordsOf(store), attemptsSince(store, date), date) : [];
}
