import type { Replayed } from '../core/record.ts';
import { ellipsize } from '../core/text.ts';
import { type Grade, isMistake, type Verdict, worstFirst } from '../core/verdict.ts';
import { decimal, firstToFit, nameOf } from './format.ts';
import { type Explanation, inFull } from './principles.ts';
import type { Words } from './words.ts';

/** A verdict in its parts. Its explanation is empty if there was no better move. */
export interface VerdictWords extends Explanation {
  /** The dice or the cards that the player had. */
  readonly held: string;
  readonly played: string;
  readonly best: string;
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

export const graded = (text: Words, grade: Grade, loss: string): string =>
  grade === 'best' ? gradeName(text, grade) : `${gradeName(text, grade)} (${loss})`;

/** The first of these wordings that fits the width. Each is a list of sentences. */
function fullest(width: number, ...lines: string[][]): string {
  const joined = lines.map((sentences) => `${sentences.filter(Boolean).join('. ')}.`);
  return ellipsize(firstToFit(width, joined), width);
}

/** A status line with the grade, the move played and the better one, as far as they fit. */
export function verdictLine(
  text: Words,
  { grade }: Verdict,
  { played, best, loss }: VerdictWords,
  width: number,
  name = '',
): string {
  const who = name && `${name}: `;
  const plain = who + gradeName(text, grade);
  if (grade === 'best') return fullest(width, [`${plain}: ${played}`]);
  const [full, better] = [who + graded(text, grade, loss), text.review.better(best)];
  return fullest(
    width,
    [full, text.review.played(played), better],
    [full, better],
    [plain, better],
  );
}

/** For a try that has found the best move, or one as good. */
export const praise = ({ review }: Words, { played, best }: VerdictWords): string =>
  `✓ ${played === best ? review.found : review.asGood}`;

export function retryLine(
  text: Words,
  verdict: Verdict,
  words: VerdictWords,
  revealed: boolean,
  width: number,
): string {
  if (verdict.grade === 'best') return praise(text, words);
  return revealed
    ? verdictLine(text, verdict, words, width)
    : text.review.notYet(graded(text, verdict.grade, words.loss));
}

/**
 * The review in one sentence. It doesn't say who won if the game is unfinished, or is an attempt at
 * the challenge, whose winner depends on everyone's attempts.
 */
export function verdictSentence(
  text: Words,
  { game, record, state }: Replayed,
  seat: number,
  verdicts: readonly Verdict[],
): string {
  const name = nameOf(text, record.players[seat]);
  if (verdicts.length === 0) return text.review.verdict.noChoice(name);
  const { finished, winners } = game.outcome(state);
  const result =
    !finished || record.challenge ? 'neither' : winners.includes(seat) ? 'won' : 'lost';
  const mistakes = verdicts.filter(isMistake).length;
  const { flawless, flawed, mistakesIn } = text.review.verdict;
  return mistakes === 0
    ? flawless[result](name)
    : flawed[result](name, mistakesIn(mistakes, verdicts.length));
}

/** A printed review lists this many mistakes for each seat. */
const MOST_PRINTED = 5;

/** The worst mistakes for a printed review, each with the tutor's own sentence. */
export function mistakeLines<Judged extends Verdict & { readonly round: number }>(
  text: Words,
  roundName: string,
  verdicts: readonly Judged[],
  describe: (verdict: Judged) => VerdictWords,
): string[] {
  const mistakes = verdicts.filter(isMistake).sort(worstFirst);
  const lines = mistakes.slice(0, MOST_PRINTED).flatMap((verdict) => {
    const words = describe(verdict);
    const { held, played, loss } = words;
    const heading = `${graded(text, verdict.grade, loss)}. ${roundName} ${verdict.round}: ${held}.`;
    return [heading, `  ${text.review.played(played)}.`, `  ${inFull(words)}`];
  });
  const rest = mistakes.length - MOST_PRINTED;
  return rest > 0 ? [...lines, text.common.history.more(rest)] : lines;
}
