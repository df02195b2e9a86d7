// The guided first game. It tells one thing at each roll, and else what the dice call for.

import type { GuideStage } from '../../../core/guide.ts';
import type { Words } from '../../../words/words.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import { boxRule, countFilled } from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';
import { boxName, boxTerms } from './boxes.ts';
import { diceWords } from './words.ts';

export function guideStage({ cards, over }: View, seat: number): GuideStage {
  if (over) return 'end';
  return countFilled(cards[seat]) === 0 ? 'start' : 'middle';
}

function aimTip(text: Words, { target, rules }: View): string {
  const { guide } = diceWords(text);
  if (target === undefined) return guide.aim;
  return target > RULE_SETS[rules].targets.hard.high
    ? guide.aimHigh(target)
    : guide.aimAlone(target);
}

/** What only some sets of rules have. */
function ruleTips(text: Words, { rules, rivals }: View): string[] {
  const { guide } = diceWords(text);
  const { upperBonus, yahtzeeBonus, joker, servedWins, boxes } = RULE_SETS[rules];
  return [
    upperBonus && guide.upperBonus(upperBonus.points, upperBonus.at),
    boxes.some(({ served }) => served) && guide.served,
    servedWins && rivals.length > 0 && guide.servedWins,
    yahtzeeBonus && guide.yahtzeeBonus(yahtzeeBonus.points),
    joker && guide.joker,
    boxes.some(({ after }) => after) && guide.double,
  ].flatMap((tip) => tip || []);
}

function diceTip(text: Words, { offers, rules, rollsLeft }: View): string | undefined {
  const { guide } = diceWords(text);
  const paying = offers.filter(({ points }) => points > 0);
  if (paying.length === 0) return rollsLeft === 0 ? guide.zero : undefined;
  const made = paying
    .map(({ box }) => boxRule(rules, box))
    .findLast(({ needs }) => needs && needs.type !== 'anything');
  return made && guide.made(boxName(text, rules, made.id), boxTerms(text, rules, made));
}

export function guideTip(text: Words, view: View, controls: 'keys' | 'touch'): string | undefined {
  const { guide } = diceWords(text);
  const { freeze, write, hint, undo, afterwards } = guide[controls];
  const { round, rounds, rollsLeft } = view;
  // Any player sees a turn's start and its first roll, so what matters most is told then.
  const byRound = [
    [aimTip(text, view), freeze, guide.stop, write],
    [guide.upper, guide.lower, undefined, guide.zero],
    [undo, hint],
    ...ruleTips(text, view).map((tip) => [tip]),
  ];
  if (round === rounds && rollsLeft === 3) return afterwards;
  return byRound[round - 1]?.[3 - rollsLeft] ?? diceTip(text, view);
}
