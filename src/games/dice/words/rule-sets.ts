import type { OptionWords } from '../../../core/language.ts';
import {
  boxesIn,
  ownCardIn,
  RULE_SET_NAMES,
  type RuleSetName,
  type RulesId,
  ruleSetName,
} from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';

/** What is said of one rule set. What its boxes need and pay is worded from its rules. */
export interface RuleSetWords {
  /** The rule set's name. `meaning` is its one-line description at set-up. */
  readonly name: string;
  readonly meaning: string;
  /** The name of the game that it plays. */
  readonly title: string;
  /** What is shouted for five alike. */
  readonly cheer: string;
  /** Names that replace the usual ones for some boxes. */
  readonly boxes?: Readonly<Partial<Record<BoxId, string>>>;
}

export function ruleSetChoices(
  ruleSets: Readonly<Record<string, RuleSetWords>>,
): Pick<OptionWords, 'choices' | 'meanings'> {
  const each = (field: 'name' | 'meaning'): Record<string, string> =>
    Object.fromEntries(Object.entries(ruleSets).map(([rules, words]) => [rules, words[field]]));
  return { choices: each('name'), meanings: each('meaning') };
}

interface BoxWords {
  readonly boxes: Readonly<Record<BoxId, string>>;
  readonly ruleSets: Readonly<Record<RuleSetName, RuleSetWords>>;
}

/** A box's name: the family's if it has one, or else the rule set's own, or else the usual one. */
export function nameOfBox(words: BoxWords, rulesId: RulesId, box: BoxId): string {
  const own = ownCardIn(rulesId)?.boxes?.[box]?.name;
  return own ?? words.ruleSets[ruleSetName(rulesId)].boxes?.[box] ?? words.boxes[box];
}

/** Each box's name by its id, for the records. With no `variant`, they are the first rule set's. */
export function boxNames(
  words: BoxWords,
  variant: string = RULE_SET_NAMES[0],
): Record<string, string> {
  const rulesId = variant as RulesId;
  return Object.fromEntries(boxesIn(rulesId).map((box) => [box, nameOfBox(words, rulesId, box)]));
}
