import { expect, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import { CHINCHON_PAD } from '../../../../src/games/chinchon/game.ts';
import { GAMES } from '../../../../src/games.ts';
import { createSaves } from '../../../../src/storage/saves.ts';
import { chinchonPad, LONG_NAMES } from '../../../components/pads.ts';
import { DOWN, ESC, LEFT, openApp, RIGHT, UP } from '../../../support/app.tsx';

const TWO = ['Ana', 'Luis'];
const paste = (text) => `\x1b[200~${text}\x1b[201~`;

test('numbers in seat order play a match, and U takes back its end', async () => {
  const app = await chinchonPad(TWO);
  await app.type('-10\r60\r3\r40\r5\r1\r');
  expect(app.frame).toContain('Ana wins');
  await app.type('u\r');
  expect(app.frame).toContain('Points or cards for Luis');
  await app.type('u\r'.repeat(6));
  expect([app.record.moves, app.notice]).toEqual([[], 'Nothing has been entered yet.']);
});

test.each([
  ['76', 'No hand scores that much: the most with this deck is 75.'],
  ['-5', 'Below zero, a hand can only score −10.'],
  ['40+40', 'No hand scores that much: the most with this deck is 75.'],
  ['7+', '“7+” is neither a whole number nor a card, such as 7h or 12b.'],
  ['2.5', '“2.5” is neither a whole number nor a card, such as 7h or 12b.'],
  ['7h 7h', '“7h” comes more often than the deck holds it.'],
  ['7h joker', "“joker” is not in this table's deck."],
  ['7h 8h', 'A hand has seven cards, and that is 2.'],
  [' 20', "That can't be a cut: its loose card is worth more than this table allows."],
])('“%s” is refused by name', async (typed, notice) => {
  const app = await chinchonPad(TWO);
  await app.type(`${typed}\r`);
  expect([app.record.moves, app.notice]).toEqual([[], notice]);
});

test('points with no cut among them are written, with a warning', async () => {
  const app = await chinchonPad(TWO);
  await app.type('30\r40\r');
  expect(app.state.sheet).toHaveLength(1);
  expect(app.notice).toContain('none of those scores is a cut');
});

test.each([
  'Qh',
  'qq nn ii uu vv',
  'nine of hearts',
  'uno de oros',
  'reina de picas, cinco de picas, nueve de picas',
])('the letters of “%s” fire no command', async (typed) => {
  const app = await chinchonPad(TWO);
  await app.type(`5\r${typed}`);
  expect(app.screen.draft.before).toBe(typed.toLowerCase());
  expect([app.record.moves, app.said]).toEqual([['points 5'], []]);
});

const OVER_THE_LIMIT = [[...TWO, 'Bea'], { rules: 'spanish', limit: 20 }];

test('“uno de oros” after a re-entry is text, and before it is no answer', async () => {
  const app = await chinchonPad(...OVER_THE_LIMIT);
  await app.type('1\r9\r30\runo de oros\r25\r');
  expect([app.record.moves.length, app.notice]).toEqual([
    3,
    expect.stringContaining('First answer'),
  ]);
  await app.type('\runo de oros');
  expect([app.record.moves.at(-1), app.screen.draft.before]).toEqual(['re-enter', 'uno de oros']);
});

test('a letter is a command when it is the whole entry and Enter follows, as the footer says', async () => {
  const app = await chinchonPad(TWO);
  await app.type('5\r');
  expect(app.frame).toMatch(/U Enter undo.*Q Enter quit/);
  await app.type('N');
  expect([app.screen.name, app.frame.includes('Enter players')]).toEqual(['chinchon pad', true]);
  await app.type('\r');
  expect(app.screen.name).toBe('names');
  await app.type(ESC);
  expect(app.screen.draft).toEqual({ before: '', after: '' });
  await app.type('u\ri\r');
  expect([app.record.moves, app.store.getState().settings.lang]).toEqual([[], 'es']);
  await app.type('q');
  expect(app.said).toEqual([]);
  await app.type('\r');
  expect(app.said).toEqual(['(quit)']);
});

test('a command works at a question too, and a click on the footer needs no Enter', async () => {
  const app = await chinchonPad(...OVER_THE_LIMIT);
  await app.type('1\r9\r30\ru\r');
  expect(app.record.moves).toHaveLength(2);
  await app.click('U Enter');
  expect(app.record.moves).toHaveLength(1);
});

test('V and Enter read the sheet out', async () => {
  const app = await chinchonPad(TWO, {}, { settings: { screenReader: true } });
  await app.type('v');
  expect(app.said).not.toContain('No hand has been scored yet.');
  await app.type('\r');
  expect(app.said).toContain('No hand has been scored yet.');
});

test('keys typed ahead of the disk are each themselves', async () => {
  const { home } = await chinchonPad(TWO);
  let read;
  const saves = createSaves(home, GAMES);
  const list = () =>
    new Promise((resolve) => {
      read = resolve;
    });
  const app = await openApp({ at: 'menu' }, { home, saves: { ...saves, list } });
  await app.type('\r25\r');
  read(await saves.list());
  await app.tick();
  expect(app.record.moves).toEqual(['points 25']);
});

test('points can be a sum, which the arrows move along', async () => {
  const app = await chinchonPad(TWO);
  await app.type(`7+3 + 2${LEFT}1`);
  expect(app.frame).toContain('It adds up to 22. That takes Ana to 22.');
  await app.type('\r');
  expect(app.record.moves).toEqual(['points 22']);
});

test('the wheel scrolls a long sheet, and never changes the number being typed', async () => {
  const app = await chinchonPad(TWO);
  await app.type('2');
  await app.press('WheelUp');
  await app.pressAll(Array(30).fill(['Enter', '2']).flat());
  await app.pressAll(['WheelUp', 'WheelUp', 'WheelUp', 'WheelDown']);
  expect([app.screen.draft.before, app.screen.scroll]).toEqual(['2', 2]);
  expect(new Set(app.record.moves)).toEqual(new Set(['points 2']));
});

test('cards are scored and laid off, and the pad asks who cut when it must', async () => {
  const app = await chinchonPad(TWO, { rules: 'argentine' });
  await app.type(`${paste('4c 5c 6c Ke Kc Ko 2b')}\r${paste('4c 8c Kb 2e 2o 2c Qe')}\r`);
  expect(app.notice).toBe('Another player has already shown this card: 4 of cups.');
  await app.type(`${ESC}${paste('7c 8c Kb 2e 2o 2c Qe')}\r`);
  expect(app.state.sheet).toMatchObject([{ cutter: 0, scores: [2, 11] }]);
  expect(app.frame).toContain('laid off');
  await app.type(`${paste('1e 2e 3e 4e 7o 7c 7b')}\r4\r`);
  expect(app.frame).toContain('Who cut?');
  await app.click('▸ Ana');
  expect(app.state.sheet[1]).toMatchObject({ cutter: 0, scores: [-10, 4] });
});

test.each([
  [`\t${RIGHT}\r`, 'chinchon 2'],
  ['20\rchinchón\r', 'chinchon 2'],
  [`20\r${paste('3d4d5d6d7d8d9d')}\r`, 'cards 3d 4d 5d 6d 7d 8d 9d cut'],
])('a chinchón can be entered as %j', async (keys, move) => {
  const app = await chinchonPad([...TWO, 'Bea']);
  await app.type(keys);
  expect(app.record.moves.at(-1)).toBe(move);
  expect(app.frame).toContain('Luis wins');
});

test('the arrows set a number and answer about re-entry, and who is out is skipped', async () => {
  const app = await chinchonPad([...TWO, 'Bea', 'Eva'], { rules: 'spanish', limit: 20 });
  await app.type(`${LEFT}\r${RIGHT.repeat(3)}${DOWN}\r${UP}\r${RIGHT.repeat(3)}\r`);
  expect(app.frame).toContain('Luis is over, with 29. Come back in at 1?');
  await app.type(`${RIGHT}\r\r ${UP}\r`);
  expect(app.record.moves.slice(4)).toEqual(['leave', 're-enter', 'points 1 cut']);
  expect(app.frame).toContain('Points or cards for Bea');
});

test('an Enter that slips does not answer the question', async () => {
  const app = await chinchonPad([...TWO, 'Bea'], { rules: 'spanish', limit: 20 });
  await app.type('1\r9\r30\r\r', 100);
  expect(app.frame).toContain('Come back in at 9?');
});

test.each([
  ['en', 80, 24],
  ['es', 80, 24],
  ['es', 120, 36],
  ['es', 160, 48],
])('in %s four long names fit %i×%i, through a series', async (lang, columns, rows) => {
  const setting = { settings: { lang }, window: { columns, rows } };
  const app = await chinchonPad(LONG_NAMES, { rules: 'argentine' }, setting);
  const hands = ['4c5c6c ke kc ko 2b', '7c8c kb 2e2o2c qe', '1e3e5o7o9b jb *', '1b3b5e7e9o jo *'];
  await app.type(`?${ESC}${paste('rey de bastos, '.repeat(9))}${ESC}`);
  await app.pressAll(Array(36).fill(['1', 'Enter']).flat());
  await app.press('PageUp');
  await app.type(hands.map((hand) => `${paste(hand)}\r`).join(''));
  await app.type('3\r90\r50\r50\r');
  await app.type('\r\t\rr\t\r');
  expect(app.record).toMatchObject({ series: { games: 1 }, moves: ['chinchon 1'] });
});

test('a screen reader hears whose entry it is, the cards and the totals', async () => {
  const app = await chinchonPad(TWO, {}, { settings: { screenReader: true } });
  await app.type(`${paste('4h 5h 6h Ks Kh Kd 2c')}\r30\r`);
  expect(app.said).toEqual(
    expect.arrayContaining([
      'Hand 1. Luis deals.',
      'Points or cards for Luis:',
      expect.stringContaining('run: 4 of hearts, 5 of hearts, 6 of hearts'),
      'Hand 1: Ana cuts. Ana 2, total 2. Luis 30, total 30.',
    ]),
  );
});

const THREE = [...TWO, 'Bea'];
const DELETE = '\x1b[3~';
const totalsOf = (app) => CHINCHON_PAD.outcome(app.state).scores;

test('an earlier entry is chosen by arrows or a click and changed in place, and U takes that back', async () => {
  const app = await chinchonPad(TWO);
  await app.type(`3\r20\r15\r4\r9\rm\r${UP}${UP}${RIGHT}`);
  expect(app.frame).toContain('Hand 1, Luis: change 20 to');
  await app.type('99\r');
  expect([app.notice, app.record.moves.length]).toEqual([
    expect.stringContaining('No hand scores'),
    5,
  ]);
  await app.type('7+3+12\r');
  await app.click('+15');
  await app.type(`\r${UP}\r`);
  expect([totalsOf(app), app.state.entries[0].points]).toEqual([[19, 26], 9]);
  expect(app.store.getState().world.saves.open(app.live.save().file).state).toEqual(app.state);
  await app.type('u\r');
  expect(totalsOf(app)).toEqual([18, 26]);
});

test('a mend that changes who went out asks first, and then for what is missing', async () => {
  const app = await chinchonPad(THREE, { limit: 50 });
  await app.type('3\r60\r15\r1\r20\r2\r30\r');
  await app.click('+60');
  await app.type('6\r');
  await app.type('\r', 100);
  expect(app.frame).toMatch(
    /change it to 6\?.*\n.*Luis no longer goes over in hand 1.*\n.*unfinished again/,
  );
  await app.type(ESC);
  expect(app.record.moves).toHaveLength(7);
  await app.type('6\r\r');
  expect(app.frame).toContain('Luis has no entry in hand 2');
  await app.type('10\r10\r');
  expect([totalsOf(app), app.frame.includes('Bea is over 50')]).toEqual([[6, 26, 65], true]);
});

test('a mend that makes a later entry impossible says which', async () => {
  const app = await chinchonPad(TWO);
  await app.type(`20\r-10\rm\r${LEFT}-10\r`);
  expect(app.frame).toContain('The entry for Luis in hand 1 is now impossible');
  await app.type('\r20\r');
  expect(totalsOf(app)).toEqual([-10, 20]);
});

test('the cutter and an answer about re-entry are mended too', async () => {
  const app = await chinchonPad(...OVER_THE_LIMIT);
  await app.type(`1\r2\r30\r\rm\r${LEFT} m\r${DOWN}\r`);
  expect(app.frame).toContain('Bea goes out in hand 1.');
  await app.type('\r');
  expect(app.state.sheet).toMatchObject([{ cutter: 1, wentOut: [2], cameBack: [] }]);
});

test('players are added and dropped by N, and one who is out is refused by name', async () => {
  const app = await chinchonPad(THREE, { limit: 50 });
  await app.type(`3\r60\r15\rn\r${DOWN}${DELETE}\r`);
  expect([app.notice, app.record.moves.length]).toEqual(['That player is out already.', 3]);
  await app.type(`${DELETE}${UP}${DELETE}\tEva\r`);
  expect([app.record.moves.slice(3), totalsOf(app)]).toEqual([
    ['join', 'drop 1'],
    [3, 60, 15, 15],
  ]);
  expect(app.frame).toMatch(/left[\s\S]*Points or cards for Bea/);
});

test.each([
  ['en', 80, 24],
  ['es', 80, 24],
  ['es', 160, 48],
])('in %s eight long names fit %i×%i, through mends and a series', async (lang, columns, rows) => {
  const names = range(8).map((seat) => `Maximiliano ${seat}x`);
  const app = await chinchonPad(
    names,
    { rules: 'argentine' },
    { settings: { lang }, window: { columns, rows } },
  );
  await app.type(`${paste('4c5c6c ke kc ko 2b')}\r`);
  expect(app.notice).toMatch(/two decks|dos barajas/);
  await app.type(
    `${ESC}-50\r${'101\r'.repeat(6)}5\r${'\r'.repeat(6)}m\r${DOWN}${UP}${LEFT.repeat(7)}110\r`,
  );
  await app.type(`${ESC}${ESC}n\r${ESC}\t\rr\t\rn`);
  expect(app.screen).toMatchObject({ name: 'names', seats: { length: 8 } });
});

test('a screen reader hears the entry that is chosen, and what a mend would do', async () => {
  const app = await chinchonPad(TWO, { limit: 50 }, { settings: { screenReader: true } });
  await app.type('3\r20\rm\r60\r');
  expect(app.said).toEqual(
    expect.arrayContaining([
      'Hand 1, Luis: change 20 to',
      'Luis goes out in hand 1.',
      'Ana wins the match.',
    ]),
  );
});
