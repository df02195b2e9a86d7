import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { Problem, type Words } from '../words/words.ts';

const MAX_MEGABYTES = 2;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

const tooLarge = (): Problem => new Problem(({ common }) => common.disk.tooLarge(MAX_MEGABYTES));

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Runs work whose failure doesn't matter. If it throws, the result is `undefined`. */
export function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Returns `[result]`, or else adds the failure to `problems` and returns `[]`, for `flatMap`. */
export function tried<T>(problems: Problem[], work: () => T): T[] {
  try {
    return [work()];
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    problems.push(error);
    return [];
  }
}

export const namesIn = (folder: string): string[] => quietly(() => readdirSync(folder)) ?? [];

/** Why a file could not be read or written, in a few words. */
export function causeOf(text: Words, error: unknown): string {
  if (error instanceof Problem) return error.say(text);
  const { missing, denied, readOnly, full, notAFolder, notAFile, loop, longName, inUse, other } =
    text.common.disk;
  const causes: Record<string, string> = {
    ENOENT: missing,
    EACCES: denied,
    EPERM: denied,
    EROFS: readOnly,
    ENOSPC: full,
    EDQUOT: full,
    EFBIG: full,
    ENOTDIR: notAFolder,
    EEXIST: notAFolder,
    EISDIR: notAFile,
    ELOOP: loop,
    ENAMETOOLONG: longName,
    EBUSY: inUse,
  };
  const [, description] =
    getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return causes[codeOf(error) ?? ''] ?? other(description ?? String(error));
}

/**
 * Reads a file. Anything but a plain file is refused without opening it, since reading a pipe would
 * wait for ever.
 */
export function readBytes(file: string): Buffer {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Problem(({ common }) => common.disk.notAFile);
  if (stats.size > MAX_BYTES) throw tooLarge();
  return readFileSync(file);
}

export class NotUtf8 extends Problem {
  constructor() {
    super(({ common }) => common.disk.notUtf8);
  }
}

export function decodeText(bytes: Buffer): string {
  // With `stream`, a file truncated in the middle of a character isn't reported as bad UTF-8.
  const text = quietly(() =>
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true }),
  );
  // UTF-16 with no byte order mark passes for UTF-8, with a zero beside each letter.
  if (text === undefined || /^\0?\{\0/.test(text)) throw new NotUtf8();
  return text;
}

export function parseJson(bytes: Buffer): unknown {
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem(({ common }) => common.disk.notJson);
  }
}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Follows links to where a file really is, or will be. Writing there leaves the link in place. */
function behindLinks(file: string): string {
  // This throws on a loop of links.
  if (statSync(file, { throwIfNoEntry: false })) return realpathSync(file);
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? behindLinks(resolve(realpathSync(dirname(file)), readlinkSync(file))) : file;
}

/**
 * Tries several times, because Windows refuses a rename while a virus scanner has the file open.
 */
function rename(
  from: string,
  to: string,
  [wait, ...waits]: number[] = [5, 20, 50, 100, 200],
): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!wait || !['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
    pause(wait);
    rename(from, to, waits);
  }
}

/**
 * Writes a temporary file and renames it, so that a crash leaves either the old file or the new
 * one. The file keeps its permissions, unless it is given `permissions`.
 */
export function writeAtomically(path: string, bytes: Buffer, permissions?: number): void {
  if (bytes.length > MAX_BYTES) throw tooLarge();
  mkdirSync(dirname(path), { recursive: true });
  const file = behindLinks(path);
  const temporary = `${file}.${process.pid}.tmp`;
  const mode = permissions ?? statSync(file, { throwIfNoEntry: false })?.mode;
  try {
    writeFileSync(temporary, bytes, { flush: true, mode });
    // The umask may have taken some of the permissions away.
    if (mode !== undefined && statSync(temporary).mode !== mode) chmodSync(temporary, mode);
    rename(temporary, file);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** A short digest of a text. `node:crypto` is slow to load, so it waits until it is needed. */
export const digestOf = (text: string): string =>
  process.getBuiltinModule('node:crypto').hash('sha256', text).slice(0, 16);
