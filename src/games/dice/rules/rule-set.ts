import type { OptionSpecs, Options } from '../../../core/options.ts';
import { stream } from '../../../core/random.ts';
import type { Terms } from './patterns.ts';

export type BoxRule<Id extends string> = Terms & {
  readonly id: Id;
  /** A fair score for the box, which the `normal` computer plays against. */
  readonly par: number;
  /** Its mean score under best play, zeros included, which the principles go by. */
  readonly usual: number;
  /** Extra points if the dice that score here come from the turn's first roll. */
  readonly served?: number;
  /** It pays only while this other box holds points. */
  readonly after?: Id;
};

/** Everything that differs between one five-dice game and another. */
export interface RuleSet<Id extends string> {
  /** In the order of the card, where they are numbered from 1. */
  readonly boxes: readonly BoxRule<Id>[];
  /** For upper boxes that add up to `at` or more. */
  readonly upperBonus?: { readonly at: number; readonly points: number };
  /** For five alike in any box, while `box` holds points. */
  readonly yahtzeeBonus?: { readonly box: Id; readonly points: number };
  /**
   * Once the box `after` and their own upper box are filled, five alike earn any box's fixed
   * points. A Joker that `isForced` must go in its own upper box first, and then in a lower one.
   */
  readonly joker?: { readonly after: Id; readonly isForced: boolean };
  /** Whether five alike, served, win a game of two or more on the spot. */
  readonly servedWins?: boolean;
  readonly targets: Targets;
  /** True if its scores are too different from the other sets' to share their records. */
  readonly ownRecords?: boolean;
}

/** A rule set's switches, and the rules that any setting of them comes to. */
export interface RuleSetMaker<Id extends string, Switches extends Options> {
  readonly switches: OptionSpecs<Switches>;
  rulesWith(switches: Switches): RuleSet<Id>;
}

/** The solver's kernel holds a card's open boxes in sixteen bits. */
export const MAX_BOXES = 16;

export function ruleSet<const Id extends string, Switches extends Options>(
  switches: OptionSpecs<Switches>,
  rulesWith: (switches: Switches) => RuleSet<Id>,
): RuleSetMaker<Id, Switches> {
  return {
    switches,
    rulesWith(chosen) {
      const rules = rulesWith(chosen);
      if (rules.boxes.length <= MAX_BOXES) return rules;
      throw new Error(`A card can have ${MAX_BOXES} boxes at most, not ${rules.boxes.length}`);
    },
  };
}

const UPPER_IDS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;

/** Their par is a casual player's: the same for every face. */
export const upperBoxes = (usual: readonly number[]): BoxRule<(typeof UPPER_IDS)[number]>[] =>
  UPPER_IDS.map((id, place) => ({ id, face: place + 1, par: 8, usual: usual[place] }));

export const TARGET_NAMES = ['easy', 'normal', 'hard', 'classic'] as const;
export type TargetRange = (typeof TARGET_NAMES)[number];

/** Each range, ends included, with the chance of winning under best play for the target. */
export type Targets = Record<
  TargetRange,
  { readonly low: number; readonly high: number; readonly odds: number }
>;

/** The name of a range to draw the target from, or the target itself. */
export type Target = TargetRange | number;

/** One below the best possible card. */
export const MAX_TARGET = 1574;

export function drawTarget(targets: Targets, target: Target, seed: string): number {
  if (typeof target === 'number') return target;
  return stream(seed, 'target')(targets[target].low, targets[target].high);
}

/**
 * The hardest range short of `classic` in which the score beats some target, or else the easiest.
 */
export function fittingRange(targets: Targets, score: number): TargetRange {
  return TARGET_NAMES.findLast((name) => name !== 'classic' && score > targets[name].low) ?? 'easy';
}
