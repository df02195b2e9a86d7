import { cleanName, printable, seatPlayers } from '../../core/names.ts';
import { levelOf } from '../../core/players.ts';
import { MAX_PLAYERS } from '../../dice/rules.ts';
import { LANGUAGES, TEXTS } from '../../text/text.ts';
import type { Field } from '../field.ts';
import { startChallenge, startGame } from '../games.ts';
import { remember } from '../saving.ts';
import {
  notify,
  type Screen,
  type Seat,
  type SetupScreen,
  type Store,
  textOf,
  update,
} from '../state.ts';
import { setupFields } from './fields.ts';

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

export function seatFor(player = ''): Seat {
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
  const isSolo = game === 'challenge' || request.options?.target !== undefined;
  const usual = isSolo ? [] : game === 'dice' ? dicePlayers : chinchonPlayers;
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

export function changeSeat(store: Store, changes: Partial<Seat>): void {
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
