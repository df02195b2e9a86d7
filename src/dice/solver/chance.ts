import { sum } from '../../core/lists.ts';
import { BOXES, score } from '../boxes.ts';
import { type RuleSet, UPPER_BONUS, UPPER_BONUS_AT, YAHTZEE_BONUS } from '../scorecard.ts';
import { ROLLS } from './keeps.ts';
import type { Kernel } from './kernel.ts';
import type { Forecast } from './points.ts';
import { type Question, reach, solve } from './table.ts';
import { bitOf, FIFTY, STAGE, type Stage, type Tally, upperToCome } from './tally.ts';

const MOST_IN_BOX = BOXES.map((box) => Math.max(...ROLLS.map((dice) => score(box, dice))));

/** No less than the most that the open boxes can add, the upper bonus aside. */
function mostToCome(stage: Stage): number {
  const bonus = stage & (FIFTY | bitOf('yahtzee')) ? YAHTZEE_BONUS : 0;
  return sum(MOST_IN_BOX.map((most, place) => (stage & (1 << place) ? most + bonus : 0)));
}

const UPPER_SHIFT = 14;

/** Upper totals that have won the bonus are one state, and so are those that have lost it. */
export function stateOf(rules: RuleSet, stage: Stage, upper: number): number {
  const bonusAt = UPPER_BONUS_AT[rules];
  const counted = upper + upperToCome(stage) < bonusAt ? 0 : Math.min(upper, bonusAt);
  return stage | (counted << UPPER_SHIFT);
}

/** A state is a stage with its upper total, and a lane is the total less the target. */
export function chanceQuestion(rules: RuleSet, from: Tally, target: number): Question {
  const lead = from.total - target;
  const bonusFor = (upper: number): number => (upper >= UPPER_BONUS_AT[rules] ? UPPER_BONUS : 0);
  return {
    rules,
    start: { state: stateOf(rules, from.stage, from.upper), lowest: lead, highest: lead },
    next: (state, { flips, upperGain }) =>
      stateOf(rules, (state & STAGE) ^ flips, (state >> UPPER_SHIFT) + upperGain),
    shift: (ending) => ending.gain,
    reward: () => 0,
    window: (state) => [
      -mostToCome(state) - bonusFor((state >> UPPER_SHIFT) + upperToCome(state)),
      1 - bonusFor(state >> UPPER_SHIFT),
    ],
    prize: 1,
  };
}

/** Under a second of work. Any card with six boxes open needs far less. */
const MAX_BLOCKS = 80_000;

/** The chance of beating the target under best play for it, unless that is too much work yet. */
export function solveChance(
  kernel: Kernel,
  rules: RuleSet,
  from: Tally,
  target: number,
): Forecast | undefined {
  const question = chanceQuestion(rules, from, target);
  const { rows, blocks } = reach(kernel, question, MAX_BLOCKS);
  if (blocks > MAX_BLOCKS) return undefined;
  const table = solve(kernel, question, rows);
  return {
    rules,
    covers: ({ stage, upper, total }) => table.covers(stateOf(rules, stage, upper), total - target),
    of: ({ stage, upper, total }) => table.valueAt(stateOf(rules, stage, upper), total - target),
  };
}
