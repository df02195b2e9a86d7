import { range } from '../../../core/lists.ts';
import { isSettled, lacksCosts } from '../../../core/verdict.ts';
import { type Judge, type Review, roundColumns } from '../../../store/review/judge.ts';
import type { GameChart } from '../../../words/chart.ts';
import type { Words } from '../../../words/words.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { DiceJobs } from '../coach/jobs.ts';
import type { DiceVerdict } from '../coach/judge.ts';
import { DICE } from '../game.ts';
import type { Move } from '../rules/play.ts';
import { isDecision, type View } from '../rules/view.ts';
import { drawFaces, spellFaces } from '../words/boxes.ts';
import { luckSentence, verdictWords } from '../words/verdicts.ts';
import { diceWords } from '../words/words.ts';
import type { Cursor } from './cursor.ts';

/**
 * Charts the chance of winning after each round. If that is unknown, or was settled all game and
 * would be a flat line, it charts the expected score instead.
 */
function chart(
  text: Words,
  { round: last, totals, winners }: View,
  { decisions, verdicts }: Review<Move, View, DiceVerdict>,
  seat: number,
): GameChart {
  const words = diceWords(text).verdicts;
  const inPoints = lacksCosts(verdicts) || verdicts.every(({ best }) => isSettled(best.chance));
  const rounds = roundColumns({ decisions, verdicts }, (place) => {
    const played = verdicts.at(place)?.played;
    return inPoints ? played?.expected : played?.chance;
  });
  // The rolls and the rivals come after a seat's last decision, so the last column is the result.
  const share = winners.includes(seat) ? 1 / winners.length : 0;
  const result = inPoints ? totals[seat] : share;
  // A round that a computer played in this seat is a gap.
  const columns = range(last).map((before) => {
    const round = before + 1;
    const column = rounds.find((each) => each.round === round) ?? { round };
    return round === last ? { ...column, value: result } : column;
  });
  const labels = { axis: words.round, held: words.held, columns };
  if (!inPoints) {
    const label = (chance: number): string => `${Math.round(100 * chance)}%`;
    return { ...labels, title: words.chances, low: 0, high: 1, label };
  }
  const scores = columns.flatMap(({ value }) => value ?? []);
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  const [low, high] = [50 * Math.floor(lowest / 50), 50 * Math.floor(highest / 50 + 1)];
  return { ...labels, title: words.expected, low, high, label: (score) => score.toFixed(0) };
}

export const DICE_JUDGE: Judge<Move, View, Cursor, DiceVerdict> = {
  secret: false,
  isDecision,
  round: ({ round }) => round,
  verdict: (think, { view, move }, signal) =>
    askFor<DiceJobs>(think, DICE)('verdict', { view, move }, signal),
  describe: (text, { screenReader }, { view }, verdict) =>
    verdictWords(text, view, verdict, screenReader ? spellFaces : drawFaces),
  cursor: (move, verdict) => ({ verdict, box: move.type === 'write' ? move.box : undefined }),
  retryCursor: ({ view, move }) =>
    view.rollsLeft === 0 && move.type === 'write' ? { box: move.box } : {},
  async luck(think, { record }, seat, _verdicts, signal) {
    const points = await askFor<DiceJobs>(think, DICE)('luck', { record, seat }, signal);
    return (text) => luckSentence(text, points);
  },
  chart,
};
