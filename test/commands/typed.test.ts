import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readArguments, readInvocation } from '../../src/commands/arguments.ts';
import { lacksCommas, parseOptions, parsePlayers } from '../../src/commands/options.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { parsePosition } from '../../src/games/dice/commands/advise.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { Problem } from '../../src/words/words.ts';
import { cards } from '../games/chinchon/support.ts';
import { CATALOG } from '../support/program.ts';

test('options and computers may be given in Spanish, and numbers in full width', () => {
  expect(parseOptions(DICE, { rules: 'Oficiales', target: 'fácil' })).toEqual({
    rules: 'official',
    target: 'easy',
  });
  expect(
    parseOptions(CHINCHON, { rules: 'argentinas', 'lay-off': 'Sí', deck: '40', limit: '５０' }),
  ).toEqual({ rules: 'argentine', layOff: 'on', deck: 40, limit: 50 });
  expect(parsePlayers(' Ana , CPU: Difícil,', DICE)).toEqual(['Ana', 'cpu:hard']);
});

test.each([
  ['Ana Luis cpu:master', ['Ana', 'Luis', 'cpu:master'], true],
  ['cpu:easy CPU: Difícil', ['cpu:easy', 'cpu:hard'], true],
  ['Ana María', ['Ana María'], true],
  ['Ana María, cpu:easy', ['Ana María', 'cpu:easy'], false],
  ['Ana María,Luis cpu:hard', ['Ana María', 'Luis', 'cpu:hard'], true],
  ['cpu: easy', ['cpu:easy'], false],
])('--players %j seats %j, and whether the screen says so is %s', (typed, players, isTold) => {
  expect([parsePlayers(typed, DICE), lacksCommas(typed)]).toEqual([players, isTold]);
});

test('the other lists need no commas, which PowerShell takes out', () => {
  const position = (card) => parsePosition({ words: ['3 3 3 4 5'], flags: { card, rival: card } });
  expect(position('ones=3 twos=6 13=20')).toEqual(position('ones=3,twos=6,13=20'));
  expect(cards('rey de bastos as de oros 7c')).toEqual(cards('12b,1o,7c'));
});

test('anything typed is either read or refused in one clean line', () => {
  const pieces = [
    '=',
    ',',
    ' ',
    '-',
    '--',
    '3',
    '12',
    '\x1b[2J',
    '\n',
    'cpu:',
    'é',
    '__proto__',
    'card',
    'advise',
    'pad',
    'dice',
  ];
  const typed = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces) }),
    fc.string({ unit: 'binary' }),
  );
  const readers = [
    (text) => parsePlayers(text, DICE),
    (text) => parseOptions(DICE, { target: text }),
    (text) => parseOptions(CHINCHON, { limit: text }),
    (text) => parseOptions(CHINCHON, { rules: text }),
    (text) => {
      const { words, flags, problem } = readArguments(CATALOG, text.split(' '));
      if (problem) throw problem;
      readInvocation(CATALOG, words, flags);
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
    { seed: 8, numRuns: 2000 },
  );
});
