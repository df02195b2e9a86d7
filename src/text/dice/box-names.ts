import { type Box, boxesIn, RULES, type Rules } from '../../dice/rule-sets.ts';

interface BoxWords {
  readonly boxes: Readonly<Record<Box, string>>;
  readonly ruleSets: Readonly<Record<Rules, { readonly boxes?: Partial<Record<Box, string>> }>>;
}

/** A rule set may have its own name for a box that others have too. */
export function nameOfBox(words: BoxWords, rules: Rules, box: Box): string {
  return words.ruleSets[rules].boxes?.[box] ?? words.boxes[box];
}

/** By id, in the order of the card. The sets that are no variant share the first one's card. */
export function boxNames(words: BoxWords, variant?: string): Record<string, string> {
  const rules = RULES.find((each) => each === variant) ?? RULES[0];
  return Object.fromEntries(boxesIn(rules).map((box) => [box, nameOfBox(words, rules, box)]));
}
