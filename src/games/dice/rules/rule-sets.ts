import type { RuleSet } from './rule-set.ts';
import { generala } from './rule-sets/generala.ts';
import { hackahtzee, official } from './rule-sets/yahtzee.ts';

const LIST = { hackahtzee, official, generala };

/** A rule set's name, which is what cards and saves carry. */
export type RuleSetName = keyof typeof LIST;
export type BoxId = (typeof LIST)[RuleSetName]['boxes'][number]['id'];

export const RULE_SETS: Record<RuleSetName, RuleSet<BoxId>> = LIST;
export const RULE_SET_NAMES = Object.keys(LIST) as RuleSetName[];

/** In the order of the card. */
export const boxesIn = (rules: RuleSetName): BoxId[] => RULE_SETS[rules].boxes.map(({ id }) => id);
