import type { Save } from '../core/record.ts';
import type { Saves } from '../storage/saves.ts';
import { Problem, type Words } from '../words/words.ts';

/**
 * Holds a game for writing. The live game and the autosave share it, because a later write may move
 * the game to another file.
 */
export interface SaveSlot {
  save: Save;
}

/** What came of one write. */
interface SaveReport {
  /** Where the game now is. There is none if the write failed. */
  readonly file?: string;
  /** What the players should be told, if anything. */
  readonly say?: (text: Words) => string;
}

/** Writes each game after every move. A game that can't be written waits in memory. */
export interface Autosave {
  write(slot: SaveSlot): void;
  /** The game in a file, or its later state in memory. It throws a `Problem` for a bad file. */
  open(file: string): SaveSlot;
  /** Deletes a game from the disk and from memory. */
  remove(file: string): void;
  /** The games whose latest moves are only in memory, the last played last. */
  unsaved(): Save[];
  /** Tries those games once more, and says whether all are now on disk. */
  retry(): boolean;
  subscribe(onWrite: (report: SaveReport) => void): () => void;
}

export function createAutosave(saves: Saves): Autosave {
  const waiting = new Set<SaveSlot>();
  const listeners = new Set<(report: SaveReport) => void>();
  const waitingIn = (file: string): SaveSlot | undefined =>
    [...waiting].find(({ save }) => save.file === file);

  function tryToWrite(slot: SaveSlot): SaveReport {
    const wanted = slot.save.file;
    waiting.delete(slot);
    try {
      slot.save = saves.write(slot.save);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      waiting.add(slot);
      return { say: error.say };
    }
    const { file } = slot.save;
    return file === wanted ? { file } : { file, say: ({ common }) => common.disk.forked };
  }

  function writeAll(slots: readonly SaveSlot[]): void {
    for (const slot of slots) {
      const report = tryToWrite(slot);
      for (const listener of listeners) listener(report);
    }
  }

  function retry(): boolean {
    writeAll([...waiting]);
    return waiting.size === 0;
  }

  return {
    write: (slot) => writeAll([...[...waiting].filter((other) => other !== slot), slot]),
    open(file) {
      retry();
      return waitingIn(file) ?? { save: saves.open(file) };
    },
    remove(file) {
      saves.remove(file);
      const slot = waitingIn(file);
      if (slot) waiting.delete(slot);
    },
    unsaved: () => [...waiting].map(({ save }) => save),
    retry,
    subscribe(onWrite) {
      listeners.add(onWrite);
      return () => listeners.delete(onWrite);
    },
  };
}
