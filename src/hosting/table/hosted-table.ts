// A table that is open to guests for an evening. It owns the guest list, the code and the game that
// is on it, and knows no socket and no screen.

import { commandFor, type Game } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { filledIn, type Options } from '../../core/options.ts';
import { isPerson, isSameSpelling } from '../../core/players.ts';
import { fileName, type Save } from '../../core/record.ts';
import { withPlayersRenamed } from '../../core/seats.ts';
import type { Summary } from '../../core/summary.ts';
import type { SaveSlot } from '../../live/autosave.ts';
import { type Change, createLiveGame, type LiveGame } from '../../live/live-game.ts';
import { rematchOf, saveNewGame } from '../../live/new-game.ts';
import type { World } from '../../live/world.ts';
import {
  connecting,
  disconnecting,
  handingOver,
  playingHere,
  renaming,
  withOpenRequests,
  withoutGuest,
} from './arrivals.ts';
import {
  except,
  type GuestList,
  has,
  MISSING,
  namesOn,
  namesWith,
  roleOf,
  type SeatRequest,
  type StoredList,
  withNobodyConnected,
} from './guest-list.ts';
import {
  badgesTonight,
  inStepWith,
  lineUp,
  withGameOnTable,
  withPlayers,
  withSeatsFilled,
  withSeatsGivenUp,
  withSeatsPlanned,
  withStandIn,
} from './seating.ts';

/** `new` and `saved` are the lobby, before a new game and before a saved one goes on. */
export const STAGES = ['new', 'saved', 'playing', 'finished'] as const;
export type HostedStage = (typeof STAGES)[number];

/** The game that is on the table or, in the lobby, the one that is on offer. */
export interface ChosenGame {
  readonly game: Game;
  readonly options: Options;
  readonly seed?: string;
}

/** All that a hosted table needs, besides its games' saves, to go on after the host has stopped. */
export interface HostedRecord extends StoredList, ChosenGame {
  readonly code: string;
  /** Guests who came by one of these can still come back by it. */
  readonly earlierCodes: readonly string[];
  readonly stage: HostedStage;
}

export interface HostedWorld extends World {
  /** Stores the record in place of the one before, and says whether the disk took it. */
  remember(record: HostedRecord): boolean;
  newCode(): string;
  /** The game in a file of this name, unless it can't be read. */
  peek(name: string): Summary | undefined;
  /** The options in the host's settings for a game. Choosing a game in the lobby saves them. */
  savedOptions(game: Game): Options;
  saveOptions(game: Game, options: Options): void;
  savedRulesFor(game: Game): string[];
}

export interface HostedTable {
  choice(): ChosenGame;
  code(): string;
  earlierCodes(): readonly string[];
  stage(): HostedStage;
  list(): GuestList;
  /** It checks nobody's rights, so a screen plays it only through `gameFor`. */
  live(): LiveGame | undefined;
  /** Goes up with every change. */
  revision(): number;
  /** Reports the game's changes as well as the table's own. */
  subscribe(onChange: (change: Change<unknown>) => void): () => void;
  /** Has every screen drawn again, as when the address has changed. */
  refresh(): void;
  readonly log: World['log'];
  newDevice(): number;
  /** Lets a device in, replacing any connection that it had. Returns what to call when it goes. */
  connect(device: number, onReplaced: () => void): (onPurpose: boolean) => void;
  /** Between two hands, the seats whose people have yet to say that they are ready for the next. */
  awaitedSeats(): number[];
  setReady(seats: readonly number[]): void;

  // The rest check nobody's rights. `lobby/changes.ts` says who may do what.

  setList(list: GuestList): void;
  rename(from: string, to: string): void;
  agree(request: SeatRequest): void;
  /** Takes someone off the list. During a game, their seat is left free. */
  unlist(name: string): void;
  /** Like `unlist`, but also changes the code so that they can't come back. */
  remove(name: string): void;
  /** The rules that a game would be offered with. */
  optionsFor(game: Game): Options;
  /** The family's own rules that the host has saved. */
  savedRulesFor(game: Game): string[];
  /** Goes to the lobby of a new game. One that is under way is set aside. */
  choose(choice: ChosenGame): void;
  /** The unfinished games that have left the table, the latest first. */
  setAside(): Summary[];
  /** Goes on with a game from `setAside`. It throws a `Problem` if that can't be opened. */
  takeUp(file: string): void;
  /** Deals the next game, with any `changes` to the last one's rules, or begins a saved one. */
  start(changes?: Options): void;
  close(): void;
}

export const isBetweenGames = (stage: HostedStage): boolean =>
  stage === 'new' || stage === 'finished';

const MOST_EARLIER_CODES = 20;

/** The game that is on the table. */
interface Current {
  readonly slot: SaveSlot;
  readonly live: LiveGame;
  /** A saved game waits in the lobby, with no computer playing, until it goes on. */
  hasBegun: boolean;
  standingIn: readonly string[];
  stopFollowing?(): void;
}

