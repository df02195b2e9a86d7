import { expect, test } from 'vitest';
import { narrateReview } from '../../components/narration/dice.ts';
import { TEXTS } from '../../src/text/text.ts';
import { chinchon, dice, openApp } from '../support/app.tsx';
import { rounds } from '../support/fixtures.ts';

const NO_DRAWING = /^[ -~←→↑↓–…]+$/;
const settings = { screenReader: true };
async function heard(app, keys) {
  const before = app.said.length;
  await app.type(keys);
  return app.said.slice(before);
}

test('a dice game is told in plain lines, each only when it is news', async () => {
  const app = await openApp({ at: 'dice', seed: 'a' }, { settings });
  await app.type('Ana\r\r\r');
  expect(await heard(app, 'l')).toContain('Dice: 3 2 4 6 2. 2 rolls left.');
  expect(await heard(app, '2')).toEqual(['Frozen: die 2, a 2.']);
  expect(await heard(app, 'xx')).toEqual(
    Array(2).fill('That key does nothing here. Press ? to see the keys.'),
  );
  expect(await heard(app, 'v')).toEqual(
    expect.arrayContaining(['2. Twos: open, would pay 4.', 'Total: Ana 0.']),
  );
  expect(await heard(app, `\t1\r${rounds(2, 13)}`)).toContain('Ana loses.');
  expect(app.said.join('')).toMatch(NO_DRAWING);
});

test("a computer's turn is told too", async () => {
  const app = await openApp(dice(['cpu:easy', 'Ana']), { settings });
  expect((await heard(app, 'x')).join('\n')).toMatch(
    /CPU easy: \d+ in .*\nRound 1 of 13\. Ana's turn\./,
  );
});

test('a review says what went on playing for the target', () => {
  const review = { opening: 252, luck: 0, lost: 4, forTarget: 3, course: [], mistakes: [] };
  const screen = { record: { players: ['Ana'] }, seat: 0, reviews: [review] };
  expect(narrateReview(TEXTS.en, screen)).toContain(
    '3.0 of those went on playing for the target, which was right.',
  );
});

test('cards are named in words', async () => {
  const app = await openApp(chinchon(['Ana']), { settings });
  expect(await heard(app, 'm')).toEqual(
    expect.arrayContaining(['You took the 2 of clubs.', 'Chosen: 2, 2 of clubs.']),
  );
  expect((await heard(app, 'v')).join('\n')).toContain(
    'Your hand: run: ace of clubs, 2 of clubs, 3 of clubs; loose: 4 of diamonds,',
  );
  expect(await heard(app, '4\rp7c')).toEqual(
    expect.arrayContaining(['You can cut: press C on 8 of hearts or 8 of diamonds.', 'Ana cuts.']),
  );
  expect(app.said.join('')).toMatch(NO_DRAWING);
});
