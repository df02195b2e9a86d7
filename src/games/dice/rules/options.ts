import { filledIn, type OptionSpecs, type Options } from '../../../core/options.ts';
import {
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleOptions,
  type RulesId,
  rulesIdFor,
} from './rule-sets.ts';
import { MAX_TARGET, TARGET_NAMES, type Target } from './rules.ts';

export type DiceOptions = RuleOptions & {
  /** Only a player alone has a target. */
  readonly target: Target;
};

const usualSwitches = RULE_SET_NAMES.map((name) => [name, filledIn(RULE_SETS[name].switches, {})]);

export const RULE_OPTIONS: OptionSpecs<RuleOptions> = Object.assign(
  {
    rules: {
      flag: 'rules',
      usual: 'hackahtzee',
      choices: RULE_SET_NAMES,
      sets: Object.fromEntries(usualSwitches),
    },
  },
  ...RULE_SET_NAMES.map((name) => RULE_SETS[name].switches),
);

export const OPTIONS: OptionSpecs<DiceOptions> = {
  ...RULE_OPTIONS,
  target: {
    flag: 'target',
    usual: 'classic',
    choices: TARGET_NAMES,
    range: [0, MAX_TARGET],
    alone: true,
  },
};

/** The rules that some options choose, with the usual ones for any that they leave out. */
export const chosenRulesId = (options: Options): RulesId =>
  rulesIdFor(filledIn(RULE_OPTIONS, options));

type DisplayOptions = { readonly chances: 'on' | 'off' };

export const DISPLAY_OPTIONS: OptionSpecs<DisplayOptions> = {
  chances: { usual: 'on', choices: ['on', 'off'], personal: true },
};
