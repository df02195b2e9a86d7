import { attemptBy, attemptFile, challengeSeed } from '../core/challenge.ts';
import { identity, indexOfName, seatPlayers } from '../core/players.ts';
import { playersKey, savedPlayers, settingsOf } from '../core/settings.ts';
import { saveNewGame } from '../live/new-game.ts';
import { keptSecret } from '../words/challenge.ts';
import {
  attemptFiles,
  attemptsSince,
  type Day,
  expectedToday,
  readDay,
  showUnlessHidden,
} from './attempts.ts';
import { type Binding, type Chore, chooseKey, clicks, digits } from './binding.ts';
import { saveSettings, showGame } from './disk.ts';
import { contextIfShown, openScreen } from './screens.ts';
import { lastSeated } from './setup/begin.ts';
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

/** The day's standings, with a field under them in which a new player types their name. */
export interface ChallengeState extends Day {
  readonly cursor: number;
  /** The names given with `--players`, in the order that they play. */
  readonly invited: readonly string[];
  readonly seat: SeatDraft;
}

/** The first rows each have a digit that starts their player's attempt. */
export const NUMBERED_ROWS = 9;

/** Opens a player's attempt at today's challenge, and starts it if there is none. */
function play(store: Store, player: string): void {
  const { games, settings, world, under, shown } = store.getState();
  const date = today(store);
  if (settingsOf(settings, player).excused)
    saveSettings(store, { people: [{ name: player, excused: false }] });
  const made = attemptBy(attemptsSince(store, date), date, player);
  if (made) return showUnlessHidden(store, made, [...under, shown]);
  const files = attemptFiles(store);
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
  const { rows } = local;
  // If the machine slept through midnight, the screen still shows yesterday's attempts.
  const isStale = local.date !== today(store);
  if (isStale && rows[row]?.attempt) return beginDay(context);
  if (row < rows.length) return play(store, rows[row].name);
  if (posesAsComputer(local.seat)) return notify(store, text.common.setup.notAPerson);
  const [name] = seatPlayers([nameIn(local.seat)], () => text.common.unnamed(rows.length + 1));
  const made = rows.findIndex((each) => each.place && identity(each.name) === identity(name));
  set({ seat: seatFor() });
  if (made < 0 || isStale) return play(store, name);
  set({ cursor: made });
  notify(store, text.common.challenge.played(rows[made].name));
}

/**
 * Loads today's attempts, and puts the cursor on whoever is to play next, unless a name is being
 * typed.
 */
function loadDay(store: Store, invited: readonly string[], seat: SeatDraft): ChallengeState {
  const day = readDay(store, invited);
  const next = Math.max(
    0,
    day.rows.findIndex(({ place }) => !place),
  );
  store.setState({ challengeDate: day.date });
  return { ...day, invited, seat, cursor: draftText(seat.draft) ? day.rows.length : next };
}

function refresh({ store, local: { invited, seat }, set }: ScreenContext<ChallengeState>): void {
  set(loadDay(store, invited, seat));
}

function startKey(context: ScreenContext<ChallengeState>): Binding[] {
  const {
    text,
    local: { rows, cursor },
  } = context;
  const numbers = digits(Math.min(rows.length, NUMBERED_ROWS)).filter((_, row) => !rows[row].place);
  // In the field, a digit is part of a name.
  if (numbers.length === 0 || cursor === rows.length) return [];
  const shown = [...new Set([numbers[0], numbers.at(-1)])].join('-');
  const run = (index: number): void => choose(context, Number(numbers[index]) - 1);
  return [
    { keys: numbers, label: [shown, text.common.keys.playName], click: false, final: true, run },
  ];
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

/**
 * Takes a name off today's list. Otherwise a visitor who has left, or a mistyped name, would keep
 * the others' games hidden and the day without a winner.
 */
function excuseKey(context: ScreenContext<ChallengeState>): Binding[] {
  const { store, text, local } = context;
  const row = local.rows.at(local.cursor);
  if (!row || row.place) return [];
  const run = (): void => {
    saveSettings(store, { people: [{ name: row.name, excused: true }] });
    refresh(context);
  };
  const label = [text.common.keyNames.delete, text.common.keys.notPlaying] as const;
  return [{ keys: ['Delete', 'Backspace'], label, minor: true, final: true, run }];
}

export const CHALLENGE: Screen<ChallengeState> = {
  name: 'challenge',
  wideOnly: true,
  refresh,
  chores: (context) => [midnightChore(context)],
  status: ({ text, local }) =>
    local.rows.some(({ place, attempt }) => place && attempt?.marks.length)
      ? text.common.history.markedNote
      : '',
  returnKey: ({ common }) => common.keys.ranking,
  textField: ({ store, local, set }) =>
    local.cursor === local.rows.length
      ? nameField(store, local.seat, (seat) => set({ seat }))
      : undefined,
  keys(context) {
    const { text, local, set } = context;
    const { cursor, rows, seat } = local;
    const { keys, setup } = text.common;
    const moveTo = (row: number): void => set({ cursor: row });
    const waiting = rows.flatMap(({ name, place }) => (place ? [] : name));
    const isFinished = rows[cursor]?.place !== undefined;

    return [
      {
        keys: ['Enter'],
        label: ['Enter', isFinished ? keys.open : keys.play],
        refusal: isFinished && keptSecret(text, waiting),
        // A stray Enter could start someone's only attempt.
        final: true,
        run: () => choose(context, cursor),
      },
      ...startKey(context),
      ...excuseKey(context),
      ...(rows.length > 0 ? [chooseKey(text, cursor, rows.length + 1, moveTo)] : []),
      {
        keys: ['Tab'],
        label: ['Tab', keys.add],
        minor: true,
        refusal: cursor === rows.length && setup.typePerson,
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
 * Opens the standings. Over them it opens the attempt of the first of `players` who has yet to
 * finish or, with no `players`, any attempt left unfinished.
 */
export function openChallenge(store: Store, players: readonly string[] = []): void {
  const { unnamed } = wordsOf(store).common;
  const date = today(store);
  const invited = seatPlayers(players, (seat) => unnamed(seat + 1));
  const asked = invited.length > 0 || expectedToday(store).length > 0 ? invited : lastSeated(store);
  if (asked.length > 0)
    saveSettings(store, { people: asked.map((name) => ({ name, invited: date, excused: false })) });
  const local = loadDay(store, invited, seatFor());
  openScreen(store, CHALLENGE, local);
  const next = local.rows.find(
    ({ name, attempt, place }) =>
      !place && (invited.length > 0 ? indexOfName(invited, name) >= 0 : attempt),
  );
  if (next) play(store, next.name);
}
