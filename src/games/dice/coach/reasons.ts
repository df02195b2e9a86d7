// Why one play is better than another, in terms that a player can check on the table.

import { best } from '../../../core/lists.ts';
import { countFace, type Dice } from '../rules/dice.ts';
import { isFullHouse, isStraight, pointsFor, type Terms } from '../rules/patterns.ts';
import {
  isContested,
  isLastTurn,
  offerIn,
  offers,
  type Play,
  type Position,
  totalToBeat,
} from '../rules/position.ts';
import { rulesOf, usualIn } from '../rules/rule-sets.ts';
import type { BoxId, BoxRule } from '../rules/rules.ts';
import {
  type BoxScore,
  bonusLacks,
  boxesDue,
  boxRule,
  cardTotal,
  gainOf,
  possiblePoints,
  type Scorecard,
  upperBonus,
  upperToCome,
  upperTotal,
  write,
} from '../rules/scorecard.ts';
import { SACRIFICE } from './by-points.ts';
import { type Choice, isLikelier } from './choices.ts';
import { aimsOf, type Goal } from './goals.ts';
import { addsDice } from './principles.ts';
import { after, summarizeCard } from './solver/card-summary.ts';
import { planFor, planTurn, playWorth, type TurnPlan } from './solver/plan.ts';
import type { Solver } from './solver/solver.ts';

export interface OtherKeep {
  readonly keep: Dice;
  readonly value: number;
}

export type Reason =
  /** The play rolls for a `goal`. `against` is how well another keep would do at that goal. */
  | { readonly type: 'goal'; readonly goal: Goal; readonly against?: OtherKeep }
  /** The play isn't the best try for any one box, but is a good try for these `boxes`. */
  | { readonly type: 'goodTry'; readonly boxes: readonly BoxId[] }
  /** On the game's last turn, the play has this `chance` of the `points` that are needed to win. */
  | { readonly type: 'needs'; readonly points: number; readonly chance: number }
  /** These give up points to win more often: by going for a `box`, or by keeping it open. */
  | { readonly type: 'risk' | 'safe' | 'keepToWin'; readonly box: BoxId }
  | { readonly type: 'earnsBonus'; readonly points: number }
  | { readonly type: 'towardBonus'; readonly face: number; readonly count: number }
  /** The play leaves `box` open, which can still supply the points that the upper bonus `lacks`. */
  | { readonly type: 'savesForBonus'; readonly box: BoxId; readonly lacks: number }
  /** The other play would use an upper `box` for only `count` dice. */
  | { readonly type: 'wastes'; readonly box: BoxId; readonly face: number; readonly count: number }
  /**
   * The play saves `box`, which `pays` less now than its `usual` score. `isCheap` means that the
   * box written instead never pays much.
   */
  | {
      readonly type: 'saves';
      readonly box: BoxId;
      readonly pays: number;
      readonly usual: number;
      readonly isCheap: boolean;
    }
  /**
   * Writing the last upper `box` now `pays` too little: a `total` under the bonus's threshold `at`.
   */
  | {
      readonly type: 'shortOfBonus';
      readonly box: BoxId;
      readonly pays: number;
      readonly total: number;
      readonly at: number;
    }
  /** The play rerolls dice that already fit `box`: for higher ones, or to keep the box open. */
  | { readonly type: 'couldPayMore' | 'anotherTurn'; readonly box: BoxId }
  /**
   * The play rerolls, for another `hope`, dice that already fit `box` (`canWait`), or matching dice
   * whose upper `box` is filled (`isFilled`).
   */
  | { readonly type: 'canWait' | 'isFilled'; readonly box: BoxId; readonly hope: Reason }
  | { readonly type: 'paysMore'; readonly box: BoxId; readonly points: number }
  /** These explain why the box written is better than the other play's `box`. */
  | {
      readonly type: 'setsBack' | 'neededForBonus' | 'forBadRoll' | 'easier' | 'moreUse';
      readonly box: BoxId;
    }
  | {
      readonly type:
        | 'wins'
        | 'surePoints'
        | 'onlyBox'
        | 'paysMost'
        | 'cheapestZero'
        | 'goodEnough'
        | 'cantImprove'
        | 'bestOnAverage'
        | 'hopeless';
    };

