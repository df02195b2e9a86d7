// Works out which table to open: a new one, or one that has been open before.

import type { Listen } from '../commands/options.ts';
import type { Game } from '../core/game.ts';
import { isPerson, seatPlayers } from '../core/players.ts';
import { fileName } from '../core/record.ts';
import type { Summary } from '../core/summary.ts';
import type { SaveSlot } from '../live/autosave.ts';
import { quietly } from '../storage/files.ts';
import { newSetup } from '../store/setup/begin.ts';
import { type Store, type TableRequest, wordsOf } from '../store/state.ts';
import { newCode, newSecret } from './net/address.ts';
import { forgetTable, type StoredTable, storedTables } from './secrets.ts';
import type { TableRecord } from './table/hosted-table.ts';

/** `host resume` goes on with the file of `resume`, unless a table has waited for a game since. */
export type Hosting = TableRequest | { resume(): string };

/** A table that is about to open. A new one has never listened, and may have no game yet. */
interface FoundTable extends Pick<StoredTable, 'id' | 'game' | 'record'> {
  readonly listen?: Listen;
  readonly slot?: SaveSlot;
}

function newTable(
  game: Game,
  record: Pick<TableRecord, 'players' | 'options'> & Partial<TableRecord>,
): FoundTable {
  const empty = { files: [], stage: 'new' as const, guests: [], free: [], standIns: [] };
  return { id: newSecret().slice(0, 12), game, record: { ...empty, code: newCode(), ...record } };
}

function tableForSave(store: Store, stored: readonly StoredTable[], file: string): FoundTable {
  const slot = store.getState().world.autosave.open(file);
  const {
    game,
    record: { players, options },
  } = slot.save;
  const files = [fileName(file)];
  const earlier = stored.find(({ record }) => record.files.includes(files[0]));
  return {
    ...(earlier ?? newTable(game, { players, options, files, free: players.filter(isPerson) })),
    slot,
  };
}

/**
 * The latest table that was cut short in its lobby or between two games, which `resume` would miss.
 * There is none if a game has been played since.
 */
function idleTable(store: Store, stored: readonly StoredTable[]): FoundTable | undefined {
  const {
    world: { saves },
    settings,
  } = store.getState();
  const peek = (name: string): Summary | undefined => quietly(() => saves.peek(saves.pathOf(name)));
  const gameOf = ({ record }: StoredTable): Summary | undefined =>
    record.files.map(peek).findLast(Boolean);
  const isIdle = (each: StoredTable): boolean =>
    each.record.stage !== 'playing' || Boolean(gameOf(each)?.finished);
  const table = stored.find(isIdle);
  // A record is also written when guests come and go, so a game under way goes by its save's date.
  const played = [peek(settings.lastGame), ...stored.filter((each) => !isIdle(each)).map(gameOf)];
  if (!table || played.some((game) => game && Date.parse(game.updated) > Date.parse(table.updated)))
    return undefined;
  const game = gameOf(table);
  if (game) return tableForSave(store, stored, game.file);
  return table.record.stage === 'new' ? table : undefined;
}

/** Some are never closed for good, as when their game is finished on one keyboard. */
const MOST_TABLES = 20;

export function findTable(store: Store, home: string, wanted: Hosting): FoundTable {
  const stored = storedTables(home, store.getState().games);
  for (const { id } of stored.splice(MOST_TABLES)) forgetTable(home, id);
  if ('game' in wanted) {
    const { game, seed } = wanted;
    const players = seatPlayers(wanted.players ?? [], (seat) =>
      wordsOf(store).common.unnamed(seat + 1),
    );
    return newTable(game, { players, options: newSetup(store, game, wanted).options, seed });
  }
  if ('file' in wanted) return tableForSave(store, stored, wanted.file);
  return idleTable(store, stored) ?? tableForSave(store, stored, wanted.resume());
}
