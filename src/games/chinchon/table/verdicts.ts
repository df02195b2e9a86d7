import { type Judge, type Review, roundColumns, worstGrade } from '../../../store/review/judge.ts';
import type { GameChart } from '../../../words/chart.ts';
import { figure } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { ChinchonJobs } from '../coach/jobs.ts';
import { type ChinchonVerdict, isDecision } from '../coach/judge.ts';
import { CHINCHON } from '../game.ts';
import { arrange } from '../rules/arrange.ts';
import { without } from '../rules/cards.ts';
import type { Move } from '../rules/match.ts';
import { suitsFor } from '../rules/options.ts';
import { handNumber, type View } from '../rules/view.ts';
import { luckSentence, verdictWords } from '../words/hint.ts';
import { chinchonWords } from '../words/words.ts';
import { type Cursor, FRESH } from './cursor.ts';

function restingOn(move: Move): Partial<Cursor> {
  if (move.type === 'take') return { source: move.from };
  return 'card' in move ? { card: move.card } : {};
}

type MatchReview = Review<Move, View, ChinchonVerdict>;

function matchChart(text: Words, { sheet, options }: View, review: MatchReview): GameChart {
  const { totals: title, round: axis, held } = chinchonWords(text).verdicts;
  const columns = sheet.map(({ totals, scores }, hand) => ({
    round: hand + 1,
    grade: worstGrade(review, hand + 1),
    seats: totals.map((total, seat) => (scores[seat] === null ? undefined : total)),
  }));
  const all = sheet.flatMap(({ totals }) => totals);
  const [low, high] = [Math.min(0, ...all), Math.max(options.limit, ...all)];
  return { title, axis, held, columns, low, high, label: figure };
}

function handChart(text: Words, hand: number, review: MatchReview): GameChart {
  const { loosePoints, turn: axis, held } = chinchonWords(text).verdicts;
  const columns = roundColumns(review, (place) => {
    const { view, move } = review.decisions[place];
    return 'card' in move ? arrange(without(view.hand, move.card), view.options).points : undefined;
  });
  const high = Math.max(10, ...columns.map(({ value = 0 }) => value));
  return { title: loosePoints(hand), axis, held, columns, low: 0, high, label: figure };
}

export const CHINCHON_JUDGE: Judge<Move, View, Cursor, ChinchonVerdict> = {
  secret: true,
  isDecision: (_view, move) => isDecision(move),
  round: handNumber,
  verdict: (think, { view, move }, signal) =>
    askFor<ChinchonJobs>(think, CHINCHON)('verdict', { view, move }, signal),
  describe: (text, settings, decision, verdict) =>
    verdictWords(
      text,
      decision,
      verdict,
      suitsFor(settings, decision.view.options),
      settings.screenReader,
    ),
  cursor: (move, { best, explained }) => ({
    ...FRESH,
    ...restingOn(move),
    advice: { move: best, ...explained },
  }),
  retryCursor: ({ move }) => ({ ...FRESH, ...restingOn(move) }),
  luck:
    async (_think, { game, state }, seat, verdicts) =>
    (text) =>
      luckSentence(text, game.outcome(state), seat, verdicts),
  chart: matchChart,
  hand: {
    justPlayed: (view) => (view.phase.name === 'showdown' ? handNumber(view) : undefined),
    turn: ({ turns, seat }) => turns.filter((turn) => turn.seat === seat).length + 1,
    chart: handChart,
  },
};
