import type { BoxId } from '../../dice/rule-sets.ts';
import type { OptionWords } from '../shapes.ts';

/** What is said of one rule set. Its boxes' terms and its bonuses are worded from the rules. */
export interface RuleSetWords {
  /** Its name among the rule sets, and its line at set-up. */
  readonly name: string;
  readonly meaning: string;
  /** The name of the game that it plays. */
  readonly title: string;
  /** For five alike. */
  readonly cheer: string;
  /** The boxes that it has names of its own for. */
  readonly boxes?: Readonly<Partial<Record<BoxId, string>>>;
  /** Lines to follow the boxes in the help. */
  readonly help?: readonly string[];
}

export function ruleSetChoices(
  ruleSets: Readonly<Record<string, RuleSetWords>>,
): Pick<OptionWords, 'choices' | 'meanings'> {
  const each = (field: 'name' | 'meaning'): Record<string, string> =>
    Object.fromEntries(Object.entries(ruleSets).map(([rules, words]) => [rules, words[field]]));
  return { choices: each('name'), meanings: each('meaning') };
}
