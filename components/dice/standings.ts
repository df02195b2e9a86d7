import { padEnd } from '../../src/core/text.ts';
import { leaders, type View } from '../../src/games/dice/rules/view.ts';
import { percentages } from '../../src/games/dice/words/hint.ts';
import type { TableView } from '../../src/store/table/spec.ts';
import type { Words } from '../../src/text/words.ts';
import { widestOf } from '../../src/words/format.ts';
import { shortNames } from '../../src/words/names.ts';
import { ACCENT, GOOD, seatColor, seatMark } from '../colors.ts';
import { dim, type Line, lineWidth, spread } from './Lines.tsx';

/** It is lower than its line, so that one bar doesn't run into the next. */
function bar(share: number, width: number, color: string): Line {
  const filled = Math.min(Math.max(Math.floor(share * width), Number(share > 0)), width);
  return [{ text: '▆'.repeat(filled), color }, dim('▁'.repeat(width - filled))];
}

/** Each seat's mark and name, all of one width. */
export function nameTags(text: Words, { players, badges }: TableView<View>, most: number): Line[] {
  const names = shortNames(text, players, most);
  return names.map((name, seat) => [
    { text: seatMark(badges[seat]), color: seatColor(badges[seat]) },
    { text: ` ${padEnd(name, widestOf(names))} ` },
  ]);
}

/** Some seats' totals, with a bar for the chance of winning or, with no chances, for the total. */
export function standingLines(
  text: Words,
  sight: TableView<View>,
  seats: readonly number[],
  width: number,
  chances?: readonly number[],
): Line[] {
  const { view, badges } = sight;
  const { total } = text.common;
  const tags = nameTags(text, sight, Math.max(6, width - (chances ? 23 : 18)));
  const top = Math.max(...view.totals, 1);
  const figures = chances && percentages(chances);
  const heading = [dim(total.padStart(lineWidth(tags[0]) + 5))];
  const rows = seats.map((seat) => {
    const star = leaders(view).includes(seat) ? '★ ' : '';
    const left = [
      ...tags[seat],
      { text: `${`${star}${view.totals[seat]}`.padStart(5)} `, bold: true },
    ];
    const right = figures ? [{ text: figures[seat].padStart(5) }] : [];
    const share = chances ? chances[seat] : view.totals[seat] / top;
    const room = width - lineWidth(left) - lineWidth(right);
    return [...left, ...bar(share, room, seatColor(badges[seat])), ...right];
  });
  return [spread(heading, chances ? [dim(text.dice.toWin)] : [], width), ...rows];
}

/** How far a player alone has come, and the `chance` of getting there if it is shown. */
export function targetLines(
  text: Words,
  total: number,
  target: number,
  width: number,
  chance?: string,
): Line[] {
  const label = { text: `${text.dice.target} ${target} `, bold: true };
  const color = total > target ? GOOD : ACCENT;
  const progress = [label, ...bar(total / (target + 1), width - label.text.length, color)];
  if (!chance) return [progress];
  return [
    progress,
    spread([{ text: text.dice.targetChance }], [{ text: chance, bold: true }], width),
  ];
}
