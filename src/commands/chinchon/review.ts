import { type Cards, formatCard } from '../../chinchon/cards.ts';
import { CHINCHON } from '../../chinchon/game.ts';
import type { Line } from '../../chinchon/match.ts';
import type { Shown } from '../../chinchon/showdown.ts';
import { type View, view } from '../../chinchon/view.ts';
import { isOf } from '../../core/record.ts';
import { type Save, summarizeSave } from '../../core/save.ts';
import { sheetTable } from '../../text/chinchon/sheet.ts';
import { consequences, cutSentence, headline } from '../../text/chinchon/showdown.ts';
import { namesOf } from '../../text/format.ts';
import { reviewHeading } from '../../text/history.ts';
import type { Text } from '../../text/text.ts';
import { type Report, summaryJson } from '../report.ts';

const written = (cards: Cards): string[] => cards.map(formatCard);

function shownJson({ cards, melds, laidOff, loose }: Shown): object {
  return {
    cards: written(cards),
    melds: melds.map(written),
    laidOff: laidOff.flatMap((each) => written(each.cards)),
    loose: written(loose),
  };
}

function handJson(players: readonly string[], line: Line): object {
  const { cutter, scores, opener, totals, shown } = line;
  return {
    cutter: players[cutter],
    scores,
    opener: players[opener],
    totals,
    shown: shown.map((each) => each && shownJson(each)),
  };
}

function result(text: Text, names: readonly string[], table: View): string {
  const why = [cutSentence(text, table), ...consequences(text, names, table)];
  return [headline(text, names, table), ...why].filter(Boolean).join(' ');
}

export function reviewChinchon(save: Save): Report {
  if (!isOf(save, CHINCHON)) throw new Error('That is no match of Chinchón');
  const summary = summarizeSave(save);
  const { players } = save.record;
  const table = view(save.state, undefined);
  return {
    json: { ...summaryJson(summary), hands: table.sheet.map((line) => handJson(players, line)) },
    lines(text) {
      const names = namesOf(text, players);
      return [
        reviewHeading(text, summary),
        ...(summary.finished ? [result(text, names, table)] : []),
        '',
        ...sheetTable(text, names, table.sheet),
      ];
    },
  };
}
