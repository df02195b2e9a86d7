import stringWidth from 'string-width';
import { ellipsize } from '../core/text.ts';
import { type Grade, totalCost, type Verdict } from '../core/verdict.ts';
import { decimal, signed } from './format.ts';
import type { Words } from './words.ts';

/** A verdict in its parts. `why` follows `best` after a comma. */
export interface VerdictWords {
  readonly played: string;
  readonly best: string;
  readonly why: string;
  readonly loss: string;
}

export const GRADE_MARKS: Readonly<Record<Grade, string>> = {
  best: '✓',
  fine: '✓',
  doubtful: '?',
  bad: '!',
  blunder: '‼',
};

export const gradeName = ({ review }: Words, grade: Grade): string =>
  `${GRADE_MARKS[grade]} ${review.grades[grade]}`;

/** A share from 0 to 1 as a percentage, without the sign. Smaller ones get more decimals. */
export function percent(text: Words, share: number): string {
  const size = Math.abs(share);
  return decimal(text, 100 * share, size >= 0.1 || size === 0 ? 0 : size >= 0.01 ? 1 : 2);
}

export const errorRateLines = (text: Words, rate: number | undefined): string[] =>
  rate === undefined ? [] : [text.review.errorRate(percent(text, rate))];

const graded = (text: Words, grade: Grade, loss: string): string =>
  grade === 'best' ? gradeName(text, grade) : `${gradeName(text, grade)} (${loss})`;

/** The first of these wordings that fits the width. Each is a list of sentences. */
function fullest(width: number, ...lines: string[][]): string {
  const joined = lines.map((sentences) => `${sentences.filter(Boolean).join('. ')}.`);
  return (
    joined.find((line) => stringWidth(line) <= width) ?? ellipsize(joined[joined.length - 1], width)
  );
}

const betterMove = ({ review }: Words, { best, why }: VerdictWords): string =>
  review.better(why ? `${best}, ${why}` : best);

export function tutorLine(
  text: Words,
  name: string,
  { grade }: Verdict,
  words: VerdictWords,
  width: number,
): string {
  const who = name && `${name}: `;
  if (grade === 'best') return fullest(width, [`${who}${gradeName(text, grade)}: ${words.played}`]);
  const [plain, better] = [gradeName(text, grade), betterMove(text, words)];
  return fullest(
    width,
    [who + graded(text, grade, words.loss), better],
    [who + plain, better],
    [plain, better],
    [`${GRADE_MARKS[grade]} ${better}`],
  );
}

/**
 * The status line while stepping through a review: the grade, the move played and the better one.
 */
export function stepLine(
  text: Words,
  { grade }: Verdict,
  { played, best, loss }: VerdictWords,
  width: number,
): string {
  const moves = [text.review.played(played), grade === 'best' ? '' : text.review.better(best)];
  return fullest(
    width,
    [graded(text, grade, loss), ...moves],
    [gradeName(text, grade), ...moves],
    [`${GRADE_MARKS[grade]} ${moves[0]}`, moves[1]],
  );
}

export function retryLine(
  text: Words,
  verdict: Verdict,
  words: VerdictWords,
  revealed: boolean,
  width: number,
): string {
  if (verdict.grade === 'best') return `✓ ${text.review.passed}`;
  return revealed
    ? stepLine(text, verdict, words, width)
    : text.review.notYet(graded(text, verdict.grade, words.loss));
}

/**
 * The review's sum: the first chance of winning, plus luck, minus what decisions cost, is the
 * result. Luck is whatever is left over.
 */
export function chanceSum(
  text: Words,
  opening: number,
  end: number,
  decisions: readonly Verdict[],
): [string, string][] {
  const words = text.review.sum;
  const [first, last, lost] = [opening, end, totalCost(decisions)].map(
    (share) => Math.round(1000 * share) / 10,
  );
  return [
    [`${decimal(text, first)}%`, words.opening],
    [`${signed(decimal(text, last - first + lost))}%`, words.luck],
    [`−${decimal(text, lost)}%`, words.decisions],
    [`= ${decimal(text, last, 0)}%`, words.end],
  ];
}
