// What the type checker can't tell of the lists of games.

import { expect, test } from 'vitest';
import { GAME_SCREENS } from '../components/games.ts';
import { tableIn } from '../components/renderer.tsx';
import { createCatalog } from '../src/commands/catalog.ts';
import { commandFor } from '../src/core/game.ts';
import { LANGUAGES } from '../src/core/language.ts';
import { CHINCHON } from '../src/games/chinchon/game.ts';
import { GAMES } from '../src/games.ts';

test.each(GAMES.map((game) => [commandFor(game), game]))(
  '%s has a table, and words for its options',
  (_, game) => {
    expect(tableIn(GAME_SCREENS, game).game).toBe(game);
    const options = Object.keys({ ...game.options, ...game.displayOptions });
    for (const lang of LANGUAGES)
      expect(Object.keys(game.words({ lang }).options)).toEqual(expect.arrayContaining(options));
  },
);

test('a game that adds nothing to the command line can still be played and simulated', () => {
  const names = createCatalog([{ ...CHINCHON, name: 'rummy' }], {}).commands.map(
    ({ name }) => name,
  );
  expect(names).toEqual(['', 'rummy', 'resume', 'stats', 'review', 'simulate rummy']);
});
