import type { OptionTable } from '../core/options.ts';
import { SORTS, type Sort } from './hand.ts';
import type { Options } from './options.ts';

export type Suits = 'french' | 'spanish';

export type Looks = {
  /** `auto` is Spanish under the two regional sets of rules, and otherwise French. */
  readonly suits: 'auto' | Suits;
  readonly suitColors: 2 | 4;
  readonly sort: Sort;
};

export const LOOKS: OptionTable<Looks> = {
  suits: { flag: 'suits', usual: 'auto', choices: ['auto', 'french', 'spanish'] },
  suitColors: { usual: 2, choices: [2, 4] },
  sort: { usual: 'melds', choices: SORTS },
};

export function suitsFor({ suits }: Pick<Looks, 'suits'>, { rules }: Options): Suits {
  if (suits !== 'auto') return suits;
  return rules === 'original' ? 'french' : 'spanish';
}
