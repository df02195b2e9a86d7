import { expect, test } from 'vitest';
import { dice, openApp, RIGHT, thinkers } from '../../../support/app.tsx';
import { rounds } from '../../../support/fixtures.ts';
import { heard, NO_DRAWING } from '../../../support/narration.ts';

const settings = { screenReader: true };

test('a dice game is told in plain lines, each only when it is news', async () => {
  const app = await openApp(dice(['Ana']), { settings });
  expect(await heard(app, 'l')).toContain('Dice: 3 2 4 6 2. 2 rolls left.');
  expect(await heard(app, '2')).toEqual(['Frozen: die 2, a 2.']);
  expect(await heard(app, 'xx')).toEqual(
    Array(2).fill('That key does nothing here. Press ? to see the keys.'),
  );
  expect(await heard(app, RIGHT)).toContain('Chosen: die 1, a 3.');
  expect(await heard(app, 'v')).toEqual(
    expect.arrayContaining(['2. Twos: open, would pay 4.', 'Total: Ana 0.']),
  );
  expect(await heard(app, '\t9')).toContain('Full house – three alike and a pair: 25.');
  expect(await heard(app, `1\r${rounds(2, 13)}`)).toContain('Ana loses.');
  expect(app.said.join('')).toMatch(NO_DRAWING);
});

test("a computer's turn is told too, and V reads every card", async () => {
  const app = await openApp(dice(['cpu:easy', 'Ana']), { settings });
  expect((await heard(app, 'x')).join('\n')).toMatch(
    /CPU easy: \d+ in .*\nRound 1 of 13\. Ana's turn\./,
  );
  expect((await heard(app, 'v')).join('\n')).toMatch(/\nCPU easy: 1\. Ones: .* 13\. Chance: /);
});

test('the chances are told, and a hint names the dice that it marks', async () => {
  const app = await openApp(dice(['Ana', 'Bea']), { settings, think: thinkers.working });
  expect((await heard(app, 'l')).join('\n')).toMatch(/To win: Ana \d\d%, Bea \d\d%\./);
  const hint = (await heard(app, 'h')).join('\n');
  expect(hint).toMatch(
    /\nCoach: Freeze only the marked[\s\S]*\nor keep [1-6 ]+: −[\d.]+% to win\./,
  );
  const marked = [...hint.matchAll(/die (\d), a/g)].map(([, number]) => number - 1);
  await app.type('a');
  expect([marked.length > 0, app.state.frozen]).toEqual([true, marked]);
  expect(app.said.join('')).toMatch(NO_DRAWING);
});

test('a review says what went on playing to win', async () => {
  const account = { opening: 252, luck: 0, lost: 4, forTarget: 3, course: [] };
  const think = (job, ...rest) =>
    job === 'dice.account'
      ? Promise.resolve({ account })
      : thinkers[job === 'dice.verdict' ? 'working' : 'slow'](job, ...rest);
  const app = await openApp(dice(['Ana'], 'a', { rules: 'generala' }), { settings, think });
  await app.type(rounds(1, 11));
  expect(await heard(app, 'a')).toContain('3.0 of those went on playing to win, which was right.');
});
