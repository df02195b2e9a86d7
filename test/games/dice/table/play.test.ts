import chalk from 'chalk';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import {
  besideTheCard,
  DOWN,
  dice,
  ESC,
  openApp,
  RIGHT,
  thinkers,
  UP,
} from '../../../support/app.tsx';
import { rounds, TWO_YAHTZEES } from '../../../support/fixtures.ts';

// With the usual seed, the first roll is 3 2 4 6 2.
const boxesOf = (app, seat = 0) => app.state.cards[seat].boxes;

test('a roll draws pips and previews, and 1 to 5 freeze and release', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type('L');
  expect(app.frame.split('\n').slice(5, 8).join('').match(/●/g)).toHaveLength(17);
  expect(app.lineWith('Twos')).toContain('(4)');
  await app.type('2535');
  expect(app.frame.match(/FROZEN/g)).toHaveLength(2);
  await app.type(' ');
  expect(app.state.dice.slice(1, 3)).toEqual([2, 4]);
  expect(app.record.moves).toEqual(['roll', 'freeze 23', 'roll']);
  expect(app.frame).toContain('1 roll left');
});

test('the third roll goes to the card, where 1 then 2 is box 12 and only Enter scores', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type('lll12');
  expect([app.lineWith('12│').includes('▸'), boxesOf(app)]).toEqual([true, {}]);
  await app.type(`${DOWN}${DOWN}${UP}${UP}\r`);
  expect([boxesOf(app), app.screen.box]).toEqual([{ yahtzee: 0 }, undefined]);
});

test.each([
  ['', '1', 'Roll the dice first'],
  ['', '\r', 'Roll the dice first'],
  ['l', '\r', 'Press Tab'],
  ['l12345', 'l', 'All five dice are frozen'],
  ['lll', 'l', 'No rolls are left'],
  ['l\t5\rl\t5', '\r', 'already filled'],
  ['l\t5\rl', 'u', 'only until the next roll'],
  ['l', 'a', 'Ask for a hint first'],
  ['l', 'ñ', 'does nothing here'],
])('after %j, %j says why not and changes nothing', async (before, key, why) => {
  const app = await openApp(dice(['Ana']));
  await app.type(before);
  const { screen, record } = app;
  await app.type(key);
  expect(app.frame).toContain(why);
  expect([app.screen, app.record]).toEqual([screen, record]);
});

test('the footer lists only the keys that work now', async () => {
  const app = await openApp(dice(['Ana']));
  const footer = () => app.frame.split('\n')[23];
  expect(footer()).toMatch(/^ L roll {2}C chances {2}N players {2}\? help/);
  await app.type('lll');
  expect(footer()).toMatch(/^ ↑↓ 1-13 box {2}Enter write {2}H hint/);
  await app.type('\r');
  expect(footer()).toContain('U undo');
});

test('the forced Joker shows which boxes are allowed and why, and its bonus is marked', async () => {
  const app = await openApp(dice(['Ana'], TWO_YAHTZEES, { rules: 'official' }));
  await app.type('l\t12\rl');
  expect(app.frame).toMatch(/Y A H T Z E E[\s\S]*Forced Joker/);
  expect([app.lineWith('Twos'), app.lineWith('13│')]).toMatchObject([
    expect.stringContaining('(10)'),
    expect.stringContaining('×'),
  ]);
  await app.type('h');
  expect(app.frame).toMatch(/Coach[\s\S]*Forced Joker/);
  await app.type('\t13\r');
  expect(app.notice).toContain('Joker');
  await app.type('2\r');
  expect(app.lineWith('Yahtzee bonus')).toContain('✦ 100');
  await app.type('u');
  expect([app.lineWith('Total'), app.record.marks]).toEqual([
    expect.stringContaining(' 50 '),
    ['seed', 'hint', 'undo'],
  ]);
});

test('a bonus does not outlive the undo of its Yahtzee', async () => {
  const app = await openApp(dice(['Ana'], TWO_YAHTZEES));
  await app.type('l\t12\ru13\rl\t2\r');
  expect(app.lineWith('Total')).toContain(' 35 ');
});

test('a key ends the animation and still counts', async () => {
  const app = await openApp(dice(['Ana']), { settings: { animation: true } });
  await app.type('l');
  const tumbling = app.frame;
  await app.tick();
  expect(app.frame).not.toBe(tumbling);
  await app.type('1');
  expect([app.store.getState().animation, app.state.frozen]).toEqual([undefined, [0]]);
});

