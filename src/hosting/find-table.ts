// Works out which table to open: a new one, or one that has been open before.

import { existsSync } from 'node:fs';
import type { Listen } from '../commands/options.ts';
import type { Game } from '../core/game.ts';
import { isPerson, seatPlayers } from '../core/players.ts';
import { fileName } from '../core/record.ts';
import type { SaveSlot } from '../live/autosave.ts';
import { quietly } from '../storage/files.ts';
import { newSetup } from '../store/setup/begin.ts';
import { type Store, type TableRequest, wordsOf } from '../store/state.ts';
import { newCode, newSecret } from './net/address.ts';
import { forgetTable, type StoredTable, storedTables } from './secrets.ts';
import type { TableRecord } from './table/hosted-table.ts';

/** `host resume` goes on with the table that was open last, or else with the file of `resume`. */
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
 * The table that was open last, unless a game has been played since. `resume` would miss it if it
 * was cut short in its lobby, or between two games.
 */
function latestTable(store: Store, stored: readonly StoredTable[]): FoundTable | undefined {
  const {
    world: { saves },
    settings,
  } = store.getState();
  const [table] = stored;
  const played = quietly(() => saves.peek(saves.pathOf(settings.lastGame)).updated) ?? '';
  if (!table || Date.parse(table.updated) < Date.parse(played)) return undefined;
  const file = table.record.files.map(saves.pathOf).findLast((file) => existsSync(file));
  if (file) return tableForSave(store, stored, file);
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
  return latestTable(store, stored) ?? tableForSave(store, stored, wanted.resume());
}
