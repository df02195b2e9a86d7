import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { stream } from '../../src/core/random.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { entering } from '../../src/hosting/table/arrivals.ts';
import { NOBODY, roleOf, withNobodyConnected } from '../../src/hosting/table/guest-list.ts';
import { hasTooFew } from '../../src/hosting/table/hosted-game.ts';
import { isBetweenGames } from '../../src/hosting/table/hosted-table.ts';
import { withPlayers } from '../../src/hosting/table/seating.ts';
import { bindings } from '../../src/store/screen-keys.ts';
import { shownIn } from '../games/chinchon/table/support.ts';
import { DOWN, ESC, openApp, RIGHT } from '../support/app.tsx';
import { homeWith } from '../support/fixtures.ts';
import { finishGame, hostTable, on, playHosted, playToTheCut } from './screens.ts';

const DELETE = '\x1b[3~';

test('guests take the next seats as they come, and one who finds none watches', async () => {
  const { table, host, join } = await hostTable({ players: ['Ana', 'cpu:easy'] });
  for (const name of ['Bo', 'Cy', 'Di']) await join(name);
  expect(table.list().players).toEqual(['Ana', 'cpu:easy', 'Bo', 'Cy']);
  expect(host.frame.replace(/[▀▄█]/g, ' ')).toMatch(
    / http:\S+AAA-AAA-AAA[\s\S]*Ana +on this keyboard\s+■ CPU easy +computer\s+▲ Bo +guest\s+◆ Cy +guest\s+Di +watching; next/,
  );
});

test('a game does not start with too few', async () => {
  const { table, host, join } = await hostTable();
  await join('Ana');
  await host.type('\r');
  expect([table.stage(), host.notice]).toEqual(['new', expect.stringContaining('needs 2 players')]);
});

test('leaving the lobby gives a seat up, and being cut off does not', async () => {
  const { table, join } = await hostTable();
  const [ana, bo] = [await join('Ana'), await join('Bo')];
  await ana.drop(true);
  await bo.drop();
  expect([table.list().players, roleOf(table.list(), 'Bo')]).toEqual([['Bo'], 'away']);
});

test('the host adds players round the guests, who may arrive meanwhile and cannot be renamed', async () => {
  const { table, host, join } = await hostTable();
  await join('Bo');
  await host.type(`\tAna\t${RIGHT}`);
  await join('Cy');
  await host.type(`${DOWN}xyz${RIGHT}\x1b[6~\r`);
  expect(table.list().players).toEqual(['Ana', 'Bo', 'cpu:easy', 'Cy']);
  expect(table.list().players.map((name) => roleOf(table.list(), name))).toEqual([
    'host',
    'guest',
    'computer',
    'guest',
  ]);
});

test('a latecomer plays the rematch', async () => {
  const {
    host,
    join,
    saved,
    guests: [ana, bo],
  } = await playHosted(['Ana', 'Bo'], { options: { limit: 10 } });
  const cy = await join('Cy');
  await playToTheCut(ana, bo);
  await host.type(' ');
  await host.type('r');
  expect([saved().record.players, saved().record.series.games]).toEqual([['Bo', 'Ana', 'Cy'], 1]);
  expect([shownIn(cy, [cy.frame], 2).length, host.screen.name]).toEqual([7, 'chinchon']);
});

test('removing a guest takes a second key, changes the code, and leaves their seat free', async () => {
  const {
    table,
    host,
    guests: [ana],
  } = await playHosted(['Ana', 'Bo']);
  await host.type(`${ESC}${DELETE}${ESC}`);
  expect(ana.dismissals).toEqual([]);
  await host.type(`${DELETE}\r`);
  expect([ana.dismissals, roleOf(table.list(), 'Ana'), table.list().guests.length]).toEqual([
    ['removed'],
    'free',
    1,
  ]);
  expect(host.frame).toContain('CCC-CCC-CCC');
});

