import { expect, test } from 'vitest';
import { chinchon, openApp } from '../../../support/app.tsx';
import { heard, NO_DRAWING } from '../../../support/narration.ts';
import { ARGENTINE, after, dealt } from '../support.ts';
import { openAt } from './support.ts';

const settings = { screenReader: true };

test('cards are named in words', async () => {
  const app = await openApp(chinchon(['Ana']), { settings });
  expect(await heard(app, 'm')).toEqual(
    expect.arrayContaining([
      'You took the 2 of clubs.',
      expect.stringMatching(/^Chosen: \d, king/),
    ]),
  );
  expect((await heard(app, 'v')).join('\n')).toContain(
    'Your hand: run: ace of clubs, 2 of clubs, 3 of clubs; loose: 4 of diamonds,',
  );
  expect(await heard(app, '4\rp7c')).toEqual(
    expect.arrayContaining([
      'You can cut: press C on the 8 of hearts (+8).',
      'Ana cuts.',
      'Total: Ana 8 (leads), CPU normal 42.',
    ]),
  );
  expect(app.said.join('')).toMatch(NO_DRAWING);
});

test("this table's rules are told, and Spanish cards have their own names", async () => {
  const start = chinchon(['Ana'], 'a', { rules: 'spanish', limit: 70 });
  const { said } = await openApp(start, { settings: { ...settings, lang: 'es' } });
  expect(said.join('\n')).toMatch(/Corte: una suelta de hasta 4\. Un as comodín\. Límite de 70\./);
  expect(said.join('\n')).toMatch(/Tu mano: .*(sota|caballo|rey) de (oros|copas|espadas|bastos)/);
});

test('between people, a hand is read only past its curtain, and never again after it', async () => {
  const app = await openApp(chinchon(['Ana', 'Bo']), { settings });
  expect([...app.said, ...(await heard(app, 'v'))].join()).not.toContain('Your hand');
  await app.type('\rm');
  const passed = (await heard(app, '\rv')).join('\n');
  expect(passed).toMatch(/Pass the keyboard to Bo[\s\S]*please don't read back/);
  expect(passed).not.toMatch(/Your hand|2 of clubs/);
});

test('the showdown, re-entry, the sheet and the log are all told', async () => {
  const hands = ['4h 5h 6h Ks Kh Kd 2c 9s', '7h 8h Kc 2s 2d 2h Qs', '3c 4c 5c 6s 6d 6c Ad'];
  const match = dealt(hands, { ...ARGENTINE, totals: [20, 95, 30] });
  const app = await openAt(['Ana', 'Bea', 'Cruz'], after(match, 'cut 9s'), { settings });
  expect(app.said.join('\n')).toMatch(
    /Bea: .*Lays off 7 of cups, 8 of cups on Ana's 4 of cups.*\+ 11 = [\s\S]*Come back in at 31\?\nChosen: Come back in/,
  );
  expect(await heard(app, '\r\t')).toContain(
    'Hand 1: Ana cuts. Ana 2, total 22. Bea 11, total 31, back in. Cruz 1, total 31.',
  );
  expect(await heard(app, '\tl')).toContain(
    'Ana took from the stock, threw the 9 of swords and cut with the 2 of clubs loose.',
  );
});
