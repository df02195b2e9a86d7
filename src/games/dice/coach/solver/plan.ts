import { range } from '../../../../core/lists.ts';
import type { Dice } from '../../rules/dice.ts';
import type { Play } from '../../rules/position.ts';
import { boxesIn, isServed, type RulesId } from '../../rules/rule-sets.ts';
import { type BoxId, MAX_BOXES } from '../../rules/rules.ts';
import type { CardSummary } from './card-summary.ts';
import { type Ending, type Endings, endingsAt, isAmong, markLegalBoxes } from './endings.ts';
import { FIRST_ROLL, KEEPS, keeps, ROLLS } from './keeps.ts';

/**
 * One card's turn, solved for every roll. The kernel works in the same way, but keeps only the
 * value of the whole turn.
 */
export interface TurnPlan {
  readonly rulesId: RulesId;
  readonly boxes: readonly BoxId[];
  readonly endings: Endings;
  readonly endingValues: readonly number[];
  /** By the rolls that are left, from 0: the id of each roll's best ending. */
  readonly written: readonly (readonly number[])[];
  /** By the rolls that are left, from 1: what each keep is worth. */
  readonly keepValues: readonly (readonly number[])[];
  /**
   * By the rolls that are left, from 1: for each keep, the number of the best keep within it.
   * Keeping all five dice means writing them in a box.
   */
  readonly bestKeeps: readonly (readonly number[])[];
}

/** Gives each keep the mean of the keeps with one more die. */
function takeMeans(values: number[]): number[] {
  const { withOneMore } = keeps();
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    const more = withOneMore[keep];
    let total = 0;
    for (let face = 0; face < 6; face++) total += values[more[face]];
    values[keep] = total / 6;
  }
  return values.slice();
}

/** Gives each keep the value of the best keep within it, and returns which that is. */
function takeBests(values: number[]): number[] {
  const { withOneLess } = keeps();
  const bestKeep = [0];
  for (let keep = 1; keep < KEEPS; keep++) {
    const less = withOneLess[keep];
    let best = keep;
    for (let die = 0; die < less.length; die++)
      if (values[less[die]] > values[best]) best = less[die];
    values[keep] = values[best];
    bestKeep.push(best === keep ? keep : bestKeep[best]);
  }
  return bestKeep;
}

const legal = new Uint16Array(ROLLS);

function bestEndings(byBox: Uint16Array, values: readonly number[]): number[] {
  return keeps().rolls.map((_, roll) => {
    let best = -1;
    for (let place = 0; legal[roll] >> place; place++) {
      if (!(legal[roll] & (1 << place))) continue;
      const id = byBox[roll * MAX_BOXES + place];
      if (best < 0 || values[id] > values[best]) best = id;
    }
    return best;
  });
}

export function planTurn(
  { stages, stage }: CardSummary,
  worth: (ending: Ending) => number,
): TurnPlan {
  const endings = endingsAt(stages, stage);
  const due = stages.due(stage);
  const endingValues = endings.all.map((ending) => (isAmong(due, ending) ? worth(ending) : 0));
  markLegalBoxes(legal, stages, stage);
  const usual = bestEndings(endings.byBox, endingValues);
  const served = endings.servedByBox ? bestEndings(endings.servedByBox, endingValues) : usual;
  const written = range(stages.rolls).map((left) =>
    isServed(stages.rulesId, left) ? served : usual,
  );
  const values = new Array<number>(KEEPS).fill(-Infinity);
  const bestKeeps: number[][] = [];
  const keepValues = written.map((ids, rollsLeft) => {
    for (let roll = 0; roll < ROLLS; roll++) values[FIRST_ROLL + roll] = endingValues[ids[roll]];
    if (rollsLeft > 0) bestKeeps.push(takeBests(values));
    return takeMeans(values);
  });
  const { rulesId } = stages;
  return {
    rulesId,
    boxes: boxesIn(rulesId),
    endings,
    endingValues,
    written,
    keepValues,
    bestKeeps,
  };
}

function endingId(
  { rulesId, boxes, endings }: TurnPlan,
  box: BoxId,
  dice: Dice,
  rollsLeft: number,
): number {
  const byBox = (isServed(rulesId, rollsLeft) && endings.servedByBox) || endings.byBox;
  return byBox[(keeps().find(dice) - FIRST_ROLL) * MAX_BOXES + boxes.indexOf(box)];
}

export function playWorth(plan: TurnPlan, play: Play, dice: Dice, rollsLeft: number): number {
  return 'keep' in play
    ? plan.keepValues[rollsLeft - 1][keeps().find(play.keep)]
    : plan.endingValues[endingId(plan, play.box, dice, rollsLeft)];
}

interface TurnEnd {
  readonly ending: Ending;
  readonly odds: number;
}

/** How the turn may end after a play, if the rest of it follows the plan. */
export function turnEnds(plan: TurnPlan, play: Play, dice: Dice, rollsLeft: number): TurnEnd[] {
  const { all } = plan.endings;
  if ('box' in play) return [{ ending: all[endingId(plan, play.box, dice, rollsLeft)], odds: 1 }];
  const { find, withOneMore } = keeps();
  const endingOdds = all.map(() => 0);
  // How likely the dice in hand are to be each keep.
  const odds = new Float64Array(KEEPS);
  odds[find(play.keep)] = 1;
  for (let left = rollsLeft - 1; left >= 0; left--) {
    for (let keep = 0; keep < FIRST_ROLL; keep++) {
      for (const more of withOneMore[keep]) odds[more] += odds[keep] / 6;
      odds[keep] = 0;
    }
    for (let roll = FIRST_ROLL; roll < KEEPS; roll++) {
      const kept = left > 0 ? plan.bestKeeps[left - 1][roll] : roll;
      if (kept === roll) endingOdds[plan.written[left][roll - FIRST_ROLL]] += odds[roll];
      else odds[kept] += odds[roll];
      odds[roll] = 0;
    }
  }
  return all
    .filter(({ id }) => endingOdds[id] > 0)
    .map((ending) => ({ ending, odds: endingOdds[ending.id] }));
}

/**
 * Gives each keep's expected `measure` of the final dice, when playing only for that measure. If
 * the measure is 1 or 0, that is the chance of making a pattern.
 */
export function planFor(
  measure: (dice: Dice) => number,
  rollsLeft: number,
): (keep: Dice) => number {
  const { rolls, find } = keeps();
  const final = rolls.map(measure);
  const values = new Array<number>(KEEPS).fill(-Infinity);
  for (let left = 0; left < rollsLeft; left++) {
    values.splice(FIRST_ROLL, ROLLS, ...final);
    if (left > 0) takeBests(values);
    takeMeans(values);
  }
  return (keep) => values[find(keep)];
}
