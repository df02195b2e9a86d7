import { expect, test } from 'vitest';
import { marksOf } from '../../src/core/record.ts';
import { playerAt } from '../../src/core/seats.ts';
import { STOCK } from '../../src/games/chinchon/rules/match.ts';
import { DICE, DICE_PAD } from '../../src/games/dice/game.ts';
import { tallyOf } from '../../src/hosting/table/tally.ts';
import { shownIn } from '../games/chinchon/table/support.ts';
import { ESC, RIGHT, thinkers, UP } from '../support/app.tsx';
import { rounds } from '../support/fixtures.ts';
import { run } from '../support/program.ts';
import { hostTable, playHosted, playToTheCut } from './screens.ts';

const cardsShown = (app, frames = [app.frame]) =>
  app.record.players.map((_, seat) => shownIn(app, frames, seat).length);

test('each guest sees their own hand all the time, and the host and a watcher see none', async () => {
  const { host, join } = await hostTable();
  const ana = await join('Ana');
  const bo = await join('Bo', { settings: { lang: 'es' }, window: { columns: 120, rows: 40 } });
  await host.type('\r');
  const late = await join('Cy');
  await ana.type('m');
  expect([ana, bo, host, late].map((app) => cardsShown(app, app.frames))).toEqual([
    [8, 0],
    [0, 7],
    [0, 0],
    [0, 0],
  ]);
  await ana.type('\r');
  expect([cardsShown(ana), bo.frame.split('\n').length]).toEqual([[7, 0], 40]);
  expect([ana.frame, bo.frame, late.frame]).toEqual([
    expect.stringContaining("Bo's turn"),
    expect.stringContaining('Te toca, Bo'),
    expect.stringContaining('You are watching, and next to play.'),
  ]);
  expect([...ana.frames, ...bo.frames, ...host.frames].join()).not.toContain('╔');
});

test("two people at the host's keyboard have a curtain, and never see a guest's hand", async () => {
  const {
    host,
    guests: [cy],
  } = await playHosted(['Cy'], { players: ['Ana', 'Bo'] });
  expect(host.frame).toContain('Pass the keyboard to Ana');
  await host.type('\rm\r\rm\r');
  await cy.type('m');
  expect([shownIn(host, host.frames, 2), cardsShown(cy)]).toEqual([[], [0, 0, 8]]);
});

