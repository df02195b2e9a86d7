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

/**
 * Writes each game after every move. A game that can't be written waits in memory. Other windows
 * are locked out of the waiting games, and out of the game opened or written last until it is
 * closed.
 */
export interface Autosave {
  write(slot: SaveSlot): void;
  /** The game in a file, or its later state in memory. It throws a `Problem` for a bad file. */
  read(file: string): SaveSlot;
  /** Like `read`, but claims the game for playing. It throws if another window has it open. */
  open(file: string): SaveSlot;
  close(slot: SaveSlot): void;
  /** Deletes a game from the disk and from memory, unless another window has it open. */
  remove(file: string): void;
  /** The games whose latest moves are only in memory, the last played last. */
  unsaved(): Save[];
  /** Tries again to write the unsaved games, and says whether all are now on disk. */
  retry(): boolean;
  subscribe(onWrite: (report: SaveReport) => void): () => void;
}

export function createAutosave(saves: Saves): Autosave {
  const waiting = new Set<SaveSlot>();
  const listeners = new Set<(report: SaveReport) => void>();
  let playing: SaveSlot | undefined;
  let claimed: string[] = [];
  const waitingIn = (file: string): SaveSlot | undefined =>
    [...waiting].find(({ save }) => save.file === file);

  function updateClaims(): void {
    const before = claimed;
    claimed = [...waiting, ...(playing ? [playing] : [])].map(({ save }) => save.file);
    for (const file of claimed) saves.claim(file);
    for (const file of before) if (!claimed.includes(file)) saves.release(file);
  }

  /** Claims a file and runs `work`, or throws if another window has the game open. */
  function withClaim<T>(file: string, work: () => T): T {
    saves.claim(file);
    claimed.push(file);
    try {
      if (saves.isOpenElsewhere(file)) throw new Problem(({ common }) => common.disk.openElsewhere);
      return work();
    } finally {
      updateClaims();
    }
  }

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
    updateClaims();
  }

  function retry(): boolean {
    writeAll([...waiting]);
    return waiting.size === 0;
  }

  const read = (file: string): SaveSlot => waitingIn(file) ?? { save: saves.open(file) };

  return {
    write(slot) {
      playing = slot;
      writeAll([...[...waiting].filter((other) => other !== slot), slot]);
    },
    read,
    open(file) {
      retry();
      return withClaim(file, () => {
        playing = read(file);
        return playing;
      });
    },
    close(slot) {
      if (playing === slot) playing = undefined;
      updateClaims();
    },
    remove: (file) =>
      withClaim(file, () => {
        saves.remove(file);
        const slot = waitingIn(file);
        if (slot) waiting.delete(slot);
      }),
    unsaved: () => [...waiting].map(({ save }) => save),
    retry,
    subscribe(onWrite) {
      listeners.add(onWrite);
      return () => listeners.delete(onWrite);
    },
  };
}
