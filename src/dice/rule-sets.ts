import type { RuleSet } from './rule-set.ts';
import { generala } from './rule-sets/generala.ts';
import { hackahtzee, official } from './rule-sets/yahtzee.ts';

const LIST = { hackahtzee, official, generala };

/** A rule set's name, which is what cards and saves carry. */
export type Rules = keyof typeof LIST;
export type Box = (typeof LIST)[Rules]['boxes'][number]['id'];

export const RULE_SETS: Record<Rules, RuleSet<Box>> = LIST;
export const RULES = Object.keys(LIST) as Rules[];

/** In the order of the card. */
export const boxesIn = (rules: Rules): Box[] => RULE_SETS[rules].boxes.map(({ id }) => id);

/** The number printed beside a box. */
export const boxNumber = (rules: Rules, box: Box): number => boxesIn(rules).indexOf(box) + 1;