test('the bell rings when the turn becomes yours, and only then', async () => {
  const {
    host,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  const rings = () => [ana, bo, host].map((app) => app.rings.length);
  expect(rings()).toEqual([1, 0, 0]);
  await ana.type('m\r');
  expect(rings()).toEqual([1, 1, 0]);
  await ana.type('u');
  expect(rings()).toEqual([1, 1, 0]);
});

test('a guest can sort and move cards while the others play, and keeps hold of one', async () => {
  const {
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  await bo.type(`s${UP}\r${RIGHT}`);
  const held = bo.screen.moving;
  await ana.type('m\r');
  await bo.type(RIGHT);
  expect([bo.screen.moving, saved().record.orders[1].indexOf(held.card)]).toEqual([held, 2]);
  expect(ana.store.getState().settings.people).toEqual([]);
});

test('moving cards never holds up a computer', async () => {
  const {
    host,
    saved,
    guests: [ana],
  } = await playHosted(['Ana'], { players: ['cpu:normal'] });
  const waits = host.waits();
  await ana.type(`${UP}\r${RIGHT}${RIGHT}`);
  expect(host.waits()).toBe(waits);
  await host.tick();
  expect(saved().record.moves).toHaveLength(1);
});

test('a move out of turn is refused, and the notice goes when the turn comes', async () => {
  const {
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  await bo.type('m');
  expect([bo.notice, saved().record.moves]).toEqual(['It is not your turn.', []]);
  await ana.type('m');
  expect(bo.notice).toBe('');
});

test("a guest's game gives no other seat's view, and takes no action that is the host's", async () => {
  const {
    join,
    guests: [, bo],
  } = await playHosted(['Ana', 'Bo']);
  const watcher = await join('Cy');
  for (const { live } of [bo, watcher]) {
    expect(live.view(0).view.hand).toEqual([]);
    const actions = [
      [0, { type: 'move', move: STOCK }],
      [undefined, { type: 'hint' }],
      [0, { type: 'arrange', order: [] }],
      [1, { type: 'reseat', players: ['Bo', 'Ana'] }],
      [1, { type: 'standIn', names: ['Ana'] }],
      [1, { type: 'curtainedSeats', seats: [] }],
      [1, { type: 'playOut' }],
      [1, { type: 'rematch' }],
    ];
    expect(actions.map(([seat, action]) => live.act(seat, action))).toEqual([
      ...Array(3).fill('notYourTurn'),
      ...Array(5).fill('onlyHost'),
    ]);
  }
});

test('a guest takes back only their own move, and only before the next seat acts', async () => {
  const {
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  await ana.type('m\r');
  await bo.type('u');
  expect(saved().record.moves).toHaveLength(2);
  await ana.type('u');
  expect(saved().record.moves).toEqual(['stock']);
  await ana.type('\r');
  await bo.type('m');
  await ana.type('u');
  expect(saved().record.moves).toHaveLength(3);
});

test("at dice that holds for a computer's turn too, which one keyboard would take back", async () => {
  const {
    host,
    saved,
    guests: [ana],
  } = await playHosted(['Ana'], { game: DICE, players: ['cpu:normal'] });
  await ana.type('x');
  await ana.type('l\t\r');
  await ana.type('u');
  expect(saved().record.moves.at(-1)).toBe('roll');
  await ana.type('\r');
  await host.tick();
  await ana.type('u');
  expect(ana.notice).toContain('only your own last move');
});

test('the next hand is dealt once every person has seen the showdown', async () => {
  const {
    host,
    join,
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  const watcher = await join('Cy');
  await playToTheCut(ana, bo);
  await ana.type('\r\r');
  await watcher.type('\r\r');
  expect([saved().state.phase.name, ana.notice]).toEqual([
    'showdown',
    expect.stringContaining('everyone has seen'),
  ]);
  expect(host.frame).not.toContain('Enter deals now');
  await host.tick();
  expect(host.frame).toContain('Bo is not ready yet. Enter deals now.');
  await bo.type('\r');
  expect(saved().state.phase.name).toBe('take');
});

test('or when the host says so, which a host who plays does with a second Enter', async () => {
  const {
    host,
    saved,
    guests: [bo],
  } = await playHosted(['Bo'], { players: ['Ana'] });
  await playToTheCut(host, bo);
  await host.type('\r');
  await host.type('\r', 100);
  expect(saved().state.phase.name).toBe('showdown');
  await host.type('\r');
  expect(saved().state.phase.name).toBe('take');
});

test('each guest reviews their own play and no other, and a watcher none', async () => {
  const {
    join,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo'], { options: { limit: 10 }, think: thinkers.working });
  const watcher = await join('Cy');
  await playToTheCut(ana, bo);
  await bo.type(`a${RIGHT}\ro`);
  expect(bo.screen).toMatchObject({ name: 'review', seat: 1, stepping: true, allHands: false });
  await watcher.type(' a');
  expect(watcher.screen.name).toBe('chinchon');
});

test('only the host starts the rematch, which takes each guest to their new seat in the series', async () => {
  const {
    host,
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo'], { options: { limit: 10 } });
  await playToTheCut(ana, bo);
  await bo.type('r');
  expect(bo.notice).toBe('Only the host can do that.');
  await ana.type(ESC);
  await host.type(' r');
  expect(saved().record).toMatchObject({
    players: ['Bo', 'Ana'],
    series: { games: 1, wins: [1, 0] },
  });
  expect([cardsShown(ana), cardsShown(bo), cardsShown(host)]).toEqual([
    [0, 7],
    [7, 0],
    [0, 0],
  ]);
});

test('a guest who drops is shown as away, nothing moves for them, and they come back to their hand', async () => {
  const {
    host,
    join,
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  await ana.type('m');
  const before = ana.frame;
  await ana.drop();
  await host.tick();
  expect([host.frame, bo.frame]).toEqual(
    Array(2).fill(expect.stringMatching(/Waiting for Ana[\s\S]*Ana is away\./)),
  );
  expect([saved().record.moves, cardsShown(host)]).toEqual([['stock'], [0, 0]]);
  expect((await join('Ana')).frame).toBe(before);
});

test('a stand-in plays until its guest is back, unseen, and the seat stays theirs', async () => {
  const {
    host,
    join,
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  await ana.drop();
  await host.type(`${ESC}c\r`);
  await host.tick();
  await host.tick();
  expect([
    bo.frame.includes('A computer is playing for Ana.'),
    cardsShown(host, host.frames),
  ]).toEqual([true, [0, 0]]);
  await bo.type('m\r');
  const back = await join('Ana');
  await host.tick();
  await back.type('m');
  const { record } = saved();
  expect([record.players, marksOf(record, 0), marksOf(record, 1)]).toEqual([
    ['Ana', 'Bo'],
    ['seed', 'computer'],
    ['seed'],
  ]);
  expect([0, 1, 4].map((move) => playerAt(record, 0, move))).toEqual([
    'cpu:normal',
    'cpu:normal',
    'Ana',
  ]);
  expect(record.moves).toHaveLength(5);
});

test("a game that a stand-in finishes counts for its guest, in the host's records", async () => {
  const {
    host,
    join,
    saved,
    guests: [ana],
  } = await playHosted(['Ana'], { game: DICE });
  await ana.drop();
  await host.type(`${ESC}c\rx`);
  const { games } = await host.store.getState().world.saves.list();
  expect(games).toMatchObject([
    { finished: true, players: [{ name: 'Ana', marks: ['seed', 'computer'] }] },
  ]);
  expect(saved().record.changes).toHaveLength(2);
  const back = await join('Ana');
  await back.type('a');
  expect(back.frame).toMatch(/Ana had no choice to make[\s\S]*a computer made in this seat/);
  expect(run(['review', saved().file, '--json']).json.players).toMatchObject([
    { decisions: [], mistakes: [] },
  ]);
});

test('a seat that is freed shows on no screen until the host gives it to someone', async () => {
  const {
    host,
    join,
    guests: [ana],
  } = await playHosted(['Ana', 'Bo']);
  await ana.drop();
  await host.type(`${ESC}f\r`);
  const other = await join('Ana');
  expect([cardsShown(host, host.frames), other.screen.name, host.rings.length]).toEqual([
    [0, 0],
    'name form',
    1,
  ]);
  expect(host.frame).toContain('A guest asks for Ana’s seat.');
  await host.type(`${ESC}\r`);
  expect(other.screen.name).toBe('name form');
  await host.type('a');
  expect([cardsShown(host, host.frames), cardsShown(other)]).toEqual([
    [0, 0],
    [7, 0],
  ]);
});

test("on a pad a guest writes in their own turn, and the host in anyone's", async () => {
  const {
    host,
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo'], { game: DICE_PAD });
  await bo.type('12345\r\r');
  expect(saved().record.moves).toEqual([]);
  await ana.type('12345\r\r');
  await host.type('66666\r\r');
  await ana.type('u');
  expect([saved().state.turns.map(({ seat }) => seat), ana.notice]).toEqual([
    [0, 1],
    'Only the host can do that.',
  ]);
});

test("out of turn on a pad, a narrow screen can still show its guest's own card", async () => {
  const { host, join } = await hostTable({ game: DICE_PAD, players: ['Ana'] });
  const bo = await join('Bo', { window: { columns: 40, rows: 30 } });
  await host.type('\r');
  await bo.type('t');
  expect(bo.frame).toMatch(/All the cards[\s\S]*Ana +Bo/);
});

test("a stand-in's move is not its guest's to take back", async () => {
  const {
    host,
    join,
    saved,
    guests: [ana],
  } = await playHosted(['Ana', 'Bo']);
  await ana.type('m');
  await ana.drop();
  await host.type(`${ESC}c`);
  await host.tick();
  await (await join('Ana')).type('u');
  expect(saved().record.moves).toHaveLength(2);
});

test("the host can't show a hand to a watcher by typing their name on its seat", async () => {
  const { host, join, table } = await playHosted(['Bo'], { players: ['Ana'] });
  const cy = await join('Cy');
  await host.type(`${ESC}ncy\r`);
  expect([table.list().players, cardsShown(cy), host.notice]).toEqual([
    ['Ana', 'Bo'],
    [0, 0],
    expect.stringContaining('has that name'),
  ]);
});

test('no guest can reopen a finished game, from its result or by way of the lobby', async () => {
  const {
    saved,
    guests: [ana],
  } = await playHosted(['Ana'], { game: DICE });
  await ana.type(`${rounds(1, 13)}u${ESC}\ru`);
  expect([saved().record.moves.length, ana.notice]).toEqual([
    26,
    'The game is over, and its result stands.',
  ]);
});

test('the host can take back their own last box, which the tally and the next seats follow', async () => {
  const { host, table, saved } = await playHosted([], { game: DICE, players: ['Ana'] });
  await host.type(`${rounds(1, 13)}${ESC}\tCy\r\x1b[Du`);
  expect([saved().record.moves.length, tallyOf(table.list().games).games]).toEqual([25, 0]);
  expect(table.list()).toMatchObject({ players: ['Ana'], waiting: ['Cy'] });
  await host.type('\r');
  expect([table.list().players, tallyOf(table.list().games).games]).toEqual([['Ana', 'Cy'], 1]);
});

test('a stand-in waits while its guest is connected, and goes only when they move', async () => {
  const {
    host,
    join,
    saved,
    guests: [ana],
  } = await playHosted(['Ana'], { game: DICE });
  const movesAfterAPause = () => host.tick().then(() => saved().record.moves.length);
  await ana.drop();
  await host.type(`${ESC}c`);
  const briefly = await join('Ana');
  expect(await movesAfterAPause()).toBe(0);
  await briefly.drop();
  expect(await movesAfterAPause()).toBe(1);
  const back = await join('Ana');
  await back.type('1');
  await back.drop();
  expect(await movesAfterAPause()).toBe(2);
});

test("at cards too, a stand-in's moves are left out of its guest's review", async () => {
  const { host, join, saved, guests } = await playHosted(['Ana', 'Bo'], { options: { limit: 10 } });
  await guests[0].type('m4\r');
  await guests[1].type('m');
  await guests[1].click('K♦');
  await guests[1].type('\r');
  await guests[0].drop();
  await host.type(`${ESC}c\rx`);
  const back = await join('Ana');
  await back.type('a');
  const { finished, players } = run(['review', saved().file, '--json']).json;
  expect([finished, players[0].decisions.length, back.screen.decisionsOf(0).length]).toEqual([
    true,
    2,
    2,
  ]);
});

test('removing a guest who has come back ends their stand-in, and frees the seat', async () => {
  const { host, join, table, guests } = await playHosted(['Ana', 'Bo']);
  await guests[0].drop();
  await host.type(`${ESC}c`);
  await join('Ana');
  await host.type('\x1b[3~\r');
  expect(table.list()).toMatchObject({ free: ['Ana'], standIns: [] });
});