test.each([2, 8])('%i quick presses of Esc and then Enter never close the table', async (count) => {
  const { host, closings } = await playHosted(['Ana', 'Bo']);
  await host.type(ESC.repeat(count), 30);
  await host.type('\r');
  expect([closings, host.screen.name]).toEqual([[], 'chinchon']);
  await host.type(`${ESC}${ESC}\r`);
  expect(closings).toEqual([true]);
});

test.each([
  ['a', 'guest', []],
  ['r', 'free', ['declined']],
])(
  'in a saved game a guest asks for a seat by its name, and %j answers',
  async (key, role, dismissals) => {
    const { table, host, join } = await hostTable({
      home: homeWith('chinchon-unfinished'),
      file: 'chinchon-unfinished.json',
    });
    const [name] = table.list().free;
    const guest = await join(name);
    expect(guest.frame).toContain('The host has to agree.');
    await host.type(key);
    expect([roleOf(table.list(), name), guest.dismissals, table.code()]).toEqual([
      role,
      dismissals,
      'AAA-AAA-AAA',
    ]);
    await host.type('\r');
    expect([table.stage(), table.list().free]).toEqual(['playing', []]);
  },
);

test("a guest's coach is their own, and marks only their seat", async () => {
  const { host, join, saved } = await hostTable({ game: DICE });
  const [ana, bo] = [await join('Ana'), await join('Bo')];
  await ana.type(`o${DOWN}${RIGHT}${RIGHT}\r`);
  await host.type('\r');
  await ana.type('l\t\r');
  await bo.type('l');
  expect(saved().record.seatMarks).toEqual([['seed', 'hint'], ['seed']]);
});

test('a screen reader hears who comes, and whose turn it is', async () => {
  const settings = { screenReader: true };
  const { host, join } = await hostTable({ settings });
  const ana = await join('Ana', { settings });
  await join('Bo');
  expect([host.said, ana.said]).toEqual(Array(2).fill(expect.arrayContaining(['Bo: guest.'])));
  await host.type('\r');
  expect([ana.said.includes('Your turn, Ana.'), host.said.includes("Ana's turn.")]).toEqual([
    true,
    true,
  ]);
  expect(host.said.join()).not.toMatch(/Your hand|of clubs, /);
});

const LIST = {
  ...withNobodyConnected(NOBODY),
  players: ['Ana', 'Bo', 'Cy', 'Di'],
  guests: [
    { name: 'Bo', key: 'b', device: 1 },
    { name: 'Di', key: 'd', device: 2 },
  ],
  present: [1],
  free: ['Cy'],
};

const enter = (list, name) => entering(list, { name, key: name, device: 9 });

test.each([
  ['ANA', 'taken'],
  ['bo', 'taken'],
  ['cy', 'a request for Cy'],
  ['Dí', 'a request for Di'],
  ['', 'blank'],
  ['cpu:hard', 'computer'],
  ['CPU difícil', 'computer'],
  ['ＣＰＵ easy', 'computer'],
  ['● cpu normal', 'computer'],
  ['C\u200dPU hard', 'computer'],
  ['Ana\ufe0f', 'taken'],
  ['Cpuente', 'in'],
])('the name %j gets %s', (name, answer) => {
  const next = enter(LIST, name);
  const [request] = next.requests ?? [];
  expect(typeof next === 'string' ? next : request ? `a request for ${request.name}` : 'in').toBe(
    answer,
  );
});

test('a guest who has gone does not get a seat that is later given their name', () => {
  expect(roleOf(withPlayers(enter(LIST, 'Ed'), [...LIST.players, 'Ed']), 'Ed')).toBe('host');
});

test('only so many guests who have gone are remembered, and every seated guest is', () => {
  const list = range(100).reduce((list, number) => enter(list, `W${number}`), LIST);
  expect([list.guests.length, list.waiting.length, list.guests[1].name]).toEqual([23, 21, 'Di']);
});

test('the menu hosts a new game by the rules chosen, or an unfinished one', async () => {
  const wanted = [];
  const app = await openApp(
    { at: 'menu' },
    { home: homeWith('dice-unfinished'), host: (request) => wanted.push(request) },
  );
  await app.choose('host');
  await app.choose('chinchon', `${RIGHT}\r`);
  await app.type(ESC);
  await app.choose('continue');
  await app.settle(() => {});
  expect(wanted).toMatchObject([
    { game: CHINCHON, options: { rules: 'spanish' } },
    { file: expect.stringContaining('dice-unfinished') },
  ]);
});