interface Comparison {
  readonly position: Position;
  /** The plan that ranked the plays. */
  readonly plan: TurnPlan;
  readonly better: Choice;
  /** The choices that `better` is compared with: in a hint all the rest, or else the one played. */
  readonly others: readonly Choice[];
  readonly isHint: boolean;
  usualOf(box: BoxId): number;
}

/** Two values that differ by less than this are the same but for rounding. */
const ROUNDING = 1e-9;
/** Goals that come off less often than these are named only if there is no likelier one. */
const FAIR_SHOT = 0.15;
const LONG_SHOT = 0.05;
/** A goal that comes off less often than this can't be called a safe one. */
const SAFE_TRY = 0.3;
/** A box that usually pays no more than this is cheap to give up. */
const CHEAP = 5;

const keepsIn = (choices: readonly Choice[]): Dice[] =>
  choices.flatMap(({ play }) => ('keep' in play ? [play.keep] : []));

function lastTurnReason({ position, better, others }: Comparison, keep: Dice): Reason | undefined {
  const { card, rollsLeft } = position;
  if (!isContested(position) || !isLastTurn(position)) return undefined;
  if (!others.some((other) => isLikelier(better, other))) return undefined;
  const from = summarizeCard(card);
  const toBeat = totalToBeat(position);
  const plan = planTurn(from, (ending) => Number(after(from, ending).total > toBeat));
  const chanceOf = (kept: Dice): number => playWorth(plan, { keep: kept }, [], rollsLeft);
  const chance = chanceOf(keep);
  const isBest = keepsIn(others).every((other) => chanceOf(other) < chance + ROUNDING);
  // With the upper bonus still to earn, the points that are needed aren't those of the box.
  if (chance === 0 || !isBest || bonusLacks(card)) return undefined;
  return { type: 'needs', points: toBeat + 1 - from.total, chance };
}

function rollingReason(comparison: Comparison, keep: Dice): Reason {
  const { plan, position, others, isHint } = comparison;
  const otherKeeps = keepsIn(others);
  const aims = aimsOf(plan, position, keep);
  const favoured = aims.filter(({ goal, valueFor }) => {
    const leads = otherKeeps.map((other) => goal.value - valueFor(other));
    const isPointless = goal.type === 'face' && goal.count === 1 && keep.length > 0;
    return (
      !isPointless &&
      leads.every((lead) => lead > -ROUNDING) &&
      (leads.length === 0 || leads.some((lead) => lead > ROUNDING))
    );
  });
  // Anyone who keeps two or three sixes would say that they are going for Sixes.
  const chosen =
    favoured.find(
      ({ goal }) => goal.type === 'face' && goal.count === keep.length + 1 && goal.count < 5,
    ) ??
    favoured.find(({ goal }) => goal.value >= FAIR_SHOT) ??
    favoured.find(({ goal }) => goal.value >= LONG_SHOT) ??
    favoured.at(0);
  if (chosen) {
    const [other] = isHint ? [] : otherKeeps;
    const against = other && { keep: other, value: chosen.valueFor(other) };
    return { type: 'goal', goal: chosen.goal, against };
  }
  const likely = aims
    .filter(({ goal }) => goal.value >= LONG_SHOT && goal.type !== 'fiveAlike')
    .map(({ goal }) => goal.box);
  return likely.length > 0
    ? { type: 'goodTry', boxes: likely.slice(0, 2) }
    : { type: 'bestOnAverage' };
}

/** The chance that a whole turn spent on a box scores in it. */
function easeOf({ rulesId }: Scorecard, box: Terms): number {
  return planFor((dice) => Number(pointsFor(box, dice) > 0), rulesOf(rulesId).rolls)([]);
}

