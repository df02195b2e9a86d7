import type { Critic } from '../../../store/review/critic.ts';
import { decimal } from '../../../words/format.ts';
import type { Move, SeededBoard } from '../rules/play.ts';
import { boxesIn } from '../rules/rule-sets.ts';
import { isDecision, type View } from '../rules/view.ts';
import { drawFaces, spellFaces } from '../words/boxes.ts';
import { balance, spentSentence } from '../words/points-account.ts';
import { verdictWords } from '../words/verdicts.ts';
import type { Cursor } from './cursor.ts';

/** The tops that the chart may have, so that a long shot's ups and downs still show. */
const SCALES = [0.001, 0.01, 0.1, 0.5, 1];

export const DICE_CRITIC: Critic<SeededBoard, Move, View, Cursor> = {
  secret: false,
  isDecision,
  round: ({ round }) => round,
  async judge(think, view, move, signal) {
    const verdict = await think('diceVerdict', { view, move }, signal);
    const { cost, grade, kind, played } = verdict;
    return {
      cost,
      grade,
      kind,
      chance: cost === undefined ? undefined : played.chance,
      words: (text, { screenReader }) =>
        verdictWords(text, view.rules, verdict, screenReader ? spellFaces : drawFaces),
      cursor: { verdict, box: move.type === 'write' ? move.box : undefined },
    };
  },
  async luck(think, { record, state }, seat, signal) {
    const review = (await think('diceReview', record, signal))[seat];
    const isFull = review.course.length > boxesIn(state.cards[seat].rules).length;
    return {
      opening: review.chances[0],
      aside: (text) => spentSentence(text, review),
      sum: (text) => [text.review.dice.points, balance(text, review, isFull)],
    };
  },
  course(text, _view, _seat, decisions) {
    // A chance that isn't known gets no place on the chart, where a gap would pass for zero.
    const charted = decisions.filter(({ ruling }) => !ruling || ruling.chance !== undefined);
    const bars = charted.map(({ round, ruling }) => ({
      round,
      value: ruling?.chance,
      grade: ruling?.grade,
    }));
    const high = SCALES.find((top) => bars.every(({ value = 1 }) => value <= top)) ?? 1;
    const label = (chance: number): string =>
      `${decimal(text, 100 * chance, Number(high < 0.01))}%`;
    return {
      title: text.review.dice.course,
      axis: text.review.dice.round,
      bars,
      low: 0,
      high,
      label,
    };
  },
};
