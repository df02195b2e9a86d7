// The principles of good play. They look at the dice and the card, and never ahead.

import { best, range, sum } from '../../../core/lists.ts';
import { firstToApply, type Principle } from '../../../core/principle.ts';
import { countFace, type Dice, FACES, isFiveAlike, longestRun } from '../rules/dice.ts';
import { upperWith } from '../rules/own-card.ts';
import { isFullHouse, isStraight, needsFiveAlike, type Terms } from '../rules/patterns.ts';
import { offers, type Play, type Position } from '../rules/position.ts';
import { isServed, type RulesId, rulesOf, usualIn } from '../rules/rule-sets.ts';
import type { BestPlay, BoxRule } from '../rules/rules.ts';
import { type BoxScore, bonusLacks, boxesDue, boxRule, gainOf } from '../rules/scorecard.ts';

type Offer = BoxScore & BoxRule;

/** All that the principles look at. */
export type Situation = Position & Pick<BestPlay, 'usual'>;

const offersIn = (position: Position): Offer[] =>
  offers(position).map((offer) => ({ ...offer, ...boxRule(position.card.rulesId, offer.box) }));

const overUsual = (position: Situation, offer: Offer): number =>
  gainOf(offer) - usualIn(position.card.rulesId, position, offer.box);

const hasOpen = ({ card }: Position, isWanted: (box: Terms) => boolean): boolean =>
  boxesDue(card).some(isWanted);

const isOpenFace = (position: Position, wanted: number): boolean =>
  hasOpen(position, ({ face }) => face === wanted);

const needsAlike = ({ needs }: Terms): boolean => needs?.type === 'alike';
const needsPair = ({ needs }: Terms): boolean => needs?.type === 'alike' && Boolean(needs.andPair);
const takesAnyRun = ({ needs }: Terms): boolean => needs?.type === 'inARow';
const paysFixed = ({ pays }: Terms): boolean => typeof pays === 'number';
export const addsDice = ({ pays }: Terms): boolean => typeof pays === 'string';

function diceInPattern({ needs }: Terms): number {
  if (needs?.type === 'alike') return needs.count + (needs.andPair ? 2 : 0);
  if (needs?.type === 'inARow') return needs.count;
  return needs?.type === 'exactly' ? needs.dice.length : 0;
}

/** A box that is worth taking as soon as its pattern is made. */
export const isHard = (box: Terms): boolean =>
  isFullHouse(box) || (paysFixed(box) && diceInPattern(box) > 3);

const keeping = (keep: Dice): Play[] => (keep.length < 5 ? [{ keep: keep.toSorted() }] : []);

const keepingFace = ({ dice }: Position, face: number): Play[] =>
  keeping(dice.filter((die) => die === face));

const writingBest = (choices: readonly Offer[], worth: (offer: Offer) => number): Play[] =>
  choices.length > 0 ? [{ box: best(choices, worth).box }] : [];

/** The face that most dice show. On a tie, the higher. */
export const commonest = (dice: Dice, faces = FACES): number =>
  best(faces.toReversed(), (face) => countFace(dice, face));

/** Whether two or more dice of a face lead anywhere on this card. */
function isWorthKeeping(position: Position, face: number): boolean {
  const { card, dice } = position;
  const count = countFace(dice, face);
  if (count < 2 || (count === 2 && face === 1 && bonusLacks(card))) return false;
  if (isOpenFace(position, face)) return true;
  if (count > 2) return hasOpen(position, (box) => needsAlike(box) && (face > 2 || paysFixed(box)));
  const isOpenPair = (other: number): boolean =>
    other > 1 && countFace(dice, other) > 1 && isOpenFace(position, other);
  const onlyAlikeCounts = boxesDue(card).every((box) => needsAlike(box) && paysFixed(box));
  return hasOpen(position, needsAlike) && !FACES.some(isOpenPair) && (face > 4 || onlyAlikeCounts);
}

function runsFor({ needs }: Terms): Dice[] {
  if (needs?.type === 'exactly') return [needs.dice];
  if (needs?.type !== 'inARow') return [];
  const runs = range(7 - needs.count).map((low) => FACES.slice(low, low + needs.count));
  return needs.also ? [...runs, needs.also] : runs;
}

/** For each run that would fill an open straight, the faces of it that are on the table. */
const piecesOfRuns = ({ card, dice }: Position): Dice[] =>
  boxesDue(card)
    .filter(isStraight)
    .flatMap(runsFor)
    .map((run) => run.filter((face) => dice.includes(face)).sort());

function threeFirst(position: Position): Play[] {
  const { card, dice, rollsLeft } = position;
  if (!isServed(card.rulesId, rollsLeft) || !bonusLacks(card)) return [];
  const face = commonest(dice);
  const isHouse = offersIn(position).some((offer) => isFullHouse(offer) && offer.points > 0);
  return isHouse && isOpenFace(position, face) ? keepingFace(position, face) : [];
}

