// The host's lobby: the address, who has come, and all that only the host decides.

import { ANY_KEY, type Binding, chooseKey, clicks } from '../../store/binding.ts';
import { notify, type Screen, type ScreenContext } from '../../store/state.ts';
import {
  everyone,
  filling,
  freeing,
  type GuestList,
  guestNamed,
  MISSING,
  namesWith,
  roleOf,
  seating,
  unseating,
  withStandIn,
} from '../table/guest-list.ts';
import { isBetweenGames } from '../table/hosted-table.ts';
import { hostingWords } from '../words/words.ts';
import { editPlayers } from './edit-players.ts';
import { gameAt, helpTopicAt, type Place, showTheGame } from './lobby.ts';
import { hostStatus } from './status.ts';

export interface HostLobbyState extends Place {
  /** The name under the cursor. Rows come and go by themselves, so it isn't kept as a number. */
  readonly chosen?: string;
  /** What the host has asked for, and has yet to confirm. */
  readonly question?: { readonly remove: string } | 'close';
  address(): string;
  /** Closes the table, and goes back to the menu. */
  close(): void;
}

type Context = ScreenContext<HostLobbyState>;

/** Until the host chooses a row, the cursor is on whoever is missing. */
export function chosenName({ table, chosen }: HostLobbyState): string | undefined {
  const names = everyone(table.list());
  const missing = MISSING.flatMap((role) => namesWith(table.list(), role));
  return names.find((name) => name === chosen) ?? missing.at(0) ?? names.at(0);
}

function questionKeys({ store, text, local: { table, question, close }, set }: Context): Binding[] {
  const { keys, host } = hostingWords(text);
  function confirm(): void {
    if (typeof question !== 'object') return close();
    set({ question: undefined });
    table.dismiss(question.remove, 'removed');
    notify(store, host.removed(question.remove));
  }
  return [
    {
      keys: ['Enter'],
      label: ['Enter', question === 'close' ? keys.close : keys.remove],
      run: confirm,
    },
    {
      keys: ['Escape', ANY_KEY],
      label: ['Esc', keys.cancel],
      run: () => set({ question: undefined }),
    },
  ];
}

/** A request has letters of its own, so that no Enter that was meant for the game agrees to it. */
function requestKeys({ text, local: { table } }: Context): Binding[] {
  const { keys } = hostingWords(text);
  const [name] = namesWith(table.list(), 'asked');
  if (!name) return [];
  return [
    {
      keys: ['a', 'Right'],
      label: ['A', keys.agree],
      final: true,
      run: () => table.setList(filling(table.list(), name)),
    },
    {
      keys: ['r'],
      label: ['R', keys.decline],
      final: true,
      run: () => table.dismiss(name, 'declined'),
    },
  ];
}

/** A key that changes who plays a seat, with the list that it makes. */
type SeatChoice = [key: string, words: string[], next: GuestList];

function seatChoices({ text, local: { table } }: Context, name: string): SeatChoice[] {
  const { keys } = hostingWords(text);
  const { game } = table;
  const list = table.list();
  const role = roleOf(list, name);
  if (isBetweenGames(table.stage())) {
    if (role === 'watching')
      return list.players.length < game.seats.most ? [['s', keys.seat, seating(list, name)]] : [];
    return guestNamed(list, name) ? [['s', keys.unseat, unseating(list, name)]] : [];
  }
  // A pad has no computers, and an attempt at the challenge is its player's alone.
  const canStandIn = !game.pad && !table.live()?.view().challenge;
  const standIn: SeatChoice[] = canStandIn
    ? [['c', keys.standIn, withStandIn(list, name, true)]]
    : [];
  const free: SeatChoice = ['f', keys.free, freeing(list, name)];
  if (role === 'standIn') return [['c', keys.wait, withStandIn(list, name, false)]];
  if (role === 'away') return [...standIn, free];
  if (role === 'free') return [['k', keys.playHere, filling(list, name)], ...standIn];
  return role === 'host' ? [free] : [];
}

