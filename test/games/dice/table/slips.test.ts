import { expect, test } from 'vitest';
import { DOWN, dice, ESC, LEFT, openApp, RIGHT } from '../../../support/app.tsx';
import { keeping, ownCard } from '../../../support/cards.ts';
import { rounds } from '../../../support/fixtures.ts';

test.each(['l', 'r', ' '])('%j twice in a blink spends one roll', async (key) => {
  const app = await openApp(dice(['Ana']));
  await app.type(key.repeat(3), 100);
  expect([app.state.rollsLeft, app.notice]).toEqual([2, expect.stringContaining('counted once')]);
  await app.type(key, 701);
  expect(app.state.rollsLeft).toBe(1);
});

test('after a number typed on the card, L goes back to the dice and throws nothing', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type('l\t14l');
  expect([app.record.moves, app.screen.box]).toEqual([['roll'], undefined]);
  expect(app.notice).toContain('Not rolled');
  await app.type('l', 100);
  await app.type('14l');
  expect(app.record.moves).toEqual(['roll', 'freeze 14', 'roll']);
});

test('L still rolls after a look at the card', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type(`l\t${DOWN}l`);
  expect(app.record.moves).toEqual(['roll', 'roll']);
});

test('the arrows choose a die, and Enter freezes and releases it', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type(` ${RIGHT}${RIGHT}\r`);
  expect([app.state.frozen, app.frame.includes('▸2◂')]).toEqual([[1], true]);
  await app.type(`${LEFT}${LEFT}\r${RIGHT}${RIGHT}\r`);
  expect(app.state.frozen).toEqual([4]);
  await app.type(`\t${LEFT}\r`);
  expect([app.state.frozen, app.state.turns]).toEqual([[1, 4], []]);
});

test('a game and its rematch take only the arrows, Space, Enter and Tab', async () => {
  const app = await openApp(dice(['Ana', 'cpu:easy']));
  await app.type(` ${RIGHT}\r \t${DOWN}\r`.repeat(13));
  await app.type('\r');
  expect(app.state.turns).toHaveLength(26);
  await app.type(' ');
  expect(app.record).toMatchObject({ players: ['cpu:easy', 'Ana'], moves: [] });
});

test.each([
  ['12', 1500, 'yahtzee'],
  ['12', 1501, 'twos'],
  ['14', 100, 'fours'],
  ['112', 100, 'twos'],
  ['10', 100, 'small-straight'],
])('%s typed %i ms apart chooses %s', async (digits, gap, box) => {
  const app = await openApp(dice(['Ana']));
  await app.type('l\t');
  await app.type(digits, gap);
  expect(app.screen.box).toBe(box);
});

test.each([0, 2, 30])('U takes back a box %i moves into the computers’ play', async (moves) => {
  const app = await openApp(dice(['Ana', 'cpu:easy', 'cpu:normal', 'Bo']));
  await app.type('l2\t5\r');
  for (let move = 0; move < moves; move++) await app.tick();
  expect(app.state.turns).toHaveLength(moves === 30 ? 3 : 1);
  await app.type('u');
  await app.tick();
  expect(app.record).toMatchObject({ moves: ['roll', 'freeze 2'], marks: ['seed', 'undo'] });
  expect([app.screen.box, app.notice]).toEqual(['fives', 'Fives is open again.']);
});

test.each([
  [['Ana', 'cpu:easy', 'Bo'], 'l\t\rl'],
  [['Ana', 'Bo'], 'l\t\rl\t\ru'],
  [['cpu:easy', 'Ana'], 'x'],
])('among %j, U after %j takes nothing back', async (players, keys) => {
  const app = await openApp(dice(players));
  await app.type(keys);
  const { moves } = app.record;
  await app.type('u');
  expect([app.record.moves, app.notice]).toEqual([moves, expect.stringContaining('only until')]);
});

test.each([[['Ana']], [['Ana', 'cpu:easy']]])(
  'among %j the last box can be taken back from the result, but not in a later sitting',
  async (players) => {
    const app = await openApp(dice(players));
    await app.type(`${rounds(1, 13)}xu`);
    expect([app.state.cards[0].boxes.chance, app.screen.box]).toEqual([undefined, 'chance']);
    await app.type(`\rx${ESC}`);
    const { moves } = app.record;
    const { file } = app.live.save();
    const later = await openApp({ at: 'save', file }, { home: app.home });
    await later.type('u');
    expect([later.record.moves, later.notice]).toEqual([moves, 'The game is over.']);
  },
);

test("a Space that hurries a computer's last turn doesn't go on to the rematch", async () => {
  const boxes = keeping('official', ['chance']);
  const rules = ownCard({ from: 'official', boxes });
  const app = await openApp(dice(['Ana', 'cpu:easy'], 'a', { rules }));
  await app.type('l\t\r ');
  expect([app.live.view().finished, app.record.series]).toEqual([true, undefined]);
});
