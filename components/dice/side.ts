import { range } from '../../src/core/lists.ts';
import { ellipsize } from '../../src/core/text.ts';
import type { View } from '../../src/games/dice/rules/view.ts';
import type { Remark } from '../../src/games/dice/words/turn.ts';
import type { TableView } from '../../src/store/table/spec.ts';
import type { Words } from '../../src/text/words.ts';
import { center, nameOf } from '../../src/words/format.ts';
import { badge, seatColor, seatMark } from '../colors.ts';
import type { Line } from './Lines.tsx';
import type { Room } from './layout.ts';
import { logLines } from './log.ts';
import { remarkLines } from './remarks.ts';

/** Whose turn it is, across the whole side in their colour, and the rolls that are left. */
export function turnLines(
  text: Words,
  { view, players, badges }: TableView<View>,
  { width, height }: Room,
): Line[] {
  const { seat, rollsLeft } = view;
  const turn = `${seatMark(badges[seat])} ${text.common.turnOf(nameOf(text, players[seat]))}`;
  const rolls = `${text.dice.rollsLeft(rollsLeft)} ${'●'.repeat(rollsLeft).padEnd(3, '○')}`;
  return [
    [{ text: center(ellipsize(turn, width), width), ...badge(seatColor(badges[seat])) }],
    ...(height > 25 ? [[]] : []),
    [{ text: center(rolls, width) }],
  ];
}

/** What is said under the dice, and below that the log and the `standings` that stand beside the card. */
export function talkLines(
  text: Words,
  sight: TableView<View>,
  remarks: readonly Remark[],
  standings: readonly Line[],
  { width, height }: Room,
): { said: Line[]; below: Line[] } {
  // Other seats' totals are a key away, so they give way to all but an aside. A target never does.
  const main = remarks.slice(0, remarks.findLastIndex(({ tone }) => tone !== 'aside') + 1);
  const needed = remarkLines(text, main, { width, height }).length;
  const footing = sight.players.length > 1 && needed + standings.length > height ? [] : standings;
  const said = remarkLines(text, remarks, { width, height: height - footing.length });
  const gap: Line[] = footing.length > 0 ? [[]] : [];
  const room =
    height - Math.max(said.length + 1, Math.min(height >> 1, 9)) - footing.length - gap.length;
  const log = logLines(text, sight, { width, height: room });
  const filler = range(room > 8 ? room - log.length : 0).map((): Line => []);
  return { said, below: [...log, ...filler, ...(log.length > 0 ? gap : []), ...footing] };
}
