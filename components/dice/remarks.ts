import type { Remark } from '../../src/games/dice/words/turn.ts';
import type { Words } from '../../src/text/words.ts';
import { wrap } from '../../src/words/format.ts';
import { badge, GOOD } from '../colors.ts';
import { dim, type Line, spread } from './Lines.tsx';
import type { Room } from './layout.ts';

/** Longer lines are hard to read. */
const MEASURE = 76;

/** In a narrow list a unit heads its figures, in place of following each. */
function listRow({ words, figure = '', unit }: Remark, width: number, above?: Remark): Line[] {
  if (width >= 38)
    return [spread([dim(words)], [dim(`${figure} ${unit ?? ''}`.trim())], Math.min(width, 42))];
  const heading = unit && unit !== above?.unit ? [spread([], [dim(unit)], width)] : [];
  return [...heading, spread([dim(words)], [dim(figure)], width)];
}

function paragraph(text: Words, { words, tone }: Remark, width: number): Line[] {
  if (tone !== 'coach') {
    const style = { urgent: { bold: true }, aside: { dimColor: true }, plain: {} }[tone ?? 'plain'];
    return wrap(words, width).map((line) => [{ text: line, ...style }]);
  }
  const name = ` ${text.common.coach} `;
  const [first, ...rest] = wrap(`${'_'.repeat(name.length)} ${words}`, width);
  return [
    [{ text: name, ...badge(GOOD) }, { text: first.slice(name.length) }],
    ...rest.map((line) => [{ text: line }]),
  ];
}

/** As many of the remarks as fit whole. */
export function remarkLines(text: Words, remarks: readonly Remark[], room: Room): Line[] {
  const lines: Line[] = [];
  const width = Math.min(room.width, MEASURE);
  for (const [place, remark] of remarks.entries()) {
    const more = remark.figure
      ? listRow(remark, width, remarks[place - 1])
      : paragraph(text, remark, width);
    if (lines.length + more.length > room.height) break;
    lines.push(...more);
  }
  return lines;
}
