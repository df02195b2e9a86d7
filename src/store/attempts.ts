// The saved attempts at the challenge, and who is still to make today's.

import {
  ATTEMPT_PREFIX,
  attemptBy,
  countedAttempts,
  isNamedBefore,
  type Placing,
  playerOf,
  ranking,
} from '../core/challenge.ts';
import { distinctNames, identity } from '../core/players.ts';
import type { Summary } from '../core/summary.ts';
import { keptSecret, shareLine } from '../words/challenge.ts';
import { daysBefore } from '../words/format.ts';
import { showFile, tryDisk, withUnsaved } from './disk.ts';
import { notify, type OpenScreen, type Store, today, wordsOf } from './state.ts';

/** Whoever has played the challenge within this many days, or been asked to, is expected today. */
const DAYS_EXPECTED = 14;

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

const expectedSince = (store: Store): string => daysBefore(today(store), DAYS_EXPECTED);

/** Everyone who is expected to play today, in alphabetical order. */
export function household(
  store: Store,
  games = attemptsSince(store, expectedSince(store)),
): string[] {
  const since = expectedSince(store);
  const played = games.filter(({ challenge = '' }) => challenge >= since).map(playerOf);
  const asked = store.getState().settings.people.filter(({ invited = '' }) => invited >= since);
  return distinctNames([...played.reverse(), ...asked.map(({ name }) => name)]).sort((a, b) =>
    identity(a) < identity(b) ? -1 : 1,
  );
}

/** Those who have yet to finish a date's challenge. Once the day is over, nobody has. */
function stillToPlay(store: Store, date: string | undefined): string[] {
  if (date !== today(store)) return [];
  const games = attemptsSince(store, expectedSince(store));
  return household(store, games).filter((name) => !attemptBy(games, date, name)?.finished);
}

/** Why a finished attempt can't be shown, if it would give its dice away. */
export function whyHidden(store: Store, { challenge, finished }: Summary): string | false {
  return finished && keptSecret(wordsOf(store), stillToPlay(store, challenge));
}

/** Opens a saved game, unless that would give today's dice away. */
export function showUnlessHidden(store: Store, game: Summary, under: readonly OpenScreen[]): void {
  const refusal = whyHidden(store, game);
  if (refusal) notify(store, refusal);
  else showFile(store, game.file, under);
}

export function placingOf(store: Store, date: string, player: string): Placing {
  const finished = ranking(attemptsSince(store, date), date).filter(({ place }) => place);
  const own = finished.find(({ attempt }) => identity(playerOf(attempt)) === identity(player));
  return { place: own?.place, of: finished.length, waiting: stillToPlay(store, date) };
}

/** The line to share, for the last challenge that was on screen. It is printed on quitting. */
export function lineToShare(store: Store): string[] {
  const { challengeDate: date } = store.getState();
  return date ? shareLine(wordsOf(store), attemptsSince(store, date), date) : [];
}
