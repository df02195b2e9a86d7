// What the type checker can't tell of the lists of games.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_SCREENS } from '../components/games.ts';
import { gameTableIn } from '../components/renderer.tsx';
import { createCatalog } from '../src/commands/catalog.ts';
import { commandFor } from '../src/core/game.ts';
import { LANGUAGES } from '../src/core/language.ts';
import { CHINCHON } from '../src/games/chinchon/game.ts';
import { GAMES } from '../src/games.ts';

test.each(GAMES.map((game) => [commandFor(game), game]))(
  '%s has a table, and words for its options',
  (_, game) => {
    expect(gameTableIn(GAME_SCREENS, game).game).toBe(game);
    const options = Object.keys({ ...game.options, ...game.displayOptions });
    for (const lang of LANGUAGES)
      expect(Object.keys(game.words({ lang }).options)).toEqual(expect.arrayContaining(options));
  },
);

test('a game that adds nothing to the command line can still be played, hosted and simulated', () => {
  const names = createCatalog([{ ...CHINCHON, name: 'rummy' }], {}).commands.map(
    ({ name }) => name,
  );
  expect(names).toEqual([
    '',
    'rummy',
    'resume',
    'host',
    'host rummy',
    'host resume',
    'join',
    'learn',
    'learn rummy',
    'stats',
    'review',
    'simulate rummy',
  ]);
});

test('no game imports another', () => {
  const gameOf = (file) =>
    /^(?:src\/games|components)\/(?!review\/|hosting\/|page\/)([^/]+)\//.exec(file)?.[1];
  const imports = ['src/games', 'components'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
      .filter((file) => /\.tsx?$/.test(file) && gameOf(file))
      .flatMap((file) =>
        [...readFileSync(file, 'utf8').matchAll(/'(\.\.?\/[^']+)'/g)].map(([, path]) => [
          file,
          posix.join(file, '..', path),
        ]),
      ),
  );
  const ofGames = imports.filter(([, imported]) => gameOf(imported));
  expect(ofGames.length).toBeGreaterThan(0);
  expect(ofGames.filter(([file, imported]) => gameOf(file) !== gameOf(imported))).toEqual([]);
});
