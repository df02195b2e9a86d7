// The lines of a help page: a `# heading`, a `term|meaning`, or a paragraph.

import { sum } from '../core/lists.ts';
import { padEnd } from '../core/text.ts';
import { wrap } from './format.ts';

export const isHeading = (line: string): boolean => line.startsWith('# ');

export function termIn(line: string): { term: string; meaning: string } | undefined {
  const [term, meaning] = line.split('|');
  return meaning === undefined ? undefined : { term, meaning };
}

export const withoutMarkup = (line: string): string =>
  isHeading(line) ? line.slice(2) : line.replace('|', ': ');

/** A term has its meaning after it, and any further lines of that are indented. */
export function narrowHelpLines(line: string, width: number): string[] {
  const lines = wrap(withoutMarkup(line), width);
  if (!termIn(line)) return lines;
  const [first, ...rest] = lines;
  return [
    first,
    ...(rest.length > 0 ? wrap(rest.join(' '), width - 2).map((more) => `  ${more}`) : []),
  ];
}

/** The columns of a term, where there is room for its meaning beside it. */
const TERM_WIDTH = 21;

/** Longer lines are hard to read. */
const LONGEST_LINE = 100;

export function wideHelpLines(line: string, width: number): string[] {
  const row = termIn(line);
  if (!row) return wrap(withoutMarkup(line), Math.min(width - 2, LONGEST_LINE));
  return wrap(row.meaning, width - TERM_WIDTH).map(
    (part, place) => padEnd(place === 0 ? row.term : '', TERM_WIDTH) + part,
  );
}

/** Splits a page between paragraphs, into parts that fit. A heading stays with what follows it. */
export function splitHelp(
  lines: readonly string[],
  heights: readonly number[],
  height: number,
): string[][] {
  const parts: string[][] = [[]];
  let used = 0;
  lines.forEach((line, place) => {
    const needed = sum(heights.slice(place, place + (isHeading(line) ? 2 : 1)));
    if (line && used + needed > height) {
      parts.push([]);
      used = 0;
    }
    parts[parts.length - 1].push(line);
    used += heights[place];
  });
  return parts.map((part) => (part.at(-1) ? part : part.slice(0, -1)));
}
