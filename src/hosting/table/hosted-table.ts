// A table that is open to guests. It owns the guest list, the code and the live game, and knows no
// socket and no screen.

import type { Game } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import type { Options } from '../../core/options.ts';
import { fileName, type Save } from '../../core/record.ts';
import type { SaveSlot } from '../../live/autosave.ts';
import { type Change, createLiveGame, type LiveGame } from '../../live/live-game.ts';
import { nextPlayers, saveNewGame } from '../../live/new-game.ts';
import type { World } from '../../live/world.ts';
import {
  arriving,
  endingStandIn,
  everyone,
  filling,
  freeing,
  type Guest,
  type GuestList,
  guestNamed,
  has,
  leaving,
  MISSING,
  namesWith,
  seating,
  unseating,
  withPlayers,
  withPlayersInGame,
} from './guest-list.ts';
import { createShowdown } from './showdown.ts';

/** `new` and `saved` are the lobby, before a new game and before a saved one goes on. */
export const STAGES = ['new', 'saved', 'playing', 'finished'] as const;
export type Stage = (typeof STAGES)[number];

/** All that a table needs, besides its game's save, to go on after the host has stopped. */
export interface TableRecord extends Omit<GuestList, 'present'> {
  readonly code: string;
  readonly options: Options;
  readonly seed?: string;
  /** The names of the files of its latest two games, the newest last. */
  readonly files: readonly string[];
  readonly stage: Stage;
}

export interface TableWorld extends World {
  /** Stores the record in place of the one before, and says whether the disk took it. */
  remember(record: TableRecord): boolean;
  newCode(): string;
}

/** Why a guest's screen is closed. */
export type Dismissal = 'removed' | 'declined' | 'replaced';

export interface HostedTable {
  readonly game: Game;
  readonly options: Options;
  code(): string;
  stage(): Stage;
  list(): GuestList;
  /** It checks nobody's rights, so a screen plays it only through `gameFor`. */
  live(): LiveGame | undefined;
  /** Goes up with every change. */
  revision(): number;
  /** Reports the game's changes as well as the table's own. */
  subscribe(onChange: (change: Change<unknown>) => void): () => void;
  /** Lets a guest in, in place of any screen that they had. It returns what to call when they go. */
  admit(guest: Guest, onDismissal: (why: Dismissal) => void): (onPurpose: boolean) => void;
  /** Between two hands, the seats whose people have yet to say that they have seen the showdown. */
  unseen(): number[];
  see(seats: readonly number[]): void;

  // The rest is for the host alone.

  setList(list: GuestList): void;
  /** Sends a guest away. Removing one changes the code, and declining their request doesn't. */
  dismiss(name: string, why: 'removed' | 'declined'): void;
  /** Leaves the lobby, for a new game or the saved one. */
  start(): void;
  close(): void;
}

export const isBetweenGames = (stage: Stage): boolean => stage === 'new' || stage === 'finished';

