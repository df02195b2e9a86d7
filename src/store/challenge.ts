import {
  ATTEMPT_PREFIX,
  attemptBy,
  attemptFile,
  challengeSeed,
  countedAttempts,
  playerOf,
  ranking,
  streaks,
} from '../core/challenge.ts';
import { identity, seatPlayers } from '../core/players.ts';
import { playersKey, savedPlayers } from '../core/settings.ts';
import type { Summary } from '../core/summary.ts';
import { saveNewGame } from '../live/new-game.ts';
import { shareLine } from '../words/challenge.ts';
import { dateOf, daysBefore } from '../words/format.ts';
import { type Chore, chooseKey, clicks } from './binding.ts';
import { saveSettings, showFile, showGame, tryDisk, withUnsaved } from './disk.ts';
import { contextIfShown, contextOf, openScreen } from './screens.ts';
import { household } from './setup/begin.ts';
import {
  nameField,
  nameIn,
  posesAsComputer,
  type SeatDraft,
  seatFor,
  seatKeys,
} from './setup/seat.ts';
import { notify, type Screen, type ScreenContext, type Store, today, wordsOf } from './state.ts';
import { draftText } from './text-field.ts';

/** The household's ranking for one day. Its last row takes the name of whoever plays next. */
export interface ChallengeState {
  readonly date: string;
  readonly cursor: number;
  /**
   * That day's attempts. For the streaks it also has earlier attempts that were played on their own
   * day.
   */
  readonly games: readonly Summary[];
  /** The names given with `--players`, in the order that they play. */
  readonly invited: readonly string[];
  readonly seat: SeatDraft;
}

export interface ChallengeRow {
  readonly name: string;
  readonly attempt?: Summary;
  readonly place?: number;
  readonly streaks: { readonly played: number; readonly won: number };
}

export function challengeRows({ date, games, invited }: ChallengeState): ChallengeRow[] {
  const played = ranking(games, date).map((row) => ({ ...row, name: playerOf(row.attempt) }));
  const waiting = invited.filter((name) => !attemptBy(games, date, name)).map((name) => ({ name }));
  return [...played, ...waiting].map((row) => ({
    ...row,
    streaks: streaks(games, row.name, (back) => daysBefore(date, back)),
  }));
}

const attemptFiles = (store: Store): string[] =>
  tryDisk(store, () => store.getState().world.saves.files(ATTEMPT_PREFIX)) ?? [];

function attempts(store: Store, files = attemptFiles(store)): Summary[] {
  const { saves } = store.getState().world;
  const filed = files.flatMap((file) => tryDisk(store, () => saves.peek(file)) ?? []);
  return countedAttempts(withUnsaved(store, filed));
}

/** The line to share, for the last challenge that was on screen. It is printed on quitting. */
export function lineToShare(store: Store): string[] {
  const { challengeDate } = store.getState();
  return challengeDate ? shareLine(wordsOf(store), attempts(store), challengeDate) : [];
}

/** Opens a player's attempt at today's challenge, and starts it if there is none. */
function play(store: Store, player: string): void {
  const { games, settings, world, under, shown } = store.getState();
  const date = today(store);
  const files = attemptFiles(store);
  const made = attemptBy(attempts(store, files), date, player);
  if (made) return showFile(store, made.file, [...under, shown]);
  for (const game of games.filter(({ daily }) => daily)) {
    const plan = {
      players: [player],
      options: game.daily ?? {},
      seed: challengeSeed(date),
      challenge: date,
    };
    if (savedPlayers(settings, game).length < 2)
      saveSettings(store, { [playersKey(game)]: [player] });
    const file = attemptFile(date, player, (name) => files.includes(world.saves.pathOf(name)));
    showGame(store, saveNewGame(world, game, plan, file), [...under, shown]);
  }
}

