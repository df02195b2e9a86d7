import type { OptionSpecs, Options } from '../../../core/options.ts';
import { stream } from '../../../core/random.ts';
import type { Terms } from './patterns.ts';

/** As in a save, such as `full-house`. */
export type BoxId = string;

export type BoxRule = Terms & {
  readonly id: BoxId;
  /** A family's own name for the box. The usual names are in `words/`. */
  readonly name?: string;
  /** Extra points if the dice that score here come from the turn's first roll. */
  readonly served?: number;
  /** It pays only while this other box holds points. */
  readonly after?: BoxId;
};

/** The figures for a whole game that is played for the most points. */
export interface BestPlay {
  readonly expected: number;
  /** Each box's mean score in the order of the card, zeros included. The principles go by these. */
  readonly usual: readonly number[];
  readonly targets: Targets;
}

/** Everything that differs between one five-dice game and another. */
export interface Rules {
  /** In the order of the card, where they are numbered from 1. The upper boxes come first. */
  readonly boxes: readonly BoxRule[];
  readonly rolls: number;
  /** Each turn must be written in the first open box. */
  readonly isTopDown?: boolean;
  /** For upper boxes that add up to `at` or more. */
  readonly upperBonus?: { readonly at: number; readonly points: number };
  /** For five alike in any box, while `box` holds points. */
  readonly yahtzeeBonus?: { readonly box: BoxId; readonly points: number };
  /**
   * Once the box `after` and their own upper box are filled, five alike fit any lower box. A Joker
   * that `isForced` must go in its own upper box first, and then in a lower one.
   */
  readonly joker?: { readonly after: BoxId; readonly isForced: boolean };
  /** Whether five alike, served, win a game of two or more on the spot. */
  readonly servedWins?: boolean;
  /** Missing if a family's card changes the scoring. The solver then works it out. */
  readonly bestPlay?: BestPlay;
}

/** A named set of rules: its switches, and the `Rules` for each setting of them. */
export interface RuleSet<Switches extends Options = Options> {
  readonly switches: OptionSpecs<Switches>;
  /** True if its scores are too different from the other sets' to share their records. */
  readonly ownRecords?: boolean;
  rulesWith(switches: Switches): Rules;
}

/** The solver's kernel holds a card's open boxes in sixteen bits. */
export const MAX_BOXES = 16;

export const UPPER_BOXES: readonly BoxRule[] = [
  'ones',
  'twos',
  'threes',
  'fours',
  'fives',
  'sixes',
].map((id, place) => ({ id, face: place + 1 }));

export const TARGET_NAMES = ['easy', 'normal', 'hard', 'classic'] as const;
export type TargetRange = (typeof TARGET_NAMES)[number];

/**
 * Each range, ends included, with the chance of winning under best play for the target, if known.
 */
export type Targets = Record<
  TargetRange,
  { readonly low: number; readonly high: number; readonly odds?: number }
>;

/** The name of a range to draw the target from, or the target itself. */
export type Target = TargetRange | number;

/** One below the best possible card of any rule set. */
export const MAX_TARGET = 1574;

/** A rule set's target ranges, scaled for a family's card whose expected score is `own`. */
export function scaledTargets({ targets, expected }: BestPlay, own: number): Targets {
  const scaled = (score: number): number => Math.round((score * own) / expected);
  const ranges = TARGET_NAMES.map((name) => [
    name,
    { low: scaled(targets[name].low), high: scaled(targets[name].high) },
  ]);
  return Object.fromEntries(ranges);
}

export function drawTarget(targets: Targets, target: TargetRange, seed: string): number {
  return stream(seed, 'target')(targets[target].low, targets[target].high);
}

/**
 * The hardest range short of `classic` in which the score beats some target, or else the easiest.
 */
export function fittingRange(targets: Targets, score: number): TargetRange {
  return TARGET_NAMES.findLast((name) => name !== 'classic' && score > targets[name].low) ?? 'easy';
}