/** `opened` is the game that the record has come to, if it has one. */
export function createHostedTable(
  outside: TableWorld,
  game: Game,
  first: TableRecord,
  opened: SaveSlot | undefined,
): HostedTable {
  const { options, seed, players, guests, free, standIns } = first;
  const listeners = new Set<(change: Change<unknown>) => void>();
  const dismissals = new Map<string, (why: Dismissal) => void>();
  const showdown = createShowdown();
  const world: World = { ...outside, autosave: { ...outside.autosave, write } };
  let live = opened && createLiveGame(world, game, opened);
  let { code, files } = first;
  let list: GuestList = { players, guests, free, standIns, present: [] };
  let hasBegun = false;
  let standingIn: readonly string[] = [];
  let stopFollowing = (): void => {};
  let remembered = '';
  let revision = 0;

  function stage(): Stage {
    if (!live) return 'new';
    if (!hasBegun) return 'saved';
    return live.view().finished ? 'finished' : 'playing';
  }

  function remember(evenIfSame = false): void {
    const { present, ...kept } = namesWith(list, 'asked').reduce(leaving, list);
    const record = { code, options, seed, files, stage: stage(), ...kept };
    const json = JSON.stringify(record);
    if (evenIfSame || json !== remembered) remembered = outside.remember(record) ? json : '';
  }

  /**
   * The record names a game before that is saved, and is never older than a finished one. So
   * `host resume` finds this table, at whatever moment the host was stopped.
   */
  function write(slot: SaveSlot): void {
    const file = fileName(slot.save.file);
    const isNew = file !== files.at(-1);
    if (isNew) files = [...files.slice(-1), file];
    if (isNew || game.outcome(slot.save.state).finished) remember(true);
    outside.autosave.write(slot);
  }

  /** Tells the game whom a computer plays for, and which seats aren't the host's to look at. */
  function updateGame(playing: LiveGame): void {
    const names = namesWith(list, 'standIn');
    if (names.join() !== standingIn.join()) {
      standingIn = names;
      playing.act(undefined, { type: 'standIn', names });
    }
    const { players, curtainedSeats, finished } = playing.view();
    const elsewhere = namesWith(list, 'guest', ...MISSING);
    const seats = range(players.length).filter(
      (seat) => curtainedSeats.includes(seat) || has(elsewhere, players[seat]),
    );
    if (!finished && seats.some((seat) => !curtainedSeats.includes(seat)))
      playing.act(undefined, { type: 'curtainedSeats', seats });
  }

  function report(change: Change<unknown>): void {
    revision++;
    remember();
    for (const listener of [...listeners]) listener(change);
    if (live && hasBegun) updateGame(live);
  }

  function setList(next: GuestList): void {
    list = next;
    report({ type: 'guests' });
  }

  /** Brings the list up to date with the game: its players or, once it is over, the next one's. */
  function followSeats(save: Save): void {
    list = game.outcome(save.state).finished
      ? withPlayers(
          list.present.reduce(endingStandIn, list),
          nextPlayers(save).filter((name) => !has(list.free, name)),
        )
      : withPlayersInGame(list, save.record.players);
  }

  function begin(playing: LiveGame): void {
    hasBegun = true;
    showdown.noteDeal(playing.save());
    updateGame(playing);
    stopFollowing = playing.subscribe((change) => {
      const { type } = change;
      if (type === 'move' && change.seat !== undefined)
        list = endingStandIn(list, playing.view().players[change.seat]);
      if (['move', 'undo', 'reseat', 'rematch'].includes(type)) followSeats(playing.save());
      if (type === 'rematch' || (type === 'move' && change.move === game.nextHand))
        showdown.noteDeal(playing.save());
      report(change);
    });
  }

  // Between two games, the record has the seats as the host has planned them.
  if (live && !(first.stage === 'finished' && live.view().finished)) followSeats(live.save());
  if (live && (first.stage === 'playing' || first.stage === 'finished')) begin(live);
  remember();
  // A disk that takes the game again will take this record too.
  const stopRetrying = outside.autosave.subscribe(({ file }) => file && remember());

  return {
    game,
    options,
    code: () => code,
    stage,
    list: () => list,
    live: () => live,
    revision: () => revision,
    subscribe(onChange) {
      listeners.add(onChange);
      return () => listeners.delete(onChange);
    },
    admit(guest, onDismissal) {
      const { name } = guest;
      const getsSeat =
        stage() === 'new' && !has(everyone(list), name) && list.players.length < game.seats.most;
      dismissals.get(name)?.('replaced');
      dismissals.set(name, onDismissal);
      setList(getsSeat ? seating(arriving(list, guest), name) : arriving(list, guest));
      return (onPurpose) => {
        if (dismissals.get(name) !== onDismissal) return;
        dismissals.delete(name);
        const without = leaving(list, name);
        setList(onPurpose && stage() === 'new' ? unseating(without, name) : without);
      };
    },
    unseen: () => (live ? showdown.unseen(live.view(), list) : []),
    see(seats) {
      showdown.see(seats);
      report({ type: 'guests' });
    },
    setList,
    dismiss(shownName, why) {
      const name = guestNamed(list, shownName)?.name ?? shownName;
      dismissals.get(name)?.(why);
      dismissals.delete(name);
      if (why === 'removed') code = outside.newCode();
      const without = freeing(list, name);
      setList(isBetweenGames(stage()) ? unseating(without, name) : without);
    },
    start() {
      live ??= createLiveGame(
        world,
        game,
        saveNewGame(world, game, { players: list.players, options, seed }),
      );
      begin(live);
      setList(namesWith(list, 'free').reduce(filling, list));
    },
    close() {
      remember();
      stopRetrying();
      stopFollowing();
      if (opened) outside.autosave.close(opened);
      listeners.clear();
      dismissals.clear();
    },
  };
}