/** What the upper bonus has to do with writing `own` and not `other`, if anything. */
function bonusReason(card: Scorecard, own: BoxScore, other?: BoxScore): Reason | undefined {
  const lacks = bonusLacks(card);
  if (!lacks) return undefined;
  const earned = (entry?: BoxScore): number => (entry ? upperBonus(write(card, entry)) : 0);
  if (earned(own) > earned(other)) return { type: 'earnsBonus', points: earned(own) };
  // A bonus that needs over four dice in every box is all but lost, and explains nothing.
  if (lacks > upperToCome(card, 4) || !bonusLacks(write(card, own))) return undefined;
  const [face, otherFace] = [own, other].map(
    (entry) => entry && boxRule(card.rulesId, entry.box).face,
  );
  if (face && own.points >= 3 * face)
    return { type: 'towardBonus', face, count: own.points / face };
  if (!other || !otherFace || earned(other) > 0) return undefined;
  const { box, points } = other;
  const after = write(card, other);
  if (upperToCome(after, 1) === 0) {
    const [total, at] = [upperTotal(after), upperTotal(card) + lacks];
    return { type: 'shortOfBonus', box, pays: points, total, at };
  }
  if (lacks <= 3 * otherFace)
    return { type: 'savesForBonus', box, lacks: lacks - (face ? own.points : 0) };
  if (!bonusLacks(after)) return { type: 'neededForBonus', box };
  const count = points / otherFace;
  if (count === 0 || count >= 3) return undefined;
  // It would sound odd to call one box wasted while using another like it on as few dice.
  if (!face || face < 3) return { type: 'wastes', box, face: otherFace, count };
  return 3 * otherFace - points > 3 * face - own.points ? { type: 'setsBack', box } : undefined;
}

/** Why to write `own` and not `other`, the upper bonus apart. */
function boxReason(
  { position: { card }, usualOf }: Comparison,
  own: BoxScore,
  other: BoxScore,
): Reason {
  const { box, points: pays } = other;
  if (gainOf(own) > gainOf(other))
    return { type: 'paysMore', box, points: gainOf(own) - gainOf(other) };
  const [ownRule, otherRule] = [own, other].map((entry) => boxRule(card.rulesId, entry.box));
  const usual = usualOf(box);
  if (own.points < pays && pays < usual)
    return {
      type: 'saves',
      box,
      pays,
      usual,
      isCheap: Math.max(own.points, usualOf(own.box)) <= CHEAP,
    };
  if (otherRule.needs?.type === 'anything') return { type: 'forBadRoll', box };
  const isEasier =
    !ownRule.face && !otherRule.face && easeOf(card, otherRule) > easeOf(card, ownRule);
  return { type: isEasier ? 'easier' : 'moreUse', box };
}

/** Why to write now, with rolls left. */
function stoppingReason(card: Scorecard, own: BoxScore): Reason {
  const mayPayMore = ({ id }: BoxRule): boolean =>
    possiblePoints(card, id).some((points) => points > gainOf(own));
  return { type: boxesDue(card).toReversed().some(mayPayMore) ? 'goodEnough' : 'cantImprove' };
}

function writingReason(comparison: Comparison, own: BoxScore): Reason {
  const { position, better, others, isHint } = comparison;
  const { card, target } = position;
  const isDecided = target !== undefined || (isContested(position) && isLastTurn(position));
  const isAtStake = others.some((other) => isLikelier(better, other));
  if (isDecided && isAtStake && cardTotal(write(card, own)) > totalToBeat(position))
    return { type: 'wins' };
  if (others.length === 0) return { type: 'onlyBox' };
  const isLevel = others.every(({ expected }) => Math.abs(expected - better.expected) < ROUNDING);
  if (isLevel && position.rollsLeft > 0 && gainOf(own) === 0) return { type: 'hopeless' };
  const boxes = others.flatMap(({ play }) => ('box' in play ? offerIn(position, play.box) : []));
  if (boxes.length === 0) return bonusReason(card, own) ?? stoppingReason(card, own);
  // A beginner's eye goes to the box that pays most now, so that is the one to explain away.
  const entry = best(boxes, gainOf);
  const bonus = bonusReason(card, own, entry);
  const paysMost = isHint && gainOf(own) > gainOf(entry);
  if (paysMost && bonus?.type !== 'earnsBonus' && bonus?.type !== 'towardBonus')
    return position.rollsLeft > 0 ? stoppingReason(card, own) : { type: 'paysMost' };
  if (bonus) return bonus;
  if (boxes.length > 1 && gainOf(entry) === 0) return { type: 'cheapestZero' };
  return boxReason(comparison, own, entry);
}

