import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { host, seatPhone } from './phones.ts';

const [BLACK, WHITE] = [0, 255];
const PIXELS = 4;

/** What a camera sees of a terminal's half blocks, in a theme's own `ink` and `paper`. */
function scan({ terminal: { buffer, cols, rows } }, { ink, paper }) {
  const [width, height] = [cols * PIXELS, 2 * rows * PIXELS];
  const picture = new Uint8ClampedArray(4 * width * height);
  const shade = (color) => ({ 0: BLACK, 15: WHITE })[color] ?? 128;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const half = Math.floor(pixel / width / PIXELS);
    const cell = buffer.active.getLine(half >> 1).getCell(Math.floor((pixel % width) / PIXELS));
    const isGlyph = ['█', '▀▄'[half % 2]].includes(cell.getChars());
    const front = cell.isFgDefault() ? ink : shade(cell.getFgColor());
    const back = cell.isBgDefault() ? paper : shade(cell.getBgColor());
    picture.fill(isGlyph === Boolean(cell.isInverse()) ? back : front, 4 * pixel, 4 * pixel + 4);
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

test('with colour off it scans on dark', async () => {
  const table = await host('dice', { env: { NO_COLOR: '1' } });
  await table.until('Q quit');
  expect(scan(table, DARK)).toBe(table.address);
});
