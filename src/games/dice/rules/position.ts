import { range } from '../../../core/lists.ts';
import { type Dice, isFiveAlike, signature } from './dice.ts';
import { isServed, rulesOf } from './rule-sets.ts';
import type { BoxId } from './rules.ts';
import {
  type BoxScore,
  cardTotal,
  legalBoxes,
  legalScores,
  openBoxes,
  type Scorecard,
} from './scorecard.ts';

/** A card and what it plays against: a target or rivals. With neither, it plays only for points. */
export interface Contest {
  readonly card: Scorecard;
  readonly target?: number;
  /** In the order that they play next. */
  readonly rivals?: readonly Scorecard[];
}

/** All that a decision depends on. */
export interface Position extends Contest {
  readonly dice: Dice;
  readonly rollsLeft: number;
}

/** What a player can do with the dice: keep some and roll the rest, or write them in a box. */
export type Play = { readonly keep: Dice } | { readonly box: BoxId };

export function isSamePlay(a: Play, b: Play): boolean {
  if ('box' in a) return 'box' in b && a.box === b.box;
  return 'keep' in b && a.keep.join() === b.keep.join();
}

/** Each set of slots that can be kept, as a bit mask. Keeping all five (31) is left out. */
const SHORT_OF_FIVE = range(31);

/**
 * Every box that the dice may go in, and then every different set of dice to keep. Before the first
 * roll the only play is to keep none.
 */
export function legalPlays({ card, dice, rollsLeft }: Position): Play[] {
  if (dice.length === 0) return [{ keep: [] }];
  const boxes = legalBoxes(card, dice).map(({ id }) => ({ box: id }));
  if (rollsLeft === 0) return boxes;
  const keeps = new Map<number, Play>();
  for (const bits of SHORT_OF_FIVE) {
    const keep = dice.filter((_, slot) => (bits >> slot) & 1);
    const key = signature(keep);
    if (!keeps.has(key)) keeps.set(key, { keep: keep.sort() });
  }
  return [...boxes, ...keeps.values()];
}

/** What each box that the dice may go in would pay. */
export function offers({ card, dice, rollsLeft }: Position): BoxScore[] {
  return dice.length > 0 ? legalScores(card, dice, isServed(card.rulesId, rollsLeft)) : [];
}

/** The box must be one that the dice may go in. */
export const offerIn = (position: Position, box: BoxId): BoxScore =>
  offers(position).find((offer) => offer.box === box) as BoxScore;

export function isContested({ target, rivals = [] }: Contest): boolean {
  return target !== undefined || rivals.length > 0;
}

/** Whether the dice on the table have just won the game for the seat that rolled them. */
export function isWonServed({ card, rivals = [], dice, rollsLeft }: Position): boolean {
  const { servedWins = false } = rulesOf(card.rulesId);
  return servedWins && rivals.length > 0 && isServed(card.rulesId, rollsLeft) && isFiveAlike(dice);
}

/** The target, or else the best of the rivals' totals as they stand. */
export function totalToBeat({ target, rivals = [] }: Contest): number {
  return target ?? Math.max(...rivals.map(cardTotal));
}

/** Whether the card's next box is the last of the whole game. */
export function isLastTurn({ card, rivals = [] }: Contest): boolean {
  return openBoxes(card).length === 1 && rivals.every((rival) => openBoxes(rival).length === 0);
}
