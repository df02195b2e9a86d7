import type { Words } from '../../../words/words.ts';
import type { Dice } from '../rules/dice.ts';
import { offerIn, type Play, type Position } from '../rules/position.ts';
import type { BoxRule } from '../rules/rule-set.ts';
import { type BoxId, RULE_SETS, type RuleSetName } from '../rules/rule-sets.ts';
import { type BoxScore, bonusLacks, fixedPoints, type Scorecard } from '../rules/scorecard.ts';
import { leaders, type View } from '../rules/view.ts';
import { nameOfBox } from './rule-sets.ts';
import { diceWords } from './words.ts';

export function boxName(text: Words, rules: RuleSetName, box: BoxId): string {
  return nameOfBox(diceWords(text), rules, box);
}

export const spellFaces = (dice: Dice): string => dice.join(' ');

/** Faces in brackets, so that they aren't mistaken for the keys 1 to 5 that freeze dice. */
export const drawFaces = (dice: Dice): string => dice.map((face) => `[${face}]`).join('');

/** A play in a few words, for a list. */
export function playName(text: Words, position: Position, play: Play, faces = spellFaces): string {
  if ('box' in play) return scoreWords(text, position.card.rules, offerIn(position, play.box));
  const { kept, keptNone } = diceWords(text).coach;
  return play.keep.length > 0 ? kept(faces(play.keep)) : keptNone;
}

export function scoreWords(
  text: Words,
  rules: RuleSetName,
  { box, points, bonus }: BoxScore,
): string {
  return diceWords(text).wrote(points, boxName(text, rules, box)) + (bonus ? ` +${bonus}` : '');
}

/** What a box needs and what it pays, in a few words. */
export function boxTerms(text: Words, rule: BoxRule<BoxId>): string {
  const words = diceWords(text);
  const { id, face, served } = rule;
  if (face) return words.terms.upper(face);
  const points = fixedPoints(rule);
  const paid = points ? String(points) : words.terms.sum;
  return `${words.needs[id]}: ${points && served ? words.terms.served(paid, points + served) : paid}`;
}

/** How a card stands for the upper bonus, if it can still be earned. */
export function bonusSentence(text: Words, card: Scorecard): string | undefined {
  const bonus = RULE_SETS[card.rules].upperBonus;
  const lacks = bonusLacks(card);
  return bonus && lacks ? diceWords(text).bonus.lacks(bonus.points, lacks) : undefined;
}

export const starredTotal = (view: View, seat: number): string =>
  `${leaders(view).includes(seat) ? '★ ' : ''}${view.totals[seat]}`;
