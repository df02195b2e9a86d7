import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { createPainter } from '../../src/terminal/painter.ts';
import Output from '../../src/terminal/tuning/output.ts';
import { draw } from './draw.js';

const CANVAS = { columns: 60, rows: 12, color: true };

const some = (props) =>
  fc.record(
    Object.fromEntries(
      Object.entries(props).map(([name, values]) => [name, fc.constantFrom(...values)]),
    ),
    { requiredKeys: [] },
  );
const textProps = some({
  color: ['red', 'whiteBright', '#00ffff'],
  backgroundColor: ['blue'],
  bold: [true],
  italic: [true],
  underline: [true],
  strikethrough: [true],
  inverse: [true],
  wrap: ['wrap', 'truncate', 'truncate-middle'],
});
const boxProps = some({
  position: ['absolute', 'relative'],
  flexDirection: ['column', 'row-reverse'],
  overflow: ['hidden', 'visible'],
  overflowY: ['hidden'],
  width: [3, 7, 12],
  height: [1, 3, 5],
  marginLeft: [-3, -1, 2],
  marginTop: [-1, 1],
  paddingX: [1],
  borderStyle: ['round'],
  borderDimColor: [true],
  backgroundColor: ['green'],
});
// No suits: the older `string-width` that stock Ink wraps with takes them for wide emoji.
const words = fc.constantFrom('a', 'seven cards', '●─ ñ▸', 'two\nlines', ' ');
const nested = fc.record({ text: textProps, children: fc.tuple(words) });
const text = fc.record({ text: textProps, children: fc.tuple(words, fc.oneof(words, nested)) });
const boxAround = (child) =>
  fc.record({ box: boxProps, children: fc.array(child, { minLength: 1, maxLength: 3 }) });
const tree = boxAround(fc.oneof(text, boxAround(fc.oneof(text, boxAround(text))))).map((child) => ({
  box: { width: 40, height: CANVAS.rows, padding: 1 },
  children: [child],
}));

async function show(bytes) {
  const { columns: cols, rows } = CANVAS;
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true, convertEol: true });
  await new Promise((done) => terminal.write(`\x1b[?7l${bytes}`, done));
  return range(rows).map((row) =>
    range(40)
      .map((column) => terminal.buffer.active.getLine(row).getCell(column))
      .map((cell) => `${cell.getChars() || ' '}${cell.fg},${cell.bg}`)
      .join(' '),
  );
}

test('the tests draw with the stand-ins, as players do', () => {
  const get = vi.spyOn(Output.prototype, 'get');
  draw({ text: {}, children: ['a'] });
  expect(get).toHaveBeenCalled();
});

test('clipped, overlapping and styled boxes look the same as on stock Ink', async () => {
  const trees = fc.sample(tree, { seed: 8, numRuns: 200 });
  const script = join(import.meta.dirname, 'stock-ink.js');
  const stock = JSON.parse(
    execFileSync(process.execPath, [script], { input: JSON.stringify(trees), encoding: 'utf8' }),
  );
  // In a box of no width, Ink's wrapping breaks up its own colour codes and draws rubbish.
  const sound = [...trees.entries()].filter(([index]) => !/\x1b(?!\[\d+m)/.test(stock[index]));
  expect(sound.length).toBeGreaterThan(trees.length * 0.8);
  for (const [index, each] of sound) {
    const ours = draw(each);
    expect(await show(createPainter(CANVAS)(ours)), `${ours}\n${stock[index]}`).toEqual(
      await show(stock[index]),
    );
  }
});

test('a wide character that is half covered or half clipped leaves a blank', () => {
  const wide = { box: { width: 4, flexShrink: 0 }, children: [{ text: {}, children: ['田中'] }] };
  const over = {
    box: { position: 'absolute', marginLeft: 1 },
    children: [{ text: {}, children: ['x'] }],
  };
  expect(draw({ box: {}, children: [wide, over] })).toBe(' x中');
  expect(draw({ box: { width: 3, overflow: 'hidden' }, children: [wide] })).toBe('田');
});
