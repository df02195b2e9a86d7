import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { cleanName, NAME_WIDTH, seatPlayers } from '../../src/core/players.ts';
import { readCells } from '../../src/terminal/cells.ts';
import quickWidth from '../../src/terminal/tuning/string-width.ts';

const seat = (...names) => seatPlayers(names, (place) => `Player ${place + 1}`);

test.each([
  ['  Ana   María ', 'Ana María'],
  ['Jose\u0301', 'José'],
  ['\x1b[31mAna\x1b[0m', 'Ana'],
  ['\x1b]0;title\x07Ana', 'Ana'],
  ['A\u202enа\x9b\x00', 'Anа'],
  ['Ana\nMaría', 'Ana María'],
  ['田中田中田中田中田中', '田中田中田中田'],
  ['👨‍👩‍👧 Ana', '👨‍👩‍👧 Ana'],
  ['\u200b\u0301', 'Player 1'],
  ['CPU:Hard', 'cpu:hard'],
])('%j is seated as %j', (typed, name) => {
  expect(seat(typed)).toEqual([name]);
});

test('equal names are told apart, long ones too', () => {
  expect(seat('Ana', 'ana', 'Ana 2', '')).toEqual(['Ana', 'ana 2', 'Ana 2 2', 'Player 4']);
  expect(seat('Maximiliano Ra', 'Maximiliano Ra')).toEqual(['Maximiliano Ra', 'Maximiliano 2']);
  expect(seat('cpu:easy', 'cpu:easy')).toEqual(['cpu:easy', 'cpu:easy 2']);
});

test('any text makes a name that fits, drives nothing, and is seated the same again', () => {
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...' a\x1b[m\u0301\u200d\u200b') }),
  );
  fc.assert(
    fc.property(fc.array(typed, { minLength: 1, maxLength: 6 }), (texts) => {
      const names = seat(...texts);
      expect(new Set(names).size).toBe(texts.length);
      for (const name of [...names, cleanName(texts[0])]) {
        expect(stringWidth(name)).toBeLessThanOrEqual(NAME_WIDTH);
        expect(name).not.toMatch(/\p{Cc}|\p{Cs}/u);
      }
      expect(seat(...names)).toEqual(names);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('accents make no other person, but an ñ and the marks of other scripts do', () => {
  expect(seat('Mamá', 'mama', 'JOÃO', 'joao')).toEqual(['Mamá', 'mama 2', 'JOÃO', 'joao 2']);
  const others = ['Peña', 'Pena', 'Зоий', 'Зоии', 'かな', 'がな'];
  expect(seat(...others)).toEqual(others);
});

test('a name is as wide between two spaces as it is alone', () => {
  const unit = fc.constantFrom(
    'a',
    ' ',
    '👨',
    '🏽',
    '🇪',
    '❤',
    '1',
    '田',
    'ि',
    '\u200d',
    '\ufe0f',
    '\u20e3',
    '\u0301',
    '\u0600',
  );
  fc.assert(
    fc.property(fc.string({ unit }), (typed) => {
      const name = cleanName(typed).trimEnd();
      expect(readCells(`🎲 ${name} 🎲`)).toHaveLength(quickWidth(name) + 6);
      expect(quickWidth(name)).toBeLessThanOrEqual(NAME_WIDTH);
    }),
    { seed: 33, numRuns: 1000 },
  );
});
