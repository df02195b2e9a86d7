import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
// By its path, as its name would give the stand-in.
import stringWidth from '../../node_modules/string-width/index.js';
import { range } from '../../src/core/lists.ts';
import { createPainter } from '../../src/terminal/painter.ts';
import { isSingleWidth } from '../../src/terminal/single-width.ts';
import quickWidth from '../../src/terminal/tuning/string-width.ts';

const CANVAS = { columns: 30, rows: 3, color: true };

async function cellsAfter(bytes) {
  const terminal = new xterm.Terminal({
    cols: CANVAS.columns,
    rows: CANVAS.rows,
    allowProposedApi: true,
  });
  await new Promise((done) => terminal.write(bytes, done));
  return range(CANVAS.rows * CANVAS.columns).map((place) => {
    const cell = terminal.buffer.active
      .getLine(Math.floor(place / CANVAS.columns))
      .getCell(place % CANVAS.columns);
    return [
      cell.getChars() || ' ',
      cell.getFgColor(),
      cell.getBgColor(),
      cell.isBold(),
      cell.isDim(),
      cell.isInverse(),
    ].join();
  });
}

test('whatever was painted before, the screen ends as if the frame had been printed whole', async () => {
  const pieces = fc.constantFrom(
    'a',
    'bc',
    ' ',
    '─',
    '田',
    'น้ำ',
    'स्ते',
    ...[1, 2, 22, 7, 27, 31, 97, 39, 46, 49].map((code) => `\x1b[${code}m`),
  );
  const frame = fc
    .array(fc.string({ unit: pieces, maxLength: 14, size: 'max' }), { maxLength: 3 })
    .map((lines) => lines.join('\x1b[0m\n'));
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 4 }), async (frames) => {
      const paint = createPainter(CANVAS);
      expect(await cellsAfter(frames.map(paint).join(''))).toEqual(
        await cellsAfter(frames.at(-1).replaceAll('\n', '\r\n')),
      );
    }),
    { seed: 7, numRuns: 150 },
  );
});

test('only what changed is written', () => {
  const paint = createPainter(CANVAS);
  paint('one\ntwo and three');
  expect([paint('one\ntwo and three'), paint('one\ntwo and threE')]).toEqual(['', '\x1b[2;13HE']);
});

test('without colour, bold and inverse stay', () => {
  expect(createPainter({ ...CANVAS, color: false })('\x1b[31m\x1b[1m\x1b[7m\x1b[46mA')).toBe(
    '\x1b[m\x1b[2J\x1b[1;1H\x1b[1;7mA\x1b[m',
  );
});

test('no control character in a frame reaches the terminal', () => {
  const painted = createPainter(CANVAS)('a\x07\x1b]0;x\x9b\rb').replace(/\x1b\[[\d;]*[mJHK]/g, '');
  expect(painted).not.toMatch(/\p{Cc}/u);
});

test('every character taken to be narrow is one column wide', () => {
  const narrow = range(0x3000)
    .map((code) => String.fromCharCode(code))
    .filter(isSingleWidth);
  expect(narrow.filter((glyph) => stringWidth(glyph) !== 1)).toEqual([]);
});

test.each([
  ['น้ำ', 2],
  ['กำ!', 3],
  ['│ e\u0301 田 │', 8],
  ['1️⃣♥️', 4],
  ['🏃‍♀️👨‍👩‍👧', 4],
  ['한'.normalize('NFD'), 2],
])('%s takes %i columns', (text, width) => {
  expect(quickWidth(text)).toBe(width);
});
