import stringWidth from 'string-width';
import { range } from '../core/lists.ts';
import { isPerson } from '../core/players.ts';
import { clip, graphemesOf } from '../core/text.ts';
import { nameOf } from './format.ts';
import type { Words } from './words.ts';

/**
 * Shortens a name with an ellipsis. If that could be mistaken for one of the `others`, it keeps
 * enough of the name's end to tell them apart.
 */
function shorten(name: string, others: readonly string[], width: number): string {
  const letters = graphemesOf(name);
  const cuts = range(width - 1)
    .map((kept) => letters.slice(letters.length - kept).join(''))
    .filter((tail) => stringWidth(tail) < width - 1)
    .map((tail) => [clip(name, width - 1 - stringWidth(tail)).trimEnd(), tail.trimStart()]);
  const isClear = ([head, tail]: string[]): boolean =>
    !others.some(
      (other) => other.startsWith(head.toLowerCase()) && other.endsWith(tail.toLowerCase()),
    );
  return (cuts.find(isClear) ?? cuts[0]).join('…');
}

/**
 * The players' names, in `width` columns at most. A computer that doesn't fit goes by its level.
 */
export function shortNames(text: Words, players: readonly string[], width: number): string[] {
  const names = players.map((player) => {
    const name = nameOf(text, player);
    return isPerson(player) || stringWidth(name) <= width ? name : name.replace(/^\S+ /, '');
  });
  const lowered = names.map((name) => name.toLowerCase());
  return names.map((name, seat) =>
    stringWidth(name) <= width ? name : shorten(name, lowered.toSpliced(seat, 1), width),
  );
}
