import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Summary } from '../core/history.ts';
import { printable } from '../core/names.ts';
import { asCopy } from '../core/record.ts';
import { Problem } from '../text/text.ts';
import { causeOf, codeOf, readBytes, writeAtomically } from './files.ts';
import { formatSave, parseSave, parseSummary, type Save } from './format.ts';
import { whileAlone } from './lock.ts';

export interface Shelf {
  /** Newest first. */
  readonly games: readonly Summary[];
  /** One for each file that would not open. Those files stay as they are. */
  readonly problems: readonly Problem[];
}

/** The saved games. Whatever fails throws a `Problem`. */
export interface Saves {
  /** The full path of a file in the games folder. */
  pathOf(name: string): string;
  has(file: string): boolean;
  open(file: string): Save;
  /** A look at a game that is not about to be played. */
  peek(file: string): Summary;
  /** Returns where it went: to a new file, if another copy has changed this one. */
  write(save: Save): string;
  remove(file: string): void;
  list(): Promise<Shelf>;
}

const FILES_BETWEEN_KEYS = 40;

function about<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Problem((text) => `${printable(basename(file))}: ${causeOf(text, error)}.`);
  }
}

export function createSaves(home: string): Saves {
  const folder = join(home, 'games');
  /** The game in play, as this copy last saw it on disk. */
  let seen: { file: string; bytes: Buffer } | undefined;

  const peek = (file: string): Summary => about(file, () => parseSummary(file, readBytes(file)));

  function writeIfUntouched(file: string, bytes: Buffer): boolean {
    return whileAlone(home, file, () => {
      if (existsSync(file) && !(seen?.file === file && seen.bytes.equals(readFileSync(file))))
        return false;
      writeAtomically(file, bytes);
      seen = { file, bytes };
      return true;
    });
  }

  function fileNames(): string[] {
    try {
      return readdirSync(folder).filter((name) => /^[^.].*\.json$/is.test(name));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    }
  }

  return {
    pathOf: (name) => join(folder, name),
    has: existsSync,
    peek,
    open: (file) =>
      about(file, () => {
        const bytes = readBytes(file);
        const save = parseSave(file, bytes);
        seen = { file, bytes };
        return save;
      }),
    write(save) {
      const { file, record } = save;
      try {
        if (writeIfUntouched(file, formatSave(save))) return file;
        const bytes = formatSave({ ...save, record: asCopy(record) } as Save);
        const stem = file.replace(/(-copy\d+)?\.json$/i, '');
        for (let number = 1; ; number++) {
          const copy = `${stem}-copy${number}.json`;
          if (!existsSync(copy) && writeIfUntouched(copy, bytes)) return copy;
        }
      } catch (error) {
        throw new Problem((text) => text.common.disk.saveFailed(causeOf(text, error)));
      }
    },
    remove: (file) => about(file, () => rmSync(file, { force: true })),
    async list() {
      const games: Summary[] = [];
      const problems: Problem[] = [];
      const tried = <T>(work: () => T[]): T[] => {
        try {
          return work();
        } catch (problem) {
          problems.push(problem as Problem);
          return [];
        }
      };
      for (const [index, name] of tried(() => about(folder, fileNames)).entries()) {
        if (index % FILES_BETWEEN_KEYS === 0) await setImmediate();
        games.push(...tried(() => [peek(join(folder, name))]));
      }
      const timed = games.map((game) => ({ game, time: Date.parse(game.updated) }));
      return {
        games: timed
          .reverse()
          .sort((a, b) => b.time - a.time)
          .map(({ game }) => game),
        problems,
      };
    },
  };
}
