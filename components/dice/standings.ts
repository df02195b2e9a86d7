import stringWidth from 'string-width';
import { chunks } from '../../src/core/lists.ts';
import { padEnd } from '../../src/core/text.ts';
import { playingSeats } from '../../src/games/dice/rules/play.ts';
import type { View } from '../../src/games/dice/rules/view.ts';
import { starredTotal } from '../../src/games/dice/words/boxes.ts';
import { percentages } from '../../src/games/dice/words/hint.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { widestOf } from '../../src/words/format.ts';
import { shortNames } from '../../src/words/names.ts';
import type { Words } from '../../src/words/words.ts';
import { accent, bar, bold, dim, good, seatMark, seatPaint, spread } from '../paint.ts';

/** Each seat's symbol, and its name padded to the width of the longest. */
export function nameTags(
  text: Words,
  { players, badges }: TableView<View>,
  most: number,
): { mark: string; name: string }[] {
  const names = shortNames(text, players, most);
  return names.map((name, seat) => ({
    mark: seatPaint(badges[seat])(seatMark(badges[seat])),
    name: ` ${padEnd(name, widestOf(names))} `,
  }));
}

/** Some seats' totals, with a bar for the chance of winning or, with no chances, for the total. */
export function standingLines(
  text: Words,
  table: TableView<View>,
  seats: readonly number[],
  width: number,
  chances?: readonly number[],
): string[] {
  const { view, badges } = table;
  const tags = nameTags(text, table, Math.max(6, width - (chances ? 23 : 18))).map(
    ({ mark, name }) => mark + name,
  );
  const top = Math.max(...view.totals, 1);
  const figures = chances && percentages(chances);
  const heading = text.common.total.padStart(stringWidth(tags[0]) + 5);
  const rows = seats.map((seat) => {
    const left = tags[seat] + bold(`${starredTotal(view, seat).padStart(5)} `);
    const right = figures ? figures[seat].padStart(5) : '';
    const share = chances ? chances[seat] : view.totals[seat] / top;
    return (
      left + bar(share, width - stringWidth(left + right), seatPaint(badges[seat]), 'low') + right
    );
  });
  return [dim(spread(heading, chances ? diceWords(text).toWin : '', width)), ...rows];
}

/** Every seat's total and any chance of winning, two or three to a line. */
export function standingsInBrief(
  text: Words,
  table: TableView<View>,
  width: number,
  chances?: readonly number[],
): string[] {
  const { view } = table;
  const seats = playingSeats(view);
  if (seats.length < 2) return [];
  const across = seats.length > 4 ? 3 : 2;
  const column = Math.floor((width + 1) / across) - 1;
  const figures = across === 2 && chances ? percentages(chances) : undefined;
  const tags = nameTags(text, table, column - (figures ? 11 : 6));
  const cells = seats.map((seat) => {
    const { mark, name } = tags[seat];
    const total = bold(String(view.totals[seat]));
    return padEnd(mark + name + total + (figures ? dim(` ${figures[seat]}`) : ''), column);
  });
  return chunks(cells, across).map((row) => row.join(' '));
}

/** A lone player's progress toward the target, and any `chance` of beating it. */
export function targetLines(
  text: Words,
  total: number,
  target: number,
  width: number,
  chance?: string,
): string[] {
  const words = diceWords(text);
  const label = `${words.target} ${target} `;
  const progress = bar(
    total / (target + 1),
    width - label.length,
    total > target ? good : accent,
    'low',
  );
  return [
    bold(label) + progress,
    ...(chance ? [spread(words.targetChance, bold(chance), width)] : []),
  ];
}
