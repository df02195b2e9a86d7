// Nobody is locked out of a hosted table, and nobody holds its game up.

import { expect, test } from 'vitest';
import { marksOf } from '../../src/core/record.ts';
import { DICE, DICE_PAD } from '../../src/games/dice/game.ts';
import { everyone } from '../../src/hosting/table/guest-list.ts';
import { shownIn } from '../games/chinchon/table/support.ts';
import { ESC, RIGHT, thinkers } from '../support/app.tsx';
import { finishGame, hostTable, on, playHosted, playToTheCut } from './screens.ts';

const DELETE = '\x1b[3~';
const ELSEWHERE = { device: 'another phone' };
const hand = (app, seat) => shownIn(app, [app.frame], seat).length;

test.each([
  ['the table', ''],
  ['the help', '?'],
  ['the score sheet', '\t'],
  ['the lobby', ESC],
  ['the list of games', `${ESC}g`],
])('a guest on a new phone asks for their seat, and one key in %s agrees', async (_, keys) => {
  const { table, host, join, guests } = await playHosted(['Ana', 'Bo']);
  await host.type(keys);
  await guests[0].drop();
  const ana = await join('ana', ELSEWHERE);
  expect([ana.screen.name, host.frame]).toEqual([
    'name form',
    expect.stringContaining('asks for Ana’s seat. A agrees'),
  ]);
  await host.type('a');
  expect([hand(ana, 0), everyone(table.list()), table.list().guests.length]).toEqual([
    7,
    ['Ana', 'Bo'],
    2,
  ]);
  expect((await join('Ana')).frame).toContain('“Ana” is taken');
});

test('where the host is typing a name, the request shows and A stays a letter', async () => {
  const { table, host, join } = await hostTable();
  await (await join('Bo')).drop();
  await host.type('\t');
  await join('Bo', ELSEWHERE);
  await host.type('Ana');
  expect([table.list().requests.length, host.frame]).toEqual([
    1,
    expect.stringContaining('Answer in the lobby'),
  ]);
});

test('a request that is refused, or whose guest comes back, leaves the seat where it was', async () => {
  const { table, host, join, guests } = await playHosted(['Ana', 'Bo']);
  await guests[0].drop();
  const first = await join('Ana', ELSEWHERE);
  await host.type('x');
  const second = await join('Ana', ELSEWHERE);
  const back = await join('Ana');
  expect([first.dismissals, second.dismissals, table.list().requests, hand(back, 0)]).toEqual([
    ['declined'],
    ['declined'],
    [],
    7,
  ]);
});

test('a request goes with whoever made it, so a late A gives nothing away', async () => {
  const { table, host, join, guests } = await playHosted(['Ana', 'Bo']);
  await guests[0].drop();
  const before = table.list().guests;
  await (await join('Ana', ELSEWHERE)).drop();
  await host.type('a');
  expect(table.list().guests).toEqual(before);
});

test("a stand-in's seat can be asked for, and the computer then waits", async () => {
  const { host, join, saved, guests } = await playHosted(['Ana', 'Bo']);
  await guests[0].drop();
  await host.type(`${ESC}c`);
  const ana = await join('Ana', ELSEWHERE);
  await host.type('a');
  await host.tick();
  expect([saved().record.moves, ana.frame]).toEqual([[], expect.stringContaining('Your turn')]);
});

test('a watcher asks for a free seat, and has it under their own name', async () => {
  const { table, host, join, saved, guests } = await playHosted(['Ana', 'Bo']);
  const cy = await join('Cy');
  await guests[0].drop();
  await host.type(`${ESC}f\r`);
  await cy.type(`${ESC}f\r`);
  expect([hand(cy, 0), host.frame]).toEqual([0, expect.stringContaining('Cy asks for Ana’s seat')]);
  await host.type('x');
  expect([cy.notice, cy.dismissals]).toEqual(['You have not been given that seat.', []]);
  await cy.type(`${ESC}f\r`);
  await host.type('a');
  expect([hand(cy, 0), saved().record.players, everyone(table.list())]).toEqual([
    7,
    ['Cy', 'Bo'],
    ['Cy', 'Bo'],
  ]);
});

