import { listOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { type Dice, FACES, fiveOf } from '../rules/dice.ts';
import {
  isStraight,
  needsFiveAlike,
  type Pattern,
  type Payout,
  pointsFor,
} from '../rules/patterns.ts';
import { takesJoker } from '../rules/payments.ts';
import { offerIn, type Play, type Position } from '../rules/position.ts';
import { ownCardIn, type RulesId, ruleSetName, rulesOf } from '../rules/rule-sets.ts';
import type { BoxId, BoxRule } from '../rules/rules.ts';
import { type BoxScore, bonusLacks, boxRule, type Scorecard } from '../rules/scorecard.ts';
import { leaders, type View } from '../rules/view.ts';
import type { DiceWords } from './en.ts';
import { nameOfBox, type RuleSetWords } from './rule-sets.ts';
import { diceWords } from './words.ts';

export function boxName(text: Words, rulesId: RulesId, box: BoxId): string {
  return nameOfBox(diceWords(text), rulesId, box);
}

export function ruleSetWords(text: Words, rulesId: RulesId): RuleSetWords {
  const words = diceWords(text).ruleSets[ruleSetName(rulesId)];
  const renamed = rulesOf(rulesId).boxes.find(needsFiveAlike)?.name;
  return {
    ...words,
    title: ownCardIn(rulesId)?.name || words.title,
    cheer: renamed ? diceWords(text).cheerFor(renamed.toUpperCase()) : words.cheer,
  };
}

/** Whether the card has all six upper boxes, under their usual names. */
export const hasUsualUppers = (rulesId: RulesId): boolean =>
  rulesOf(rulesId).boxes.filter(({ face, name }) => face && !name).length === FACES.length;

export const upperBoxesName = (text: Words, rulesId: RulesId): string =>
  diceWords(text).upperBoxes[hasUsualUppers(rulesId) ? 'usual' : 'own'];

/** What the box of the Yahtzee bonus must hold: its fixed score, or else any points. */
export function holdsWords(text: Words, rulesId: RulesId, box: BoxId): string {
  const { pays } = boxRule(rulesId, box);
  return typeof pays === 'number' ? String(pays) : diceWords(text).help.anyPoints;
}

/** A longer list of boxes than this wouldn't fit beside the card. */
const MOST_LISTED = 3;

/** The boxes in which five alike pay only as a Joker. */
export function jokerFits(text: Words, rulesId: RulesId): string {
  const { straights, lowerBoxes } = diceWords(text);
  const boxes = rulesOf(rulesId).boxes.filter(
    (box) => takesJoker(box) && !pointsFor(box, fiveOf(6)),
  );
  const runs = boxes.filter((box) => isStraight(box) && !box.name);
  const names = boxes.map((box) =>
    runs.length > 1 && runs.includes(box) ? straights : boxName(text, rulesId, box.id),
  );
  const listed = [...new Set(names)];
  return listed.length > MOST_LISTED ? lowerBoxes : listOf(listed, text.common.and);
}

export const spellFaces = (dice: Dice): string => dice.join(' ');

/** Faces in brackets, so that they aren't mistaken for the keys 1 to 5 that freeze dice. */
export const drawFaces = (dice: Dice): string => dice.map((face) => `[${face}]`).join('');

/** A play in a few words, for a list. */
export function playName(text: Words, position: Position, play: Play, faces = spellFaces): string {
  if ('box' in play) return scoreWords(text, position.card.rulesId, offerIn(position, play.box));
  const { kept, keptNone } = diceWords(text).coach;
  return play.keep.length > 0 ? kept(faces(play.keep)) : keptNone;
}

export function scoreWords(
  text: Words,
  rulesId: RulesId,
  { box, points, bonus }: BoxScore,
): string {
  return diceWords(text).wrote(points, boxName(text, rulesId, box)) + (bonus ? ` +${bonus}` : '');
}

export function patternWords({ needs }: DiceWords, pattern: Pattern): string {
  switch (pattern.type) {
    case 'anything':
      return needs.anything;
    case 'alike':
      return (pattern.andPair ? needs.alikeAndPair : needs.alike)(pattern.count);
    case 'inARow':
      return needs.inARow(pattern.count, pattern.also && spellFaces(pattern.also));
    case 'exactly':
      return needs.exactly(spellFaces(pattern.dice));
  }
}

export function payoutWords({ terms }: DiceWords, needs: Pattern, pays: Payout): string {
  if (typeof pays === 'number') return terms.points(pays);
  const isOnePair = needs.type === 'alike' && needs.count === 2 && !needs.andPair;
  return pays === 'matching' && isOnePair ? terms.highestPair : terms[pays];
}

/** What a box needs and what it pays, in a few words. */
export function boxTerms(text: Words, rulesId: RulesId, box: BoxRule): string {
  const words = diceWords(text);
  const { terms } = words;
  const { face, needs, pays, served, after } = box;
  const when = after ? terms.after(boxName(text, rulesId, after)) : '';
  const premium = served
    ? terms.served(typeof pays === 'number' ? pays + served : `+${served}`)
    : '';
  if (!needs) return terms.upper(face) + when + premium;
  // With a served score beside it, the word "points" is left out to make room.
  const payout = premium && typeof pays === 'number' ? pays : payoutWords(words, needs, pays);
  return `${patternWords(words, needs)}${when}: ${payout}${premium}`;
}

/** How a card stands for the upper bonus, if it can still be earned. */
export function bonusSentence(text: Words, card: Scorecard): string | undefined {
  const bonus = rulesOf(card.rulesId).upperBonus;
  const lacks = bonusLacks(card);
  return bonus && lacks
    ? diceWords(text).bonus.lacks(bonus.points, lacks, upperBoxesName(text, card.rulesId))
    : undefined;
}

export const starredTotal = (view: View, seat: number): string =>
  `${leaders(view).includes(seat) ? '★ ' : ''}${view.totals[seat]}`;