function hardBox(position: Situation): Play[] {
  const { dice, rollsLeft } = position;
  const mayGrow = (offer: Offer): boolean =>
    isStraight(offer)
      ? hasOpen(position, (box) => takesAnyRun(box) && Number(box.pays) > offer.points)
      : needsAlike(offer) && !rulesOf(position.card.rulesId).isTopDown;
  const isMade = (offer: Offer): boolean =>
    (isFiveAlike(dice) && paysFixed(offer)) ||
    (isFullHouse(offer) && overUsual(position, offer) >= 0) ||
    (paysFixed(offer) && (rollsLeft === 0 || !mayGrow(offer)));
  return writingBest(
    offersIn(position).filter((offer) => offer.points > 0 && isHard(offer) && isMade(offer)),
    gainOf,
  );
}

function fourInARow(position: Position): Play[] {
  const run = longestRun(position.dice).slice(-4);
  if (run.length < 4) return [];
  const ways = piecesOfRuns(position).filter((piece) => piece.join() === run.join()).length;
  const hasPair = FACES.some((face) => isWorthKeeping(position, face));
  return ways > 1 || (ways > 0 && !hasPair && hasOpen(position, takesAnyRun)) ? keeping(run) : [];
}

/** Two pairs are high enough for a box that adds them up from this many points. */
const HIGH_PAIRS = 18;

function twoPairs(position: Position): Play[] {
  const { dice, rollsLeft } = position;
  const pairs = dice.filter((die) => countFace(dice, die) === 2);
  const takesThem = (box: Terms): boolean =>
    needsPair(box) && (paysFixed(box) || sum(pairs) >= HIGH_PAIRS);
  const applies = rollsLeft === 1 && pairs.length === 4 && hasOpen(position, takesThem);
  return applies ? keeping(pairs) : [];
}

function mostAlike(position: Position): Play[] {
  // On a top-down card, only the due upper box's own face can score, however many others match.
  if (rulesOf(position.card.rulesId).isTopDown && !hasOpen(position, needsAlike)) return [];
  const face = commonest(position.dice);
  const isOnlyHope = (): boolean =>
    hasOpen(position, needsFiveAlike) &&
    [openBox, noPair, highDice].every((moves) => moves(position).length === 0);
  return isWorthKeeping(position, face) || isOnlyHope() ? keepingFace(position, face) : [];
}

function openBox(position: Position): Play[] {
  const { card, dice } = position;
  const onlyFacesCount = boxesDue(card).every((box) => box.face || needsFiveAlike(box));
  const isHigh = (face: number): boolean => face > 2 || (face === 2 && countFace(dice, 2) > 1);
  const faces = FACES.filter(
    (face) => dice.includes(face) && isOpenFace(position, face) && (isHigh(face) || onlyFacesCount),
  );
  if (faces.length > 0) return keepingFace(position, commonest(dice, faces));
  return boxesDue(card).every(({ face }) => face) ? keeping([]) : [];
}

function noPair(position: Position): Play[] {
  const pieces = piecesOfRuns(position);
  if (pieces.length === 0 || (hasOpen(position, addsDice) && !hasOpen(position, takesAnyRun)))
    return [];
  const longest = Math.max(...pieces.map(({ length }) => length));
  return pieces
    .filter(({ length }) => length === longest)
    .map((piece) => (longest > 3 ? piece : piece.filter((face) => face > 1 && face < 6)))
    .flatMap((piece) => (piece.length > 0 ? keeping(piece) : []));
}

function highDice(position: Position): Play[] {
  const high = position.dice.filter((die) => die > (position.rollsLeft > 1 ? 4 : 3));
  return high.length > 0 && hasOpen(position, addsDice) ? keeping(high) : [];
}

function threeOfEach(position: Position): Play[] {
  if (!bonusLacks(position.card)) return [];
  return writingBest(
    offersIn(position).filter(({ face, points }) => face && points >= 3 * face),
    gainOf,
  );
}

const usualScore = (position: Situation): Play[] =>
  writingBest(
    offersIn(position).filter((offer) => overUsual(position, offer) > 0),
    (offer) => overUsual(position, offer),
  );

/**
 * What an offer loses: the points under the box's usual score. While the upper bonus is in play,
 * each die short of three in an upper box adds twice its face.
 */
function costOf(position: Situation, offer: Offer): number {
  const short = offer.face && bonusLacks(position.card) ? 3 * offer.face - offer.points : 0;
  return 2 * short - overUsual(position, offer);
}

/** `lateZero` needs at most `LATE_BOXES` boxes on offer, each of which costs `DEAR` or more. */
const LATE_BOXES = 7;
const DEAR = 6;

function lateZero(position: Situation): Play[] {
  const choices = offersIn(position);
  const isDear = choices.every((offer) => costOf(position, offer) >= DEAR);
  const hardest = choices.findLast(needsFiveAlike);
  return hardest && isDear && choices.length <= LATE_BOXES ? [{ box: hardest.box }] : [];
}

