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
  /** With 1, 2 and 3 rolls left: what each keep is worth, and the best keep within it. */
  readonly layers: readonly { readonly values: Float64Array; readonly bestKeep: Uint16Array }[];
}

const EACH_KEEP = Uint16Array.from(KEEPS.keys());
const legal = new Uint16Array(ROLLS.length);

export function solveTurn(rules: RuleSet, stage: Stage, worth: (ending: Ending) => number): Turn {
  const endings = endingsAt(rules, stage);
  const endingValues = endings.all.map((ending) => (isOpenAt(stage, ending) ? worth(ending) : 0));
  const bests = new Float64Array(KEEPS.length).fill(-Infinity);
  markLegalBoxes(legal, rules, stage);
  const written = ROLLS.map((_, roll) => {
    let chosen = 0;
    for (let place = 0; place < BOXES.length; place++) {
      const id = endings.byBox[roll * BOXES.length + place];
      if (legal[roll] & (1 << place) && endingValues[id] > bests[FIRST_ROLL + roll]) {
        bests[FIRST_ROLL + roll] = endingValues[id];
        chosen = id;
      }
    }
    return chosen;
  });

  const layers = [1, 2, 3].map(() => {
    for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
      let total = 0;
      for (let face = 0; face < 6; face++) total += bests[WITH_ONE_MORE[keep][face]];
      bests[keep] = total / 6;
    }
    const layer = { values: bests.slice(), bestKeep: EACH_KEEP.slice() };
    for (let keep = 1; keep < KEEPS.length; keep++) {
      for (const less of WITH_ONE_LESS[keep]) {
        if (bests[less] <= bests[keep]) continue;
        bests[keep] = bests[less];
        layer.bestKeep[keep] = layer.bestKeep[less];
      }
    }
    return layer;
  });
  return { endings, endingValues, written, layers };
}

function endingOf({ endings }: Turn, dice: Dice, box: Box): number {
  return endings.byBox[(indexOf(dice) - FIRST_ROLL) * BOXES.length + BOXES.indexOf(box)];
}

export function worthOf(turn: Turn, play: Play, dice: Dice, rollsLeft: number): number {
  return 'keep' in play
    ? turn.layers[rollsLeft - 1].values[indexOf(play.keep)]
    : turn.endingValues[endingOf(turn, dice, play.box)];
}

export interface Outcome {
  readonly ending: Ending;
  readonly odds: number;
}

/** How the turn may end after a play, if the rest of it is played well. */
export function outcomesOf(turn: Turn, play: Play, dice: Dice, rollsLeft: number): Outcome[] {
  const { all } = turn.endings;
  if ('box' in play) return [{ ending: all[endingOf(turn, dice, play.box)], odds: 1 }];
  const endingOdds = all.map(() => 0);
  let kept = new Float64Array(KEEPS.length);
  kept[indexOf(play.keep)] = 1;
  for (let left = rollsLeft - 1; left >= 0; left--) {
    const odds = kept;
    for (let keep = 0; keep < FIRST_ROLL; keep++) {
      if (odds[keep] > 0) for (const more of WITH_ONE_MORE[keep]) odds[more] += odds[keep] / 6;
    }
    kept = new Float64Array(KEEPS.length);
    for (let roll = FIRST_ROLL; roll < KEEPS.length; roll++) {
      if (left > 0) kept[turn.layers[left - 1].bestKeep[roll]] += odds[roll];
      else endingOdds[turn.written[roll - FIRST_ROLL]] += odds[roll];
    }
  }
  return all
    .filter(({ id }) => endingOdds[id] > 0)
    .map((ending) => ({ ending, odds: endingOdds[ending.id] }));
}
