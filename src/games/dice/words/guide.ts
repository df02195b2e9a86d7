// The guided first game. The early rounds have set tips. Where there is none, the tip is about the
// dice that were rolled.

import type { GuideStage } from '../../../core/guide.ts';
import { capitalized, listOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { upperWith } from '../rules/own-card.ts';
import { type RulesId, rulesOf } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import { boxRule, countFilled } from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';
import { boxName, boxTerms, holdsWords, upperBoxesName } from './boxes.ts';
import { diceWords } from './words.ts';

export function guideStage({ cards, over }: View, seat: number): GuideStage {
  if (over) return 'end';
  return countFilled(cards[seat]) === 0 ? 'start' : 'middle';
}

function aimTip(text: Words, { target, targets }: View): string {
  const { guide } = diceWords(text);
  if (target === undefined) return guide.aim;
  return targets && target > targets.hard.high ? guide.aimHigh(target) : guide.aimAlone(target);
}

/** A tip for each special rule in play, such as a bonus or the Joker. */
function ruleTips(text: Words, { rulesId, rivals }: View): string[] {
  const { guide } = diceWords(text);
  const { upperBonus, yahtzeeBonus, joker, servedWins, boxes } = rulesOf(rulesId);
  const name = (box: BoxId): string => boxName(text, rulesId, box);
  const served = boxes.filter(({ served }) => served).map(({ id }) => name(id));
  const double = boxes.find(({ after }) => after);
  const [uppers, threes] = [upperBoxesName(text, rulesId), upperWith(rulesOf(rulesId), 3)];
  return [
    upperBonus && guide.upperBonus(upperBonus.points, upperBonus.at, uppers, threes),
    served.length > 0 && guide.served(listOf(served, text.common.or)),
    servedWins && rivals.length > 0 && guide.servedWins,
    yahtzeeBonus &&
      guide.yahtzeeBonus(
        yahtzeeBonus.points,
        name(yahtzeeBonus.box),
        holdsWords(text, rulesId, yahtzeeBonus.box),
      ),
    joker && guide.joker(name(joker.after)),
    double?.after && guide.double(name(double.id), name(double.after)),
  ].flatMap((tip) => tip || []);
}

/** The tip on the upper boxes. Its example is Fours, or the first box if the card lacks Fours. */
function upperTip(text: Words, rulesId: RulesId): string | undefined {
  const { guide } = diceWords(text);
  const { boxes } = rulesOf(rulesId);
  const { id, face } = boxes.find((box) => box.face === 4) ?? boxes[0];
  const example = face && guide.upperExample(face, boxName(text, rulesId, id));
  return example ? guide.upper(capitalized(upperBoxesName(text, rulesId)), example) : undefined;
}

function diceTip(text: Words, { offers, rulesId, rollsLeft }: View): string | undefined {
  const { guide } = diceWords(text);
  const paying = offers.filter(({ points }) => points > 0);
  if (paying.length === 0) return rollsLeft === 0 ? guide.zero : undefined;
  const made = paying
    .map(({ box }) => boxRule(rulesId, box))
    .findLast(({ needs }) => needs && needs.type !== 'anything');
  return made && guide.made(boxName(text, rulesId, made.id), boxTerms(text, rulesId, made));
}

export function guideTip(text: Words, view: View, controls: 'keys' | 'touch'): string | undefined {
  const { guide } = diceWords(text);
  const { freeze, write, hint, undo, afterwards } = guide[controls];
  const { round, rounds, rollsLeft, rulesId } = view;
  const { rolls, isTopDown } = rulesOf(rulesId);
  // Every roll between the first and the last has the same tip.
  const moment = rollsLeft === 0 ? 3 : Math.min(rolls - rollsLeft, 2);
  // Any player sees a turn's start and its first roll, so what matters most is told then.
  const byRound = [
    [
      aimTip(text, view),
      isTopDown ? guide.topDown : freeze(rolls),
      guide.stop,
      isTopDown ? guide.zero : write,
    ],
    [upperTip(text, rulesId), isTopDown ? undefined : guide.lower, undefined, guide.zero],
    [undo, hint],
    ...ruleTips(text, view).map((tip) => [tip]),
  ];
  if (round === rounds && moment === 0) return afterwards;
  return byRound[round - 1]?.[moment] ?? diceTip(text, view);
}
