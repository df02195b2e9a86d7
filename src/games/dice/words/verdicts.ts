import { decimal } from '../../../words/format.ts';
import { percent, type VerdictWords } from '../../../words/verdicts.ts';
import type { Words } from '../../../words/words.ts';
import type { DiceVerdict } from '../coach/judge.ts';
import type { Position } from '../rules/position.ts';
import { type drawFaces, playName, spellFaces } from './boxes.ts';
import { reasonClause } from './reasons.ts';
import { diceWords } from './words.ts';

export function verdictWords(
  text: Words,
  position: Position,
  verdict: DiceVerdict,
  faces: typeof drawFaces,
): VerdictWords {
  const { played, best, reason, onPoints, points, cost } = verdict;
  const { review } = text;
  const better = playName(text, position, best.play, faces);
  const toPlay = 'box' in best.play ? diceWords(text).coach.toWrite(better) : better;
  return {
    held: spellFaces(position.dice),
    played: playName(text, position, played.play, faces),
    best: better,
    why: reason ? review.wasBetter(toPlay, reasonClause(text, position.card.rules, reason)) : '',
    loss:
      onPoints || cost === undefined
        ? review.points(decimal(text, points))
        : review.toWin(percent(text, cost)),
  };
}

/** The dice count as kind or unkind from this many points. */
const NOTABLE_LUCK = 10;

export function luckSentence(text: Words, points: number): string {
  const { luck } = diceWords(text).verdicts;
  const size = Math.round(Math.abs(points));
  if (size < NOTABLE_LUCK) return luck.even;
  return points > 0 ? luck.good(size) : luck.bad(size);
}