test('a lost game says by how much, and offers a rematch', async () => {
  const app = await openApp(dice(['Ana'], TWO_YAHTZEES, { target: 500 }));
  await app.type(rounds(12, 13) + rounds(1, 11));
  expect(app.frame).toContain('Ana loses.');
  expect(besideTheCard(app)).toContain('183 is 317 below the target of 500.');
  await app.type('r');
  expect(app.record).toMatchObject({ players: ['Ana'], moves: [], marks: [] });
});

test.each([
  [['Ana', 'Bea'], true],
  [['Ana', 'cpu:normal'], false],
])('a win among %j gets confetti only if it is a person who wins', async (players, confetti) => {
  const app = await openApp(dice(players));
  await app.type(`${rounds(1, 13, confetti ? 2 : 1)}x`);
  expect(app.lineWith('wins!').includes('▪')).toBe(confetti);
});

test('a computer plays move by move, and a key skips ahead and still counts', async () => {
  const app = await openApp(dice(['Ana', 'cpu:normal', 'cpu:easy']));
  await app.type('l\t\r');
  expect(app.frame).toContain('Any key skip ahead');
  await app.tick();
  expect(app.record.moves).toHaveLength(3);
  await app.type('l1');
  expect([app.state.turns.length, app.record.moves.slice(-2)]).toEqual([3, ['roll', 'freeze 1']]);
});

test('a hint marks the dice, a second H says what the next best cost, and A plays it', async () => {
  const app = await openApp(dice(['Ana'], 'a', { target: 0 }), { think: thinkers.working });
  await app.type('lh');
  expect(app.frame).toMatch(/▼ keep[\s\S]*Coach +Keep \[2]\[2] and roll[\s\S]*H more/);
  expect(app.frame).not.toContain('Other moves');
  await app.type('h');
  expect(app.frame).toMatch(/Other moves +points[\s\S]* keep \[3]\[4] +−\d/);
  await app.type('a');
  expect(app.record).toMatchObject({
    moves: ['roll', 'freeze 25', 'roll'],
    marks: ['seed', 'hint'],
  });
  expect(app.frame).not.toContain('Coach');
});

test('play goes on while the coach thinks, and when it has failed', async () => {
  const waiting = await openApp(dice(['Ana']));
  await waiting.type('lh');
  expect(waiting.frame).toMatch(/Coach +Thinking…/);
  const failed = await openApp(dice(['Ana', 'cpu:hard']), { think: thinkers.broken });
  await failed.type('lh');
  expect(failed.frame).toContain('The coach has stopped working');
  await failed.type('\t\rx');
  expect([failed.state.turns.length, failed.notice]).toEqual([
    2,
    expect.stringContaining('normal one plays'),
  ]);
});

test('the mouse freezes dice and picks boxes', async () => {
  const app = await openApp(dice(['Ana']));
  await app.click('L roll');
  await app.click('▀▀');
  expect(app.state.frozen).toEqual([0]);
  await app.click('Sixes');
  expect(boxesOf(app)).toEqual({});
  await app.click('(6)│');
  expect(boxesOf(app)).toEqual({ sixes: 6 });
});

test('help teaches the rules and lists the keys, and I switches the language', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type('l?');
  expect(app.frame).toContain('Roll five dice');
  await app.type(`${UP}i`);
  expect(app.frame).toMatch(/1-5 +Fijar o soltar un dado/);
  await app.type(ESC);
  expect(app.frame).toContain('Turno de Ana');
});

test.each(['t', RIGHT])(
  'after a lost classic game, %j starts one whose target fits the score',
  async (key) => {
    const app = await openApp(dice(['Ana'], TWO_YAHTZEES));
    await app.type(rounds(12, 13) + rounds(1, 11));
    expect(besideTheCard(app)).toContain('a target that fits this score: Easy (150–200).');
    await app.type(key);
    expect([
      app.record.options.target,
      app.record.moves,
      app.store.getState().settings.target,
    ]).toEqual(['easy', [], 'easy']);
    await app.type(rounds(1, 13));
    expect(app.frame).toMatch(/Ana loses\.(?![\s\S]*Press T)/);
  },
);

test("a win is announced in the winner's colour", async () => {
  const { level } = chalk;
  chalk.level = 1;
  onTestFinished(() => {
    chalk.level = level;
  });
  const app = await openApp(dice(['Ana', 'Pablo']));
  await app.type(
    range(13)
      .map((round) => rounds(round + 1, round + 1) + rounds(13 - round, 13 - round))
      .join(''),
  );
  const [winner] = app.live.view().winners;
  const banner = app.lineWith('wins!').split('wins!')[0].split(/[▪▫·]/).at(-1);
  expect([winner, banner.includes('\x1b[32m'), banner.includes('\x1b[35m')]).toEqual([
    1,
    true,
    false,
  ]);
});
