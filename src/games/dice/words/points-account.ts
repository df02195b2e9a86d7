import { chartLines } from '../../../words/chart.ts';
import { center, decimal, signed, tabulate } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import type { CostlyPlay, PointsAccount } from '../coach/points-account.ts';
import type { RuleSetName } from '../rules/rule-sets.ts';
import { playName, spellFaces } from './boxes.ts';
import { diceWords } from './words.ts';

/**
 * The account as a sum, in figures with their labels. An unfinished card ends on its expected
 * score.
 */
export function balance(text: Words, account: PointsAccount, rounds: number): [string, string][] {
  const { opening, luck, lost, course } = account;
  const full = course.length > rounds;
  const words = diceWords(text).account;
  return [
    [decimal(text, opening), words.opening],
    [signed(decimal(text, luck)), words.luck],
    [`−${decimal(text, lost)}`, words.lost],
    [`= ${decimal(text, opening + luck - lost, full ? 0 : 1)}`, full ? words.final : words.soFar],
  ];
}

/**
 * Says how many of the lost points were spent on playing to win, unless that would round to
 * nothing.
 */
export function spentSentence(text: Words, { forTarget }: PointsAccount): string {
  return forTarget >= 0.05 ? diceWords(text).account.forTarget(decimal(text, forTarget)) : '';
}

/** The expected score after each round, with its scale on the left and the rounds below. */
export function courseChart({ course }: PointsAccount): string[] {
  const [low, high] = [Math.min(...course), Math.max(...course)];
  const scale = { low, high, height: 5, width: 6, label: (score: number) => score.toFixed(0) };
  const lines = chartLines(scale, (block) =>
    course.map((score) => ` ${block(score).repeat(3)}`).join(''),
  );
  const rounds = course.map((_, round) => ` ${center(String(round), 3)}`);
  return [...lines, ' '.repeat(scale.width) + rounds.join('').trimEnd()];
}

/** Explains the star that the table puts on a decision judged by points alone, if it has one. */
export function caveat(text: Words, mistakes: readonly CostlyPlay[]): string {
  const starred = mistakes.some(({ onPointsAlone }) => onPointsAlone);
  return starred ? `* ${diceWords(text).account.onPointsAlone}` : '';
}

/** One cell for each of `account.columns`. */
function mistakeCells(text: Words, rules: RuleSetName, mistake: CostlyPlay): string[] {
  const { round, dice, played, better, cost, onPointsAlone } = mistake;
  return [
    String(round),
    spellFaces(dice),
    playName(text, rules, played),
    playName(text, rules, better) + (onPointsAlone ? ' *' : ''),
    `−${decimal(text, cost, cost < 0.1 ? 2 : 1)}`,
  ];
}

export function mistakesTable(
  text: Words,
  rules: RuleSetName,
  mistakes: readonly CostlyPlay[],
): string[] {
  const { flawless, columns } = diceWords(text).account;
  if (mistakes.length === 0) return [flawless];
  return tabulate(
    [columns, ...mistakes.map((each) => mistakeCells(text, rules, each))],
    'rlllr',
    3,
  );
}
