import type { Options } from '../../../core/options.ts';
import type { RuleSet, RuleSetFile } from './rule-set.ts';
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

export const RULE_SET_FILES: Record<RuleSetName, RuleSetFile<BoxId, Options>> = LIST;
export const RULE_SET_NAMES = Object.keys(LIST) as RuleSetName[];

/** The switches of other rule sets count for nothing. */
export function rulesFor(options: Options & { readonly rules: RuleSetName }): Rules {
  const changed = Object.entries(RULE_SET_FILES[options.rules].switches).flatMap(
    ([name, { flag, usual }]) =>
      (options[name] ?? usual) === usual ? [] : `${flag}-${options[name]}`,
  );
  return [options.rules, ...changed].join('_') as Rules;
}

export const ruleSetName = (rules: Rules): RuleSetName => rules.split('_')[0] as RuleSetName;

/** Every way that a rule set's switches can be set. */
export function everySetting(name: RuleSetName): Options[] {
  return Object.entries(RULE_SET_FILES[name].switches).reduce<Options[]>(
    (settings, [key, { choices }]) =>
      choices.flatMap((choice) => settings.map((setting) => ({ ...setting, [key]: choice }))),
    [{}],
  );
}

export const RULE_SETS = Object.fromEntries(
  RULE_SET_NAMES.flatMap((rules) =>
    everySetting(rules).map((switches) => [
      rulesFor({ rules, ...switches }),
      RULE_SET_FILES[rules].rulesWith(switches),
    ]),
  ),
) as Record<Rules, RuleSet<BoxId>>;

export const ALL_RULES = Object.keys(RULE_SETS) as Rules[];

/** In the order of the card. */
export const boxesIn = (rules: Rules): BoxId[] => RULE_SETS[rules].boxes.map(({ id }) => id);

export const BOX_IDS = [...new Set(ALL_RULES.flatMap(boxesIn))];
