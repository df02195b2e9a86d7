// The lines of a help page, in a narrow window.

import { wrap } from './format.ts';

export const isHeading = (line: string): boolean => line.startsWith('# ');

/** A term has its meaning after it, and any further lines of that are indented. */
export function narrowHelpLines(line: string, width: number): string[] {
  if (!line.includes('|')) return wrap(line.replace(/^# /, ''), width);
  const [first, ...rest] = wrap(line.replace('|', ': '), width);
  return [
    first,
    ...(rest.length > 0 ? wrap(rest.join(' '), width - 2).map((more) => `  ${more}`) : []),
  ];
}

/** Splits a page between paragraphs, into parts that fit. A heading stays with what follows it. */
export function splitHelp(lines: readonly string[], width: number, height: number): string[][] {
  const heightOf = (some: readonly string[]): number =>
    some.flatMap((line) => narrowHelpLines(line, width)).length;
  const parts: string[][] = [[]];
  lines.forEach((line, place) => {
    const part = parts[parts.length - 1];
    const needed = lines.slice(place, place + (isHeading(line) ? 2 : 1));
    if (line && heightOf([...part, ...needed]) > height) parts.push([line]);
    else part.push(line);
  });
  return parts.map((part) => (part.at(-1) ? part : part.slice(0, -1)));
}
