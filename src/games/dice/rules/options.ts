import type { OptionSpecs } from '../../../core/options.ts';
import { MAX_TARGET, TARGET_NAMES, type Target } from './rule-set.ts';
import { RULE_SET_NAMES, type RuleSetName } from './rule-sets.ts';

export type DiceOptions = {
  readonly rules: RuleSetName;
  /** Only a player alone has a target. */
  readonly target: Target;
};

export const OPTIONS: OptionSpecs<DiceOptions> = {
  rules: { flag: 'rules', usual: 'hackahtzee', choices: RULE_SET_NAMES },
  target: {
    flag: 'target',
    usual: 'classic',
    choices: TARGET_NAMES,
    range: [0, MAX_TARGET],
    alone: true,
  },
};

type DisplayOptions = { readonly chances: 'on' | 'off' };

export const DISPLAY_OPTIONS: OptionSpecs<DisplayOptions> = {
  chances: { usual: 'on', choices: ['on', 'off'], personal: true },
};
