// The host's lobby: the address, who has come, and all that only the host decides.

import type { Seating } from '../../core/seats.ts';
import { ANY_KEY, type Binding, chooseKey, clicks } from '../../store/binding.ts';
import { openScreen } from '../../store/screens.ts';
import { lastSeated } from '../../store/setup/begin.ts';
import { NAMES, type NamesState, namesOfGame } from '../../store/setup/names.ts';
import { type SeatDraft, seatFor } from '../../store/setup/seat.ts';
import { notify, type Screen, type ScreenContext } from '../../store/state.ts';
import { listOf } from '../../words/format.ts';
import {
  everyone,
  filling,
  freeing,
  type GuestList,
  guestNamed,
  has,
  namesWith,
  roleOf,
  seating,
  unseating,
  withPlayers,
  withStandIn,
} from '../table/guest-list.ts';
import { type HostedTable, isBetweenGames } from '../table/hosted-table.ts';
import { hostingWords } from '../words/words.ts';
import { gameAt, helpTopicAt, type Place, showTheGame, statusLine, tableNews } from './lobby.ts';

export interface HostLobbyState extends Place {
  /** The name under the cursor. Rows come and go by themselves, so it isn't kept as a number. */
  readonly chosen: string | undefined;
  address(): string;
  /** Closes the table, and goes back to the menu. */
  close(): void;
}

type Context = ScreenContext<HostLobbyState>;

/** A request comes first. Until the host chooses a row, the cursor is on whoever is missing. */
export function chosenName({ table, chosen }: HostLobbyState): string | undefined {
  const list = table.list();
  const names = everyone(list);
  const [missing = names.at(0)] = namesWith(list, 'away', 'free', 'standIn');
  return namesWith(list, 'asked').at(0) ?? names.find((name) => name === chosen) ?? missing;
}

function requestKeys({ text, local: { table } }: Context, name: string): Binding[] {
  const { keys } = hostingWords(text);
  return [
    {
      keys: ['Enter', ' '],
      label: ['Enter', keys.agree],
      final: true,
      run: () => table.change(filling(table.list(), name)),
    },
    {
      keys: ['Delete', 'Backspace'],
      label: [text.common.keyNames.delete, keys.decline],
      final: true,
      run: () => table.dismiss(name, 'declined'),
    },
  ];
}

/** The keys that change who plays a seat, each with the list that it makes. */
function seatChoices(
  { text, local: { table } }: Context,
  name: string,
): [key: string, words: string[], next: GuestList][] {
  const { keys } = hostingWords(text);
  const list = table.list();
  const role = roleOf(list, name);
  if (isBetweenGames(table.stage())) {
    if (role === 'watching')
      return list.players.length < table.game.seats.most
        ? [['s', keys.seat, seating(list, name)]]
        : [];
    return guestNamed(list, name) ? [['s', keys.unseat, unseating(list, name)]] : [];
  }
  const standIn: ReturnType<typeof seatChoices> = canStandIn(table)
    ? [['c', keys.standIn, withStandIn(list, name, true)]]
    : [];
  if (role === 'standIn') return [['c', keys.wait, withStandIn(list, name, false)]];
  if (role === 'away') return [...standIn, ['f', keys.free, freeing(list, name)]];
  if (role === 'free') return [['k', keys.playHere, filling(list, name)], ...standIn];
  return role === 'host' ? [['f', keys.free, freeing(list, name)]] : [];
}

/** A pad has no computers, and an attempt at the challenge is its player's alone. */
const canStandIn = (table: HostedTable): boolean =>
  !table.game.pad && !table.live()?.view().challenge;

function personKeys(context: Context, name: string): Binding[] {
  const {
    store,
    text,
    local: { table },
    set,
  } = context;
  const words = hostingWords(text);
  const isGuest = guestNamed(table.list(), name) !== undefined;
  const choices = seatChoices(context, name).map(
    ([key, words, next], place): Binding => ({
      keys: place === 0 ? [key, ' '] : [key],
      label: [key.toUpperCase(), words],
      final: true,
      run() {
        set({ chosen: name });
        table.change(next);
      },
    }),
  );
  function remove(): void {
    if (!isGuest) return table.change(unseating(table.list(), name));
    table.dismiss(name, 'removed');
    notify(store, words.host.removed(name));
  }
  return [
    ...choices,
    {
      keys: ['Delete', 'Backspace'],
      label: [text.common.keyNames.delete, isGuest ? words.keys.remove : text.common.keys.remove],
      refusal: !isGuest && !isBetweenGames(table.stage()) && text.common.refusals.betweenGames,
      final: true,
      run: remove,
    },
  ];
}