test('a new name costs nobody their cursor or their undo, and the old one still brings its guest back', async () => {
  const {
    join,
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo'], { game: DICE });
  await ana.type('l\t5');
  const { cursor } = ana.screen;
  await bo.type(`${ESC}eana\r`);
  expect(bo.frame).toContain('“ana” is taken');
  await bo.type('Bea\r');
  expect([ana.screen.cursor, bo.welcomes]).toEqual([cursor, ['Bo', 'Bea']]);
  await ana.type('\r');
  await bo.type('eBeatriz\r');
  await ana.type('u');
  expect(saved().record).toMatchObject({ players: ['Ana', 'Beatriz'], moves: ['roll'] });
  await bo.drop();
  expect((await join('Bo')).frame).toContain('You are Beatriz');
});

test('a name that is too long says so as it is typed', async () => {
  const guest = await (await hostTable()).join(undefined, ELSEWHERE);
  await guest.type('Maximiliano Ra');
  expect(guest.notice).toBe('');
  await guest.type('m');
  expect(guest.notice).toBe('That is as long as a name can be.');
});

test('a guest who is away is not dealt in, and plays the game after', async () => {
  const { table, host, join, saved } = await hostTable({ game: DICE, players: ['Ana'] });
  await (await join('Bo')).drop();
  expect(host.frame).toMatch(/Bo +away; left out/);
  await host.type('\r');
  const back = await join('Bo');
  expect([saved().record.players, back.frame]).toEqual([
    ['Ana'],
    expect.stringContaining('next to play'),
  ]);
  await host.settle(() => finishGame(table));
  await back.drop();
  expect(host.frame).toContain('Bo is away, and won’t be dealt in.');
  await join('Bo');
  await host.type('r');
  expect(saved().record.players).toEqual(['Ana', 'Bo']);
});

test('unless the host says so, and with too few who are there no game starts', async () => {
  const { table, host, join, roles } = await hostTable({ players: ['Ana'] });
  await (await join('Bo')).drop();
  await host.type('\r');
  expect(table.stage()).toBe('new');
  await host.type('d\r');
  expect([table.stage(), roles('Bo')]).toEqual(['playing', ['away']]);
});

test('a computer stands in for a guest who is connected, until they say that they are back', async () => {
  const {
    host,
    saved,
    guests: [ana],
  } = await playHosted(['Ana', 'Bo'], { game: DICE });
  await host.type(`${ESC} `);
  await host.tick();
  expect(saved().record.moves).toEqual([]);
  await host.type('c');
  await host.tick();
  await ana.type('lx');
  expect([saved().record.moves, ana.live.view().pace]).toEqual([['roll'], 'usual']);
  await ana.type('\r');
  await host.tick();
  expect([saved().record.moves, ana.frame]).toEqual([
    ['roll'],
    expect.stringContaining('Your turn'),
  ]);
});

test('and for someone at the keyboard, who keeps their name and whose hand is not left on show', async () => {
  const {
    host,
    saved,
    guests: [bo],
  } = await playHosted(['Bo'], { players: ['Ana'] });
  await host.type(`${ESC}c\r`);
  await host.tick();
  await host.tick();
  const { record } = saved();
  expect([record.players, record.moves.length, marksOf(record, 0), hand(host, 0)]).toEqual([
    ['Ana', 'Bo'],
    2,
    ['seed', 'computer'],
    0,
  ]);
  await host.type('b');
  await bo.type('m\r');
  await host.tick();
  await host.type('\r');
  expect([saved().record.moves.length, hand(host, 0)]).toEqual([4, 7]);
});

test("a stand-in's turn offers no curtain to the other person at the keyboard", async () => {
  const { host } = await playHosted([], { players: ['Ana', 'Bo'] });
  await host.type(`${ESC}c\r\r\r`);
  expect([shownIn(host, host.frames, 0), host.frame]).toEqual([
    [],
    expect.not.stringContaining('Pass the'),
  ]);
});

test('two people share a screen, with the curtain between them, and come back together', async () => {
  const { host, join, roles } = await hostTable();
  const shared = await join('Ana');
  await shared.type('\tBo\r');
  expect(shared.frame).toContain('You are Ana and Bo.');
  await host.type('\r');
  expect([hand(shared, 0), shared.frame]).toEqual([
    0,
    expect.stringContaining('Pass the keyboard to Ana'),
  ]);
  await shared.type('\rm4\r');
  expect([hand(shared, 0), hand(shared, 1)]).toEqual([0, 0]);
  await shared.drop();
  expect(roles('Ana', 'Bo')).toEqual(['away', 'away']);
  const back = await join('Bo', { device: 'Ana' });
  await back.type('\rm');
  expect([roles('Ana', 'Bo'), hand(back, 1), shownIn(back, back.frames, 0)]).toEqual([
    ['guest', 'guest'],
    8,
    [],
  ]);
});

test("each of them reviews their own play, and not a third guest's", async () => {
  const { table, host, join } = await hostTable({ game: DICE });
  const [shared] = [await join('Ana'), await join('Bo')];
  await shared.type('\tCy\r');
  await host.type('\r');
  await host.settle(() => finishGame(table));
  const seats = [];
  for (const key of ['a', RIGHT, RIGHT])
    seats.push(await shared.type(key).then(() => shared.screen.seat));
  expect(seats).toEqual([0, 2, 0]);
});

test('a guest whose phone has died moves to a shared one by asking, and off it again', async () => {
  const {
    host,
    join,
    roles,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  await bo.drop();
  await ana.type(`${ESC}\tBo\r\r`);
  expect(ana.live.view().seats).toEqual([0]);
  await host.type('a');
  expect([ana.live.view().seats, hand(ana, 0)]).toEqual([[0, 1], 0]);
  await ana.type(ESC);
  await on(ana, 'Bo', `${DELETE}\r`);
  await ana.type('\r');
  expect([hand(ana, 0), ana.frame]).toEqual([
    0,
    expect.stringContaining('Pass the keyboard to Ana'),
  ]);
  await ana.type('\rm\r');
  expect(hand(ana, 0)).toBe(7);
  const own = await join('Bo', ELSEWHERE);
  await host.type('a');
  expect([roles('Ana', 'Bo'), hand(own, 1), ana.dismissals]).toEqual([['guest', 'guest'], 7, []]);
});

test('the host puts a latecomer on a pad that is under way by their name', async () => {
  const { host, join, roles } = await playHosted(['Ana'], { game: DICE_PAD });
  await join('Bo');
  await host.type(`${ESC}\tBo\r`);
  expect(roles('Bo')).toEqual(['guest']);
});

test('a leader deals on, as the host does, past someone who stays at the showdown', async () => {
  const {
    host,
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  await host.type(ESC);
  await on(host, 'Ana', 'l');
  await playToTheCut(ana, bo);
  await ana.type('\r');
  expect(ana.frame).toContain('Bo is not ready yet. Enter deals now.');
  await ana.type('\r');
  expect(saved().state.phase.name).toBe('take');
});

test('a guest who changes their name while the host edits the players keeps their seat', async () => {
  const {
    host,
    saved,
    roles,
    guests: [bo],
  } = await playHosted(['Bo'], { players: ['Ana'] });
  await host.type(`${ESC}nZoe`);
  await bo.type(`${ESC}eBea\r`);
  await host.type('\r');
  expect([saved().record.players, roles('Bea')]).toEqual([['Zoe', 'Bea'], ['guest']]);
});

test('a computer that the host was adding does not get onto a pad that the leader has chosen', async () => {
  const { table, host, join } = await hostTable();
  const ana = await join('Ana');
  await host.type(`l\t${RIGHT}`);
  await ana.type('gd\r\r');
  await host.type('\r');
  expect([table.choice().game, table.list().players]).toEqual([DICE_PAD, ['Ana']]);
});

test('an A or an R that was meant for the dice answers no request', async () => {
  const {
    table,
    host,
    join,
    saved,
    roles,
    guests: [bo],
  } = await playHosted(['Bo'], {
    game: DICE,
    players: ['Ana'],
    options: { rules: 'generala' },
    think: thinkers.working,
  });
  await bo.drop();
  await host.type('lh');
  await join('Bo', ELSEWHERE);
  await host.type('a');
  expect([table.list().requests.length, saved().record.moves.length > 1]).toEqual([1, true]);
  await host.tick();
  await host.type('rha');
  expect(roles('Bo')).toEqual(['guest']);
});

test("a leader can't agree to their own request for someone else's seat", async () => {
  const {
    host,
    roles,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  await host.type(ESC);
  await on(host, 'Ana', 'l');
  await bo.drop();
  await ana.type(`${ESC}\tBo\ra`);
  expect([roles('Bo'), host.frame]).toEqual([['away'], expect.stringContaining('A agrees')]);
});

test('computers do not start by themselves when their only person is away', async () => {
  const { table, host, join } = await hostTable({ game: DICE, players: ['cpu:easy'] });
  await (await join('Bo')).drop();
  await host.type('\r');
  expect([table.stage(), host.notice]).toEqual(['new', expect.stringContaining('Nobody is here')]);
});
