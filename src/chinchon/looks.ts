import type { OptionTable } from '../core/options.ts';
import { SORTS, type Sort } from './hand.ts';
import type { ChinchonOptions } from './options.ts';

export type Suits = 'french' | 'spanish';

export type DisplayOptions = {
  /** `auto` is Spanish under the two regional sets of rules, and otherwise French. */
  readonly suits: 'auto' | Suits;
  readonly suitColors: 2 | 4;
  readonly sort: Sort;
};

export const DISPLAY_OPTIONS: OptionTable<DisplayOptions> = {
  suits: { flag: 'suits', usual: 'auto', choices: ['auto', 'french', 'spanish'] },
  suitColors: { usual: 2, choices: [2, 4] },
  sort: { usual: 'melds', choices: SORTS },
};

export function suitsFor(
  { suits }: Pick<DisplayOptions, 'suits'>,
  { rules }: ChinchonOptions,
): Suits {
  if (suits !== 'auto') return suits;
  return rules === 'original' ? 'french' : 'spanish';
}
