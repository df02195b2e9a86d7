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
  filling,
  freeing,
  type Guest,
  type GuestList,
  guestNamed,
  has,
  leaving,
  namesWith,
  roleOf,
  seating,
  unseating,
  withPlayers,
} from './guest-list.ts';

/** `new` and `saved` are the lobby, before a new game and before a saved one goes on. */
export type Stage = 'new' | 'saved' | 'playing' | 'finished';

/** All that a table needs, besides its game's save, to go on after the host has stopped. */
export interface TableRecord extends Omit<GuestList, 'present'> {
  readonly code: string;
  readonly options: Options;
  readonly seed?: string;
  /** The names of the files of its latest two games, the newest last. */
  readonly files: readonly string[];
  readonly begun: boolean;
}

export interface TableWorld extends World {
  /** Stores the record, in place of the one before. */
  remember(record: TableRecord): void;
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
  admit(guest: Guest, dismiss: (why: Dismissal) => void): (onPurpose: boolean) => void;
  /** Between two hands, the seats whose people have yet to say that they have seen the showdown. */
  unseen(): number[];
  see(seats: readonly number[]): void;
  /** The rest is for the host alone. */
  change(list: GuestList): void;
  /** Sends a guest away. Removing one changes the code, and declining their request doesn't. */
  dismiss(name: string, why: 'removed' | 'declined'): void;
  /** Starts the next game, or goes on with a saved one. */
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
  const screens = new Map<string, (why: Dismissal) => void>();
  let { code, files } = first;
  let list: GuestList = { players, guests, free, standIns, present: [] };
  let remembered = '';
  /** The stand-ins that the live game has been told of. */
  let playedFor = '';
  let revision = 0;
  let dealtIn: readonly number[] = [];
  let stopPlaying: (() => void) | undefined;

  const world: World = { ...outside, autosave: { ...outside.autosave, write } };
  let live = opened && createLiveGame(world, game, opened);

  function remember(evenIfSame = false): void {
    const { present, ...kept } = namesWith(list, 'asked').reduce(leaving, list);
    const record = { code, options, seed, files, begun: stopPlaying !== undefined, ...kept };
    if (evenIfSame || JSON.stringify(record) !== remembered) outside.remember(record);
    remembered = JSON.stringify(record);
  }

  /**
   * The record names a game before that is saved, and is never older than a finished one. So
   * `host resume` finds this table, at whatever moment the host was stopped.
   */
  function write(slot: SaveSlot): void {
    const { state } = slot.save;
    const file = fileName(slot.save.file);
    const isNew = file !== files.at(-1);
    if (isNew) files = [...files.slice(-1), file];
    if (isNew || game.outcome(state).finished) remember(true);
    outside.autosave.write(slot);
  }

  function stage(): Stage {
    if (!live) return 'new';
    if (!stopPlaying) return 'saved';
    return live.view().finished ? 'finished' : 'playing';
  }

  function tell(change: Change<unknown> = { type: 'guests' }): void {
    revision++;
    remember();
    for (const listener of [...listeners]) listener(change);
    if (!stopPlaying || list.standIns.join() === playedFor) return;
    playedFor = list.standIns.join();
    live?.act(undefined, { type: 'standIn', names: list.standIns });
  }

  function change(next: GuestList): void {
    list = next;
    tell();
  }

  /** Brings the list up to date with the game: its players or, once it is over, the next one's. */
  function followSeats(save: Save): void {
    const { finished } = game.outcome(save.state);
    const next = nextPlayers(save).filter((name) => !has(list.free, name));
    list = withPlayers(list, finished ? next : save.record.players);
  }

  function noteDeal({ record, state }: Save): void {
    dealtIn = range(record.players.length).filter((seat) => !game.isOut?.(state, seat));
  }

  function begin(playing: LiveGame): void {
    followSeats(playing.save());
    noteDeal(playing.save());

    stopPlaying = playing.subscribe((change) => {
      const { type } = change;
      if (['move', 'undo', 'reseat', 'rematch'].includes(type)) followSeats(playing.save());
      if (type === 'rematch' || (type === 'move' && change.move === game.nextHand))
        noteDeal(playing.save());
      tell(change);
    });
  }

  if (live && first.begun) begin(live);
  else if (live) followSeats(live.save());
  tell();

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
    admit(guest, dismiss) {
      const { name } = guest;
      const earlier = screens.get(name);
      const isReturning = has(list.players, name) || earlier !== undefined;
      const getsSeat = stage() === 'new' && !isReturning && list.players.length < game.seats.most;
      screens.set(name, dismiss);
      earlier?.('replaced');
      change(getsSeat ? seating(arriving(list, guest), name) : arriving(list, guest));
      return (onPurpose) => {
        if (screens.get(name) !== dismiss) return;
        screens.delete(name);
        const without = leaving(list, name);
        change(onPurpose && stage() === 'new' ? unseating(without, name) : without);
      };
    },
    unseen() {
      const table = live?.view();
      if (!table || table.finished || table.toMove !== undefined) return [];
      return dealtIn.filter(
        (seat) => !['computer', 'standIn'].includes(roleOf(list, table.players[seat])),
      );
    },
    see(seats) {
      dealtIn = dealtIn.filter((seat) => !seats.includes(seat));
      tell();
    },
    change,
    dismiss(seatName, why) {
      const name = guestNamed(list, seatName)?.name ?? seatName;
      const dismiss = screens.get(name);
      screens.delete(name);
      dismiss?.(why);
      if (why === 'removed') code = outside.newCode();
      const without = freeing(list, name);
      change(isBetweenGames(stage()) ? unseating(without, name) : without);
    },
    start() {
      if (stage() === 'finished')
        return void live?.act(undefined, { type: 'rematch', players: list.players });

      live ??= createLiveGame(
        world,
        game,
        saveNewGame(world, game, { players: list.players, options, seed }),
      );
      list = namesWith(list, 'free').reduce(filling, list);
      begin(live);
      tell();
    },
    close() {
      stopPlaying?.();
      listeners.clear();
      screens.clear();
    },
  };
}
