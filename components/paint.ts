import type { ChalkInstance } from 'chalk';
import chalk from 'chalk';
import stringWidth from 'string-width';
import { BADGES } from '../src/core/series.ts';
import { wrap } from '../src/words/format.ts';
import type { Words } from '../src/words/words.ts';

// All colour and weight is painted into strings, which `Lines` shows. Ink only lays them out.

type Color = 'magenta' | 'cyan' | 'green' | 'red' | 'blue' | 'yellow';
export type Paint = (text: string) => string;

/** Only these of the sixteen colours read well as text on both dark and light backgrounds. */
export const ACCENT: Color = 'magenta';
export const ICE: Color = 'cyan';
export const GOOD: Color = 'green';
export const BAD: Color = 'red';

export const { bold, dim, inverse } = chalk;
export const accent = chalk[ACCENT];
export const ice = chalk[ICE];
export const good = chalk[GOOD];
export const bad = chalk[BAD];
export const plain: Paint = (text) => text;

export const unpainted = (text: string): string => text.replace(/\x1b\[\d*m/g, '');

/** Text on a block of colour. It is inverse text, so it is still a block with colour off. */
export function block(color: Color): Paint {
  const isDark = color === ACCENT || color === BAD || color === 'blue';
  return chalk.inverse[color][isDark ? 'bgWhiteBright' : 'bgBlack'];
}

/** What the cursor is on. */
export const highlight = block(ACCENT);

/** A row of a list, or one of some answers. It starts with the cursor's arrow if it is chosen. */
export const choice = (text: string, isChosen: boolean): string =>
  isChosen ? highlight(` ▸ ${text}`) : `   ${text}`;

const SEAT_COLORS: readonly Color[] = [ACCENT, GOOD, ICE, BAD, 'blue', 'yellow'];

/** A `badge` is the number of a player's colour and symbol. See `TableView.badges`. */
export const seatColor = (badge: number): Color => SEAT_COLORS[badge % SEAT_COLORS.length];
export const seatPaint = (badge: number): ChalkInstance => chalk[seatColor(badge)];
/** A symbol goes wherever a player's colour does, so that colour alone never tells them apart. */
export const seatMark = (badge: number): string => '●■▲◆✚◉◐◢'[badge % BADGES];

export const markedName = (name: string, badge: number): string =>
  seatPaint(badge)(`${seatMark(badge)} ${name}`);

/** Bars that lie one above another use the `low` blocks, so that they don't run together. */
export function bar(
  share: number,
  width: number,
  paint: Paint,
  height: 'full' | 'low' = 'full',
): string {
  const [full, empty] = height === 'full' ? '█░' : '▆▁';
  const filled = Math.min(Math.max(Math.floor(share * width), Number(share > 0)), width);
  return paint(full.repeat(filled)) + dim(empty.repeat(width - filled));
}

/**
 * One text at the left and another at the right of `width` columns, with spaces or a rule between.
 */
export function spread(left: string, right: string, width: number, fill: ' ' | '─' = ' '): string {
  const gap = fill.repeat(Math.max(0, width - stringWidth(left) - stringWidth(right)));
  return left + (fill === ' ' ? gap : dim(gap)) + right;
}

/** What the coach says, wrapped, after its name. */
export function coachLines({ common }: Words, said: string, width: number): string[] {
  const name = ` ${common.coach} `;
  const paragraphs = `${'_'.repeat(name.length)} ${said}`.split('\n');
  const [first, ...rest] = paragraphs.flatMap((paragraph) => wrap(paragraph, width));
  return [block(GOOD)(name) + first.slice(name.length), ...rest];
}
