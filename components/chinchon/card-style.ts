import chalk from 'chalk';
import { useMemo } from 'react';
import { savedOptions } from '../../src/core/settings.ts';
import {
  type ChinchonOptions,
  DISPLAY_OPTIONS,
  suitsFor,
} from '../../src/games/chinchon/rules/options.ts';
import type { Naming } from '../../src/games/chinchon/words/cards.ts';
import { useStoreState } from '../context.ts';
import { type SuitStyle, suitColor } from './suit-colors.ts';

/** How a table's cards are drawn. */
export interface CardStyle extends SuitStyle {
  readonly ascii: boolean;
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