/** `opened` is the game to put on the table, if it has one. */
export function createHostedTable(
  outside: HostedWorld,
  { code, earlierCodes, stage: firstStage, game, options, seed, ...stored }: HostedRecord,
  opened: SaveSlot | undefined,
): HostedTable {
  const listeners = new Set<(change: Change<unknown>) => void>();
  const connections = new Map<number, () => void>();
  const writingWith = (write: (slot: SaveSlot) => void): World => ({
    ...outside,
    autosave: { ...outside.autosave, write },
  });
  let choice: ChosenGame = { game, options, seed };
  let list = withNobodyConnected(stored);
  let lastDevice = Math.max(0, ...list.guests.map(({ device }) => device));
  let current: Current | undefined;
  let remembered = '';
  let revision = 0;
  /** The seats that were dealt into this hand, less those that are ready for the next. */
  let unready: readonly number[] = [];

  function stage(): HostedStage {
    if (!current) return 'new';
    if (!current.hasBegun) return 'saved';
    return list.games.at(-1)?.winners ? 'finished' : 'playing';
  }

  function remember(evenIfSame = false): void {
    const { present, returned, dealtIn, requests, ...lasting } = list;
    const record = { ...choice, code, earlierCodes, stage: stage(), ...lasting };
    const json = JSON.stringify({ ...record, game: commandFor(choice.game) });
    if (evenIfSame || json !== remembered) remembered = outside.remember(record) ? json : '';
  }

  /**
   * The record is stored ahead of the save, and is never older than a finished game. So
   * `host resume` finds this table, at whatever moment the host was stopped.
   */
  function write(slot: SaveSlot): void {
    list = inStepWith(list, slot.save);
    remember(stage() === 'finished');
    outside.autosave.write(slot);
  }

  /** Tells the game whom a computer plays for, and which seats aren't the host's to look at. */
  function updateGame(playing: Current): void {
    const { live } = playing;
    const names = namesWith(list, 'standIn');
    if (names.join() !== playing.standingIn.join()) {
      playing.standingIn = names;
      live.act(undefined, { type: 'standIn', names });
    }
    const { players, curtainedSeats, finished } = live.view();
    const elsewhere = namesWith(list, 'guest', ...MISSING);
    const seats = range(players.length).filter(
      (seat) => curtainedSeats.includes(seat) || has(elsewhere, players[seat]),
    );
    if (!finished && seats.some((seat) => !curtainedSeats.includes(seat)))
      live.act(undefined, { type: 'curtainedSeats', seats });
  }

  function report(change: Change<unknown>): void {
    // The computers that the host began with keep their seats for the first game.
    const seat = list.games.length > 0 ? withSeatsPlanned : withSeatsFilled;
    list = withOpenRequests(isBetweenGames(stage()) ? seat(list, choice.game) : list);
    revision++;
    remember();
    for (const listener of [...listeners]) listener(change);
    if (current?.hasBegun) updateGame(current);
  }

  function setList(next: GuestList): void {
    list = next;
    report({ type: 'table' });
  }

  function takeOff(): void {
    current?.stopFollowing?.();
    if (current) outside.autosave.close(current.slot);
    current = undefined;
  }

  function putOn(slot: SaveSlot, hasBegun: boolean): void {
    const { game, record } = slot.save;
    takeOff();
    choice = { game, options: filledIn(game.options, record.options) };
    current = {
      slot,
      live: createLiveGame(writingWith(write), game, slot, game.timeToUndo),
      hasBegun,
      standingIn: [],
    };
  }

  function noteDeal({ game, record, state }: Save): void {
    unready = range(record.players.length).filter((seat) => !game.isOut?.(state, seat));
  }

  function awaitedSeats(): number[] {
    if (!current) return [];
    const { players, finished, toMove } = current.live.view();
    if (finished || toMove !== undefined) return [];
    return unready.filter((seat) => !['computer', 'standIn'].includes(roleOf(list, players[seat])));
  }

  /** From now on the computers play, and the screens are told of each move. */
  function begin(): void {
    if (!current) return;
    const { live } = current;
    current.hasBegun = true;
    noteDeal(live.save());
    current.stopFollowing = live.subscribe((change) => {
      if (change.type === 'move') {
        const mover = live.view().players[change.seat ?? -1] ?? '';
        if (has(list.returned, mover)) list = withStandIn(list, mover, false);
        if (change.move === choice.game.nextHand) noteDeal(live.save());
      }
      report(change);
    });
    report({ type: 'table' });
  }

  function turnTo(slot: SaveSlot): void {
    list = withGameOnTable(list, slot.save);
    putOn(slot, true);
    write(slot);
  }

  function deal(changes?: Options): void {
    list = lineUp(list, choice.game);
    const { players } = list;
    const { game, options, seed } = choice;
    const next = current ? rematchOf(current.live.save(), players) : { players, options, seed };
    saveNewGame(writingWith(turnTo), game, {
      ...next,
      options: { ...next.options, ...changes },
      badges: badgesTonight(list),
    });
  }

  /** Renames a save's people, whose names may have changed since it was written. */
  function updateNames(slot: SaveSlot): void {
    const { record, file } = slot.save;
    const now = list.games.find((each) => each.file === fileName(file))?.players ?? [];
    const players = record.players.map((name, seat) =>
      now[seat] && isPerson(now[seat]) && isPerson(name) ? now[seat] : name,
    );
    if (!record.challenge)
      slot.save = { ...slot.save, record: withPlayersRenamed(record, players) };
  }

  /** It is saved at once, so that it counts as the game played last. */
  function takeUp(slot: SaveSlot): void {
    updateNames(slot);
    slot.save = {
      ...slot.save,
      record: { ...slot.save.record, updated: outside.now().toISOString() },
    };
    turnTo(slot);
  }

  /** The game's players, with one under another name. */
  const playersWith = (from: string, to: string): string[] =>
    current?.live.view().players.map((name) => (isSameSpelling(name, from) ? to : name)) ?? [];

  function unlist(name: string): void {
    const without = withoutGuest(list, name);
    setList(
      isBetweenGames(stage()) ? withPlayers(without, except(without.players, name)) : without,
    );
  }

  // The game that is opened is the one that was on the table, or else one that was set aside.
  if (opened && firstStage !== 'new' && list.games.at(-1)?.file === fileName(opened.save.file)) {
    updateNames(opened);
    putOn(opened, firstStage !== 'saved');
    list = inStepWith(list, opened.save);
  } else if (opened) takeUp(opened);
  if (current?.hasBegun) begin();
  else remember();
  // A successful save shows that the disk works, so retry any record that failed to be stored.
  const stopRetrying = outside.autosave.subscribe(({ file }) => file && remember());

  return {
    choice: () => choice,
    code: () => code,
    earlierCodes: () => earlierCodes,
    stage,
    list: () => list,
    live: () => current?.live,
    revision: () => revision,
    subscribe(onChange) {
      listeners.add(onChange);
      return () => listeners.delete(onChange);
    },
    refresh: () => report({ type: 'table' }),
    log: outside.log,
    newDevice: () => ++lastDevice,
    connect(device, onReplaced) {
      connections.get(device)?.();
      connections.set(device, onReplaced);
      setList(connecting(list, device));
      return (onPurpose) => {
        if (connections.get(device) !== onReplaced) return;
        connections.delete(device);
        const without = disconnecting(list, device);
        const leaving = onPurpose && isBetweenGames(stage()) ? namesOn(list, device) : [];
        setList(withSeatsGivenUp(without, leaving));
      };
    },
    awaitedSeats,
    setReady(seats) {
      unready = unready.filter((seat) => !seats.includes(seat));
      report({ type: 'table' });
    },
    setList,
    rename(from, to) {
      const players = playersWith(from, to);
      list = renaming(list, from, to);
      if (players.includes(to)) current?.live.act(undefined, { type: 'rename', players });
      report({ type: 'table' });
    },
    agree(request) {
      const { name, watcher } = request;
      if (!watcher) return setList(handingOver(list, request));
      current?.live.act(undefined, { type: 'reseat', players: playersWith(name, watcher) });
      report({ type: 'table' });
    },
    unlist,
    remove(name) {
      earlierCodes = [...earlierCodes, code].slice(-MOST_EARLIER_CODES);
      code = outside.newCode();
      unlist(name);
    },
    savedRulesFor: outside.savedRulesFor,
    optionsFor: (game) => (game === choice.game ? choice.options : outside.savedOptions(game)),
    choose(next) {
      const { game, options } = next;
      const isSame =
        game === choice.game &&
        Object.keys(options).every((name) => options[name] === choice.options[name]);
      // The same game again is a rematch, which keeps the series.
      if (isSame && isBetweenGames(stage())) return;
      takeOff();
      choice = next;
      outside.saveOptions(game, options);
      setList(withSeatsPlanned(list, game));
    },
    setAside: () =>
      (current ? list.games.slice(0, -1) : list.games)
        .flatMap(({ file, winners }) => (winners ? [] : (outside.peek(file) ?? [])))
        .filter(({ finished }) => !finished)
        .reverse(),
    takeUp(file) {
      takeUp(outside.autosave.open(file));
      begin();
    },
    start(changes) {
      const isUnasked = (name: string): boolean =>
        list.requests.every((each) => each.name !== name);
      if (stage() === 'saved') list = list.free.filter(isUnasked).reduce(playingHere, list);
      else deal(changes);
      begin();
    },
    close() {
      remember(true);
      stopRetrying();
      takeOff();
      listeners.clear();
      connections.clear();
    },
  };
}
