// The lines of a help page: a `# heading`, a `term|meaning`, or a paragraph.

import { sum } from '../core/lists.ts';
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

/** Splits a page between paragraphs, into parts that fit. A heading stays with what follows it. */
export function splitHelp(lines: readonly string[], width: number, height: number): string[][] {
  const heights = lines.map((line) => narrowHelpLines(line, width).length);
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
