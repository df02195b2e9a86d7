// A file of the book, in little-endian 32-bit words: a checksum, the number of entries, their
// states in rising order, and where each entry ends. The entries' own bytes follow.
import { sum } from '../../../../core/lists.ts';

const WORD = 4;
const HEADER = 2 * WORD;

/** A state's entry, if it has one. */
export type BookFile = (state: number) => DataView | undefined;

/**
 * Brotli has no checksum of its own. This one covers the name too, so that one file can't be
 * mistaken for another.
 */
function checksum(name: string, file: DataView): number {
  let hash = 0;
  for (const letter of name) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  for (let at = WORD; at < file.byteLength; at += WORD) {
    hash = Math.imul(hash ^ file.getInt32(at, true), 0x01000193);
    hash ^= hash >>> 15;
  }
  return hash;
}

export function writeBookFile(name: string, entries: ReadonlyMap<number, Uint8Array>): Uint8Array {
  const sorted = [...entries].sort(([a], [b]) => a - b);
  let end = HEADER + 2 * WORD * sorted.length;
  const size = end + sum(sorted.map(([, entry]) => entry.length));
  const bytes = new Uint8Array(Math.ceil(size / WORD) * WORD);
  const file = new DataView(bytes.buffer);
  file.setUint32(WORD, sorted.length, true);
  sorted.forEach(([state, entry], place) => {
    bytes.set(entry, end);
    end += entry.length;
    file.setUint32(HEADER + WORD * place, state, true);
    file.setUint32(HEADER + WORD * (sorted.length + place), end, true);
  });
  file.setInt32(0, checksum(name, file), true);
  return bytes;
}

export const checksumIn = (bytes: Uint8Array): number =>
  new DataView(bytes.buffer, bytes.byteOffset).getInt32(0, true);

/** Throws if the file is damaged. */
export function readBookFile(name: string, bytes: Uint8Array): BookFile {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (checksumIn(bytes) !== checksum(name, file)) throw new Error(`${name} is damaged`);
  const count = file.getUint32(WORD, true);
  const word = (place: number): number => file.getUint32(HEADER + WORD * place, true);
  return (state) => {
    let [low, high] = [0, count - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (word(middle) < state) low = middle + 1;
      else high = middle;
    }
    if (word(low) !== state) return undefined;
    const start = low > 0 ? word(count + low - 1) : HEADER + 2 * WORD * count;
    return new DataView(bytes.buffer, bytes.byteOffset + start, word(count + low) - start);
  };
}