/** The keys for the person under the cursor. Space does what the first of them does. */
function personKeys(context: Context, name: string): Binding[] {
  const {
    text,
    local: { table },
    set,
  } = context;
  const isGuest = guestNamed(table.list(), name) !== undefined;
  const choices = seatChoices(context, name).map(
    ([key, words, next], place): Binding => ({
      keys: place === 0 ? [key, ' '] : [key],
      label: [key.toUpperCase(), words],
      final: true,
      run() {
        set({ chosen: name });
        table.setList(next);
      },
    }),
  );
  const remove: Binding = {
    keys: ['Delete', 'Backspace'],
    label: [text.common.keyNames.delete, (isGuest ? hostingWords(text) : text.common).keys.remove],
    minor: namesWith(table.list(), 'asked').length > 0,
    refusal: !isGuest && !isBetweenGames(table.stage()) && text.common.refusals.betweenGames,
    final: true,
    run: () =>
      isGuest ? set({ question: { remove: name } }) : table.setList(unseating(table.list(), name)),
  };
  return [...choices, remove];
}

function playersKeys({ store, text, local: { table } }: Context): Binding[] {
  const { keys, setup, refusals } = text.common;
  const { game } = table;
  const { length } = table.list().players;
  const isUnderWay = !isBetweenGames(table.stage());
  const tooSoon = table.stage() === 'saved' && hostingWords(text).host.startFirst;
  const noRoom =
    isUnderWay && !game.pad
      ? refusals.betweenGames
      : length === game.seats.most && setup.full(length);
  return [
    {
      keys: ['Tab'],
      label: ['Tab', keys.add],
      minor: true,
      refusal: noRoom || tooSoon,
      run: () => editPlayers(store, table, true),
    },
    {
      keys: ['n'],
      label: ['N', isUnderWay ? keys.seats : keys.nextPlayers],
      minor: true,
      refusal: tooSoon,
      // N also leads here from the game.
      final: true,
      run: () => editPlayers(store, table, length === 0),
    },
  ];
}

function gameKeys({ store, text, local }: Context): Binding[] {
  const { table } = local;
  const { keys, host } = hostingWords(text);
  const stage = table.stage();
  const { fewest } = table.game.seats;
  const show = (): void => showTheGame(store, local);
  // Whether a challenge can be played again is for its result to say.
  if (stage === 'playing' || (stage === 'finished' && table.live()?.view().challenge))
    return [{ keys: ['Enter'], label: ['Enter', keys.toGame], final: true, run: show }];
  const start: Binding = {
    keys: ['Enter'],
    label: ['Enter', stage === 'saved' ? keys.goOn : text.common.keys.start],
    refusal: table.list().players.length < fewest && host.tooFew(fewest),
    final: true,
    run: table.start,
  };
  if (stage !== 'finished') return [start];
  return [
    { ...start, run: () => gameAt(local)?.act(undefined, { type: 'rematch' }) },
    { keys: ['Left'], label: ['←', keys.result], minor: true, run: show },
  ];
}

export const HOST_LOBBY: Screen<HostLobbyState> = {
  name: 'lobby',
  homeKey: (text) => hostingWords(text).keys.lobby,
  helpTopic: ({ local }) => helpTopicAt(local),
  keys(context) {
    const { text, local, set } = context;
    const list = local.table.list();
    const names = everyone(list);
    const name = chosenName(local);
    const moveTo = (row: number): void => set({ chosen: names[row] });
    const close: Binding = {
      keys: ['Escape'],
      label: ['Esc', hostingWords(text).keys.close],
      run:
        list.guests.length > 0 || local.table.stage() === 'playing'
          ? () => set({ question: 'close' })
          : local.close,
    };
    if (local.question) return questionKeys(context);
    return [
      ...requestKeys(context),
      ...gameKeys(context),
      ...(name
        ? [
            { ...chooseKey(text, names.indexOf(name), names.length, moveTo), minor: true },
            ...personKeys(context, name),
          ]
        : []),
      ...playersKeys(context),
      { keys: clicks('row', names.length), run: moveTo },
      close,
    ];
  },
  status({ store, text, local }) {
    const { host } = hostingWords(text);
    const { table, question } = local;
    const [asker] = namesWith(table.list(), 'asked');
    if (store.getState().shown.screen !== HOST_LOBBY)
      return hostStatus(store, local, local.address());
    if (question)
      return question === 'close' ? host.closeQuestion : host.removeQuestion(question.remove);
    return asker ? `${host.asks(asker)} ${host.toAgree}` : '';
  },
};
