import type { OptionSpecs } from '../../../core/options.ts';
import { presetOf } from '../../../core/own-rules.ts';
import { type GameSettings, savedOptions } from '../../../core/settings.ts';

type Switch = 'on' | 'off';

/**
 * The house rules. `rules` only names the preset or the family's own rules that they started
 * from, and play uses the other options.
 */
export type ChinchonOptions = {
  readonly rules: string;
  readonly deck: 48 | 40;
  readonly wilds: 'none' | 'ace' | 'jokers';
  readonly cutMax: number;
  readonly limit: number;
  /** What a cut with no loose card takes off the cutter's total. */
  readonly cleanCut: number;
  readonly layOff: Switch;
  /** `on` lets each player come back once in a match. */
  readonly reEntry: Switch | 'always';
  readonly strictCut: Switch;
  readonly opener: 'cutter' | 'next';
};

/** The `cutMax` that allows any loose card. */
export const ANY_CARD = 12;

const ORIGINAL: ChinchonOptions = {
  rules: 'original',
  deck: 48,
  wilds: 'none',
  cutMax: ANY_CARD,
  limit: 100,
  cleanCut: 10,
  layOff: 'off',
  reEntry: 'off',
  strictCut: 'off',
  opener: 'cutter',
};

const REGIONAL = {
  limit: 100,
  cleanCut: 10,
  layOff: 'on',
  reEntry: 'on',
  strictCut: 'on',
  opener: 'next',
} as const;

export const RULE_SETS: Readonly<Record<'original' | 'spanish' | 'argentine', ChinchonOptions>> = {
  original: ORIGINAL,
  spanish: { rules: 'spanish', deck: 40, wilds: 'ace', cutMax: 4, ...REGIONAL },
  argentine: { rules: 'argentine', deck: 48, wilds: 'jokers', cutMax: 5, ...REGIONAL },
};

export const OPTIONS: OptionSpecs<ChinchonOptions> = {
  rules: {
    flag: 'rules',
    usual: ORIGINAL.rules,
    choices: ['original', 'spanish', 'argentine'],
    sets: RULE_SETS,
    setting: 'chinchonRules',
  },
  deck: { flag: 'deck', usual: ORIGINAL.deck, choices: [48, 40] },
  wilds: { flag: 'wilds', usual: ORIGINAL.wilds, choices: ['none', 'ace', 'jokers'] },
  limit: { flag: 'limit', usual: ORIGINAL.limit, choices: [50, 100, 150, 200], range: [1, 9999] },
  cutMax: {
    flag: 'cut-max',
    usual: ORIGINAL.cutMax,
    choices: [ANY_CARD, 5, 4, 3],
    range: [0, ANY_CARD],
  },
  cleanCut: {
    flag: 'clean-cut',
    usual: ORIGINAL.cleanCut,
    choices: [10, 25, 50, 0],
    range: [0, 100],
    isMinus: true,
  },
  layOff: { flag: 'lay-off', usual: ORIGINAL.layOff, choices: ['off', 'on'] },
  reEntry: { flag: 're-entry', usual: ORIGINAL.reEntry, choices: ['off', 'on', 'always'] },
  strictCut: { flag: 'strict-cut', usual: ORIGINAL.strictCut, choices: ['off', 'on'] },
  opener: { flag: 'opener', usual: ORIGINAL.opener, choices: ['cutter', 'next'] },
};

export const SORTS = ['melds', 'suit', 'rank'] as const;

export type Sort = (typeof SORTS)[number];

export type Suits = 'french' | 'spanish';

type DisplayOptions = {
  /** `auto` is Spanish under the two regional sets of rules, and otherwise French. */
  readonly suits: 'auto' | Suits;
  readonly suitColors: 2 | 4;
  readonly sort: Sort;
};

export const DISPLAY_OPTIONS: OptionSpecs<DisplayOptions> = {
  suits: { flag: 'suits', usual: 'auto', choices: ['auto', 'french', 'spanish'] },
  suitColors: { usual: 2, choices: [2, 4] },
  sort: { usual: 'melds', choices: SORTS, personal: true },
};

/** The deck's look, as the settings and the match's rules decide it. */
export function suitsFor(settings: GameSettings, { rules }: ChinchonOptions): Suits {
  const { suits } = savedOptions(settings, DISPLAY_OPTIONS);
  if (suits !== 'auto') return suits;
  return presetOf(rules) === 'original' ? 'french' : 'spanish';
}
