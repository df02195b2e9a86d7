import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { summarizeSave } from '../../src/core/summary.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { DICE_JUDGE } from '../../src/games/dice/table/verdicts.ts';
import { GAMES } from '../../src/games.ts';
import { readSettings } from '../../src/storage/settings.ts';
import { decisionsIn } from '../../src/store/review/judge.ts';
import { chinchon, DOWN, dice, ESC, LEFT, openApp, RIGHT, thinkers } from '../support/app.tsx';
import { homeWith, rounds } from '../support/fixtures.ts';
import { run } from '../support/program.ts';

const CLEAR = '\x15';

const scoresIn = (app) => app.live.save().game.outcome(app.state).scores;

test('a rematch passes the opening on, and the series adds up across a restart', async () => {
  const first = await openApp(dice(['Ana', 'Bea']));
  await first.type(rounds(1, 13, 2));
  const [ana, bea] = scoresIn(first);
  await first.type('r');
  expect([first.record.players, first.notice]).toEqual([
    ['Bea', 'Ana'],
    'Game 2 of the series. Bea opens.',
  ]);
  const app = await openApp({ at: 'menu' }, { home: first.home });
  await app.type(`\r${rounds(1, 13, 2)}`);
  const [beaAgain, anaAgain] = scoresIn(app);
  const wins = Number(ana >= bea) + Number(anaAgain >= beaAgain);
  expect(app.frame).toMatch(new RegExp(`Series, 2 games[\\s\\S]*Ana +${wins} +${ana + anaAgain}`));
});

test('a rematch at Chinchón passes the opening on too', async () => {
  const app = await openApp({ at: 'menu' }, { home: homeWith('chinchon-minus-ten') });
  await app.choose('history', '\rr');
  expect(app.record).toMatchObject({
    version: 2,
    players: ['Luis', 'Ana'],
    series: { games: 1, names: ['Ana', 'Luis'], wins: [1, 0], points: [12, 15] },
  });
});

test('a person is renamed or hands over their seat, and the save records it', async () => {
  const app = await openApp(dice(['Ana', 'Bea', 'Cai']));
  await app.type(`ln${CLEAR}${LEFT.repeat(4)}${DOWN}cai\r`);
  const changes = [
    { after: 1, seat: 0, was: 'Ana' },
    { after: 1, seat: 1, was: 'Bea' },
  ];
  const next = await openApp({ at: 'save', file: app.live.save().file }, { home: app.home });
  expect(next.record).toMatchObject({ players: ['cpu:normal', 'cai 2', 'Cai'], changes });
  await app.type('x');
  expect(app.state.turns).toHaveLength(1);
});

test.each([
  [`Luis${DOWN}Ana`, ['Luis', 'Ana', 'Cai']],
  [`Luis${DOWN}Cai${DOWN}Ana`, ['Luis', 'Cai', 'Ana']],
  [`Luis${DOWN}${CLEAR}`, ['Luis 2', 'Luis', 'Cai']],
])('renaming Ana, Luis and Cai with %j seats %j', async (keys, players) => {
  const app = await openApp(dice(['Ana', 'Luis', 'Cai']));
  await app.type(`n${keys}\r`);
  expect(app.record.players).toEqual(players);
});

test('coming back from the names, a hand is behind the curtain', async () => {
  const app = await openApp(chinchon(['Ana', 'Bea']));
  await app.type('\rnEva\r');
  expect(app.frame).toContain('Pass the keyboard to Eva');
});

const reopened = (app) => openApp({ at: 'save', file: app.live.save().file }, { home: app.home });
const marksIn = (app) => summarizeSave(app.live.save()).players.map(({ marks }) => marks);
const unseeded = (players) => ({ ...dice(players), seed: undefined });

test('a hint or an undo marks only that seat, and the others keep their best score', async () => {
  const first = await openApp(unseeded(['Ana', 'Bo', 'Cy']));
  await first.type(`lh\t1\r${rounds(1, 1)}u\r${rounds(1, 1)}`);
  const app = await reopened(first);
  await app.type(rounds(2, 13, 3));
  const { games, records } = run('stats --json', { home: app.home }).json;
  expect(games[0]).toMatchObject({
    marks: ['hint', 'undo'],
    players: [{ marks: ['hint'] }, { marks: ['undo'] }, { marks: [] }],
  });
  expect(records.map(({ best }) => best)).toEqual([null, null, scoresIn(app)[2]]);
});

test("an old save's marks stay on all its seats, and a new one goes on one", async () => {
  const home = homeWith('dice-unfinished');
  const app = await openApp(
    { at: 'save', file: join(home, 'games/dice-unfinished.json') },
    { home },
  );
  const { toMove } = app.live.view();
  await app.type('h');
  expect(marksIn(await reopened(app))).toEqual(
    [0, 1, 2].map((seat) => ['seed', 'undo', ...(seat === toMove ? ['hint'] : [])]),
  );
});

test('the coach and the chances are chosen beside each name, and remembered for it', async () => {
  const first = await openApp(dice());
  await first.type(`Ana${RIGHT}${RIGHT} \tBo${RIGHT}  \r\r`);
  const setting = { home: first.home, think: thinkers.working };
  const app = await openApp(
    { ...unseeded(['BO', 'Ana']), options: { rules: 'generala' } },
    setting,
  );
  const shows = () => ['Coach', 'To win'].map((words) => app.frame.includes(words));
  await app.type('l');
  expect(shows()).toEqual([true, true]);
  await app.type('\t1\rl');
  expect([shows(), marksIn(app)]).toEqual([
    [false, false],
    [['hint'], []],
  ]);
});

