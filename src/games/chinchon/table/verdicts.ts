import { worstFirst } from '../../../core/verdict.ts';
import type { Judge } from '../../../store/review/judge.ts';
import { figure } from '../../../words/format.ts';
import { percent } from '../../../words/verdicts.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { ChinchonJobs, ExplainedVerdict } from '../coach/jobs.ts';
import { CHINCHON } from '../game.ts';
import type { Move } from '../rules/match.ts';
import { suitsFor } from '../rules/options.ts';
import { handNumber, type View } from '../rules/view.ts';
import { fullNames, spokenNames } from '../words/cards.ts';
import { moveName } from '../words/hint.ts';
import { chinchonWords } from '../words/words.ts';
import { type Cursor, FRESH } from './cursor.ts';

function restingOn(move: Move): Partial<Cursor> {
  if (move.type === 'take') return { source: move.from };
  if (move.type === 'reEntry') return { comesBack: move.comesBack };
  return 'card' in move ? { card: move.card } : {};
}

export const CHINCHON_JUDGE: Judge<Move, View, Cursor, ExplainedVerdict> = {
  secret: true,
  isDecision: (_view, move) => move.type !== 'deal',
  round: handNumber,
  verdict: (think, { view, move }, signal) =>
    askFor<ChinchonJobs>(think, CHINCHON)('verdict', { view, move }, signal),

  describe(text, settings, { view, move }, { best, cost, advice }) {
    const naming = settings.screenReader ? spokenNames : fullNames;
    const named = naming(text, suitsFor(settings, view.options));
    return {
      played: moveName(text, move, named),
      best: moveName(text, best, named),
      why: chinchonWords(text).verdicts.reasons[advice.reason],
      loss: text.review.toWin(percent(text, cost)),
    };
  },

  cursor: (move, { advice }) => ({ ...FRESH, ...restingOn(move), advice }),
  luck: async (_think, { players }) => ({ opening: 1 / players.length }),

  chart(text, { sheet, options }, seat, { decisions, verdicts }) {
    const columns = sheet.map(({ totals, scores }, hand) => {
      const [worst] = verdicts
        .filter((_, place) => decisions[place].round === hand + 1)
        .sort(worstFirst);
      const values = totals.map((total, each) => (scores[each] === null ? undefined : total));
      return {
        round: hand + 1,
        value: values[seat],
        grade: worst?.grade,
        rivals: values.with(seat, undefined),
      };
    });
    const all = sheet.flatMap(({ totals }) => totals);
    const { course, round } = chinchonWords(text).verdicts;
    const [low, high] = [Math.min(0, ...all), Math.max(options.limit, ...all)];
    return { title: course, axis: round, columns, low, high, label: figure };
  },
};
