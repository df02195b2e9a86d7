import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';
import { TABLES } from '../components/screens.ts';
import { GAMES } from '../src/games.ts';
import { gameWords } from '../src/text/options.ts';
import { TEXTS } from '../src/text/text.ts';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `${folder}/${file.replaceAll(sep, '/')}`);

const matching = (files, pattern) =>
  files.filter((file) => pattern.test(readFileSync(file, 'utf8')));

const isShell = (file) => !/dice|chinchon/.test(file);

test('the shell names no game, but in the lists of them', () => {
  const shell = ['src/core', 'src/storage', 'src/store', 'src/commands', 'components']
    .flatMap(filesIn)
    .filter(isShell);
  expect(matching(shell, /['/](dice|chinchon)['/]/).sort()).toEqual([
    'components/Ornaments.tsx',
    'components/screens.ts',
    'src/commands/answer.ts',
  ]);
});

test('the store casts nothing', () => {
  expect(matching(filesIn('src/store'), /[\w)\]}] as (?!const)[A-Z]\w*[;,)<\]]/)).toEqual([]);
});

test('every game has a table, and words for each of its options in every language', () => {
  expect(new Set(TABLES.map(({ game }) => game))).toEqual(new Set(GAMES));
  for (const text of Object.values(TEXTS)) {
    for (const game of GAMES) {
      const names = Object.keys({ ...game.options, ...game.displayOptions });
      expect(Object.keys(gameWords(text, game).options)).toEqual(expect.arrayContaining(names));
    }
  }
});
