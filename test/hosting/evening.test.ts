// One table, from game to game.

import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { CHINCHON, CHINCHON_PAD } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { badgesTonight } from '../../src/hosting/table/seating.ts';
import { tallyOf } from '../../src/hosting/table/tally.ts';
import { shownIn } from '../games/chinchon/table/support.ts';
import { DOWN, ESC, openApp, RIGHT, thinkers, UP } from '../support/app.tsx';
import { finishGame, hostTable, on, playHosted, playToTheCut } from './screens.ts';

const DELETE = '\x1b[3~';
const SIX = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** Ana has won a short match against Bo. */
async function afterAMatch() {
  const hosted = await playHosted(['Ana', 'Bo'], {
    options: { limit: 10 },
    think: thinkers.working,
  });
  await playToTheCut(...hosted.guests);
  await hosted.host.type(' ');
  return hosted;
}

test('G, a first letter and two Enters change the game, and nobody leaves', async () => {
  const { table, host, join } = await hostTable({ game: DICE });
  const guests = [await join('Ana'), await join('Bo')];
  await host.type(`gc\r${RIGHT}\r`);
  expect(table.choice()).toMatchObject({ game: CHINCHON, options: { rules: 'spanish', deck: 40 } });
  expect(guests[0].frame).toContain('CHINCHÓN · Spanish');
  await host.type('\r');
  expect(guests.map(({ screen, dismissals }) => [screen.name, dismissals])).toEqual(
    Array(2).fill(['chinchon', []]),
  );
});

test('a letter goes to its first game wherever the cursor is, and then on to the next', async () => {
  const { table, host } = await hostTable();
  await host.type('gc\r\r');
  expect(table.choice().game).toBe(CHINCHON);
  await host.type('gcc\r\r');
  expect(table.choice().game).toBe(CHINCHON_PAD);
});

test('the arrows and Enter alone change the game', async () => {
  const { table, host } = await hostTable({ game: DICE, players: ['Ana'] });
  await host.type(`${DOWN}\r${DOWN}\r\r`);
  expect([table.choice().options.rules, table.stage()]).toEqual(['generala', 'new']);
  await host.type('\r');
  expect(table.stage()).toBe('playing');
});

test('computers give way to people, take a level that the game has, and leave a pad', async () => {
  const { table, host, join } = await hostTable({
    game: DICE,
    players: ['cpu:master', 'cpu:easy', 'Ana'],
  });
  for (const name of ['Bo', 'Cy']) await join(name);
  await host.type('gc\r\r');
  expect(table.list().players).toEqual(['cpu:hard', 'Ana', 'Bo', 'Cy']);
  await host.type('gd\r\r');
  expect(table.list().players).toEqual(['Ana', 'Bo', 'Cy']);
});

test('six people share four seats evenly, at the keyboard or not, and all play at dice', async () => {
  const { table, host, join } = await hostTable({ players: ['Ana'], options: { limit: 10 } });
  for (const name of SIX.slice(1)) await join(name);
  const lineUps = [];
  for (const _ of range(3)) {
    await host.settle(() => table.start());
    lineUps.push(table.list().players.toSorted().join(' '));
    await host.settle(() => finishGame(table));
  }
  expect(lineUps).toEqual(['Ana Bo Cy Di', 'Bo Cy Ed Flo', 'Ana Di Ed Flo']);
  expect(tallyOf(table.list().games).rows.map(({ played }) => played)).toEqual(Array(6).fill(2));
  await host.type(`${ESC}gh\r\r`);
  expect(table.list().players.toSorted()).toEqual(SIX);
});

test('one who chose to watch stays a watcher, through games and connections', async () => {
  const { table, host, join, roles } = await hostTable({ game: DICE, players: ['Ana'] });
  const bo = await join('Bo');
  await bo.type('s');
  await bo.drop();
  const back = await join('Bo');
  await host.type('\r');
  await host.settle(() => finishGame(table));
  await host.type(`${ESC}gy\r\r`);
  expect(roles('Bo')).toEqual(['watching']);
  await back.type('s');
  expect(table.list().players).toEqual(['Ana', 'Bo']);
});

