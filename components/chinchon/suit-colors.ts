// The colour of each suit, in a terminal and on the page.

import { type Card, suit } from '../../src/games/chinchon/rules/cards.ts';
import type { Suits } from '../../src/games/chinchon/rules/options.ts';

export interface SuitStyle {
  readonly suits: Suits;
  readonly suitColors: 2 | 4;
}

/** By suit, and then for a joker. */
const SUIT_COLORS = {
  spanish: ['blue', 'red', 'yellow', 'green', 'magenta'],
  2: ['black', 'red', 'red', 'black', 'magenta'],
  4: ['black', 'red', 'blue', 'green', 'magenta'],
} as const;

type SuitColor = (typeof SUIT_COLORS)[keyof typeof SUIT_COLORS][number];

export function suitColor(card: Card, { suits, suitColors }: SuitStyle): SuitColor {
  return SUIT_COLORS[suits === 'spanish' ? suits : suitColors][suit(card)];
}
