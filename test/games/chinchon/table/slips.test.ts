import { expect, test } from 'vitest';
import { arrange } from '../../../../src/games/chinchon/rules/arrange.ts';
import { chinchon, ESC, openApp, RIGHT } from '../../../support/app.tsx';
import { ARGENTINE, after, dealt } from '../support.ts';
import { openAt, shownIn, TO_THE_CUT } from './support.ts';

const HANDS = [
  '4h 5h 6h Ks Kh Kd 2c 9s',
  '7c 8h Jd 2s 4d 9h Qs',
  'As 3s 5s 7d 9d Jc Qh',
  '3c 4c 5c 6s 6d 6c Ad',
];
const FOUR = ['Ana', 'Bea', 'Cruz', 'Dani'];
const twoOver = () => dealt(HANDS, { ...ARGENTINE, totals: [20, 95, 90, 30] });

test.each([[['Ana', 'Bea']], [['Ana', 'Bea', 'cpu:easy', 'Dani']]])(
  'among %j, no frame shows a hand before its owner opens the curtain',
  async (players) => {
    const app = await openApp(chinchon(players));
    const shown = (frames) => players.map((_, seat) => shownIn(app, frames, seat).length);
    const only = (owner) => players.map((_, seat) => (seat === owner ? 7 : 0));
    await app.type('mhs1');
    expect(shown(app.frames)).toEqual(only(undefined));
    await app.type('\rm');
    const hidden = app.frames.length;
    await app.type(`\r\t${RIGHT}${ESC}${ESC}\r`);
    expect(app.frame).toContain('Pass the keyboard to Bea');
    expect(shown(app.frames.slice(hidden))).toEqual(only(undefined));
    await app.type('\r');
    expect(shown(app.frames.slice(hidden))).toEqual(only(1));
    await app.type('m');
    const passed = app.frames.length;
    await app.type('\r');
    expect(shown(app.frames.slice(passed))).toEqual(only(undefined));
  },
);

test("Enter twice in a blink discards, and doesn't lift the next player's curtain", async () => {
  const app = await openApp(chinchon(['Ana', 'Bo']));
  await app.type('\rm\r');
  await app.type('\r', 80);
  expect([app.record.moves.length, shownIn(app, app.frames, 1)]).toEqual([2, []]);
  expect(app.frame).toContain('Pass the keyboard to Bo');
});

test.each([500, 660, 700])(
  'Enter held, first repeating after %i ms, lifts no curtain',
  async (wait) => {
    const app = await openApp(chinchon(['Ana', 'Bo'], 'asado', { rules: 'argentine' }));
    await app.type('\rm\r');
    await app.type('\r', wait);
    await app.type('\r'.repeat(10), 33);
    await app.burst(['Enter', 'Enter', 'Enter']);
    expect([app.record.moves.length, app.screen.lifted]).toEqual([2, false]);
    await app.type('\r', 701);
    expect(app.screen.lifted).toBe(true);
  },
);

test('a script lifts a curtain, unless it is nothing but Enter', async () => {
  const app = await openApp(chinchon(['Ana', 'Bo']));
  await app.burst(['Enter', 'm', 'Enter', 'Enter', 'm']);
  await app.burst(['Enter', 'Enter']);
  expect([app.record.moves.length, app.screen.lifted]).toEqual([4, false]);
});

test('U held down takes back one move', async () => {
  const app = await openApp(chinchon(['Ana']));
  await app.type('p\ru');
  await app.type('u', 660);
  expect(app.record.moves).toEqual(['pile']);
});

test('a repeated Enter neither takes after lifting the curtain, nor discards after taking', async () => {
  const app = await openApp(chinchon(['Ana', 'Bo']));
  await app.type('\r');
  await app.type('\r', 80);
  expect(app.record.moves).toEqual([]);
  await app.type('\r');
  await app.type('\r\r', 80);
  expect(app.record.moves).toEqual(['stock']);
});

test('a double click chooses a card, and does not discard it', async () => {
  const app = await openApp(chinchon(['Ana']));
  await app.type('m');
  await app.press('Click card 0');
  await app.press('Click card 0', 80);
  expect(app.record.moves).toEqual(['stock']);
});

test("a repeated Enter doesn't dismiss the showdown after a computer's cut", async () => {
  const app = await openAt(['cpu:normal', 'Ana'], dealt(HANDS.slice(0, 2)));
  await app.type('\r');
  await app.type('\r\r\r', 80);
  expect([app.state.phase.name, app.screen.cutOnShow]).toEqual(['showdown', false]);
});

