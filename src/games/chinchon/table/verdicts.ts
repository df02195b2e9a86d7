import { savedOptions } from '../../../core/settings.ts';
import { worstFirst } from '../../../core/verdict.ts';
import type { Critic } from '../../../store/review/critic.ts';
import { figure } from '../../../words/format.ts';
import { percent } from '../../../words/verdicts.ts';
import type { Match, Move } from '../rules/match.ts';
import { DISPLAY_OPTIONS, suitsFor } from '../rules/options.ts';
import { handNumber, type View } from '../rules/view.ts';
import { fullNames, spokenNames } from '../words/cards.ts';
import { moveName } from '../words/hint.ts';
import { type Cursor, FRESH } from './cursor.ts';

function restingOn(move: Move): Partial<Cursor> {
  if (move.type === 'take') return { source: move.from };
  if (move.type === 'reEntry') return { comesBack: move.comesBack };
  return 'card' in move ? { card: move.card } : {};
}

export const CHINCHON_CRITIC: Critic<Match, Move, View, Cursor> = {
  secret: true,
  isDecision: (_view, move) => move.type !== 'deal',
  round: handNumber,
  async judge(think, view, move, signal) {
    const { verdict, advice } = await think('chinchonVerdict', { view, move }, signal);
    const { cost, grade, kind, best } = verdict;
    return {
      cost,
      grade,
      kind,
      words(text, settings) {
        const naming = settings.screenReader ? spokenNames : fullNames;
        const named = naming(text, suitsFor(savedOptions(settings, DISPLAY_OPTIONS), view.options));
        return {
          played: moveName(text, move, named),
          best: moveName(text, best, named),
          why: text.review.chinchon.reasons[advice.reason],
          loss: text.review.toWin(percent(text, cost)),
        };
      },
      cursor: { ...FRESH, ...restingOn(move), advice },
    };
  },
  luck: async (_think, { record }) => ({ opening: 1 / record.players.length }),
  course(text, { sheet, options }, seat, decisions) {
    const bars = sheet.map(({ totals, scores }, hand) => {
      const [worst] = decisions
        .flatMap(({ round, ruling }) => (round === hand + 1 && ruling) || [])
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
    const { course, round } = text.review.chinchon;
    return {
      title: course,
      axis: round,
      bars,
      low: Math.min(0, ...all),
      high: Math.max(options.limit, ...all),
      label: figure,
    };
  },
};
