import { memoize } from '../../../core/memo.ts';
import type { Options } from '../../../core/options.ts';
import { ownRulesIn, presetOf } from '../../../core/own-rules.ts';
import { type OwnCard, withCard } from './own-card.ts';
import type { BestPlay, BoxId, RuleSet, RuleSetMaker } from './rule-set.ts';
import { generala } from './rule-sets/generala.ts';
import { hackahtzee, official } from './rule-sets/yahtzee.ts';
import { yatzy } from './rule-sets/yatzy.ts';

const LIST = { hackahtzee, official, generala, yatzy };

export type RuleSetName = keyof typeof LIST;

/**
 * What a card is played by. It is the name of a rule set and then any switches that aren't as usual,
 * as in `generala_double-off`, or else the JSON of a family's own card with those switches in it.
 */
export type Rules = string;

/** A rule set's name or a family's own card, and the switches of any of the sets. */
export type RuleOptions = Options & { readonly rules: string };

export const RULE_SET_MAKERS: Record<RuleSetName, RuleSetMaker> = LIST;
export const RULE_SET_NAMES = Object.keys(LIST) as RuleSetName[];

export const ownCardIn = (rules: Rules): OwnCard | undefined => ownRulesIn(rules);

/** The rule set that some rules are, or start from. */
export const ruleSetName = (rules: Rules): RuleSetName =>
  presetOf(rules).split('_')[0] as RuleSetName;

/** The switches of other rule sets count for nothing. */
export function rulesFor(options: RuleOptions): Rules {
  const { switches } = RULE_SET_MAKERS[ruleSetName(options.rules)];
  const changed = Object.keys(switches).filter(
    (name) => (options[name] ?? switches[name].usual) !== switches[name].usual,
  );
  const card = ownCardIn(options.rules);
  if (!card)
    return [
      options.rules,
      ...changed.map((name) => `${switches[name].flag}-${options[name]}`),
    ].join('_');
  const fields = Object.entries(card).filter(([name]) => !(name in switches));
  const chosen = changed.map((name) => [name, options[name]]);
  return JSON.stringify(Object.fromEntries([...fields, ...chosen]));
}

/** Every rule set, with every way that its switches can be set. */
export const EVERY_SETTING = RULE_SET_NAMES.flatMap((rules) =>
  Object.entries(RULE_SET_MAKERS[rules].switches).reduce<RuleOptions[]>(
    (settings, [key, { choices }]) =>
      choices.flatMap((choice) => settings.map((setting) => ({ ...setting, [key]: choice }))),
    [{ rules }],
  ),
);

const SETTINGS: Record<Rules, RuleSet> = Object.fromEntries(
  EVERY_SETTING.map((options) => [
    rulesFor(options),
    RULE_SET_MAKERS[ruleSetName(options.rules)].rulesWith(options),
  ]),
);

export const ALL_RULES = Object.keys(SETTINGS);

/** The rule set that a card changes, with the switches that the card has. */
export function baseOf(card: OwnCard): Rules {
  const switches = Object.entries(card).filter(
    ([name]) => name in RULE_SET_MAKERS[ruleSetName(card.from)].switches,
  );
  return rulesFor({ ...Object.fromEntries(switches), rules: card.from });
}

/** A box that a switch has taken away stays away, whatever the card says of it. */
function withSwitches(card: OwnCard): OwnCard {
  const has = (rules: Rules, box: BoxId): boolean =>
    SETTINGS[rules].boxes.some(({ id }) => id === box);
  const boxes = Object.entries(card.boxes ?? {}).filter(
    ([box]) => has(baseOf(card), box) || !has(card.from, box),
  );
  return { ...card, boxes: Object.fromEntries(boxes) };
}

/** All of some rules but their names. */
function termsOf({
  boxes,
  rolls,
  isTopDown,
  upperBonus,
  yahtzeeBonus,
  joker,
  servedWins,
}: RuleSet): string {
  const unnamed = boxes.map((box) => [box.id, box.needs, box.pays]);
  return JSON.stringify([unnamed, rolls, isTopDown, upperBonus, yahtzeeBonus, joker, servedWins]);
}

interface PlayedRules extends RuleSet {
  /** A text that is the same for rules that differ only in their names. A rule set's is its `Rules`. */
  readonly scoring: string;
}

/** A rule set is a card that changes nothing. */
export const ruleSet = memoize((rules: Rules): PlayedRules => {
  const card = ownCardIn(rules);
  const base = card ? baseOf(card) : rules;
  const changed = withCard(SETTINGS[base], card ? withSwitches(card) : {});
  return termsOf(changed) === termsOf(SETTINGS[base])
    ? { ...changed, scoring: base, bestPlay: SETTINGS[base].bestPlay }
    : { ...changed, scoring: `${base} ${termsOf(changed)}` };
}, 200);

/** Whether some rules score in a way that no rule set does, so that nothing is known of them beforehand. */
export const scoresItsOwnWay = (rules: Rules): boolean => !ruleSet(rules).bestPlay;

/** That of the rule set which some rules start from. */
export function baseBestPlay(rules: Rules): BestPlay {
  const card = ownCardIn(rules);
  return SETTINGS[card ? baseOf(card) : rules].bestPlay as BestPlay;
}

/** In the order of the card. */
export const boxesIn = (rules: Rules): BoxId[] => ruleSet(rules).boxes.map(({ id }) => id);

/** Whether it matters to the score that the dice were the turn's first roll. */
export const paysServed = (rules: Rules): boolean =>
  ruleSet(rules).boxes.some(({ served }) => served);

/** Dice are "served" when they come from a turn's first roll. */
export const isServed = (rules: Rules, rollsLeft: number): boolean =>
  rollsLeft === ruleSet(rules).rolls - 1;

export const usualIn = (rules: Rules, { usual }: Pick<BestPlay, 'usual'>, box: BoxId): number =>
  usual[boxesIn(rules).indexOf(box)];
