// The saved attempts at the challenge, and who is still to make today's.

import {
  ATTEMPT_PREFIX,
  countedAttempts,
  DAYS_EXPECTED,
  household,
  isNamedBefore,
  type Placing,
  playerOf,
  ranking,
  stillToPlay,
} from '../core/challenge.ts';
import { identity } from '../core/players.ts';
import type { Summary } from '../core/summary.ts';
import { keptSecret, shareLine } from '../words/challenge.ts';
import { daysBefore } from '../words/format.ts';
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
  return date === today(store)
    ? stillToPlay(attemptsSince(store, date), expectedToday(store), date)
    : [];
}

/** Why a finished attempt can't be shown, if it would give its dice away. */
export function whyHidden(store: Store, { challenge, finished }: Summary): string | false {
  return finished && keptSecret(wordsOf(store), waitingFor(store, challenge));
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
  return { place: own?.place, of: finished.length, waiting: waitingFor(store, date) };
}

/** The line to share, for the last challenge that was on screen. It is printed on quitting. */
export function lineToShare(store: Store): string[] {
  const { challengeDate: date } = store.getState();
  return date ? shareLine(wordsOf(store), attemptsSince(store, date), date) : [];
}
