import {
  attemptBy,
  challengeFile,
  challengeSeed,
  playerOf,
  ranking,
  streaks,
} from '../core/challenge.ts';
import { seatPlayers } from '../core/names.ts';
import { identity } from '../core/players.ts';
import { playersKey, usualPlayers } from '../core/settings.ts';
import type { Summary } from '../core/summary.ts';
import { shareLine } from '../text/challenge.ts';
import { dateOf, daysBefore } from '../text/format.ts';
import { clicks } from './binding.ts';
import { attempt, remember } from './disk.ts';
import { chooseKey } from './field.ts';
import { showGame, startGame, withUnsaved } from './open.ts';
import { handle, visit } from './screens.ts';
import { household } from './setup/begin.ts';
import { nameIn, posesAsComputer, type Seat, seatFor, seatKeys, typingIn } from './setup/seat.ts';
import { type At, notify, type Screen, type Store, textOf } from './state.ts';

/** The household's ranking for one day. Its last row takes the name of whoever plays next. */
export interface Challenge {
  readonly date: string;
  readonly cursor: number;
  /** Every day's attempts. */
  readonly games: readonly Summary[];
  /** The names that were asked for, in the order that they play. */
  readonly invited: readonly string[];
  readonly seat: Seat;
}

export interface ChallengeRow {
  readonly name: string;
  readonly attempt?: Summary;
  readonly place?: number;
  readonly streaks: { readonly played: number; readonly won: number };
}

export function challengeRows({ date, games, invited }: Challenge): ChallengeRow[] {
  const played = ranking(games, date).map((row) => ({ ...row, name: playerOf(row.attempt) }));
  const waiting = invited.filter((name) => !attemptBy(games, date, name)).map((name) => ({ name }));
  return [...played, ...waiting].map((row) => ({
    ...row,
    streaks: streaks(games, row.name, (back) => daysBefore(date, back)),
  }));
}

function attempts(store: Store): Summary[] {
  const { saves } = store.getState().world;
  const files = attempt(store, () => saves.files('challenge-')) ?? [];
  const filed = files.flatMap((file) => attempt(store, () => saves.peek(file)) ?? []);
  return withUnsaved(store, filed).filter(({ challenge }) => challenge);
}

function play({ store, local: { date } }: At<Challenge>, player: string): void {
  const { tables, settings, world, under, shown } = store.getState();
  const games = attempts(store);
  const made = attemptBy(games, date, player);
  if (made) return showGame(store, made.file, [...under, shown]);
  for (const { game } of tables.filter(({ game }) => game.daily)) {
    const isFirst =
      !games.some(({ challenge }) => challenge === date) &&
      !attempt(store, () => world.saves.files(challengeFile(date)))?.length;
    const plan = {
      players: [player],
      options: game.daily ?? {},
      seed: challengeSeed(date),
      challenge: date,
    };
    if (usualPlayers(settings, game).length < 2) remember(store, { [playersKey(game)]: [player] });
    startGame(store, game, plan, {
      name: challengeFile(date, isFirst ? undefined : player),
      under: [...under, shown],
    });
  }
}

function choose(at: At<Challenge>, row: number): void {
  const { store, text, local } = at;
  const rows = challengeRows(local);
  if (row < rows.length) return play(at, rows[row].name);
  if (posesAsComputer(local.seat)) return notify(store, text.common.setup.notAPerson);
  const [name] = seatPlayers([nameIn(local.seat)], () => text.common.unnamed(rows.length + 1));
  const made = rows.findIndex(
    (each) => each.attempt?.finished && identity(each.name) === identity(name),
  );
  if (made < 0) return play(at, name);
  at.set({ cursor: made, seat: seatFor() });
  notify(store, text.common.challenge.played(rows[made].name));
}

export const CHALLENGE: Screen<Challenge> = {
  name: 'challenge',
  refresh({ store, text, local, set }) {
    const { date, invited } = local;
    const games = attempts(store);
    const rows = challengeRows({ ...local, games });
    const next = invited.find((name) => !attemptBy(games, date, name)?.finished);
    const row = rows.findIndex(({ name }) => identity(name) === identity(next ?? ''));
    const usual = household(store).find(
      (name) => !rows.some((each) => identity(each.name) === identity(name)),
    );
    set({ games, seat: seatFor(usual), cursor: Math.max(row, 0) });
    store.setState({ farewell: shareLine(text, games, date) });
  },
  typing: ({ local, set }) =>
    local.cursor === challengeRows(local).length
      ? typingIn(local.seat, (seat) => set({ seat }))
      : undefined,
  keys(at) {
    const { text, local, set } = at;
    const { cursor, seat } = local;
    const { keys } = text.common;
    const rows = challengeRows(local);
    const moveTo = (row: number): void => set({ cursor: row });
    return [
      {
        keys: ['Enter'],
        label: ['Enter', rows[cursor]?.attempt?.finished ? keys.open : keys.play],
        run: () => choose(at, cursor),
      },
      ...(rows.length > 0 ? [chooseKey(text, cursor, rows.length + 1, moveTo)] : []),
      {
        keys: ['Tab'],
        label: ['Tab', keys.add],
        refusal: cursor === rows.length && text.common.setup.typePerson,
        run: () => moveTo(rows.length),
      },
      ...(cursor === rows.length
        ? seatKeys(text, seat, [], (changed) => set({ seat: changed }))
        : []),
      {
        keys: clicks('row', rows.length + 1),
        run: (row) => (row === cursor ? choose(at, row) : moveTo(row)),
      },
    ];
  },
};

/** Shows the ranking, and over it the attempt of the first name given, or else one left unfinished. */
export function openChallenge(store: Store, players: readonly string[] = []): void {
  const { unnamed } = textOf(store).common;
  const date = dateOf(store.getState().world.now());
  const invited = seatPlayers(players, (seat) => unnamed(seat + 1));
  const local = { date, cursor: 0, games: attempts(store), invited, seat: seatFor() };
  visit(store, CHALLENGE, local);
  const at = handle(store, { screen: CHALLENGE, local });
  CHALLENGE.refresh?.(at);
  const begun = local.games.filter(({ challenge }) => challenge === date).map(playerOf);
  const next = (invited.length > 0 ? invited : begun).find(
    (name) => !attemptBy(local.games, date, name)?.finished,
  );
  if (next) play(at, next);
}
