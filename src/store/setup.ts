import { cycle } from '../core/lists.ts';
import { cleanName, graphemesOf, printable, seatPlayers } from '../core/names.ts';
import { LEVELS, levelOf } from '../core/players.ts';
import { MAX_PLAYERS } from '../dice/rules.ts';
import { LANGUAGES, TEXTS } from '../text/text.ts';
import { type Binding, click, clicks, stepOf } from './binding.ts';
import { changeKey, chooseKey, type Field, optionClicks } from './field.ts';
import { startChallenge, startGame } from './games.ts';
import { remember } from './saving.ts';
import { setupFields } from './setup-fields.ts';
import {
  notify,
  type Screen,
  type Seat,
  type SetupScreen,
  type Store,
  textOf,
  update,
} from './state.ts';

export type Row =
  | { readonly kind: 'seat'; readonly seat: Seat }
  | { readonly kind: 'field'; readonly field: Field }
  | { readonly kind: 'add' | 'start' };

/** What the command line has already said about a game. */
export interface Request {
  readonly players?: readonly string[];
  readonly options?: Partial<SetupScreen['options']>;
  readonly seed?: string;
}

const isUnnamed = (name: string): boolean =>
  LANGUAGES.some((lang) => name === TEXTS[lang].common.unnamed(Number(name.at(-1))));

function seatFor(player = ''): Seat {
  const level = levelOf(player.toLowerCase());
  return { typed: '', usual: level || isUnnamed(player) ? '' : player, level };
}

export function setupScreen(
  store: Store,
  game: SetupScreen['game'],
  request: Request = {},
): SetupScreen {
  const { dicePlayers, chinchonPlayers, rules, target, limit, cutMax } = store.getState().settings;
  const known = [...dicePlayers, ...chinchonPlayers].find((player) => seatFor(player).usual) ?? '';
  const usual = { dice: dicePlayers, chinchon: chinchonPlayers, challenge: [] }[game];
  const players = [...(request.players ?? (usual.length > 0 ? usual : [known]))];
  if (game === 'chinchon' && players.length === 1) players.push('cpu:normal');
  const options = { rules, target, limit, cutMax, ...request.options };
  return {
    name: 'setup',
    game,
    cursor: 0,
    seats: players.map(seatFor),
    options,
    given: options,
    seed: request.seed,
  };
}

export function rowsOf(store: Store, screen: SetupScreen): Row[] {
  const hasRoom = screen.game === 'dice' && screen.seats.length < MAX_PLAYERS;
  return [
    ...screen.seats.map((seat): Row => ({ kind: 'seat', seat })),
    ...(hasRoom ? [{ kind: 'add' } as const] : []),
    ...setupFields(store, screen).map((field): Row => ({ kind: 'field', field })),
    { kind: 'start' },
  ];
}

/** The one line that explains the row under the cursor. */
export function aboutRow(store: Store, screen: SetupScreen): string {
  const { setup, menu } = textOf(store).common;
  const row = rowsOf(store, screen)[screen.cursor];
  if (screen.game === 'challenge') return menu.entries.challenge[1];
  if (row.kind === 'seat') return row.seat.level ? setup.pickLevel : setup.typeName;
  return row.kind === 'field' ? row.field.about : '';
}

export function isTyping(screen: Screen): boolean {
  return (
    screen.name === 'setup' &&
    screen.cursor < screen.seats.length &&
    !screen.seats[screen.cursor].level
  );
}

function changeSeat(store: Store, changes: Partial<Seat>): void {
  const { seats, cursor } = store.getState().screen as SetupScreen;
  update<SetupScreen>(store, { seats: seats.with(cursor, { ...seats[cursor], ...changes }) });
}

export function typeName(store: Store, text: string): void {
  const typed = cleanName(text);
  const overflows =
    printable(text).normalize().replace(/\s+/g, '').length > typed.replace(/ /g, '').length;
  notify(store, overflows ? textOf(store).common.setup.nameFull : '');
  changeSeat(store, { typed });
  store.setState(({ presses }) => ({ presses: presses + 1 }));
}

