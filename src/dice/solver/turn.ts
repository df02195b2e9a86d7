import { range } from '../../core/lists.ts';
import { BOXES, type Box, type Dice } from '../boxes.ts';
import { legalEntries, type RuleSet, type Scorecard } from '../scorecard.ts';
import { type Ending, type Endings, endingsAt, isOpenAt, markLegalBoxes } from './endings.ts';
import { FIRST_ROLL, indexOf, KEEPS, ROLLS, WITH_ONE_LESS, WITH_ONE_MORE } from './keeps.ts';
import type { Stage } from './tally.ts';

/** What a player can do with the dice: keep some and roll the rest, or write them in a box. */
export type Play = { readonly keep: Dice } | { readonly box: Box };

export function playsFor(card: Scorecard, dice: Dice, rollsLeft: number): Play[] {
  const boxes = legalEntries(card, dice).map(({ box }) => ({ box }));
  if (rollsLeft === 0) return boxes;
  const subsets = range(31).map((bits) => indexOf(dice.filter((_, slot) => (bits >> slot) & 1)));
  return [...boxes, ...[...new Set(subsets)].map((keep) => ({ keep: KEEPS[keep] }))];
}

/** One card's turn, solved. The kernel makes the same passes, but keeps only the final value. */
export interface Turn {
  readonly endings: Endings;
  readonly endingValues: readonly number[];
  /** The id of each roll's best ending. */
  readonly written: readonly number[];
  /** With 1, 2 and 3 rolls left, what each keep is worth. */
  readonly keepValues: readonly (readonly number[])[];
  /** With 1 and 2 rolls left, the best keep within each. */
  readonly bestKeeps: readonly (readonly number[])[];
}

const EACH_KEEP = [...KEEPS.keys()];
const UNVALUED = KEEPS.map(() => -Infinity);
const legal = new Uint16Array(ROLLS.length);

/** Gives each keep the mean of the keeps with one more die. */
function takeMeans(values: number[]): number[] {
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    const more = WITH_ONE_MORE[keep];
    let total = 0;
    for (let face = 0; face < 6; face++) total += values[more[face]];
    values[keep] = total / 6;
  }
  return values.slice();
}

/** Gives each keep the value of the best keep within it, and returns which that is. */
function takeBests(values: number[]): number[] {
  const bestKeep = EACH_KEEP.slice();
  for (let keep = 1; keep < KEEPS.length; keep++) {
    const less = WITH_ONE_LESS[keep];
    let best = keep;
    for (let die = 0; die < less.length; die++)
      if (values[less[die]] > values[best]) best = less[die];
    values[keep] = values[best];
    bestKeep[keep] = bestKeep[best];
  }
  return bestKeep;
}

export function solveTurn(rules: RuleSet, stage: Stage, worth: (ending: Ending) => number): Turn {
  const endings = endingsAt(rules, stage);
  const endingValues = endings.all.map((ending) => (isOpenAt(stage, ending) ? worth(ending) : 0));
  const values = UNVALUED.slice();
  markLegalBoxes(legal, rules, stage);
  const written = ROLLS.map((_, roll) => {
    let best = -1;
    for (let place = 0; place < BOXES.length; place++) {
      if (!(legal[roll] & (1 << place))) continue;
      const id = endings.byBox[roll * BOXES.length + place];
      if (best < 0 || endingValues[id] > endingValues[best]) best = id;
    }
    values[FIRST_ROLL + roll] = endingValues[best];
    return best;
  });
  const keepValues = [takeMeans(values)];
  const bestKeeps: number[][] = [];
  while (keepValues.length < 3) {
    bestKeeps.push(takeBests(values));
    keepValues.push(takeMeans(values));
  }
  return { endings, endingValues, written, keepValues, bestKeeps };
}

function endingOf({ endings }: Turn, dice: Dice, box: Box): number {
  return endings.byBox[(indexOf(dice) - FIRST_ROLL) * BOXES.length + BOXES.indexOf(box)];
}

export function worthOf(turn: Turn, play: Play, dice: Dice, rollsLeft: number): number {
  return 'keep' in play
    ? turn.keepValues[rollsLeft - 1][indexOf(play.keep)]
    : turn.endingValues[endingOf(turn, dice, play.box)];
}

export interface Outcome {
  readonly ending: Ending;
  readonly odds: number;
}

/** How likely the dice in hand are to be each keep. */
const odds = new Float64Array(KEEPS.length);

/** How the turn may end after a play, if the rest of it is played well. */
export function outcomesOf(turn: Turn, play: Play, dice: Dice, rollsLeft: number): Outcome[] {
  const { all } = turn.endings;
  if ('box' in play) return [{ ending: all[endingOf(turn, dice, play.box)], odds: 1 }];
  const endingOdds = all.map(() => 0);
  odds.fill(0);
  odds[indexOf(play.keep)] = 1;
  for (let left = rollsLeft - 1; left >= 0; left--) {
    for (let keep = 0; keep < FIRST_ROLL; keep++) {
      if (odds[keep] === 0) continue;
      for (let face = 0; face < 6; face++) odds[WITH_ONE_MORE[keep][face]] += odds[keep] / 6;
      odds[keep] = 0;
    }
    for (let roll = FIRST_ROLL; roll < KEEPS.length; roll++) {
      const rolled = odds[roll];
      odds[roll] = 0;
      if (left > 0) odds[turn.bestKeeps[left - 1][roll]] += rolled;
      else endingOdds[turn.written[roll - FIRST_ROLL]] += rolled;
    }
  }
  return all
    .filter(({ id }) => endingOdds[id] > 0)
    .map((ending) => ({ ending, odds: endingOdds[ending.id] }));
}