test("Space during a computer's last cut shows the result, and starts no rematch", async () => {
  const app = await openAt(['cpu:normal', 'Ana'], dealt(HANDS.slice(0, 2), { totals: [0, 99] }));
  await app.tick();
  await app.type(' ');
  await app.type(' ', 80);
  expect(app.frame).toContain('CPU normal wins!');
});

test("the rematch and the review are offered with the result, and not during a computer's last cut", async () => {
  const app = await openAt(['cpu:normal', 'Ana'], dealt(HANDS.slice(0, 2), { totals: [0, 99] }));
  await app.tick();
  expect(app.lineWith('Enter show the hands')).not.toMatch(/rematch|review/);
  await app.type('a');
  expect(app.frame).toMatch(/CPU normal wins![\s\S]*R rematch +A review/);
});

test('a repeated Enter answers for no second player, and deals no hand', async () => {
  const app = await openAt(FOUR, after(twoOver(), 'cut 9s'));
  await app.type('\r');
  await app.type('\r', 80);
  expect(app.record.moves).toEqual(['re-enter']);
  await app.type('\r');
  await app.type('\r', 80);
  expect(app.record.moves).toEqual(['re-enter', 're-enter']);
});

test('the cursor starts on a loose card, and not on the one that has just made a run', async () => {
  const app = await openApp(chinchon(['Ana', 'Bo']));
  await app.type('\rm');
  const { loose } = arrange(app.state.hands[0], app.state.options);
  await app.type('\r');
  expect(loose).toContain(app.state.pile.at(-1));
});

test('a cut that takes the cutter over the limit needs a warning and a second key', async () => {
  const app = await openAt(['Ana', 'cpu:easy'], dealt(HANDS.slice(0, 2), { totals: [99, 0] }));
  await app.type('8c');
  await app.type('c', 80);
  expect(app.frame).toContain('That cut takes you to 101, over 100.');
  await app.type('7c');
  expect(app.frame).toContain('That cut takes you to 108, over 100.');
  expect(app.record.moves).toEqual([]);
  await app.type('c');
  expect(app.record.moves).toEqual(['cut 2c']);
});

test('arrows, Space and Enter are enough to take, cut, answer and deal', async () => {
  const match = twoOver();
  const app = await openAt(FOUR, {
    ...match,
    phase: { name: 'take' },
    hands: match.hands.with(0, match.hands[0].slice(0, 7)),
    pile: match.hands[0].slice(7),
  });
  await app.type(`\r${RIGHT}\r \r${RIGHT}\r\r`);
  expect(app.record.moves).toEqual(['pile', 'cut 9s', 're-enter', 'leave', 'deal']);
});

test('U takes back a card from the pile, but never one from the stock, nor a cut', async () => {
  const app = await openApp(chinchon(['Ana']));
  await app.type('pu');
  expect(app.record).toMatchObject({ moves: [], marks: ['seed', 'undo'] });
  await app.type('mu');
  expect([app.record.moves, app.notice]).toEqual([
    ['stock'],
    expect.stringContaining('nothing new'),
  ]);
  await app.type(`\ru${TO_THE_CUT.slice(1)}cu`);
  expect(app.record.moves).toEqual([
    'stock',
    'discard 4d',
    'stock',
    'discard Kd',
    'pile',
    'cut 8h',
  ]);
});

test('U takes back no discard once the computer has moved', async () => {
  const app = await openApp(chinchon(['Ana']));
  await app.type('m\r');
  await app.tick();
  await app.type('u');
  await app.tick();
  await app.type('u');
  expect(app.record.moves).toHaveLength(4);
});

test('between people, a discard that is taken back comes back behind its curtain', async () => {
  const app = await openApp(chinchon(['Ana', 'Bo']));
  await app.type('\rm\r');
  const passed = app.frames.length;
  await app.type('u');
  expect([app.record.moves, shownIn(app, [app.frame], 0)]).toEqual([['stock'], []]);
  expect(app.frame).toContain('Pass the keyboard to Ana');
  expect(shownIn(app, app.frames.slice(passed), 1)).toEqual([]);
});

test.each([
  ['the next hand has been seen', '\ru'],
  ['the next player has taken back a move of their own', '\rpuu'],
  ['the game has been left and opened again', `\r${ESC}\ru`],
])('no discard is taken back once %s', async (_, keys) => {
  const app = await openApp(chinchon(['Ana', 'Bo']));
  await app.type(`\rm\r${keys}`);
  expect([app.record.moves.length, app.notice]).toEqual([
    2,
    expect.stringContaining('nothing new'),
  ]);
});