/** Starts the game as it is set up. Only what was chosen on screen is remembered, names aside. */
export function begin(
  store: Store,
  { game, seats, options, seed }: SetupScreen,
  onScreen: boolean,
): void {
  const { common } = textOf(store);
  const names = seats.map(({ typed, usual, level }) =>
    level ? `cpu:${level}` : typed.trim() || usual,
  );
  const players = seatPlayers(names, (seat) => common.unnamed(seat + 1));
  const { rules, target, limit, cutMax } = options;
  if (game === 'challenge') {
    if (store.getState().settings.dicePlayers.length < 2) remember(store, { dicePlayers: players });
    startChallenge(store, players[0]);
  } else if (game === 'dice') {
    remember(store, { dicePlayers: players, ...(onScreen && { rules, target }) });
    startGame(store, { game, players, options: { rules, target }, seed });
  } else {
    remember(store, { chinchonPlayers: players, ...(onScreen && { limit, cutMax }) });
    startGame(store, { game, players, options: { limit, cutMax }, seed });
  }
}

function seatKeys(store: Store, { game, seats, cursor }: SetupScreen): Binding[] {
  const { typed, level } = seats[cursor];
  const erase: Binding = {
    keys: ['Backspace', 'Clear'],
    run: (index) =>
      changeSeat(store, { typed: index === 0 ? graphemesOf(typed).slice(0, -1).join('') : '' }),
  };
  const remove: Binding = {
    keys: ['Backspace'],
    label: [textOf(store).common.keyNames.erase, 'remove'],
    // The cursor leaves the names, so that a key held down eats no more of them.
    run: () =>
      update<SetupScreen>(store, { seats: seats.toSpliced(cursor, 1), cursor: seats.length - 1 }),
  };
  const kind: Binding = {
    keys: ['Left', 'Right'],
    label: ['←→', 'kind'],
    minor: true,
    run: (index) =>
      changeSeat(store, { level: cycle([undefined, ...LEVELS], level, stepOf(index)) }),
  };
  const removable = game === 'dice' && seats.length > 1 && (level || !typed);
  return [...(game === 'challenge' ? [] : [kind]), removable ? remove : erase];
}

export function setupKeys(store: Store, screen: SetupScreen): Binding[] {
  const { game, seats, cursor } = screen;
  const rows = rowsOf(store, screen);
  const row = rows[cursor];
  const moveTo = (to: number): void => update<SetupScreen>(store, { cursor: to });
  const add = (): void =>
    update<SetupScreen>(store, { seats: [...seats, seatFor()], cursor: seats.length });
  const start = (): void => begin(store, screen, true);
  const next = rows.findIndex(
    ({ kind }, index) => index > cursor && (kind === 'seat' || kind === 'field'),
  );
  const hasRoom = rows.some(({ kind }) => kind === 'add');

  const enter: Binding =
    row.kind === 'add'
      ? { keys: ['Enter'], label: ['Enter', 'add'], run: add }
      : next < 0
        ? { keys: ['Enter'], label: ['Enter', 'start'], run: start }
        : { keys: ['Enter'], label: ['Enter', 'next'], run: () => moveTo(next) };
  const tab: Binding =
    game === 'dice'
      ? {
          keys: ['Tab'],
          label: ['Tab', 'add'],
          minor: true,
          refusal: !hasRoom && textOf(store).common.setup.full(MAX_PLAYERS),
          run: add,
        }
      : { keys: ['Tab'], run: () => moveTo((cursor + 1) % rows.length) };
  return [
    enter,
    chooseKey(cursor, rows.length, moveTo),
    ...(row.kind === 'seat' ? seatKeys(store, screen) : []),
    ...(row.kind === 'field' ? [changeKey(row.field)] : []),
    tab,
    {
      keys: clicks('row', rows.length),
      run: (index) => ({ add, start, seat: moveTo, field: moveTo })[rows[index].kind](index),
    },
    ...rows.flatMap((each, index) =>
      each.kind === 'field' ? [optionClicks(each.field, index, moveTo)] : [],
    ),
    ...seats.map(
      ({ level }, index): Binding => ({
        keys: game === 'challenge' ? [] : [click('kind', index)],
        run() {
          moveTo(index);
          changeSeat(store, { level: cycle([undefined, ...LEVELS], level, 1) });
        },
      }),
    ),
  ];
}