test('a game is set aside for another, and taken up again with each hand where it was', async () => {
  const { table, host, join, saved, guests } = await playHosted(['Ana', 'Bo']);
  const [ana, bo] = guests;
  await ana.type('m');
  const before = ana.frame.split('\n').slice(0, 21);
  await host.type(`${ESC}g`);
  expect(host.frame).toContain('will be set aside');
  await host.type('h\r\r');
  expect([ana.screen.name, ana.notice]).toEqual(['lobby', 'The game is set aside for later.']);
  const cy = await join('Cy');
  await host.type('\r');
  await ana.type('l');
  await bo.type(`${ESC}eBea\r`);
  await host.type(`${ESC}g${UP}\r`);
  expect([saved().record.moves, table.list().players, table.list().waiting]).toEqual([
    ['stock'],
    ['Ana', 'Bea'],
    ['Cy'],
  ]);
  expect(ana.frame.split('\n').slice(5, 21)).toEqual(before.slice(5));
  expect([bo, cy, host].map((app) => shownIn(app, [app.frame], 1).length)).toEqual([7, 0, 0]);
  await host.type(`${ESC}g${UP.repeat(4)}\r`);
  expect(saved().record).toMatchObject({
    game: 'dice',
    moves: ['roll'],
    players: ['Ana', 'Bea', 'Cy'],
  });
});

test('a seat in a game that is set aside goes to nobody without asking', async () => {
  const { table, host, join, roles, guests } = await playHosted(['Ana', 'Bo']);
  await host.type(`${ESC}gh\r\r`);
  await on(host, 'Bo', `${DELETE}\r`);
  await guests[0].type('eBo\r');
  expect(guests[0].frame).toContain('“Bo” is taken');
  const other = await join('Bo', { device: 'another' });
  expect(other.frame).toContain('The host has to agree');
  await host.type(`rg${UP}\r`);
  expect([table.stage(), roles('Bo'), shownIn(host, host.frames, 1)]).toEqual([
    'playing',
    ['free'],
    [],
  ]);
});

test('the tally counts games of every kind, shows between them, and follows a new name', async () => {
  const { table, host, guests } = await afterAMatch();
  expect(host.frame).toContain('Wins tonight: Ana 1.');
  await host.type(`${ESC}gg\r\r\r`);
  await host.settle(() => finishGame(table));
  const [second] = table.list().games[1].winners;
  await guests[0].type(`${ESC}eAnita\r`);
  await host.type(ESC);
  const won = (name) => Number(name === 'Ana') + Number(name === second);
  for (const { frame } of [host, guests[0]]) {
    expect(frame).toContain('Tonight: 2 games played');
    expect(frame).toMatch(new RegExp(`Anita .* ${won('Ana')} of 2`));
    expect(frame).toMatch(new RegExp(`Bo .* ${won('Bo')} of 2`));
  }
});

test('choosing the same game again keeps the series, and other rules begin another', async () => {
  const { table, host, saved } = await afterAMatch();
  await host.type(`${ESC}g\r\r\r`);
  expect(saved().record.series.games).toBe(1);
  await host.settle(() => finishGame(table));
  await host.type(` ${ESC}g\r${RIGHT}\r\r`);
  expect([saved().record.series, saved().record.options.rules]).toEqual([undefined, 'spanish']);
});

test("a rematch leaves a guest's review open until it is their turn", async () => {
  const {
    host,
    guests: [ana, bo],
  } = await afterAMatch();
  await ana.type('a');
  await host.type('r');
  await bo.type('m');
  await ana.tick();
  expect([ana.screen.name, ana.frame]).toEqual([
    'review',
    expect.stringMatching(/A new game has begun[\s\S]*N new game/),
  ]);
  await bo.type('\r');
  expect(ana.frame).toContain('Your turn, Ana');
});

