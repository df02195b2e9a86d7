import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Game } from '../core/game.ts';
import { asCopy, type Save } from '../core/record.ts';
import { type Summary, summarize } from '../core/summary.ts';
import { quoted } from '../core/text.ts';
import { Problem } from '../words/words.ts';
import { causeOf, codeOf, readBytes, tried, writeAtomically } from './files.ts';
import { formatSave, parseSave, replaySave, resultIn, type SaveFile } from './format.ts';
import { claim, isOpenElsewhere, release, withLock } from './lock.ts';
import { unseal } from './seal.ts';

export interface SaveList {
  /** Newest first. */
  readonly games: readonly Summary[];
  /** One for each file that would not open. Those files stay as they are. */
  readonly problems: readonly Problem[];
}

/** The saved games. Whatever fails throws a `Problem`. */
export interface Saves {
  /** The full path of a file in the games folder. */
  pathOf(name: string): string;
  /** The files whose names start with `prefix`. */
  files(prefix?: string): string[];
  open(file: string): Save;
  /** Reads a game's summary. For a finished game that needs no replay. */
  peek(file: string): Summary;
  /**
   * Writes a game, and returns it as written. If another program has changed its file, it goes to a
   * new file as a copy.
   */
  write<Written extends Save>(save: Written): Written;
  remove(file: string): void;
  /** Tells other windows that this one has a game open, until it is released. */
  claim(file: string): void;
  release(file: string): void;
  isOpenElsewhere(file: string): boolean;
  list(): Promise<SaveList>;
  /** Whether any game but those `except` is unfinished. It stops if the signal is aborted. */
  hasUnfinished(except: readonly string[], signal: AbortSignal): Promise<boolean>;
  /** Finds the unfinished game with the latest date, without replaying the others. */
  latest(): { file?: string; problems: readonly Problem[] };
}

const FILES_BETWEEN_KEYS = 40;

function namingFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Problem((text) => `${quoted(basename(file), 60)}: ${causeOf(text, error)}.`);
  }
}

/** Of two saved at one instant, the later in the list comes first. */
function newestFirst<Dated extends { readonly updated: string }>(games: readonly Dated[]): Dated[] {
  return games
    .map((game) => ({ game, time: Date.parse(game.updated) }))
    .reverse()
    .sort((a, b) => b.time - a.time)
    .map(({ game }) => game);
}

export function createSaves(dataFolder: string, games: readonly Game[]): Saves {
  const folder = join(dataFolder, 'games');

  const read = (file: string): SaveFile =>
    namingFile(file, () => parseSave(readBytes(file), games));

  function peek(file: string): Summary {
    const stored = read(file);
    return summarize(
      file,
      stored.game,
      stored.record,
      namingFile(file, () => resultIn(stored)),
    );
  }

  function open(file: string): Save {
    return namingFile(file, () => {
      const seen = readBytes(file);
      return { ...replaySave(parseSave(seen, games)), file, seen };
    });
  }

  function files(prefix = ''): string[] {
    return namingFile(folder, () => {
      try {
        return readdirSync(folder)
          .filter((name) => name.startsWith(prefix) && /^[^.].*\.json$/is.test(name))
          .map((name) => join(folder, name));
      } catch (error) {
        if (codeOf(error) === 'ENOENT') return [];
        throw error;
      }
    });
  }

  function writeIfUntouched<Written extends Save>(save: Written): Written | undefined {
    const { file, seen } = save;
    return withLock(dataFolder, file, () => {
      if (existsSync(file) && !(seen && readBytes(file).equals(seen))) return undefined;
      const bytes = formatSave(save);
      writeAtomically(file, bytes);
      return { ...save, seen: bytes };
    });
  }

  return {
    pathOf: (name) => join(folder, name),
    files,
    open,
    peek,
    write(save) {
      try {
        let written = writeIfUntouched(save);
        const stem = save.file.replace(/(-copy\d+)?\.json$/i, '');
        for (let number = 1; !written; number++) {
          const file = `${stem}-copy${number}.json`;
          written = writeIfUntouched({
            ...save,
            file,
            seen: undefined,
            record: asCopy(save.record),
          });
        }
        return written;
      } catch (error) {
        throw new Problem((text) => text.common.disk.saveFailed(causeOf(text, error)));
      }
    },
    remove: (file) => namingFile(file, () => rmSync(file, { force: true })),
    claim: (file) => claim(dataFolder, file),
    release: (file) => release(dataFolder, file),
    isOpenElsewhere: (file) => isOpenElsewhere(dataFolder, file),
    async list() {
      const summaries: Summary[] = [];
      const problems: Problem[] = [];
      for (const [index, file] of tried(problems, files).flat().entries()) {
        if (index % FILES_BETWEEN_KEYS === 0) await new Promise(setImmediate);
        summaries.push(...tried(problems, () => peek(file)));
      }
      return { games: newestFirst(summaries), problems };
    },
    async hasUnfinished(except, signal) {
      // File names start with the date, and a recent game is the likeliest to be unfinished.
      for (const [index, file] of tried([], files).flat().reverse().entries()) {
        if (index % FILES_BETWEEN_KEYS === 0) await new Promise(setImmediate);
        if (signal.aborted) break;
        if (except.includes(file)) continue;
        if (tried([], () => peek(file)).some(({ finished }) => !finished)) return true;
      }
      return false;
    },
    latest() {
      const problems: Problem[] = [];
      const unsealed = tried(problems, files)
        .flat()
        .flatMap((file) =>
          tried(problems, () => read(file))
            .filter(({ game, record, sealed }) => !unseal(game, record, sealed))
            .map(({ record }) => ({ file, updated: record.updated })),
        );
      const found = newestFirst(unsealed).find(({ file }) =>
        tried(problems, () => peek(file)).some(({ finished }) => !finished),
      );
      return { file: found?.file, problems };
    },
  };
}

/** The game played last, if it is unfinished. The menu offers it, and `resume` opens it. */
export function lastUnfinished(saves: Saves, lastGame: string): Summary | undefined {
  // A failure is ignored here. The history reports any damaged file.
  const [game] = lastGame ? tried([], () => saves.peek(saves.pathOf(lastGame))) : [];
  return game?.finished ? undefined : game;
}
