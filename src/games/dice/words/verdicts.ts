import { decimal } from '../../../words/format.ts';
import { UNEXPLAINED } from '../../../words/principles.ts';
import { percent, type VerdictWords } from '../../../words/verdicts.ts';
import type { Words } from '../../../words/words.ts';
import type { DiceVerdict } from '../coach/judge.ts';
import type { Position } from '../rules/position.ts';
import { type drawFaces, playName, spellFaces } from './boxes.ts';
import { explanationOf } from './principles.ts';
import { diceWords } from './words.ts';

export function verdictWords(
  text: Words,
  position: Position,
  verdict: DiceVerdict,
  faces: typeof drawFaces,
): VerdictWords {
  const { played, best, explained, onPoints, points, cost } = verdict;
  const { review } = text;
  const better = playName(text, position, best.play, faces);
  const toPlay = 'box' in best.play ? diceWords(text).coach.toWrite(better) : better;
  return {
    held: spellFaces(position.dice),
    played: playName(text, position, played.play, faces),
    best: better,
    ...(explained
      ? explanationOf(text, position.card.rulesId, best.play, explained, review.wasBetter(toPlay))
      : UNEXPLAINED),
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
