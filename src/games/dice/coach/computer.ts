import type { Assets } from '../../../core/game.ts';
import { best, sum } from '../../../core/lists.ts';
import { memoize, memoizeLast } from '../../../core/memo.ts';
import type { Level } from '../../../core/players.ts';
import { type Dice, longestRun } from '../rules/dice.ts';
import { isStraight, pointsFor } from '../rules/patterns.ts';
import type { Move } from '../rules/play.ts';
import {
  isContested,
  isLastTurn,
  legalPlays,
  offers,
  type Play,
  type Position,
  totalToBeat,
} from '../rules/position.ts';
import { type RulesId, rulesOf } from '../rules/rule-sets.ts';
import type { BestPlay } from '../rules/rules.ts';
import { boxRule, gainOf, legalBoxes, type Scorecard } from '../rules/scorecard.ts';
import { moveFor, type View } from '../rules/view.ts';
import { bestChoice, type Choice, rankByPoints } from './choices.ts';
import { commonest, pupilPlay } from './principles.ts';
import { cardKey, summarizeCard } from './solver/card-summary.ts';
import { keeps } from './solver/keeps.ts';
import { planFor, planTurn, playWorth } from './solver/plan.ts';
import { solverFor } from './solver/solver.ts';

/**
 * A beginner chases whatever the dice suggest, takes the most points on offer, and stops at 18 or
 * at a straight.
 */
export function easy(position: Position): Play {
  const { card, dice, rollsLeft } = position;
  const { box, points } = best(offers(position), gainOf);
  const isContent = points >= 18 || (points > 0 && isStraight(boxRule(card.rulesId, box)));
  if (rollsLeft === 0 || isContent) return { box };
  const run = longestRun(dice);
  if (run.length === 4 && legalBoxes(card, dice).some(isStraight)) return { keep: run };
  const face = commonest(dice);
  const keep = dice.filter((die) => die === face);
  return keep.length === 5 ? { box } : { keep };
}

/**
 * Each box's par, which is what a casual player thinks a fair score. It mixes the mean of a turn
 * spent on the box with the most that the box can pay. The upper boxes all share one par.
 */
const parsIn = memoize((rulesId: RulesId): number[] => {
  const { boxes, rolls } = rulesOf(rulesId);
  const pars = boxes.map((box) => {
    const pays = (dice: Dice): number => (box.after ? 0.25 : 1) * pointsFor(box, dice);
    return 0.45 * planFor(pays, rolls)([]) + 0.3 * Math.max(...keeps().rolls.map(pays));
  });
  const upper = pars.filter((_, place) => boxes[place].face);
  return pars.map((par, place) => (boxes[place].face ? sum(upper) / upper.length : par));
}, 20);

const planForPar = memoizeLast((card: Scorecard) => {
  const pars = parsIn(card.rulesId);
  return planTurn(summarizeCard(card), ({ place, gain }) => gain - pars[place]);
}, cardKey);

/**
 * Picks the play that most beats each box's par. It looks only one roll ahead, and ignores the
 * upper bonus.
 */
function normal(position: Position): Play {
  const { card, dice, rollsLeft } = position;
  const plan = planForPar(card);
  return best(legalPlays(position), (play) =>
    playWorth(plan, play, dice, 'keep' in play ? 1 : rollsLeft),
  );
}

/**
 * Plays for points, except on the game's last turn. There it plays to beat the best total, or else
 * to tie it.
 */
function hard(position: Position, assets: Assets): Play {
  const solver = solverFor(assets);
  const { card, dice, rollsLeft } = position;
  const alone = { card, dice, rollsLeft };
  if (!isContested(position) || !isLastTurn(position)) return rankByPoints(solver, alone)[0].play;
  const toBeat = (target: number): Choice => bestChoice(rankByPoints(solver, { ...alone, target }));
  const toWin = toBeat(totalToBeat(position));
  return (toWin.chance > 0 ? toWin : toBeat(totalToBeat(position) - 1)).play;
}

/** Plays to win, however long the odds. */
function master(position: Position, assets: Assets): Play {
  return bestChoice(rankByPoints(solverFor(assets), position)).play;
}

/** A rule set comes with its `bestPlay`, so only a family's card needs the solver. */
const bestPlayOf = (rulesId: RulesId, assets: Assets): BestPlay =>
  rulesOf(rulesId).bestPlay ?? solverFor(assets).bestPlay(rulesId);

const COMPUTERS: Record<Level, (position: Position, assets: Assets) => Play> = {
  easy,
  normal,
  pupil: (position, assets) =>
    pupilPlay({ ...position, ...bestPlayOf(position.card.rulesId, assets) }),
  hard,
  master,
};

export function choosePlay(level: Level, position: Position, assets: Assets): Play {
  return position.dice.length > 0 ? COMPUTERS[level](position, assets) : { keep: [] };
}

export default function chooseMove(level: Level, view: View, assets: Assets): Move {
  if (view.awaitedTarget)
    return { type: 'targets', targets: bestPlayOf(view.rulesId, assets).targets };
  return moveFor(choosePlay(level, view, assets), view);
}