test.each(['n', ESC])('or until they leave it with %j, for the new game', async (key) => {
  const {
    host,
    guests: [ana],
  } = await afterAMatch();
  await ana.type('a');
  await host.type('r');
  await ana.type(`\r\r${key}`);
  expect(ana.frame).toMatch(/Game 2[\s\S]*Bo's turn/);
  await ana.type('?');
  expect(ana.frame).not.toContain('new game');
});

test('a guest who opens the rematch has a moment to finish reading', async () => {
  const {
    host,
    guests: [, bo],
  } = await afterAMatch();
  await bo.type('a');
  await host.type('r');
  expect([bo.screen.name, bo.notice]).toEqual(['review', expect.stringContaining('you open it')]);
  await bo.tick();
  expect([bo.frame, bo.notice]).toEqual([expect.stringContaining('Your turn, Bo'), '']);
});

test('a review also outlasts a change of game, and a name that is being typed outlasts its turn', async () => {
  const {
    host,
    saved,
    guests: [ana, bo],
  } = await afterAMatch();
  await ana.type('a');
  await bo.type(`${ESC}eLo`);
  await host.type(`${ESC}gh\r\r\r`);
  await bo.tick();
  await bo.type('la\r');
  expect([ana.screen.name, bo.screen.name]).toEqual(['review', 'dice']);
  expect(saved().record).toMatchObject({ players: ['Lola', 'Ana'], moves: [] });
});

test('a leader chooses the game, adds computers, starts it and answers requests, in a narrow window too', async () => {
  const { table, host, join, roles } = await hostTable({ game: DICE });
  const ana = await join('Ana', { window: { columns: 40, rows: 30 } });
  const bo = await join('Bo');
  await ana.type('g+\r');
  expect([ana.screen.name, table.stage(), table.list().players]).toEqual([
    'lobby',
    'new',
    ['Ana', 'Bo'],
  ]);
  await on(host, 'Ana', 'l');
  await ana.type('gc\r\r+');
  await on(ana, 'cpu:normal', 'c\r');
  expect([table.stage(), table.list().players, host.screen.name]).toEqual([
    'playing',
    ['Ana', 'Bo', 'cpu:pupil'],
    'chinchon',
  ]);
  await bo.drop();
  await join('Bo', { device: 'another' });
  await ana.tick();
  await ana.type('a');
  expect(roles('Bo')).toEqual(['guest']);
});

test('a leader can neither remove a person, free a seat, pass the lead on nor close the table', async () => {
  const {
    table,
    host,
    closings,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo']);
  await host.type(ESC);
  await on(host, 'Ana', 'l');
  await bo.drop();
  const before = table.list();
  await ana.type(ESC);
  await on(ana, 'Bo', `fl${DELETE}${ESC}${ESC}\r`);
  expect([table.list(), closings]).toEqual([before, []]);
});

test('a leader starts the rematch, until the host takes the lead back', async () => {
  const {
    table,
    host,
    guests: [ana],
  } = await afterAMatch();
  await host.type(ESC);
  await on(host, 'Ana', 'l');
  await ana.type('r');
  expect([table.stage(), host.screen.name]).toEqual(['playing', 'chinchon']);
  await ana.type(`${ESC}gh\r`);
  await host.type(ESC);
  await on(host, 'Ana', 'l');
  await ana.type('\r');
  expect([table.stage(), table.choice().game]).toEqual(['playing', CHINCHON]);
});

test('the code and its QR are one key away during play, and make way for the next game', async () => {
  const { table, host } = await playHosted(['Ana', 'Bo'], { settings: { color: false } });
  await host.type('j');
  expect(host.frame).toMatch(/ http:\S+AAA-AAA-AAA[\s\S]*█▀▀▀▀▀█/);
  await host.type('j');
  expect(host.screen.name).toBe('chinchon');
  await host.type('j?');
  await host.settle(() => finishGame(table));
  await host.settle(() => table.start());
  expect(host.screen.name).toBe('chinchon');
});

test.each(['en', 'es'])(
  'after a while with nobody, the lobby says what to check, in %s',
  async (lang) => {
    const { host, join } = await hostTable({ settings: { lang }, players: SIX.slice(0, 4) });
    const advice = /wi-?fi[\s\S]*(guest\s+[\s\S]*network|invitados)[\s\S]*(firewall|cortafuegos)/i;
    expect(host.frame).not.toMatch(advice);
    await host.tick();
    expect(host.frame).toMatch(advice);
    await join('Gus');
    expect(host.frame).not.toMatch(advice);
  },
);

test('a name that was given up since a game was set aside has no seat in it', async () => {
  const { table, host, join, roles, guests } = await playHosted(['Ana', 'Bo']);
  await host.type(`${ESC}gh\r\r`);
  await guests[1].type('eBob\r');
  await on(host, 'Bob', `${DELETE}\r`);
  const stranger = await join('Bo', { device: 'another' });
  await host.type('gt\r');
  expect([table.list().players, roles('Bob', 'Bo'), shownIn(stranger, stranger.frames, 1)]).toEqual(
    [['Ana', 'Bob'], ['free', 'waiting'], []],
  );
});

test('someone who arrives at a result takes a computer’s seat in the rematch', async () => {
  const { table, host, join } = await playHosted([], {
    players: ['Ana', 'cpu:easy', 'cpu:easy 2', 'cpu:normal'],
    options: { limit: 10 },
  });
  const live = table.live();
  await host.settle(() => live.act(undefined, { type: 'standIn', names: ['Ana'] }));
  while (!live.view().finished) {
    if (live.view().toMove === undefined)
      live.act(undefined, { type: 'move', move: CHINCHON.nextHand });
    await host.settle(() => live.act(undefined, { type: 'hurry' }));
  }
  await join('Bo');
  expect(table.list().players).toEqual(['cpu:easy', 'cpu:easy 2', 'Ana', 'Bo']);
});

test('whoever missed the last game has a seat when the game changes', async () => {
  const { table, host, join } = await playHosted(SIX.slice(0, 5), { game: DICE });
  await join('Flo');
  await host.settle(() => finishGame(table));
  await host.type(`${ESC}gc\r\r`);
  expect(table.list().players).toEqual(['Bo', 'Cy', 'Di', 'Flo']);
});

test('people keep their colours from one game to another, whoever opens it', async () => {
  const { table, host, saved } = await playHosted(['Ana', 'Bo', 'Cy'], { game: DICE });
  await host.settle(() => finishGame(table));
  await host.type(`${ESC}gc\r\r`);
  expect(host.frame).toMatch(/■ Bo[\s\S]*▲ Cy[\s\S]*● Ana/);
  await host.type('\r');
  expect(table.live().view()).toMatchObject({ players: ['Bo', 'Cy', 'Ana'], badges: [1, 2, 0] });
  const { saves } = host.store.getState().world;
  expect(saves.open(saved().file).record.badges).toEqual([1, 2, 0]);
});

test('the lobby offers a computer to stand in only at a game that has one', async () => {
  const offers = async (game) => {
    const { host } = await playHosted(['Ana', 'Bo'], { game });
    await host.type(ESC);
    return [host.screen.name, host.frame.includes('C lets')];
  };
  expect([await offers(CHINCHON), await offers(CHINCHON_PAD)]).toEqual([
    ['lobby', true],
    ['lobby', false],
  ]);
});

test('a hosted game that is opened on one keyboard says how to bring the phones back', async () => {
  const { host, saved } = await playHosted(['Ana', 'Bo'], { game: DICE });
  const app = await openApp({ at: 'save', file: saved().file }, { home: host.home });
  expect(app.notice).toContain('choose “Host a table”');
});

test('taking up an earlier game changes nobody’s colour', () => {
  const games = [
    { file: '2026-12-25T11-00-00-dice.json', players: ['Cy', 'Ana', 'Bo'] },
    { file: '2026-12-25T10-00-00-dice.json', players: ['Ana', 'Bo'] },
  ];
  expect(badgesTonight({ games, players: ['Ana', 'Bo', 'Cy'] })).toEqual([0, 1, 2]);
});
