import stringWidth from 'string-width';
import { memoize } from './memo.ts';
import { clip, graphemesOf, LONGEST_TYPED, printable } from './text.ts';
export const LEVELS = ['easy', 'normal', 'pupil', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** A computer's level, read from its name, such as `cpu:hard` or `cpu:hard 2`. */
export function levelOf(player: string): Level | undefined {
  return /^cpu:(easy|normal|pupil|hard|master)(?: \d)?$/.exec(player)?.[1] as Level | undefined;
}

export function isPerson(player: string): boolean {
  return levelOf(player) === undefined;
}

/**
 * Any accent on a Latin letter, but for the tilde that makes an ñ, which is a letter of its own.
 */
const ACCENTS = /(?!(?<=n)\u0303)(?<=[a-z])[\u0300-\u036f]+/g;

/**
 * The key that names are compared by, so that `mama` and `Mamá` are one person. It is memoized
 * because every frame, and the statistics, call it for many names.
 */
export const identity: (player: string) => string = memoize(
  (player) => player.toLowerCase().normalize('NFD').replace(ACCENTS, '').normalize(),
  500,
);

/** Where a person is in a list, however their name is spelt, or −1. */
export const indexOfName = (names: readonly string[], name: string): number =>
  names.findIndex((other) => identity(other) === identity(name));

/** Ignores case but not accents, since a save may seat both `mama` and `Mamá`. */
export const isSameSpelling = (a: string, b: string): boolean =>
  a.toLowerCase() === b.toLowerCase();

export const indexOfSpelling = (names: readonly string[], name: string): number =>
  names.findIndex((other) => isSameSpelling(other, name));

/** Each person once, as they are first spelt. */
export const distinctNames = (names: readonly string[]): string[] =>
  names.filter((name, place) => indexOfName(names, name) === place);

export const NAME_WIDTH = 14;

/** The longest emoji has ten code points. Anything much longer is a pile of accents, and is cut. */
const LONGEST_GRAPHEME = 16;

/**
 * Makes a name safe and short enough while it is being typed. It may still end in a space, and it
 * leaves room for the text `after` the caret.
 */
export function cleanName(typed: string, after = '', width = NAME_WIDTH): string {
  const visible = graphemesOf(printable(typed.slice(0, LONGEST_TYPED)).normalize())
    .filter((grapheme) => stringWidth(grapheme) > 0)
    .map((grapheme) =>
      /^\s/.test(grapheme) ? ' ' : [...grapheme].slice(0, LONGEST_GRAPHEME).join(''),
    );
  return clip(visible.join('').replace(/ +/g, ' ').trimStart(), width - stringWidth(after));
}

/** Cleans the names, gives empty ones a default, and numbers the duplicates that `find` sees. */
export function seatPlayers(
  typed: readonly string[],
  unnamed: (seat: number) => string,
  find = indexOfName,
): string[] {
  const players: string[] = [];

  typed.forEach((text, seat) => {
    const clean = cleanName(text).trimEnd() || unnamed(seat);
    const level = levelOf(clean.toLowerCase());
    const name = level ? `cpu:${level}` : clean;
    // A computer keeps its number in any seat, since a series identifies players by name.
    let unique = level ? clean.toLowerCase() : name;
    for (let twin = 2; find(players, unique) >= 0; twin++)
      unique = `${clip(name, NAME_WIDTH - 2).trimEnd()} ${twin}`;
    players.push(unique);
  });
  return players;
}
