import { expect, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import { DICE_PAD } from '../../../../src/games/dice/game.ts';
import { dicePad, LONG_NAMES } from '../../../components/pads.ts';
import {
  besideTheCard,
  DOWN,
  ESC,
  LEFT,
  openApp,
  RIGHT,
  thinkers,
  UP,
} from '../../../support/app.tsx';
import { run } from '../../../support/program.ts';

const TWO = ['Ana', 'Luis'];
const ERASE = '\x7f';

test('five digits and a box make a turn, and Backspace mends a digit', async () => {
  const app = await dicePad(TWO);
  await app.type(`3337`);
  expect(app.notice).toBe('A die shows 1 to 6.');
  await app.type('6\r');
  expect(app.notice).toBe('There are five dice, and you have typed 4.');
  await app.type(`${ERASE}4 5\r`);
  expect(app.lineWith('3 of a kind')).toContain('(18)');
  await app.type('7\r');
  expect(app.record.moves).toEqual(['dice 33345 roll 3', 'write three-of-a-kind']);
  expect(app.frame).toContain("Luis's turn");
});

test.each([
  ['after Tab', '\t22334\r', 1000],
  ['straight on the card', '22334\r', 300],
  ['slowly on the card', '22334\r', 3000],
])('new dice typed %s replace the old, and write no box', async (_, keys, gap) => {
  const app = await dicePad(TWO);
  await app.type(`33345\r${LEFT}`);
  await app.type(keys, gap);
  expect(app.record.moves).toEqual(['dice 22334 roll 2']);
});

test('points are typed with no dice, and impossible ones are refused by name', async () => {
  const app = await dicePad(['Ana']);
  await app.type('\t4\r7\r');
  expect(app.notice).toBe("Fours can't hold 7. It takes 0, 4, 8, 12, 16 or 20.");
  await app.type('12\r\t4\r');
  expect(app.notice).toBe('That box is already filled. M changes it.');
  await app.type('12\r50\r\t5\r25\r\t13\r20b\r\t7\r110\r');
  expect(app.record.moves).toEqual([
    'score fours 12',
    'score yahtzee 50',
    'score fives 25 bonus',
    'score chance 20 bonus',
    'score three-of-a-kind 10 bonus',
  ]);
});

test('S serves the dice before or after Enter, and U takes back a served generala', async () => {
  const app = await dicePad(TWO, 'generala');
  await app.type('12345s\r7\r12345\rs7\r12345\r1\r66666\r');
  expect(app.lineWith('Straight')).toMatch(/25 +25/);
  await app.type('s');
  expect(app.frame).toContain('Luis wins');
  await app.type('u');
  expect(app.frame).toContain("Luis's turn");
  expect(app.record.marks).toEqual([]);
});

test('U goes back to the very start', async () => {
  const app = await dicePad(TWO);
  await app.type('33345\r7\r\t9\r25\r12uu');
  expect(app.record.moves).toHaveLength(2);
  await app.type('u');
  expect(app.screen.box).toBe('three-of-a-kind');
  await app.type('uu');
  expect([app.record.moves, app.notice]).toEqual([[], 'Nothing has been entered yet.']);
});

test('the coach advises on the dice and rolls left, and the chances show', async () => {
  const app = await dicePad(TWO, 'hackahtzee', { think: thinkers.working });
  expect(app.lineWith('To win')).toMatch(/50%.*50%/);
  await app.type('66612\rh');
  expect(app.frame).toContain('Rolls left?');
  await app.type(`${LEFT}a`);
  expect(app.screen.faces).toEqual([6, 6, 6, 0, 0]);
  await app.type('66\r');
  expect(app.record.moves).toEqual(['dice 66666 roll 2']);
  expect(app.lineWith('To win')).toMatch(/[67]\d%.*[23]\d%/);
});

test('the arrows, Enter, Tab and Esc are enough, and so is the mouse', async () => {
  const app = await dicePad(TWO);
  await app.type(`${DOWN}${(RIGHT + UP).repeat(4)}\r\r\t\r${ESC}${DOWN}\r${UP}${UP}\r`);
  expect(app.record.moves).toEqual(['dice 61111 roll 3', 'write three-of-a-kind', 'score twos 2']);
  await app.click('13│');
  await app.click('13│');
  await app.click('↑↓ 0-9');
  await app.click('Enter write');
  expect(app.record.moves.at(-1)).toBe('score chance 30');
});

const zeros = (seats) =>
  range(13 * seats).flatMap((turn) => ['Tab', 'Enter', turn < 12 * seats ? '0' : '9', 'Enter']);

test('a player alone ends with a score, and neither wins nor loses', async () => {
  const app = await dicePad(['Ana']);
  await app.pressAll(zeros(1));
  expect(app.frame).toContain('Ana scores 9');
  expect(app.frame).not.toMatch(/wins|loses/);
});

test.each(['en', 'es'])('in %s six long names fit, through to a rematch', async (lang) => {
  const app = await dicePad([...LONG_NAMES, 'Bo', 'Cy'], 'official', { settings: { lang } });
  await app.type(`?${ESC}12345\r${LEFT}h\t6u`);
  await app.type('u');
  await app.pressAll(zeros(6));
  await app.type('r');
  expect(app.record).toMatchObject({ pad: true, series: { games: 1 }, moves: [] });
});

test('a screen reader hears the typing, the previews and the totals', async () => {
  const app = await dicePad(TWO, 'hackahtzee', { settings: { screenReader: true } });
  await app.type('33345\r7\r');
  expect(app.said).toEqual(
    expect.arrayContaining([
      'Typed: 3, 3, blank, blank, blank.',
      'Enter writes 18 points in 3 of a kind.',
      expect.stringContaining('Total: Ana 18, Luis 0.'),
    ]),
  );
});

const DELETE = '\x1b[3~';
const totalsOf = (app) => app.live.view().view.totals;

test('a box with a fixed score takes one key for made and one for zero', async () => {
  const app = await dicePad(TWO, 'generala');
  await app.type('\t8y\t8x\t9sy\t1y');
  expect(app.record.moves).toEqual([
    'score full-house 30',
    'score full-house 0',
    'score four-of-a-kind 45',
  ]);
});

test('an earlier box is mended in place, with the dice left on the table, and U takes it back', async () => {
  const app = await dicePad(TWO);
  await app.type(`\t4\r8\r\t4\r4\r12345\rm${LEFT}7\r`);
  expect([app.notice, app.record.moves.length]).toEqual([
    expect.stringContaining("can't hold 7"),
    3,
  ]);
  await app.type('12\r');
  expect([totalsOf(app), app.state.dice]).toEqual([
    [12, 4],
    [1, 2, 3, 4, 5],
  ]);
  expect(app.store.getState().world.saves.open(app.live.save().file).state).toEqual(app.state);
  await app.type('u');
  expect([totalsOf(app), app.notice]).toEqual([[8, 4], 'The last change is taken back.']);
});

test('a mend that changes a later box asks first', async () => {
  const app = await dicePad(['Ana']);
  await app.type('\t12y44444\r13\r');
  await app.click('50 │');
  await app.type('x');
  expect(besideTheCard(app)).toMatch(/Change Yahtzee to 0\?.*Chance then loses its Yahtzee bonus/);
  await app.type(ESC);
  expect(totalsOf(app)).toEqual([170]);
  await app.type('x\r');
  expect(totalsOf(app)).toEqual([20]);
});

test('a finished pad is mended from its result, and emptying a box asks before it reopens', async () => {
  const app = await dicePad(TWO);
  await app.pressAll(zeros(2));
  await app.type('\t30\r');
  expect(besideTheCard(app)).toContain('Luis then wins.');
  await app.type('\r');
  expect(app.frame).toContain('Luis wins');
  await app.type(`m${DELETE}`);
  expect(besideTheCard(app)).toContain('The game is then unfinished again.');
  await app.type(`\r${ESC}`);
  expect(app.frame).toContain("Luis's turn");
});

test('dice and points are entered out of turn', async () => {
  const app = await dicePad([...TWO, 'Bea']);
  await app.type('p33345\r');
  expect(besideTheCard(app)).toContain('out of turn: Ana is due next');
  await app.type(`p7\r\t${RIGHT}9y`);
  expect(totalsOf(app)).toEqual([0, 25, 18]);
  expect(app.frame).toContain("Ana's turn");
});

test('a latecomer catches up, one who leaves can neither win nor lower their mean, and U undoes both', async () => {
  const app = await dicePad(TWO);
  await app.type('\t12y\t12x\t11y\t11xn\tBea\r');
  expect(besideTheCard(app)).toMatch(/Bea's turn[\s\S]*Bea has 2 turns to catch up/);
  await app.type('u');
  expect(app.record.players).toEqual(TWO);
  await app.type(`n${DELETE}\tBea\r`);
  while (!app.live.view().finished) await app.pressAll(['Tab', 'Enter', 'Up', 'Enter']);
  const { games, records } = run('stats --json', { home: app.home }).json;
  expect(games[0].players[0]).toMatchObject({ name: 'Ana', score: 90, dropped: true });
  expect([games[0].winners, records[0]]).toMatchObject([
    ['Luis', 'Bea'],
    { name: 'Ana', games: 1, mean: null },
  ]);
  await app.type('r');
  expect(app.record.players).toEqual(['Luis', 'Bea']);
});

test('points can be a sum, with or without the bonus', async () => {
  const app = await dicePad(['Ana']);
  await app.type('\t13\r2+8\r\t12y\t7\r+20+100\r');
  expect(app.record.moves).toEqual([
    'score chance 10',
    'score yahtzee 50',
    'score three-of-a-kind 20 bonus',
  ]);
});

test('points written in the wrong box keep their turn when they are moved to the right one', async () => {
  const app = await dicePad(['Ana'], 'official');
  await app.type(`\t13\r25\r44444\r4\r\t13m${DELETE}${UP}y`);
  expect(besideTheCard(app)).toContain('Fours then earns a Yahtzee bonus.');
  await app.type('\r');
  expect(totalsOf(app)).toEqual([170]);
});

test('a free Joker says when it is none yet, and when it is', async () => {
  const app = await openApp({
    at: 'game',
    game: DICE_PAD,
    players: ['Ana'],
    options: { rules: 'official', joker: 'free' },
  });
  await app.type('44444\r12\r33333\r');
  expect(besideTheCard(app)).toContain('no Joker while the Threes box is open');
  await app.type('3\r33333\r');
  expect(app.frame).toContain('Joker: use any open box');
});
