import { changed, type Match, type Phase } from './match.ts';
import type { Showdown } from './showdown.ts';
import {
  afterAnswer,
  afterChinchon,
  afterHand,
  handTotals,
  reEntryTotal,
  type Standings,
} from './standings.ts';

export function scoreHand(match: Match, showdown: Showdown): Match {
  const { standings, options } = match;
  const after =
    showdown.kind === 'chinchon'
      ? afterChinchon(standings, showdown.cutter)
      : afterHand(standings, showdown.scores, options);
  return writeDown(match, showdown, after);
}

export function answer(match: Match, comesBack: boolean): Match {
  const { sheet, standings } = match;
  return writeDown(match, sheet[sheet.length - 1], afterAnswer(standings, comesBack));
}

/** Writes this hand's line on the sheet, or writes it again after an answer about re-entry. */
function writeDown(match: Match, showdown: Showdown, standings: Standings): Match {
  const { cutter, kind, shown, scores } = showdown;
  const { hands, asked, winner } = standings;
  const line = { opener: match.opener, cutter, kind, shown, scores, ...handTotals(standings) };
  const phase: Phase =
    winner !== undefined
      ? { name: 'over', winner }
      : asked.length > 0
        ? { name: 'reEntry', total: reEntryTotal(standings) }
        : { name: 'showdown' };
  const sheet = [...match.sheet.slice(0, hands - 1), line];
  return changed(match, { sheet, standings, phase, seat: asked[0] ?? cutter });
}
