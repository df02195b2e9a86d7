import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviseChinchon } from '../../src/commands/advise-chinchon.ts';
import { parsePosition } from '../../src/commands/advise-dice.ts';
import { invocationOf, readArguments } from '../../src/commands/arguments.ts';
import { parseOptions, parsePlayers } from '../../src/commands/options.ts';
import { Problem } from '../../src/text/text.ts';

const cardOf = (card) => parsePosition({ words: [], flags: { card } }).card;

test.each([
  [['33345']],
  [['3 3 3 4 5']],
  [['3,3,3,4,5']],
  [['3,', '3,', '3', '4', '5']],
  [['3-3-3-4-5']],
])('%j are dice', (words) => {
  expect(parsePosition({ words, flags: {} }).dice).toEqual([3, 3, 3, 4, 5]);
});

test.each([
  'small-straight=30,three-of-a-kind=18',
  '10=30,7=18',
  'Small Straight = 30, 3 of a kind: 18,',
  'escalera pequena=30; 3 DE UNA CLASE=18',
  'Escalera pequeña=30 three_of_a_kind=18',
])('%j is a card', (typed) => {
  expect(cardOf(typed).boxes).toEqual({ 'small-straight': 30, 'three-of-a-kind': 18 });
});

test.each([
  'chance=0',
  'chance=31',
  'full-house=20',
  'ones=-1',
  'ones=1.0',
  'ones=1,unos=2',
  'ones',
  '14=0',
  'yahtzee=0,ones=5,yahtzee-bonus=100',
])('%j is not', (typed) => expect(() => cardOf(typed)).toThrow(Problem));

test('a card may hold Yahtzee bonuses, and options may be given in Spanish', () => {
  expect(cardOf('yahtzee=50,ones=5,Bono de Yahtzee=100').yahtzeeBonuses).toBe(1);
  expect(parseOptions({ rules: 'Oficiales', target: 'fácil' })).toEqual({
    rules: 'official',
    target: 'easy',
  });
  expect(parsePlayers(' Ana , CPU: Difícil,', 'dice')).toEqual(['Ana', 'cpu:hard']);
});

test('anything typed is either read or refused in one clean line', () => {
  const pieces = [
    'ones',
    'Unos',
    '=',
    ',',
    ' ',
    '-',
    '--',
    '3',
    '12',
    '7h',
    'K♠',
    '\x1b[2J',
    '\n',
    'cpu:',
    'é',
    '__proto__',
    'card',
    'advise',
    'dice',
  ];
  const typed = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces) }),
    fc.string({ unit: 'binary' }),
  );
  const readers = [
    (text) => parsePosition({ words: [text], flags: {} }),
    cardOf,
    (text) => adviseChinchon({ words: [text] }),
    (text) => parsePlayers(text, 'dice'),
    (text) => parseOptions({ target: text }),
    (text) => parseOptions({ limit: text }),
    (text) => {
      const { words, flags, problem } = readArguments(text.split(' '));
      if (problem) throw problem;
      invocationOf(words, flags);
    },
  ];
  fc.assert(
    fc.property(typed, fc.constantFrom(...readers), (text, read) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
        expect([error.exitCode, error.message]).toEqual([2, expect.stringMatching(/^\P{Cc}+$/u)]);
      }
    }),
    { seed: 8, numRuns: 3000 },
  );
});
