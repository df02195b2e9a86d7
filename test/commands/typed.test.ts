import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readArguments, readInvocation } from '../../src/commands/arguments.ts';
import { parseOptions, parsePlayers } from '../../src/commands/options.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { Problem } from '../../src/words/words.ts';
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
