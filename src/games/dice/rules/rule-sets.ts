import type { Options } from '../../../core/options.ts';
import type { RuleSet, RuleSetMaker } from './rule-set.ts';
import { generala } from './rule-sets/generala.ts';
import { hackahtzee, official } from './rule-sets/yahtzee.ts';
import { yatzy } from './rule-sets/yatzy.ts';

const LIST = { hackahtzee, official, generala, yatzy };

/** What `--rules` takes. */
export type RuleSetName = keyof typeof LIST;
export type BoxId = ReturnType<(typeof LIST)[RuleSetName]['rulesWith']>['boxes'][number]['id'];

/**
 * What a card is played by: the name of a rule set, and then any switches that aren't as usual, as
 * in `generala_double-off`.
 */
export type Rules = RuleSetName | `${RuleSetName}_${string}`;

/** A rule set, and the switches of any of the sets. */
export type RuleOptions = Options & { readonly rules: RuleSetName };

export const RULE_SET_MAKERS: Record<RuleSetName, RuleSetMaker<BoxId, Options>> = LIST;
export const RULE_SET_NAMES = Object.keys(LIST) as RuleSetName[];

/** The switches of other rule sets count for nothing. */
export function rulesFor(options: RuleOptions): Rules {
  const changed = Object.entries(RULE_SET_MAKERS[options.rules].switches).flatMap(
    ([name, { flag, usual }]) =>
      (options[name] ?? usual) === usual ? [] : `${flag}-${options[name]}`,
  );
  return [options.rules, ...changed].join('_') as Rules;
}

export const ruleSetName = (rules: Rules): RuleSetName => rules.split('_')[0] as RuleSetName;

/** Every rule set, with every way that its switches can be set. */
export const EVERY_SETTING = RULE_SET_NAMES.flatMap((rules) =>
  Object.entries(RULE_SET_MAKERS[rules].switches).reduce<RuleOptions[]>(
    (settings, [key, { choices }]) =>
      choices.flatMap((choice) => settings.map((setting) => ({ ...setting, [key]: choice }))),
    [{ rules }],
  ),
);

export const RULE_SETS = Object.fromEntries(
  EVERY_SETTING.map((options) => [
    rulesFor(options),
    RULE_SET_MAKERS[options.rules].rulesWith(options),
  ]),
) as Record<Rules, RuleSet<BoxId>>;

export const ALL_RULES = Object.keys(RULE_SETS) as Rules[];

/** In the order of the card. */
export const boxesIn = (rules: Rules): BoxId[] => RULE_SETS[rules].boxes.map(({ id }) => id);

/** Whether it matters to the score that the dice were the turn's first roll. */
export const paysServed = (rules: Rules): boolean =>
  RULE_SETS[rules].boxes.some(({ served }) => served);

export const BOX_IDS = [...new Set(ALL_RULES.flatMap(boxesIn))];
