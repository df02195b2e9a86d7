import { afterAll, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { stream } from '../../src/core/random.ts';
import { bindings } from '../../src/store/screen-keys.ts';
import { textFieldOf } from '../../src/store/screens.ts';
import { chinchon, dice, openApp, quickThinker } from '../support/app.tsx';
import { homeWith, SAVES, TWO_YAHTZEES } from '../support/fixtures.ts';

const ANY_KEY = [
  ...'abcdhilmnopqrstuvxñ0123456789? ',
  'Enter',
  'Escape',
  'Tab',
  'Up',
  'Down',
  'Left',
  'Right',
  'Backspace',
  'Delete',
  'Home',
  'PageUp',
  'Clear',
  'Unknown',
  'WheelUp',
  'WheelDown',
];
const SIX = [
  'Maximiliano Ra',
  'Maximiliano Ra',
  '田中さん田中さ',
  '🎲🎲🎲🎲🎲🎲🎲',
  'cpu:easy',
  'cpu:normal',
];
const visited = new Set();

test.each([
  ['the menu', { at: 'menu' }, 'es', 1],
  ['the menu', { at: 'menu' }, 'en', 1],
  ['the settings', { at: 'menu' }, 'es', 1, ['Up', 'Up', 'Enter']],
  ['the history', { at: 'menu' }, 'en', 1, ['Up', 'Up', 'Up', 'Enter']],
  ['the challenge', { at: 'challenge', players: SIX.slice(1, 4) }, 'es', 1],
  ['six at dice', dice(SIX, TWO_YAHTZEES, { rules: 'generala' }), 'es', 0],
  ['one at dice', dice([SIX[0]], TWO_YAHTZEES), 'en', 0],
  [
    'Chinchón',
    chinchon([SIX[0], 'cpu:easy', SIX[2]], 'a', { rules: 'spanish', limit: 30 }),
    'es',
    0,
  ],
  ['two at Chinchón', chinchon(SIX.slice(1, 3), 'a', { limit: 30, cutMax: 11 }), 'en', 0],
])(
  'random keys from %s never crash, and every frame fits',
  async (name, start, lang, roams, opening = []) => {
    const random = stream(name, lang);
    const pick = (items) => items[random(0, items.length - 1)];
    const app = await openApp(start, {
      home: homeWith(...SAVES),
      settings: { lang, animation: true, coach: roams ? 'tutor' : true },
      think: quickThinker,
    });
    await app.pressAll(opening);
    visited.add(app.screen.name);
    for (const _ of range(300)) {
      // Most keys are ones that work, so that games get somewhere.
      const working = bindings(app.store).filter(
        ({ keys, refusal }) => keys.length > 0 && !refusal,
      );
      const key = random(0, 4) ? pick(pick(working).keys) : pick(ANY_KEY);
      if (textFieldOf(app.store) && random(0, 1))
        await app.type(pick(['W', '田', '👩‍🚀', ' ', '\x1b[200~WWWWWWWWWWWWWWWWWWWW\x1b[201~']));
      else await app.press(key);
      // The first entry of the menu goes on with the game.
      if (!roams && app.screen.name === 'menu') await app.press('1');
      if (random(0, 3) === 0) await app.tick();
      visited.add(app.screen.name);
    }
  },
);

test.each(['en', 'es'])('in %s the result and review of six long names fit', async (lang) => {
  const app = await openApp(
    dice([...SIX.slice(0, 4), 'Wenceslao Wwww', 'W'], 'a', { rules: 'generala' }),
    {
      settings: { lang },
      think: quickThinker,
    },
  );
  await app.pressAll(
    range(11)
      .map((box) => box + 1)
      .flatMap((box) =>
        Array(6)
          .fill(['l', 'Tab', ...String(box), 'Enter'])
          .flat(),
      ),
  );
  expect(app.frame).toContain('★');
  await app.type('a');
  expect(app.frame).toContain('█');
});

afterAll(() => {
  const screens = 'challenge chinchon dice help history menu names review settings setup sheet';
  expect([...visited]).toEqual(expect.arrayContaining(screens.split(' ')));
});
