// Works out which hosted table to open: a new one, or one that has been open before.

import type { Listen } from '../commands/options.ts';
import { filledIn } from '../core/options.ts';
import { isPerson, seatPlayers } from '../core/players.ts';
import { fileName } from '../core/record.ts';
import { savedOptions } from '../core/settings.ts';
import { type Summary, summarizeSave } from '../core/summary.ts';
import type { SaveSlot } from '../live/autosave.ts';
import type { World } from '../live/world.ts';
import { quietly } from '../storage/files.ts';
import { newSetup } from '../store/setup/begin.ts';
import { type HostRequest, type Store, wordsOf } from '../store/state.ts';
import { newCode, newSecret } from './net/codes.ts';
import { forgetTable, type StoredTable, storedTables } from './stored-tables.ts';
import { NOBODY, withNobodyConnected } from './table/guest-list.ts';
import type { ChosenGame, HostedRecord } from './table/hosted-table.ts';
import { withSeatsPlanned } from './table/seating.ts';

/** For `host resume`, `resume` gives the save to host, unless `idleTable` finds something later. */
export type Hosting = HostRequest | { resume(): string };

/** A table that is about to open. A new one has never listened, and may have no game yet. */
interface FoundTable extends Pick<StoredTable, 'id' | 'record'> {
  readonly listen?: Listen;
  readonly slot?: SaveSlot;
}

/** The game in a file of this name, unless it can't be read. */
export function peek({ saves, autosave }: World, name: string): Summary | undefined {
  const file = saves.pathOf(name);
  const held = autosave.unsaved().find((save) => save.file === file);
  return held ? summarizeSave(held) : quietly(() => saves.peek(file));
}

const newTable = (record: ChosenGame & Partial<HostedRecord>): FoundTable => ({
  id: newSecret().slice(0, 12),
  record: { ...NOBODY, stage: 'new', code: newCode(), earlierCodes: [], ...record },
});

/** The game that was played last, by the rules that it had, or else the first on the menu. */
function lastPlayed(store: Store): ChosenGame {
  const { world, settings, games } = store.getState();
  const last = quietly(() => world.saves.open(world.saves.pathOf(settings.lastGame)));
  const { game = games[0], record } = last ?? {};
  return record && !record.challenge
    ? { game, options: filledIn(game.options, record.options) }
    : { game, options: savedOptions(settings, game.options) };
}

function tableForGame(store: Store, wanted: Exclude<HostRequest, { file: string }>): FoundTable {
  const { game, seed } = wanted;
  const choice = game
    ? { game, options: newSetup(store, game, wanted).options, seed }
    : lastPlayed(store);
  const named = seatPlayers(wanted.players ?? [], (seat) =>
    wordsOf(store).common.unnamed(seat + 1),
  );
  const { players, waiting } = withSeatsPlanned(
    withNobodyConnected({ ...NOBODY, players: named }),
    choice.game,
  );
  return newTable({ ...choice, players, waiting });
}

/** Pairs a stored table with its open save. If the save is the newer, its players' names win. */
function withGame(storedTable: StoredTable, slot: SaveSlot): FoundTable {
  const {
    file,
    record: { players, updated },
  } = slot.save;
  const isNewer = Date.parse(updated) > Date.parse(storedTable.updated);
  const games = storedTable.record.games.map((each) =>
    isNewer && each.file === fileName(file) ? { ...each, players } : each,
  );
  return { ...storedTable, record: { ...storedTable.record, games }, slot };
}

function tableForSave(store: Store, stored: readonly StoredTable[], file: string): FoundTable {
  const slot = store.getState().world.autosave.open(file);
  const {
    game,
    record: { players, options },
  } = slot.save;
  const name = fileName(file);
  const earlier = stored.find(({ record }) => record.games.some((each) => each.file === name));
  const games = [{ file: name, players }];
  const free = players.filter(isPerson);
  if (earlier) return withGame(earlier, slot);
  return { ...newTable({ game, options, stage: 'saved', players, free, games }), slot };
}

/** Drops the last game if it has no save, as when the host was stopped while dealing it. */
function withSavedGames(store: Store, storedTable: StoredTable): StoredTable {
  const { stage, game, games } = storedTable.record;
  const [last, before] = [-1, -2].map((place) => games.at(place));
  const { world } = store.getState();
  if (stage === 'new' || (last && peek(world, last.file))) return storedTable;
  const wasRematch = before?.winners && peek(world, before.file)?.game === game;
  const record = { ...storedTable.record, games: games.slice(0, -1), free: [], standIns: [] };
  return { ...storedTable, record: { ...record, stage: wasRematch ? 'finished' : 'new' } };
}

/** For this many milliseconds, a table that the host has closed can still be resumed. */
const ONE_EVENING = 12 * 60 * 60 * 1000;

/**
 * The latest stored table that was stopped in its lobby or between two games, and so has no game
 * under way for `resume` to find. There is none if a game has been played since.
 */
function idleTable(store: Store, all: readonly StoredTable[]): FoundTable | undefined {
  const { world, settings } = store.getState();
  const stored = all
    .filter(
      ({ isClosed, updated }) =>
        !isClosed || world.now().getTime() - Date.parse(updated) < ONE_EVENING,
    )
    .map((each) => withSavedGames(store, each));
  const gameOf = ({ record: { stage, games } }: StoredTable): Summary | undefined =>
    stage === 'new' ? undefined : peek(world, games[games.length - 1].file);
  const isIdle = (each: StoredTable): boolean =>
    each.record.stage !== 'playing' || Boolean(gameOf(each)?.finished);
  const storedTable = stored.find(isIdle);
  // A record is also written when guests come and go, so a game under way goes by its save's date.
  const played = [
    peek(world, settings.lastGame),
    ...stored.filter((each) => !isIdle(each)).map(gameOf),
  ];
  if (
    !storedTable ||
    played.some((game) => game && Date.parse(game.updated) > Date.parse(storedTable.updated))
  )
    return undefined;
  const game = gameOf(storedTable);
  return game ? withGame(storedTable, world.autosave.open(game.file)) : storedTable;
}

const MOST_TABLES = 20;

export function findHostedTable(store: Store, dataFolder: string, wanted: Hosting): FoundTable {
  const stored = storedTables(dataFolder, store.getState().games);
  for (const { id } of stored.splice(MOST_TABLES)) forgetTable(dataFolder, id);
  if ('file' in wanted) return tableForSave(store, stored, wanted.file);
  if ('resume' in wanted)
    return idleTable(store, stored) ?? tableForSave(store, stored, wanted.resume());
  return tableForGame(store, wanted);
}
