import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishInputs, splitInputs } from '../../src/terminal/input.ts';

const read = (bytes) =>
  splitInputs(bytes).inputs.map((input) => input.text ?? input.name ?? input.type);

test.each([
  ['l135\r', ['l', '1', '3', '5', 'Enter']],
  ['a\r\nb\n', ['a', 'Enter', 'b', 'Enter']],
  ['\x1bOA\x1b[1;5B', ['Up', 'Down']],
  ['\x1bq\x1b\r\x1bñ\x1b\x7f\x1b[1;3D', ['Unknown', 'Unknown', 'Unknown', 'Unknown', 'Unknown']],
  ['\x1b\x1b[D\x1b\x1bOC\x1b\x1b[3~', ['Unknown', 'Unknown', 'Unknown']],
  ['\x1b\x1b[1;5D\x1b\x1bOd\x1b\x1b[3^\x1b\x1b[[A', ['Unknown', 'Unknown', 'Unknown', 'Unknown']],
  ['\x1b\x1b[<0;3;4M\x1b\x1b[200~a\x1b[201~', ['Escape', 'click', 'Escape', 'a']],
  ['\x1b\x03', ['Escape', 'interrupt']],
  ['\x1bOp\x1bOq\x1bOy\x1bOM\x1bOk\x1bOm\x1bOn', ['0', '1', '9', 'Enter', '+', '-', '.']],
  ['１Ｌ', ['１', 'Ｌ']],
  ['\x1b[H\x1bOH\x1b[1~\x1b[7~\x1b[1;5H', ['Home', 'Home', 'Home', 'Home', 'Home']],
  ['\x1b[F\x1bOF\x1b[4~\x1b[8~\x1b[1;2F', ['End', 'End', 'End', 'End', 'End']],
  ['\x1b[3~\x1b[3;5~\x7f\b', ['Delete', 'Delete', 'Backspace', 'Backspace']],
  ['\x1b[25;5~\x1b[[A\x01', ['Unknown', 'Unknown', 'Unknown']],
  ['\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<2;3;4M\x1b[<65;3;4M', ['click', 'WheelDown']],
  ['\x1b[M #$l', ['l']],
  ['\x1b[200~Ana\nMaría\x1b[31m\n\x1b[201~q', ['Ana María', 'q']],
  ['🎲\x15\x03\x1a', ['🎲', 'Clear', 'interrupt', 'suspend']],
])('%j is read as %j', (bytes, inputs) => {
  expect(read(bytes)).toEqual(inputs);
});

test('an unfinished end is held, and is Esc only if it is nothing more', () => {
  expect(splitInputs('l\x1b[').rest).toBe('\x1b[');
  expect(['\x1b', '\x1b[1;'].map(finishInputs)).toEqual([[{ type: 'key', name: 'Escape' }], []]);
});

test('Esc twice is two of them', () => {
  const { inputs, rest } = splitInputs('\x1b\x1b');
  expect([...inputs, ...finishInputs(rest)].map(({ name }) => name)).toEqual(['Escape', 'Escape']);
});

test('where the stream is split makes no difference, and text holds no control character', () => {
  const pieces = fc.constantFrom(
    'l',
    '\x1b',
    '[',
    'A',
    '1;',
    '<0;3;4',
    'M',
    '~',
    'O',
    '\x1b[200~',
    '\x1b[201~',
    '\x9b',
    '\x00',
    'ñ',
  );
  fc.assert(
    fc.property(fc.string({ unit: pieces }), fc.nat(20), (bytes, at) => {
      const first = splitInputs(bytes.slice(0, at));
      const second = splitInputs(first.rest + bytes.slice(at));
      const { inputs, rest } = splitInputs(bytes);
      expect([[...first.inputs, ...second.inputs], second.rest]).toEqual([inputs, rest]);
      for (const { text = 'x' } of inputs) expect(text).toMatch(/^\P{Cc}+$/u);
    }),
    { seed: 6, numRuns: 1000 },
  );
});
