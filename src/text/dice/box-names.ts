import { type BoxId, boxesIn, RULE_SET_NAMES, type RuleSetName } from '../../dice/rule-sets.ts';

interface BoxWords {
  readonly boxes: Readonly<Record<BoxId, string>>;
  readonly ruleSets: Readonly<
    Record<RuleSetName, { readonly boxes?: Partial<Record<BoxId, string>> }>
  >;
}

/** A rule set may have its own name for a box that others have too. */
export function nameOfBox(words: BoxWords, rules: RuleSetName, box: BoxId): string {
  return words.ruleSets[rules].boxes?.[box] ?? words.boxes[box];
}

/** By id, in the order of the card. The sets that are no variant share the first one's card. */
export function boxNames(words: BoxWords, variant?: string): Record<string, string> {
  const rules = RULE_SET_NAMES.find((each) => each === variant) ?? RULE_SET_NAMES[0];
  return Object.fromEntries(boxesIn(rules).map((box) => [box, nameOfBox(words, rules, box)]));
}
