import stringWidth from 'string-width';
import { ellipsize } from '../../src/core/names.ts';
import type { Remark } from '../../src/text/dice/remark.ts';
import { wrap } from '../../src/text/format.ts';
import type { Text } from '../../src/text/text.ts';
import { badge, GOOD } from '../colors.ts';
import { dim, type Line, spread } from './Lines.tsx';
import type { Room } from './layout.ts';

/** Longer lines are hard to read. */
const MEASURE = 76;

function paragraph(text: Text, { words, tone, figure }: Remark, width: number): Line[] {
  if (figure) {
    const listed = Math.min(width, 44);
    const play = ellipsize(words, listed - stringWidth(figure) - 1);
    return [spread([dim(play)], [dim(figure)], listed)];
  }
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
export function remarkLines(text: Text, remarks: readonly Remark[], room: Room): Line[] {
  const lines: Line[] = [];
  for (const remark of remarks) {
    const more = paragraph(text, remark, Math.min(room.width, MEASURE));
    if (lines.length + more.length <= room.height) lines.push(...more);
  }
  return lines;
}