function choose(context: ScreenContext<ChallengeState>, row: number): void {
  const { store, text, local, set } = context;
  const rows = challengeRows(local);
  // If the machine slept through midnight, the screen still shows yesterday's attempts.
  const isStale = local.date !== today(store);
  if (isStale && rows[row]?.attempt) return beginDay(context);
  if (row < rows.length) return play(store, rows[row].name);
  if (posesAsComputer(local.seat)) return notify(store, text.common.setup.notAPerson);
  const [name] = seatPlayers([nameIn(local.seat)], () => text.common.unnamed(rows.length + 1));
  const made = rows.findIndex(
    (each) => each.attempt?.finished && identity(each.name) === identity(name),
  );
  set({ seat: seatFor() });
  if (made < 0 || isStale) return play(store, name);
  set({ cursor: made });
  notify(store, text.common.challenge.played(rows[made].name));
}

/**
 * Loads today's attempts, and puts the cursor on whoever is to play next, unless a name is being
 * typed.
 */
function refresh(
  { store, local, set }: ScreenContext<ChallengeState>,
  all = attempts(store),
): void {
  const { invited, seat } = local;
  const date = today(store);
  const games = all.filter(
    ({ challenge = '', updated }) => challenge === date || dateOf(new Date(updated)) <= challenge,
  );
  const rows = challengeRows({ ...local, date, games });
  const next = invited.find((name) => !attemptBy(games, date, name)?.finished);
  const row = rows.findIndex(({ name }) => identity(name) === identity(next ?? ''));
  const usual = household(store).find(
    (name) => !rows.some((each) => identity(each.name) === identity(name)),
  );
  if (draftText(seat.draft)) set({ date, games, cursor: rows.length });
  else set({ date, games, seat: seatFor(usual), cursor: Math.max(row, 0) });
  store.setState({ challengeDate: date });
}

function beginDay(context: ScreenContext<ChallengeState>): void {
  refresh(context);
  notify(context.store, context.text.common.challenge.newDay);
}

function midnightChore({ store, local }: ScreenContext<ChallengeState>): Chore {
  const { world } = store.getState();
  async function run(signal: AbortSignal): Promise<void> {
    const now = world.now();
    await world.wait(new Date(now).setHours(24, 0, 1) - now.getTime(), signal);
    const context = contextIfShown(store, CHALLENGE);
    if (context && today(store) !== local.date) beginDay(context);
  }
  return { id: `midnight ${local.date}`, run };
}

export const CHALLENGE: Screen<ChallengeState> = {
  name: 'challenge',
  refresh,
  chores: (context) => [midnightChore(context)],
  returnKey: ({ common }) => common.keys.ranking,
  textField: ({ store, local, set }) =>
    local.cursor === challengeRows(local).length
      ? nameField(store, local.seat, (seat) => set({ seat }))
      : undefined,
  keys(context) {
    const { text, local, set } = context;
    const { cursor, seat } = local;
    const { keys } = text.common;
    const rows = challengeRows(local);
    const moveTo = (row: number): void => set({ cursor: row });
    return [
      {
        keys: ['Enter'],
        label: ['Enter', rows[cursor]?.attempt?.finished ? keys.open : keys.play],
        // A stray Enter could start someone's only attempt.
        final: true,
        run: () => choose(context, cursor),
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
        final: true,
        run: (row) => (row === cursor ? choose(context, row) : moveTo(row)),
      },
    ];
  },
};

/**
 * Shows the ranking, and over it the attempt of the first name given, or else one left unfinished.
 */
export function openChallenge(store: Store, players: readonly string[] = []): void {
  const { unnamed } = wordsOf(store).common;
  const date = today(store);
  const invited = seatPlayers(players, (seat) => unnamed(seat + 1));
  const local = { date, cursor: 0, games: attempts(store), invited, seat: seatFor() };
  openScreen(store, CHALLENGE, local);
  refresh(contextOf(store, { screen: CHALLENGE, local }), local.games);
  const begun = local.games.filter(({ challenge }) => challenge === date).map(playerOf);
  const next = (invited.length > 0 ? invited : begun).find(
    (name) => !attemptBy(local.games, date, name)?.finished,
  );
  if (next) play(store, next);
}
