import chalk from 'chalk';
import { useMemo } from 'react';
import { savedOptions } from '../../src/core/settings.ts';
import { type Card, suit } from '../../src/games/chinchon/rules/cards.ts';
import {
  type ChinchonOptions,
  DISPLAY_OPTIONS,
  type Suits,
  suitsFor,
} from '../../src/games/chinchon/rules/options.ts';
import type { Naming } from '../../src/games/chinchon/words/cards.ts';
import { useStoreState } from '../context.ts';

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

/**
 * Names cards in their suits' colours. Black suits keep the terminal's own colour, which shows on
 * any background.
 */
export function tinted(named: Naming, style: CardStyle): Naming {
  return (card) => {
    const color = suitColor(card, style);
    return color === 'black' ? named(card) : chalk[color](named(card));
  };
}

export function useCardStyle(options: ChinchonOptions): CardStyle {
  const settings = useStoreState((state) => state.settings);
  const suits = suitsFor(settings, options);
  const { suitColors } = savedOptions(settings, DISPLAY_OPTIONS);
  const { ascii } = settings;
  return useMemo(() => ({ suits, suitColors, ascii }), [suits, suitColors, ascii]);
}