/** Opens the players screen, on which the guests' seats can be moved but not renamed. */
function editPlayers({ store, local: { table } }: Context, adding: boolean): void {
  const { game } = table;
  const list = table.list();
  const live = table.live();
  const before = list.players;
  function plan({ players }: Seating): undefined {
    const arrived = table.list().players.filter((name) => !has([...before, ...players], name));
    table.change(withPlayers(table.list(), [...players, ...arrived].slice(0, game.seats.most)));
  }
  const first = {
    game,
    seats: before.map((was) => ({ ...seatFor(was), was })),
    cursor: 0,
    column: undefined,
    table: undefined,
  };
  const names: NamesState = live
    ? namesOfGame(live, before)
    : { ...first, starts: false, apply: plan };
  const seats = names.seats.map(
    (seat, row): SeatDraft => ({ ...seat, isGuest: guestNamed(list, before[row]) !== undefined }),
  );
  const usual = lastSeated(store).find((name) => !has(everyone(list), name));
  const added = adding && {
    seats: [...seats, seatFor(namesWith(list, 'host').length > 0 ? '' : usual)],
    cursor: seats.length,
  };
  const planned = isBetweenGames(table.stage()) && { starts: false, apply: plan };
  openScreen(store, NAMES, { ...names, seats, ...planned, ...added });
}

function playersKeys(context: Context): Binding[] {
  const {
    text,
    local: { table },
  } = context;
  const { keys, setup, refusals } = text.common;
  const { game } = table;
  const { length } = table.list().players;
  const isUnderWay = !isBetweenGames(table.stage());
  return [
    {
      keys: ['Tab'],
      label: ['Tab', keys.add],
      minor: true,
      refusal:
        isUnderWay && !game.pad
          ? refusals.betweenGames
          : length === game.seats.most && setup.full(length),
      run: () => editPlayers(context, true),
    },
    {
      keys: ['n'],
      label: ['N', isUnderWay ? keys.seats : keys.nextPlayers],
      minor: true,
      refusal: table.stage() === 'saved' && hostingWords(text).host.startFirst,
      final: true,
      run: () => editPlayers(context, length === 0),
    },
  ];
}

function enterKey({ store, text, local }: Context): Binding {
  const { table } = local;
  const { keys, host } = hostingWords(text);
  const stage = table.stage();
  const { fewest } = table.game.seats;
  if (stage === 'playing')
    return {
      keys: ['Enter'],
      label: ['Enter', keys.toGame],
      final: true,
      run: () => showTheGame(store, local),
    };
  return {
    keys: ['Enter'],
    label: ['Enter', stage === 'saved' ? keys.goOn : text.common.keys.start],
    refusal: table.list().players.length < fewest && host.tooFew(fewest),
    final: true,
    run: () =>
      stage === 'finished' ? gameAt(local)?.act(undefined, { type: 'rematch' }) : table.start(),
  };
}

/** Esc leads here from the game, so closing the table on its guests takes Enter as well. */
function closeKeys({ store, text, local: { table, close } }: Context): Binding[] {
  const { keys, host } = hostingWords(text);
  const ask = (): void => store.setState({ warned: 'closeTable', notice: host.closeQuestion });
  if (store.getState().warned !== 'closeTable')
    return [
      {
        keys: ['Escape'],
        label: ['Esc', keys.close],
        run: table.list().guests.length > 0 ? ask : close,
      },
    ];
  return [
    { keys: ['Enter'], label: ['Enter', keys.close], run: close },
    { keys: ['Escape', ANY_KEY], label: ['Esc', keys.stayOpen], run() {} },
  ];
}

export const HOST_LOBBY: Screen<HostLobbyState> = {
  name: 'lobby',
  homeKey: (text) => hostingWords(text).keys.lobby,
  helpTopic: ({ local }) => helpTopicAt(local),
  keys(context) {
    const { store, text, local, set } = context;
    const list = local.table.list();
    const names = everyone(list);
    const name = chosenName(local);
    if (store.getState().warned === 'closeTable') return closeKeys(context);
    if (name && roleOf(list, name) === 'asked')
      return [...requestKeys(context, name), ...closeKeys(context)];
    const moveTo = (row: number): void => set({ chosen: names[row] });
    const result: Binding = {
      keys: ['r', 'Left'],
      label: ['R', hostingWords(text).keys.result],
      minor: true,
      run: () => showTheGame(store, local),
    };
    return [
      enterKey(context),
      ...(name
        ? [
            { ...chooseKey(text, names.indexOf(name), names.length, moveTo), minor: true },
            ...personKeys(context, name),
          ]
        : []),
      ...playersKeys(context),
      ...(local.table.stage() === 'finished' ? [result] : []),
      { keys: clicks('row', names.length), run: moveTo },
      ...closeKeys(context),
    ];
  },
  /** It is the status line of the host's game too. */
  status({ store, text, local }) {
    const { host } = hostingWords(text);
    const { table, address } = local;
    const list = table.list();
    const [asker] = namesWith(list, 'asked');
    const watchers = namesWith(list, 'watching');
    if (store.getState().shown.screen === HOST_LOBBY) return asker ? host.asks(asker) : '';
    if (asker) return statusLine(store, [host.asks(asker), host.toAnswer]);
    if (table.stage() === 'finished')
      return watchers.length > 0
        ? statusLine(store, [
            host.watching(listOf(watchers, text.common.and), watchers.length),
            host.toSeat,
          ])
        : '';
    const isMissing = namesWith(list, 'away', 'free').length > 0;
    const canDeal =
      table.unseen().length > 0 &&
      !table.unseen().some((seat) => roleOf(list, list.players[seat]) === 'host');
    return statusLine(store, [
      ...tableNews(text, local),
      canDeal && host.toDeal,
      isMissing && host.toChoose,
      isMissing && address(),
    ]);
  },
};
