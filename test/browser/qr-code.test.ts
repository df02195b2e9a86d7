import xterm from '@xterm/headless';
import chalk from 'chalk';
import jsQR from 'jsqr';
import { expect, onTestFinished, test } from 'vitest';
import { addressOf } from '../../src/hosting/lobby/place.ts';
import { createPainter } from '../../src/terminal/painter.ts';
import { hostTable } from '../hosting/screens.ts';
import { host } from '../support/program.ts';
import { seatPhone } from './phones.ts';

const [BLACK, WHITE] = [0, 255];
const PIXELS = 8;

/**
 * What a camera sees of a terminal's half blocks. A theme has its own `ink` and `paper`, and makes
 * greys of the first sixteen colours. Lines may have pixels `above` and `below` their glyphs.
 */
function scan({ terminal: { buffer, cols, rows } }, { ink, paper, above = 0, below = 0 }) {
  const line = above + 2 * PIXELS + below;
  const [width, height] = [cols * PIXELS, rows * line];
  const picture = new Uint8ClampedArray(4 * width * height);
  const shade = (color) => ({ 16: BLACK, 231: WHITE })[color] ?? 128;
  for (let pixel = 0; pixel < width * height; pixel += PIXELS) {
    const y = Math.floor(pixel / width);
    const half = Math.floor(((y % line) - above) / PIXELS);
    const cell = buffer.active.getLine(Math.floor(y / line)).getCell((pixel % width) / PIXELS);
    const isGlyph = ['█▀', '█▄'][half]?.includes(cell.getChars() || ' ') ?? false;
    const front = cell.isFgDefault() ? ink : shade(cell.getFgColor());
    const back = cell.isBgDefault() ? paper : shade(cell.getBgColor());
    const seen = isGlyph === Boolean(cell.isInverse()) ? back : front;
    picture.fill(seen, 4 * pixel, 4 * (pixel + PIXELS));
  }
  return jsQR(picture, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

const DARK = { ink: WHITE, paper: BLACK };
const LIGHT = { ink: BLACK, paper: WHITE };

test('the lobby’s code scans at 80×24, on dark and on light, and leads to a seat', async () => {
  const table = await host('chinchon');
  await table.until('Q quit');
  expect([scan(table, DARK), scan(table, LIGHT)]).toEqual([table.address, table.address]);
  await seatPhone(scan(table, DARK), 'Bo');
  await table.until(/Bo +guest/);
  await table.type('i', /Sala[\s\S]*ayuda/);
  expect(scan(table, LIGHT)).toBe(table.address);
});

// With no blur, the decoder misses a few codes where lines are spaced, so this address is fixed.
test('it scans where lines are spaced', async () => {
  const { level } = chalk;
  chalk.level = 1;
  onTestFinished(() => {
    chalk.level = level;
  });
  const { frame, screen } = (await hostTable()).host;
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const paint = createPainter({ columns: 80, rows: 24, color: true });
  await new Promise((done) => terminal.write(paint(frame), done));
  for (const spacing of [{ above: 3 }, { above: 2, below: 2 }])
    expect(scan({ terminal }, { ...DARK, ...spacing })).toBe(addressOf(screen));
});

test('with colour off it scans on dark', async () => {
  const table = await host('dice', { env: { NO_COLOR: '1' } });
  await table.until('Q quit');
  expect(scan(table, DARK)).toBe(table.address);
});
