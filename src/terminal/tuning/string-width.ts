import fullWidth from 'string-width';
import { splitRuns } from '../narrow.ts';

/**
 * Terminals give a column to each letter of a cluster such as น้ำ or स्ते, and `string-width` only
 * to the first, so the letters are set apart. Korean's vowels and finals do share their cell.
 */
const apart = (text: string): string =>
  text.replace(/(?![\u1160-\u11ff\ud7b0-\ud7ff])\p{Lo}/gu, '\u200b$&');

/** Stands in for `string-width`, which then loads only when a name needs it. */
export default function quickWidth(text: string): number {
  const plain = text.includes('\x1b') ? text.replace(/\x1b\[\d*m/g, '') : text;
  return splitRuns(plain).reduce(
    (width, run, index) => width + (index % 2 === 0 ? run.length : fullWidth(apart(run))),
    0,
  );
}
