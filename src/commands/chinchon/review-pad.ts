import { CHINCHON_PAD } from '../../chinchon/pad.ts';
import { replay } from '../../core/record.ts';
import { type Save, summarizeSave } from '../../core/save.ts';
import { sheetTable } from '../../text/chinchon/sheet.ts';
import { lastHandNews } from '../../text/chinchon-pad.ts';
import { namesOf } from '../../text/format.ts';
import { reviewHeading } from '../../text/history.ts';
import { type Report, summaryJson } from '../report.ts';
import { shownJson } from './review.ts';

/** A pad has no decisions to judge, so its review is the result and the sheet. */
export function reviewChinchonPad(save: Save): Report {
  const summary = summarizeSave(save);
  const { players } = save.record;
  const pad = replay(CHINCHON_PAD, save.record).state;
  const { winner } = pad.standings;
  const hands = pad.sheet.map(({ cutter, scores, totals, shown }) => ({
    cutter: cutter === undefined ? null : players[cutter],
    scores,
    totals,
    shown: shown.map((each) => each && shownJson(each)),
  }));
  return {
    json: { ...summaryJson(summary), hands },
    lines(text) {
      const names = namesOf(text, players);
      const result =
        winner === undefined
          ? []
          : [`${text.common.wins(names[winner])} ${lastHandNews(text, names, pad)}`];
      return [reviewHeading(text, summary), ...result, '', ...sheetTable(text, names, pad.sheet)];
    },
  };
}
