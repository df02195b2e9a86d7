import { memoize } from '../../../core/memo.ts';
import type { Options } from '../../../core/options.ts';
import { ownRulesIn, presetOf } from '../../../core/own-rules.ts';
import { type OwnCard, withCard } from './own-card.ts';
import { generala } from './rule-sets/generala.ts';
import { hackahtzee, official } from './rule-sets/yahtzee.ts';
import { yatzy } from './rule-sets/yatzy.ts';
import type { BestPlay, BoxId, RuleSet, Rules } from './rules.ts';

const LIST = { hackahtzee, official, generala, yatzy };

export type RuleSetName = keyof typeof LIST;

/**
 * The text that identifies some `Rules`. It is a rule set's name with any unusual switches, as in
 * `generala_double-off`, or the JSON of a family's own card with those switches in it. The option
 * `rules` leaves the switches out, so the brand stops it from being passed as a `RulesId`.
 */
export type RulesId = RuleSetName | (string & { readonly brand: 'RulesId' });

/** A rule set's name or a family's own card, and the switches of any of the sets. */
export type RuleOptions = Options & { readonly rules: string };

export const RULE_SETS: Record<RuleSetName, RuleSet> = LIST;
export const RULE_SET_NAMES = Object.keys(LIST) as RuleSetName[];

export const ownCardIn = (rules: string): OwnCard | undefined => ownRulesIn(rules);

/** The rule set that some rules are, or start from. */
export const ruleSetName = (rules: string): RuleSetName =>
  presetOf(rules).split('_')[0] as RuleSetName;

/** Switches that belong to other rule sets are ignored. */
export function rulesIdFor(options: RuleOptions): RulesId {
  const { switches } = RULE_SETS[ruleSetName(options.rules)];
  const changed = Object.keys(switches).filter(
    (name) => (options[name] ?? switches[name].usual) !== switches[name].usual,
  );
  const card = ownCardIn(options.rules);
  if (!card)
    return [
      options.rules,
      ...changed.map((name) => `${switches[name].flag}-${options[name]}`),
    ].join('_') as RulesId;
  const fields = Object.entries(card).filter(([name]) => !(name in switches));
  const chosen = changed.map((name) => [name, options[name]]);
  return JSON.stringify(Object.fromEntries([...fields, ...chosen])) as RulesId;
}

/** Every rule set, with every way that its switches can be set. */
export const ALL_RULE_OPTIONS = RULE_SET_NAMES.flatMap((rules) =>
  Object.entries(RULE_SETS[rules].switches).reduce<RuleOptions[]>(
    (settings, [key, { choices }]) =>
      choices.flatMap((choice) => settings.map((setting) => ({ ...setting, [key]: choice }))),
    [{ rules }],
  ),
);

const RULES_BY_ID: Record<string, Rules> = Object.fromEntries(
  ALL_RULE_OPTIONS.map((options) => [
    rulesIdFor(options),
    RULE_SETS[ruleSetName(options.rules)].rulesWith(options),
  ]),
);

export const ALL_RULES_IDS = Object.keys(RULES_BY_ID) as RulesId[];

/** The rules that a family's card starts from: its rule set, with the card's switches. */
export function baseRulesId(card: OwnCard): RulesId {
  const switches = Object.entries(card).filter(
    ([name]) => name in RULE_SETS[ruleSetName(card.from)].switches,
  );
  return rulesIdFor({ ...Object.fromEntries(switches), rules: card.from });
}

/** Drops the card's changes to any box that a switch has removed, so that it isn't added back. */
function withoutSwitchedOffBoxes(card: OwnCard): OwnCard {
  const has = (rulesId: RulesId, box: BoxId): boolean =>
    RULES_BY_ID[rulesId].boxes.some(({ id }) => id === box);
  const boxes = Object.entries(card.boxes ?? {}).filter(
    ([box]) => has(baseRulesId(card), box) || !has(ruleSetName(card.from), box),
  );
  return { ...card, boxes: Object.fromEntries(boxes) };
}

/** The rules as text, without the names of the boxes. */
function termsOf({
  boxes,
  rolls,
  isTopDown,
  upperBonus,
  yahtzeeBonus,
  joker,
  servedWins,
}: Rules): string {
  const unnamed = boxes.map((box) => [box.id, box.needs, box.pays]);
  return JSON.stringify([unnamed, rolls, isTopDown, upperBonus, yahtzeeBonus, joker, servedWins]);
}

interface RulesInPlay extends Rules {
  /**
   * A key shared by rules that differ only in their boxes' names. For a rule set's own rules, it is
   * their `RulesId`.
   */
  readonly scoring: string;
}

/** A plain rule set is treated as a family's card with no changes. */
export const rulesOf = memoize((rulesId: RulesId): RulesInPlay => {
  const card = ownCardIn(rulesId);
  const base = card ? baseRulesId(card) : rulesId;
  const changed = withCard(RULES_BY_ID[base], card ? withoutSwitchedOffBoxes(card) : {});
  return termsOf(changed) === termsOf(RULES_BY_ID[base])
    ? { ...changed, scoring: base, bestPlay: RULES_BY_ID[base].bestPlay }
    : { ...changed, scoring: `${base} ${termsOf(changed)}` };
}, 200);

/** Whether a family's card scores unlike its rule set, and so has no `bestPlay` or shipped book. */
export const scoresItsOwnWay = (rulesId: RulesId): boolean => !rulesOf(rulesId).bestPlay;

/** The `bestPlay` of the rule set that these rules start from. */
export function baseBestPlay(rulesId: RulesId): BestPlay {
  const card = ownCardIn(rulesId);
  return RULES_BY_ID[card ? baseRulesId(card) : rulesId].bestPlay as BestPlay;
}

/** In the order of the card. */
export const boxesIn = (rulesId: RulesId): BoxId[] => rulesOf(rulesId).boxes.map(({ id }) => id);

/** Whether it matters to the score that the dice were the turn's first roll. */
export const paysServed = (rulesId: RulesId): boolean =>
  rulesOf(rulesId).boxes.some(({ served }) => served);

/** Dice are "served" when they come from a turn's first roll. */
export const isServed = (rulesId: RulesId, rollsLeft: number): boolean =>
  rollsLeft === rulesOf(rulesId).rolls - 1;

export const usualIn = (rulesId: RulesId, { usual }: Pick<BestPlay, 'usual'>, box: BoxId): number =>
  usual[boxesIn(rulesId).indexOf(box)];
