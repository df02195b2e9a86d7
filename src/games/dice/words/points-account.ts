import type { Words } from '../../../text/words.ts';
import { columnChart } from '../../../words/chart.ts';
import { center, decimal, signed, tabulate } from '../../../words/format.ts';
import type { CostlyPlay, PointsAccount } from '../coach/points-account.ts';
import type { RuleSetName } from '../rules/rule-sets.ts';
import { playName, spellFaces } from './boxes.ts';

/** The review's sum, as figures with their labels. A card that isn't `full` has no final score. */
export function balance(text: Words, review: PointsAccount, full: boolean): [string, string][] {
  const { opening, luck, lost } = review;
  const words = text.dice.review;
  return [
    [decimal(text, opening), words.opening],
    [signed(decimal(text, luck)), words.luck],
    [`−${decimal(text, lost)}`, words.lost],
    [`= ${decimal(text, opening + luck - lost, full ? 0 : 1)}`, full ? words.final : words.soFar],
  ];
}

/** Says how many of the lost points went on playing to win, if enough did to show. */
export function spentSentence(text: Words, { forTarget }: PointsAccount): string {
  return forTarget >= 0.05 ? text.dice.review.forTarget(decimal(text, forTarget)) : '';
}

export const SCALE_WIDTH = 6;

/** The expected score after each round, with its scale on the left and the rounds below. */
export function courseChart({ course }: PointsAccount, height: number, bar = 3): string[] {
  const scale = [Math.max(...course), Math.min(...course)].map((score) => score.toFixed(0));
  const lines = columnChart(course, height).map((line, place) => {
    const label = place === 0 ? scale[0] : place === height - 1 ? scale[1] : '';
    const bars = [...line].map((block) => ` ${block.repeat(bar)}`);
    return `${label.padStart(4)} ${label ? '┤' : '│'}${bars.join('')}`;
  });
  const rounds = course.map((_, round) => ` ${center(String(round), bar)}`);
  return [...lines, ' '.repeat(SCALE_WIDTH) + rounds.join('').trimEnd()];
}

/** Explains the star that the table puts on a decision judged by points alone, if it has one. */
export function caveat(text: Words, mistakes: readonly CostlyPlay[]): string {
  const starred = mistakes.some(({ onPointsAlone }) => onPointsAlone);
  return starred ? `* ${text.dice.review.onPointsAlone}` : '';
}

/** One cell for each of `review.columns`. */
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
  const { flawless, columns } = text.dice.review;
  if (mistakes.length === 0) return [flawless];
  return tabulate(
    [columns, ...mistakes.map((each) => mistakeCells(text, rules, each))],
    'rlllr',
    3,
  );
}
