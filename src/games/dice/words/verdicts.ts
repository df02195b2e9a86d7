import { decimal } from '../../../words/format.ts';
import { percent, type VerdictWords } from '../../../words/verdicts.ts';
import type { Words } from '../../../words/words.ts';
import type { Choice } from '../coach/choices.ts';
import type { DiceVerdict } from '../coach/judge.ts';
import type { Reason } from '../coach/reasons.ts';
import type { RuleSetName } from '../rules/rule-sets.ts';
import { boxName, type drawFaces, playName } from './boxes.ts';
import type { Remark } from './turn.ts';
import { diceWords } from './words.ts';

function why(text: Words, rules: RuleSetName, reason: Reason | undefined): string {
  const words = diceWords(text).verdicts;
  if (!reason) return '';
  if (reason.type === 'goal')
    return words.goal(boxName(text, rules, reason.box), Math.round(100 * reason.odds));
  if (reason.type === 'take') return words.take(reason.points);
  if (reason.type === 'bonus') return words.bonus(reason.lacks);
  return reason.type === 'save' ? words.save(boxName(text, rules, reason.box)) : words.options;
}

export function verdictWords(
  text: Words,
  rules: RuleSetName,
  verdict: DiceVerdict,
  faces: typeof drawFaces,
): VerdictWords {
  const { played, best, reason, onPoints, points, cost } = verdict;
  return {
    played: playName(text, rules, played.play, faces),
    best: playName(text, rules, best.play, faces),
    why: why(text, rules, reason),
    loss:
      onPoints || cost === undefined
        ? diceWords(text).verdicts.lost(decimal(text, points))
        : text.review.toWin(percent(text, cost)),
  };
}

/** Beside the card: the best play and the one made, with what each was worth. */
export function verdictRemarks(
  text: Words,
  rules: RuleSetName,
  verdict: DiceVerdict,
  faces: typeof drawFaces,
): Remark[] {
  const { review } = text;
  const words = verdictWords(text, rules, verdict, faces);
  const worth = (name: string, { chance, expected }: Choice): string =>
    diceWords(text).verdicts.worth(
      name,
      verdict.onPoints
        ? diceWords(text).verdicts.expected(decimal(text, expected))
        : diceWords(text).verdicts.chance(decimal(text, 100 * chance)),
    );
  const played = `${review.played(worth(words.played, verdict.played))}.`;
  if (verdict.grade === 'best')
    return [{ words: `${review.grades.best}. ${played}`, tone: 'coach' }];
  return [
    { words: `${review.better(worth(words.best, verdict.best))}, ${words.why}.`, tone: 'coach' },
    { words: played },
  ];
}