test('the tutor speaks only to those who have it, and N changes that in a game', async () => {
  const app = await openApp(dice(['Ana', 'Bo'], 'a', { rules: 'generala' }), {
    think: thinkers.working,
  });
  await app.type(`n${RIGHT} \r${rounds(11, 11)}`);
  expect(app.frame).toMatch(/Ana: .*Better/);
  await app.type(rounds(11, 11));
  expect(app.frame).not.toContain('Better');
});

test("two windows keep each other's people, and a name is only ever a name", async () => {
  const one = await openApp(dice(['__proto__']));
  const two = await openApp(chinchon(['Bo']), { home: one.home });
  await one.type('c');
  await two.type('ms');
  expect(readSettings(one.home, GAMES).chosen.people).toEqual([
    { name: '__proto__', chances: 'off' },
    { name: 'Bo', sort: 'suit' },
  ]);
});

test('a seat is taken back from a computer, and is marked only if the computer has moved', async () => {
  const app = await openApp(unseeded(['Ana', 'Bo']));
  const handOver = `n${DOWN}${CLEAR}${RIGHT}\r`;
  await app.type(`${handOver}n${DOWN}${LEFT}Bo\r`);
  expect([app.record.players, app.record.marks]).toEqual([['Ana', 'Bo'], []]);
  await app.type(`${handOver}${rounds(1, 1)}xn${DOWN}${LEFT}\r`);
  expect([app.record.players, marksIn(app)]).toEqual([
    ['Ana', 'Bo'],
    [[], ['computer']],
  ]);
});

test("typing a name takes a computer's seat, and leaves its twin as it was", async () => {
  const app = await openApp(dice(['cpu:easy', 'cpu:easy']));
  await app.tick();
  await app.type('nQuique\r');
  expect([app.record.players, app.said]).toEqual([['Quique', 'cpu:easy 2'], []]);
  expect(marksIn(app)).toEqual([['seed', 'computer'], ['seed']]);
});

test("a computer's mistakes aren't kept as those of the person who takes its seat", async () => {
  const app = await openApp(dice(['cpu:easy']));
  await app.tick();
  await app.tick();
  await app.tick();
  await app.type('nAna\r');
  const made = app.record.moves.length;
  await app.type('\t\r');
  const movesOf = (players) =>
    decisionsIn(DICE, DICE_JUDGE, { ...app.record, players }, 0).map(({ index }) => index >= made);
  expect([movesOf(['Ana']), movesOf(['cpu:hard'])]).toEqual([[true], [false, true]]);
});

test('between games people leave, join and change places, and the series goes on by name', async () => {
  const first = await openApp(dice(['Ana', 'Bo', 'Cy']));
  await first.type('n\t');
  expect(first.notice).toContain('between games');
  await first.type(`${ESC}${rounds(1, 13, 3)}`);
  const [ana, bo, cy] = scoresIn(first);
  await first.type('n\x1b[3~\tDan\x1b[5~\r');
  const app = await reopened(first);
  expect([app.record.players, app.live.view().badges]).toEqual([
    ['Cy', 'Dan', 'Ana'],
    [2, 3, 0],
  ]);
  await app.type(rounds(1, 13, 3));
  const [cyAgain, dan, anaAgain] = scoresIn(app);
  const rows = [...app.frame.matchAll(/^ . (Ana|Bo|Cy|Dan) +(\d) +(\d+) /gm)];
  expect(Object.fromEntries(rows.map(([, name, , points]) => [name, Number(points)]))).toEqual({
    Ana: ana + anaAgain,
    Bo: bo,
    Cy: cy + cyAgain,
    Dan: dan,
  });
  const merits = rows.map(([, , wins, points]) => 1000 * wins + Number(points));
  expect(merits).toEqual(merits.toSorted((a, b) => b - a));
});

test('keys that arrive in one read mark the seat that asked for the hint', async () => {
  const app = await openApp(unseeded(['Ana', 'Bo']));
  await app.burst(['l', 'h', 'Tab', '1', 'Enter']);
  expect(marksIn(app)).toEqual([['hint'], []]);
});

test('a name that is put right keeps its row in the series, and a computer starts its own', async () => {
  const app = await openApp({ at: 'menu' }, { home: homeWith('chinchon-minus-ten') });
  await app.choose('history', `\rrn${CLEAR}${RIGHT}${DOWN}Anna\r`);
  expect(app.live.view().series.rows.map(({ name, wins }) => [name, wins])).toEqual([
    ['Anna', 1],
    ['cpu:easy', 0],
    ['Luis', 0],
  ]);
});

test("one person's damaged settings leave the others' alone", () => {
  const home = homeWith();
  const people = [
    { name: 'Ana', coach: 'loud' },
    { name: 'CPU:easy' },
    { name: '\x07' },
    { name: 'Bo', coach: true },
  ];
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ people }));
  expect(readSettings(home, GAMES)).toEqual({ chosen: { people: [people[3]] }, fault: 'damaged' });
});
