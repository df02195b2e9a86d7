import { stream } from '../../../core/random.ts';
import { countFace, type Dice } from './dice.ts';

export interface BoxRule<Id extends string> {
  readonly id: Id;
  pays(dice: Dice): number;
  /** A fair score for the box, which the `normal` computer plays against. */
  readonly par: number;
  /** Set for an upper box: the face that it counts. */
  readonly face?: number;
  /** True for a straight, which the `easy` computer will chase. */
  readonly straight?: boolean;
  /** Extra points if the dice that score here come from the turn's first roll. */
  readonly served?: number;
  /** What it pays for a Joker, where that isn't its ordinary value. */
  readonly joker?: number;
  /** It pays only while this other box holds points. */
  readonly after?: Id;
}

/** Everything that differs between one five-dice game and another. */
export interface RuleSet<Id extends string> {
  /** In the order of the card, where they are numbered from 1. */
  readonly boxes: readonly BoxRule<Id>[];
  /** For upper boxes that add up to `at` or more. */
  readonly upperBonus?: { readonly at: number; readonly points: number };
  /** For five alike in any box, while `box` holds points. */
  readonly yahtzeeBonus?: { readonly box: Id; readonly points: number };
  /** Five alike are a forced Joker once this box is filled. */
  readonly jokerAfter?: Id;
  /** Whether these dice, served, win a game of two or more on the spot. */
  winsServed?(dice: Dice): boolean;
  readonly targets: Targets;
  /** True if its scores are too different from the other sets' to share their records. */
  readonly ownRecords?: boolean;
}

/** The solver's kernel holds a card's open boxes in sixteen bits. */
export const MAX_BOXES = 16;

export function ruleSet<const Id extends string>(rules: RuleSet<Id>): RuleSet<Id> {
  if (rules.boxes.length > MAX_BOXES) {
    throw new Error(`A card can have ${MAX_BOXES} boxes at most, not ${rules.boxes.length}`);
  }
  return rules;
}

const UPPER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;

export function upperBoxes(par: (face: number) => number): BoxRule<(typeof UPPER_BOXES)[number]>[] {
  return UPPER_BOXES.map((id, place) => {
    const face = place + 1;
    return { id, face, par: par(face), pays: (dice) => face * countFace(dice, face) };
  });
}

export const TARGET_NAMES = ['easy', 'normal', 'hard', 'classic'] as const;
export type TargetRange = (typeof TARGET_NAMES)[number];

/** Each range, ends included, with the chance of winning under best play for the target. */
type Targets = Record<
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
