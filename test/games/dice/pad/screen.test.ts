import { expect, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import { dicePad, LONG_NAMES } from '../../../components/pads.ts';
import { DOWN, ESC, LEFT, RIGHT, thinkers, UP } from '../../../support/app.tsx';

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
  expect(app.notice).toBe('That box is already filled.');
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
  expect(app.record.moves).toEqual(['dice 61111 roll 3', 'write ones', 'score twos 2']);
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
