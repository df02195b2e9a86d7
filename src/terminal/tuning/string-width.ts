import fullWidth from 'string-width';
import { memoize } from '../../core/memo.ts';
import { splitRuns } from '../single-width.ts';

/**
 * Terminals give a column to each letter of a cluster such as น้ำ or स्ते, but `string-width`
 * counts only the first. A zero-width space before each letter makes it count them all. Korean
 * vowels and finals really do share a cell, so they are left alone.
 */
const apart = (text: string): string =>
  text.replace(/(?![\u1160-\u11ff\ud7b0-\ud7ff])\p{Lo}/gu, '\u200b$&');

/** The same few names are measured many times in each frame. */
const slowWidth = memoize((run: string) => fullWidth(apart(run)), 500);

/**
 * Stands in for `string-width`. It measures narrow text itself, so the package loads only if a name
 * needs it.
 */
export default function quickWidth(text: string): number {
  const plain = text.includes('\x1b') ? text.replace(/\x1b\[[\d;]*m/g, '') : text;
  return splitRuns(plain).reduce(
    (width, run, index) => width + (index % 2 === 0 ? run.length : slowWidth(run)),
    0,
  );
}
