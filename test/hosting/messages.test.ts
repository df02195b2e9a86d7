import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseListen } from '../../src/commands/options.ts';
import { range } from '../../src/core/lists.ts';
import { printable } from '../../src/core/text.ts';
import { harmless } from '../../src/hosting/guest-terminal.ts';
import { parseAddress, withCode } from '../../src/hosting/net/address.ts';
import { isSameCode, newCode } from '../../src/hosting/net/codes.ts';
import { parseGuestMessage, parseHostMessage } from '../../src/hosting/net/messages.ts';
import { LIMITS } from '../../src/hosting/net/protocol.ts';

const SEEDED = { seed: 21, numRuns: 1500 };
const arrival = { at: 1, burst: false, repeated: false };
const size = { columns: 80, rows: 24 };
const VALID = [
  { type: 'hello', protocol: 1, name: 'Ana', size, settings: {} },
  { type: 'proof', key: 'a'.repeat(64), signature: 'b'.repeat(128) },
  { type: 'input', input: { type: 'text', text: 'l' }, arrival },
  { type: 'input', input: { type: 'key', name: 'Enter' }, arrival },
  { type: 'input', input: { type: 'click', column: 1, row: 2 }, arrival },
  { type: 'size', size },
  { type: 'leave' },
];

const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'\x1b\x9b\x07\r\n[]?;0123mHJ\\P_'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  ),
  maxLength: 60,
  size: 'max',
});
const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 1 }), anyText, fc.integer());

/** A valid message, with one of its parts replaced by anything at all. */
function spoil(part, [pick, ...picks], value) {
  if (typeof part !== 'object' || pick === undefined) return value;
  const name = Object.keys(part)[pick % Object.keys(part).length];
  return { ...part, [name]: spoil(part[name], picks, value) };
}

test('valid messages are read as they were sent', () => {
  expect(VALID.map((message) => parseGuestMessage(JSON.stringify(message)))).toEqual(VALID);
});

test('whatever a guest sends is refused, or else is within the limits and holds only text', () => {
  const spoilt = fc
    .tuple(fc.constantFrom(...VALID), fc.array(fc.nat(9), { minLength: 1, maxLength: 2 }), anyValue)
    .map((parts) => JSON.stringify(spoil(...parts)));
  const counts = { read: 0, refused: 0 };
  fc.assert(
    fc.property(fc.oneof({ arbitrary: spoilt, weight: 6 }, fc.json(), anyText), (text) => {
      const message = parseGuestMessage(text);
      counts[message ? 'read' : 'refused']++;
      const {
        name = '',
        input = {},
        size: { columns, rows } = size,
        key = 'a'.repeat(64),
      } = message ?? {};
      const typed = name + (input.text ?? '') + (input.name ?? '');
      expect([
        typed === printable(typed),
        [...(input.text ?? '')].length <= LIMITS.pasted,
        key.length === 64,
      ]).toEqual([true, true, true]);
      expect([
        columns >= 1,
        columns <= LIMITS.columns,
        rows >= 1,
        rows <= LIMITS.rows,
        Number.isInteger(columns + rows),
      ]).not.toContain(false);
      expect(parseHostMessage(text)).toBeUndefined();
    }),
    SEEDED,
  );
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(50);
});

test.each([
  [
    'colour, moves, erasing and the bell',
    '\x1b[1;35mé\x1b[m\x1b[3;4H\x1b[2J\x1b[K\x07',
    '\x1b[1;35mé\x1b[m\x1b[3;4H\x1b[2J\x1b[K\x07',
  ],
  ['the title and the clipboard', 'a\x1b]0;title\x07\x1b]52;c;eA==\x1b\\b', 'ab'],
  ['questions that a terminal answers', 'a\x1b[6n\x1b[c\x1b[21t\x05b', 'ab'],
  ['modes, a reset and the scrollback', 'a\x1b[?1049l\x1b[>4;2m\x1b[3J\x1bcb', 'acb'],
  ['a device string, and 8-bit controls', '\x1bP$qm\x1b\\\x9b6n\x9d0;x\x9c', 'P$qm\\6n0;x'],
  ['half a sequence', 'a\x1b[', 'a['],
])('of a host’s %s, only what is harmless gets through', (_, sent, shown) => {
  expect(harmless(sent, false)).toBe(shown);
});

test('no two messages of a host’s make any other control, and a screen reader gets only lines', () => {
  fc.assert(
    fc.property(anyText, anyText, (first, second) => {
      const shown = harmless(first, false) + harmless(second, false);
      expect(shown.replace(/\x1b\[[\d;]*[mHJK]/g, '')).not.toMatch(
        /[\0-\x06\x08\t\x0b-\x1f\x7f-\x9f]/,
      );
      expect(harmless(first, true)).not.toContain('\x1b');
    }),
    SEEDED,
  );
});

test('a code has over 40 bits, in nine symbols that are told apart easily', () => {
  const codes = range(500).map(newCode);
  const symbols = new Set(codes.join('').replaceAll('-', ''));
  expect(
    codes.filter((code) => !/^\w{3}-\w{3}-\w{3}$/.test(code) || /[01OIB5S]/.test(code)),
  ).toEqual([]);
  expect([
    9 * Math.log2(symbols.size) > 40,
    new Set(codes).size,
    isSameCode(codes[0], codes[1]),
  ]).toEqual([true, 500, false]);
});

test.each([
  ['192.168.1.20:7000/k7m-xq4-hra', 'http://192.168.1.20:7000/k7m-xq4-hra'],
  [' HTTP://Laptop.local:7000/K7M–XQ4–HRA/ ', 'http://laptop.local:7000/K7M-XQ4-HRA/'],
  ['https://example.org/game/K7MXQ4HRA', 'https://example.org/game/K7MXQ4HRA'],
  ['[::1]:7000/K7M', 'http://[::1]:7000/K7M'],
  ['192.168.1.20:7000', undefined],
  ['K7M-XQ4-HRA', undefined],
  ['file:///etc/passwd', undefined],
])('the address %j is %s', (typed, address) => {
  expect(parseAddress(typed)?.href).toBe(address);
});

test.each([
  ['/AAA-AAA-AAA', 'k7m–xq4 hra', '/K7MXQ4HRA'],
  ['/games/AAA/', 'http://192.168.1.20:7264/K7M-XQ4-HRA', '/games/K7MXQ4HRA'],
  ['/', '../..', '/-'],
])('the path %j with the code %j is %s', (path, typed, changed) => {
  expect(withCode(path, typed)).toBe(changed);
});

test('--listen takes a host and a port, or either alone', () => {
  const typed = ['127.0.0.1:0', '[::1]:7000', ':7000', '7000', '127.0.0.1', 'localhost', '[::1]'];
  expect(typed.map(parseListen)).toEqual([
    { host: '127.0.0.1', port: 0 },
    { host: '::1', port: 7000 },
    { port: 7000 },
    { port: 7000 },
    { host: '127.0.0.1' },
    { host: 'localhost' },
    { host: '::1' },
  ]);
  for (const typed of ['', 'localhost:', '70000', '127.0.0.1:70000', 'a b:1'])
    expect(() => parseListen(typed)).toThrow('--listen must be HOST or HOST:PORT');
});
