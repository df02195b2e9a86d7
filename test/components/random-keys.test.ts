import { afterAll, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { stream } from '../../src/core/random.ts';
import { bindingsOf } from '../../src/store/keys.ts';
import { isTyping } from '../../src/store/setup/screen.ts';
import { chinchon, dice, openApp, thinkers } from '../support/app.tsx';
import { homeWith, SAVES, TWO_YAHTZEES } from '../support/fixtures.ts';

const ANY_KEY = [
  ...'abcdhilmprstuvxñ0123456789? ',
  'Enter',
  'Escape',
  'Tab',
  'Up',
  'Down',
  'Left',
  'Right',
  'Backspace',
  'Clear',
  'Unknown',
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

// The hard computers and the target's chance are left out: they take long and draw nothing new.
const think = (job, input, signal) => {
  if (job === 'diceAdvice') return thinkers.working(job, { ...input, target: undefined }, signal);
  return job === 'diceReview' ? thinkers.working(job, input, signal) : thinkers.broken();
};

test.each([
  ['the menu', { at: 'menu' }, 'es', 1],
  ['the menu', { at: 'menu' }, 'en', 1],
  ['six at dice', dice(SIX, TWO_YAHTZEES), 'es', 0],
  ['one at dice', dice([SIX[0]], TWO_YAHTZEES), 'en', 0],
  ['Chinchón', chinchon([SIX[0]], 'a', { limit: 30 }), 'es', 0],
  ['two at Chinchón', chinchon(SIX.slice(1, 3), 'a', { limit: 30, cutMax: 11 }), 'en', 0],
])('random keys from %s never crash, and every frame fits', async (name, start, lang, roams) => {
  const random = stream(name, lang);
  const pick = (items) => items[random(0, items.length - 1)];
  const app = await openApp(start, {
    home: homeWith(...SAVES),
    settings: { lang, animation: true, coach: !roams },
    think,
  });
  for (const _ of range(450)) {
    // Most keys are ones that work, so that games get somewhere.
    const working = bindingsOf(app.store, app.screen).filter(
      ({ keys, refusal }) => keys.length > 0 && !refusal,
    );
    const key = random(0, 4) ? pick(pick(working).keys) : pick(ANY_KEY);
    if (!roams && ['Escape', '?', 'i'].includes(key) && app.store.getState().under.length === 0)
      continue;
    if (isTyping(app.screen) && random(0, 1))
      await app.type(pick(['W', '田', '👩‍🚀', ' ', '\x1b[200~WWWWWWWWWWWWWWWWWWWW\x1b[201~']));
    else await app.press(key);
    if (random(0, 3) === 0) await app.tick();
    visited.add(app.screen.name);
  }
});

test.each(['en', 'es'])('in %s the result and review of six long names fit', async (lang) => {
  const app = await openApp(dice([...SIX.slice(0, 4), 'Wenceslao Wwww', 'W'], TWO_YAHTZEES), {
    settings: { lang },
    think,
  });
  await app.pressAll(
    [12, 13, ...range(11).map((box) => box + 1)].flatMap((box) =>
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
  expect([...visited].sort()).toEqual([
    'chinchon',
    'dice',
    'help',
    'history',
    'menu',
    'review',
    'settings',
    'setup',
    'sheet',
  ]);
});