/** Why to give up points against the `richer` play. A seat that expects to lose is `behind`. */
function winningReason(comparison: Comparison, richer: Play, behind: boolean): Reason | undefined {
  const { plan, position, better } = comparison;
  const { play } = better;
  if ('box' in play) {
    if ('keep' in richer) return { type: 'surePoints' };
    const [own, other] = [play, richer].map(({ box }) => offerIn(position, box));
    if (gainOf(own) > gainOf(other) && !behind) return { type: 'surePoints' };
    return bonusReason(position.card, own, other) ?? { type: 'keepToWin', box: richer.box };
  }
  const aim = aimsOf(plan, position, play.keep).find(({ goal, valueFor }) =>
    'box' in richer ? goal.box !== richer.box : goal.value > valueFor(richer.keep) + ROUNDING,
  );
  // To go for an upper box is neither bold nor careful, and its own odds say more.
  if (!aim || aim.goal.type === 'face') return undefined;
  const { box, value } = aim.goal;
  // The expected score and the chance of winning can disagree on who is behind. Then the play can't
  // be called either risky or safe.
  if (behind !== better.chance < 0.5) return undefined;
  if (behind) return { type: 'risk', box };
  return value >= SAFE_TRY ? { type: 'safe', box } : undefined;
}

/**
 * Extends the reason `hope` if the keep breaks up a full house or a straight, or rerolls matching
 * dice that the other play keeps. A player would wonder about either.
 */
function withWhatItRolls({ position, others }: Comparison, keep: Dice, hope: Reason): Reason {
  const { card } = position;
  const made = offers(position).find(({ box, points }) => {
    const rule = boxRule(card.rulesId, box);
    return points > 0 && (isFullHouse(rule) || isStraight(rule)) && pointsFor(rule, keep) === 0;
  });
  const isForTheSame = hope.type === 'goal' && hope.goal.box === made?.box;
  if (made && !isForTheSame) return { type: 'canWait', box: made.box, hope };
  if (made)
    return {
      type: addsDice(boxRule(card.rulesId, made.box)) ? 'couldPayMore' : 'anotherTurn',
      box: made.box,
    };
  const [other = []] = others.length === 1 ? keepsIn(others) : [];
  const upper = rulesOf(card.rulesId).boxes.find(({ face }) => face && face === other[0]);
  const isRolled =
    other.length > 1 && countFace(other, other[0]) === other.length && !keep.includes(other[0]);
  if (!upper || !isRolled || !(upper.id in card.boxes)) return hope;
  return {
    type: 'isFilled',
    box: upper.id,
    hope: hope.type === 'goal' ? { type: 'goal', goal: hope.goal } : hope,
  };
}

/** Why the first of some ranked choices beats the one `played`, or in a hint all the rest. */
export function explain(
  solver: Solver,
  position: Position,
  [better, ...rest]: readonly Choice[],
  played?: Choice,
): Reason {
  const others = played ? [played] : rest;
  const { card, target, rivals = [] } = position;
  const { play } = better;
  const richer = others.filter(({ expected }) => expected >= better.expected + SACRIFICE);
  // Explain with the plan for points, unless the play gives up points in order to win.
  const plan = (richer.length > 0 && solver.forWinning(position)) || solver.forPoints(card);
  const usualOf = (box: BoxId): number => usualIn(card.rulesId, solver.bestPlay(card.rulesId), box);
  const comparison = { position, plan, better, others, isHint: !played, usualOf };
  const plain =
    'box' in play
      ? writingReason(comparison, offerIn(position, play.box))
      : (lastTurnReason(comparison, play.keep) ?? rollingReason(comparison, play.keep));
  if (plain.type === 'wins' || plain.type === 'needs') return plain;
  const richest = richer.length > 0 && best(richer, ({ expected }) => expected);
  const toBeat = (): number => target ?? Math.max(...rivals.map(solver.expected));
  const reason =
    (richest && winningReason(comparison, richest.play, richest.expected <= toBeat())) || plain;
  return 'keep' in play ? withWhatItRolls(comparison, play.keep, reason) : reason;
}