const LONG = [
  'Maximiliano Ra',
  '田中さん田中さ',
  '🎲🎲🎲🎲🎲🎲🎲',
  'WWWWWWWWWWWWWW',
  'Maximiliano Ro',
  'Begoña Fernánd',
  'Ada',
];

test.each([
  ['dice', 'es', DICE, { rules: 'generala' }],
  ['dice', 'en', DICE, {}],
  ['Chinchón', 'es', CHINCHON, { rules: 'spanish', limit: 30 }],
  ['Chinchón', 'en', CHINCHON, { limit: 30 }],
  ['dice in a narrow window', 'es', DICE, {}, { columns: 40, rows: 30 }],
])(
  'random keys on every screen at %s, in %s, never crash, and every frame fits',
  async (name, lang, game, options, window = undefined) => {
    const random = stream(name, lang);
    const pick = (items) => items[random(0, items.length - 1)];
    const settings = { lang };
    const { table, host, join } = await hostTable({ game, options, settings, window });
    const guests = new Map();
    const stages = new Set();
    for (const _ of range(260)) {
      for (const [name, guest] of guests)
        if (guest.dismissals.length > 0 && guests.delete(name)) await guest.drop();
      const name = pick(LONG);
      if (!guests.has(name))
        guests.set(
          name,
          await join(name, { settings, window, device: pick([name, name, 'spare']) }),
        );
      else if (random(0, 11) === 0) await guests.get(name)?.drop(guests.delete(name));
      const app = random(0, 2) ? (guests.get(name) ?? host) : host;
      const working = bindings(app.store).filter(
        ({ keys, refusal }) => keys.length > 0 && !refusal,
      );
      await app.press(pick(pick(working).keys));
      await host.tick();
      if (isBetweenGames(table.stage()) && !hasTooFew(table) && random(0, 19) === 0)
        await host.settle(() => table.start());
      stages.add(table.stage());
    }
    expect([...stages]).toContain('playing');
  },
);

test('a guest who leaves while the players are being edited is not left as a name on this keyboard', async () => {
  const { table, host, join } = await hostTable({ players: ['Ana'] });
  const bo = await join('Bo');
  await host.type('n');
  await bo.drop(true);
  await host.type('\r');
  expect(table.list().players).toEqual(['Ana']);
});

test.each([
  ['en', { columns: 80, rows: 24 }],
  ['es', { columns: 80, rows: 24 }],
  ['es', { columns: 40, rows: 30 }],
])(
  'a crowded table fits, with a request and a tally, on every leader’s screen and in its help: %s %j',
  async (lang, window) => {
    const given = { settings: { lang }, window };
    const { table, host, join } = await hostTable({
      game: DICE,
      ...given,
    });
    const [leader, gone] = [await join(LONG[0], given), await join(LONG[1])];
    for (const name of [...LONG.slice(2), 'Eva', 'Flo']) await join(name);
    await on(host, LONG[0], 'l\r');
    await host.settle(() => finishGame(table));
    await host.type(ESC);
    for (const [letters, starts] of [
      ['h', true],
      ['c', true],
      ['d', true],
      ['cc', true],
      ['cc', false],
    ]) {
      await host.type(
        `g${lang === 'es' ? ({ d: 'l', cc: 'll' }[letters] ?? letters) : letters}\r\r${starts ? '\r' : ''}`,
      );
      await gone.drop();
      const asker = await join(LONG[1], { device: 'another' });
      for (const app of [host, leader]) {
        await app.tick();
        for (const _ of range(2))
          await app.type(
            `?\x1b[D?${table.stage() === 'playing' && app.screen.name !== 'lobby' ? ESC : ''}`,
          );
        expect([app.screen.name, app.frame]).toEqual([
          'lobby',
          expect.stringMatching(/asks for|pide el/),
        ]);
      }
      await asker.drop();
    }
  },
);
