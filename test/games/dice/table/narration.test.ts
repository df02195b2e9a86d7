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
  expect(await heard(app, '\t9')).toContain('Full house – three alike and a pair: 25 points.');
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
  const hint = (await heard(app, 'hh')).join('\n');
  expect(hint).toMatch(/\nCoach: Keep 2 3 4 and roll: [\s\S]*\nkeep [1-6 ]+: −[\d.]+% to win\./);
  const marked = [...hint.matchAll(/die (\d), a/g)].map(([, number]) => number - 1);
  await app.type('a');
  expect([marked.length > 0, app.state.frozen]).toEqual([true, marked]);
  expect(app.said.join('')).toMatch(NO_DRAWING);
});

test('each key is told once, when it first works, and V tells them all again', async () => {
  const app = await openApp(dice(['Ana']), { settings });
  await app.type('l1\t\tl\t\rl');
  const keysIn = (lines) =>
    lines
      .filter((line) => line.startsWith('Keys: '))
      .flatMap((line) => line.slice(6, -1).split(', '));
  const told = keysIn(app.said);
  expect(told).toEqual([...new Set(told)]);
  expect(told).toEqual(expect.arrayContaining(['L roll', '1-5 freeze', 'Enter write']));
  expect(keysIn(await heard(app, 'v'))).toContain('L roll');
});
