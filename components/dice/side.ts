// What stands beside the card: whose turn it is, what is said under the dice, and the latest turns.

import stringWidth from 'string-width';
import { range } from '../../src/core/lists.ts';
import { ellipsize } from '../../src/core/text.ts';
import { rulesOf } from '../../src/games/dice/rules/rule-sets.ts';
import type { View } from '../../src/games/dice/rules/view.ts';
import { scoreWords } from '../../src/games/dice/words/boxes.ts';
import type { Remark } from '../../src/games/dice/words/turn.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import type { TableView } from '../../src/live/table-view.ts';
import type { Room } from '../../src/store/window.ts';
import { center, wrap } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { block, bold, coachLines, dim, plain, seatColor, seatMark, spread } from '../paint.ts';
import { whoseTurn } from '../turn.ts';
import { nameTags } from './standings.ts';

/** Longer lines are hard to read. */
const LONGEST_LINE = 76;

/** A list's first row comes under a heading, which has the unit of the figures. */
function listRow(
  text: Words,
  { words, figure = '', unit = '' }: Remark,
  room: number,
  above?: Remark,
): string[] {
  const width = Math.min(room, 42);
  const row = spread(words, figure, width);
  return above?.figure ? [row] : [dim(spread(text.common.otherMoves, unit, width)), row];
}

function paragraph(text: Words, { words, tone }: Remark, width: number): string[] {
  if (tone === 'coach') return coachLines(text, words, width);
  const paint = tone ? { urgent: bold, aside: dim }[tone] : plain;
  return wrap(words, width).map((line) => paint(line));
}

/** As many of the remarks as fit whole. A blank line sets the coach's words apart. */
export function remarkLines(text: Words, remarks: readonly Remark[], room: Room): string[] {
  const width = Math.min(room.width, LONGEST_LINE);
  const parts: string[][] = [];
  for (const [place, remark] of remarks.entries()) {
    const part = remark.figure
      ? listRow(text, remark, width, remarks[place - 1])
      : paragraph(text, remark, width);
    if (parts.flat().length + part.length > room.height) break;
    parts.push(part);
  }
  const hasGap =
    remarks[0]?.tone === 'coach' && parts.length > 1 && parts.flat().length < room.height;
  return (hasGap ? parts.toSpliced(1, 0, ['']) : parts).flat();
}

/** The latest turns, the newest last. A narrow log leaves out the rounds, and then the names. */
export function logLines(text: Words, table: TableView<View>, { width, height }: Room): string[] {
  const { turns, rulesId } = table.view;
  if (height < 1 || turns.length === 0) return [];
  const tags = nameTags(text, table, Math.max(6, width - 36));
  const heading = height > 4 ? [spread(dim(`${diceWords(text).log} `), '', width, '─')] : [];
  const first = Math.max(0, turns.length + heading.length - height);
  const roundAt = (place: number): number =>
    turns.slice(0, place + 1).filter(({ seat }) => seat === turns[place].seat).length;
  const rows = turns.slice(first).map((turn, row) => {
    const place = first + row;
    const round = roundAt(place) === roundAt(place - 1) ? '' : String(roundAt(place));
    const { mark, name } = tags[turn.seat];
    const written = (place < turns.length - 1 ? dim : plain)(scoreWords(text, rulesId, turn));
    const number = width > 44 && heading.length > 0 ? dim(`${round.padStart(2)} `) : '';
    const line = number + mark + name + written;
    return stringWidth(line) <= width ? line : `${mark} ${written}`;
  });
  return [...heading, ...rows];
}

/** A line across the whole side, in the colour of the seat to move. */
export function banner({ view, badges }: TableView<View>, words: string, width: number): string {
  const badge = badges[view.seat];
  return block(seatColor(badge))(center(ellipsize(`${seatMark(badge)} ${words}`, width), width));
}

/** Whose turn it is, and the rolls that are left. */
export function turnLines(
  text: Words,
  table: TableView<View>,
  width: number,
  isAiry = false,
): string[] {
  const { rollsLeft, rulesId } = table.view;
  const rolls = `${diceWords(text).rollsLeft(rollsLeft)} ${'●'.repeat(rollsLeft).padEnd(rulesOf(rulesId).rolls, '○')}`;
  return [
    banner(table, whoseTurn(text, table), width),
    ...(isAiry ? [''] : []),
    center(rolls, width),
  ];
}

/**
 * Shares out the room under the dice: the remarks at the top, and the log and the `standings`
 * below.
 */
export function linesUnderDice(
  text: Words,
  table: TableView<View>,
  remarks: readonly Remark[],
  standings: readonly string[],
  { width, height }: Room,
): { said: string[]; below: string[] } {
  // When room is short, the standings are dropped to fit the remarks, since the T key shows every
  // total too. A lone player's target always stays.
  const main = remarks.slice(0, remarks.findLastIndex(({ tone }) => tone !== 'aside') + 1);
  const needed = remarkLines(text, main, { width, height }).length;
  const footing = table.players.length > 1 && needed + standings.length > height ? [] : standings;
  const said = remarkLines(text, remarks, { width, height: height - footing.length });
  const gap = footing.length > 0 ? [''] : [];
  const room =
    height - Math.max(said.length + 1, Math.min(height >> 1, 9)) - footing.length - gap.length;
  const log = logLines(text, table, { width, height: room });
  const filler = range(room > 8 ? room - log.length : 0).map(() => '');
  return { said, below: [...log, ...filler, ...(log.length > 0 ? gap : []), ...footing] };
}
