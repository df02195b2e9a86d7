import { isUtf8 } from 'node:buffer';
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Problem, type Text } from '../text/text.ts';

const MAX_MEGABYTES = 2;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

const tooLarge = (): Problem => new Problem(({ common }) => common.disk.tooLarge(MAX_MEGABYTES));

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Why a file could not be read or written, in a few words. */
export function causeOf(text: Text, error: unknown): string {
  if (error instanceof Problem) return error.say(text);
  const { missing, denied, readOnly, full, notAFolder, notAFile } = text.common.disk;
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
  };
  return causes[codeOf(error) ?? ''] ?? codeOf(error) ?? String(error);
}

export function readBytes(file: string): Buffer {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Problem(({ common }) => common.disk.notAFile);
  if (stats.size > MAX_BYTES) throw tooLarge();
  return readFileSync(file);
}

/** JSON starts with an ASCII character, so a zero byte beside it gives UTF-16 away without a BOM. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return bytes.toString('utf16le');
  if (bytes[0] === 0xfe || bytes[0] === 0) return Buffer.from(bytes).swap16().toString('utf16le');
  return bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1');
}

/** Reads JSON in whatever encoding an editor left it. */
export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(decode(bytes).trim());
  } catch {
    throw new Problem(({ common }) => common.disk.notJson);
  }
}

/** Leaves either the old file or the new one, whenever the process or the power dies. */
export function writeAtomically(file: string, bytes: Buffer): void {
  if (bytes.length > MAX_BYTES) throw tooLarge();
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, bytes, { flush: true });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
