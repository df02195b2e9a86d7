import { filledIn } from '../../../core/options.ts';
import type { Judge } from '../../../store/review/judge.ts';
import type { ChartColumn } from '../../../words/chart.ts';
import { decimal } from '../../../words/format.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { DiceJobs } from '../coach/jobs.ts';
import type { DiceVerdict } from '../coach/judge.ts';
import { DICE } from '../game.ts';
import { OPTIONS } from '../rules/options.ts';
import type { Move } from '../rules/play.ts';
import { boxesIn } from '../rules/rule-sets.ts';
import { isDecision, type View } from '../rules/view.ts';
import { drawFaces, spellFaces } from '../words/boxes.ts';
import { balance, spentSentence } from '../words/points-account.ts';
import { verdictWords } from '../words/verdicts.ts';
import { diceWords } from '../words/words.ts';
import type { Cursor } from './cursor.ts';

/**
 * The chart's top is the lowest of these that fits, so that a long shot's ups and downs still show.
 */
const SCALES = [0.001, 0.01, 0.1, 0.5, 1];

export const DICE_JUDGE: Judge<Move, View, Cursor, DiceVerdict> = {
  secret: false,
  isDecision,
  round: ({ round }) => round,
  verdict: (think, { view, move }, signal) =>
    askFor<DiceJobs>(think, DICE)('verdict', { view, move }, signal),
  describe: (text, { screenReader }, { view }, verdict) =>
    verdictWords(text, view.rules, verdict, screenReader ? spellFaces : drawFaces),
  cursor: (move, verdict) => ({ verdict, box: move.type === 'write' ? move.box : undefined }),

  async luck(think, record, seat, verdicts, signal) {
    const ask = askFor<DiceJobs>(think, DICE);
    const { opening, account } = await ask('account', { record, seat, verdicts }, signal);
    const rounds = boxesIn(filledIn(OPTIONS, record.options).rules).length;
    return {
      opening,
      remark: (text) => spentSentence(text, account),
      account: (text) => [diceWords(text).verdicts.points, balance(text, account, rounds)],
    };
  },

  chart(text, _view, _seat, { decisions, verdicts }) {
    const columns = decisions.flatMap(({ round }, place): ChartColumn | [] => {
      const verdict = verdicts.at(place);
      if (!verdict) return { round };
      // Without the book a chance may be unknown. It gets no column, as a gap would look like zero.
      return verdict.cost === undefined
        ? []
        : { round, value: verdict.played.chance, grade: verdict.grade };
    });
    const high = SCALES.find((top) => columns.every(({ value = 1 }) => value <= top)) ?? 1;
    const label = (chance: number): string =>
      `${decimal(text, 100 * chance, Number(high < 0.01))}%`;
    const { course, round } = diceWords(text).verdicts;
    return { title: course, axis: round, columns, low: 0, high, label };
  },
};
