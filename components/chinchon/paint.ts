// Ink's work goes by the number of elements, so cards and lists of them are painted as plain strings.
import chalk, { type ChalkInstance, type ForegroundColorName } from 'chalk';
import { type Card, suit } from '../../src/games/chinchon/rules/cards.ts';
import type { Suits } from '../../src/games/chinchon/rules/options.ts';
import type { Naming } from '../../src/games/chinchon/words/cards.ts';
import { seatColor, seatMark } from '../colors.ts';

/** How a table's cards are drawn. */
export interface CardStyle {
  readonly suits: Suits;
  readonly suitColors: 2 | 4;
  readonly ascii: boolean;
}

/** By suit, and then for a joker. */
const SUIT_COLORS = {
  spanish: ['blue', 'red', 'yellow', 'green', 'magenta'],
  2: ['black', 'red', 'red', 'black', 'magenta'],
  4: ['black', 'red', 'blue', 'green', 'magenta'],
} as const;

type SuitColor = (typeof SUIT_COLORS)[keyof typeof SUIT_COLORS][number];

export function suitColor(card: Card, { suits, suitColors }: CardStyle): SuitColor {
  return SUIT_COLORS[suits === 'spanish' ? suits : suitColors][suit(card)];
}

/** Names cards in their suits' colours. Off a white card, black is the terminal's own ink. */
export function tinted(named: Naming, style: CardStyle): Naming {
  return (card) => {
    const color = suitColor(card, style);
    return color === 'black' ? named(card) : chalk[color](named(card));
  };
}

export const seatInk = (badge: number): ChalkInstance =>
  chalk[seatColor(badge) as ForegroundColorName];

export const markedName = (name: string, badge: number): string =>
  seatInk(badge)(`${seatMark(badge)} ${name}`);
