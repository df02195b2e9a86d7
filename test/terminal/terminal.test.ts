import { beforeEach, expect, test } from 'vitest';
import { toAscii } from '../../src/terminal/ascii.ts';
import { localDevice } from '../../src/terminal/device.ts';
import { createTerminal } from '../../src/terminal/terminal.ts';

const LOOK = { color: true, ascii: false, mouse: false, screenReader: false };

let written;
let caret;
let terminal;

beforeEach(async () => {
  [written, caret] = ['', undefined];
  const stdout = { write: (bytes) => (written += bytes) };
  terminal = createTerminal(localDevice({ setRawMode() {} }, stdout), LOOK, () => caret);
  terminal.take();
  await new Promise(setImmediate);
});

test('the cursor shows at the caret, follows it, and hides when there is none', async () => {
  async function show(frame, place) {
    [written, caret] = ['', place];
    terminal.frames.write(frame);
    await new Promise(setImmediate);
    return written;
  }
  expect(await show('Ana', { column: 3, row: 0 })).toMatch(/Ana\x1b\[1;4H\x1b\[\?25h$/);
  expect(await show('Ana', { column: 3, row: 0 })).toBe('');
  expect(await show('Ana', { column: 1, row: 0 })).toBe('\x1b[?25l\x1b[1;2H\x1b[?25h');
  expect(await show('Ana', undefined)).toBe('\x1b[?25l');
});

test('a frame is painted at once, and a caret that comes after it is still shown', async () => {
  terminal.frames.write('Ana');
  expect(written).toMatch(/Ana$/);
  caret = { column: 3, row: 0 };
  await new Promise(setImmediate);
  expect(written).toMatch(/Ana\x1b\[1;4H\x1b\[\?25h$/);
});

test('ASCII drawing keeps every column, and has no inverted marks', () => {
  expect(toAscii('│¡Gana Añil! ¿Sí?╔▞◆')).toBe('| Gana Añil!  Sí?+#%');
});