function badRoll(position: Situation): Play[] {
  const choices = offersIn(position);
  const isBad = choices.every((offer) => overUsual(position, offer) <= 0);
  return isBad ? writingBest(choices, (offer) => -costOf(position, offer)) : [];
}

type Moves = (position: Situation) => Play[];

/** With no rolls left, or with five alike that score, there is nothing more to roll for. */
const isTimeToWrite = (position: Position): boolean =>
  position.rollsLeft === 0 || (isFiveAlike(position.dice) && offers(position).some(gainOf));

const rolling =
  (moves: Moves): Moves =>
  (position) =>
    isTimeToWrite(position) ? [] : moves(position);

const writing =
  (moves: Moves): Moves =>
  (position) =>
    isTimeToWrite(position) ? moves(position) : [];

const LIST = [
  { id: 'three-first', moves: threeFirst },
  { id: 'hard-box', moves: hardBox },
  { id: 'four-in-a-row', moves: rolling(fourInARow) },
  { id: 'two-pairs', moves: twoPairs },
  { id: 'most-alike', moves: rolling(mostAlike) },
  { id: 'open-box', moves: rolling(openBox) },
  { id: 'no-pair', moves: rolling(noPair) },
  { id: 'high-dice', moves: rolling(highDice) },
  { id: 'three-of-each', moves: writing(threeOfEach) },
  { id: 'usual-score', moves: writing(usualScore) },
  { id: 'late-zero', moves: writing(lateZero) },
  { id: 'bad-roll', moves: writing(badRoll) },
] as const;

export type PrincipleId = (typeof LIST)[number]['id'];
export type DicePrinciple = Principle<Situation, Play, PrincipleId>;

/** Whether a principle can only be followed by knowing the boxes' usual scores. */
export const goesByUsual = (id: string | undefined): boolean =>
  id === 'usual-score' || id === 'bad-roll';

/**
 * A principle whose wording fits the solver's best play, even if its `moves` pick another. For
 * example, any box that is best for a bad roll counts as "where it loses least".
 */
export function principleInSpirit(position: Situation, play: Play): PrincipleId | undefined {
  if ('box' in play) return writing(badRoll)(position).length > 0 ? 'bad-roll' : undefined;
  const { keep } = play;
  if (keep.length === 0)
    return hasOpen(position, ({ face }) => Boolean(face)) ? 'open-box' : undefined;
  if (keep.every((face) => face === keep[0]) && isOpenFace(position, keep[0])) return 'open-box';
  const isStartOf = (piece: Dice): boolean => keep.every((face) => piece.includes(face));
  const isRun = keep.length > 2 && new Set(keep).size === keep.length;
  return isRun && piecesOfRuns(position).some(isStartOf) ? 'no-pair' : undefined;
}

/** The principles that are good advice under these rules, and that can come up in a game. */
export function principlesFor(rulesId: RulesId): readonly DicePrinciple[] {
  const { upperBonus, boxes, isTopDown } = rulesOf(rulesId);
  const has = (isWanted: (box: Terms) => boolean): boolean => boxes.some(isWanted);
  const hasChoice = !isTopDown && boxes.length > 1;
  // Three of each must earn the bonus, with at most one die more.
  const isBonusInReach = upperBonus && upperBonus.at <= upperWith(rulesOf(rulesId), 3) + 1;
  const holds: Record<PrincipleId, unknown> = {
    // A full house that pays the sum of its dice is left to the other principles.
    'three-first': hasChoice && upperBonus && has((box) => isFullHouse(box) && paysFixed(box)),
    'hard-box': has(isHard),
    'four-in-a-row': has((box) => isStraight(box) && runsFor(box)[0].length === 5),
    // With a bonus to earn and no box for two pairs, one pair does as well.
    'two-pairs':
      has(isFullHouse) && (!upperBonus || has((box) => needsPair(box) && !isFullHouse(box))),
    'most-alike': has((box) => (Boolean(box.face) && !isTopDown) || needsAlike(box)),
    'open-box': has(({ face }) => Boolean(face)),
    'no-pair': has(isStraight),
    'high-dice': has(addsDice),
    'three-of-each': hasChoice && isBonusInReach,
    'usual-score': hasChoice,
    'late-zero': hasChoice && has(needsFiveAlike),
    'bad-roll': hasChoice,
  };
  return LIST.filter(({ id }) => holds[id]);
}

/** Follows the first principle that applies. With none, rolls all five or takes the most points. */
export function pupilPlay(
  position: Situation,
  principles = principlesFor(position.card.rulesId),
): Play {
  const play = firstToApply(principles, position)?.move;
  if (play) return play;
  return isTimeToWrite(position) ? { box: best(offers(position), gainOf).box } : { keep: [] };
}
