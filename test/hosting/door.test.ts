import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { newHome } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { WRONG_CODE_PAUSE } from '../../src/hosting/net/door.ts';
import { prove } from '../../src/hosting/net/proof.ts';
import { HEARTBEAT, LIMITS } from '../../src/hosting/net/protocol.ts';
import { LOBBY } from '../../src/hosting/screens/lobby.ts';
import { guestSecret } from '../../src/hosting/secrets.ts';
import { roleOf } from '../../src/hosting/table/guest-list.ts';
import { homeWith, saveText } from '../support/fixtures.ts';
import { nextTurn, serve, until } from './sockets.ts';

const wrong = (address) => address.replace(/[^/]+$/, 'AAA-AAA-AAA');
const key = (name) => ({
  type: 'input',
  input: { type: 'key', name },
  arrival: { at: 0, burst: true, repeated: false },
});

/** A game of dice between two guests, in which Ana has rolled. */
async function underWay() {
  const host = await serve({ game: DICE });
  const [ana, bo] = [await host.join('Ana'), await host.join('Bo')];
  await host.type('\r');
  await ana.type('l');
  return { host, ana, bo };
}

/** Whatever has become of Bo, Ana can still write a box, and the host sees it. */
async function expectPlayGoesOn({ host, ana }) {
  await ana.type('\t1\r');
  expect(host.saved().record.moves).toEqual(['roll', 'write ones']);
  expect(await host.screen()).toMatch(/Bo's turn|Waiting for Bo/);
}

test('a code lets a guest in, in either case and with or without its dashes', async () => {
  const host = await serve({ game: DICE });
  await host.join('Ana', {}, host.address().toLowerCase());
  await host.join('Bo', {}, `${host.address().replaceAll('-', '')}/`);
  expect(host.table.list().players).toEqual(['Ana', 'Bo']);
});

test('each wrong code holds up the next guess, however many come at once, but not a guest who is known', async () => {
  const host = await serve({ game: DICE });
  const ana = await host.join('Ana');
  const guesses = [
    await host.knock(wrong(host.address())),
    await host.knock(wrong(host.address())),
    await host.knock(),
  ];
  for (const guess of guesses) {
    guess.hello({ name: 'Eve' });
    await guess.catchUp();
  }
  const back = await host.join(
    'Ana',
    { secret: ana.secret, code: host.table.code() },
    wrong(host.address()),
  );
  expect([await back.screen(), guesses.flatMap(({ messages }) => messages)]).toEqual([
    expect.stringContaining('You are Ana'),
    [],
  ]);
  await host.elapse(WRONG_CODE_PAUSE);
  expect([await guesses[0].farewell(), guesses[1].messages, guesses[2].messages]).toEqual([
    'wrongCode',
    [],
    [],
  ]);
  await host.elapse(WRONG_CODE_PAUSE);
  await until(() => guesses[2].bytes());
  expect([await guesses[1].farewell(), host.table.list().players]).toEqual([
    'wrongCode',
    ['Ana', 'Eve'],
  ]);
});

test("a seat belongs to its key: the name alone, or another guest's key, has to ask for it", async () => {
  const { host, ana, bo } = await underWay();
  ana.socket.terminate();
  await until(() => roleOf(host.table.list(), 'Ana') === 'away');
  const asker = await host.join('ana', { secret: bo.secret });
  expect([await asker.screen(), await (await host.join('ana')).screen()]).toEqual([
    expect.stringContaining('You have asked for Ana’s seat'),
    expect.stringContaining('seat already'),
  ]);
  const back = await host.join(undefined, { secret: ana.secret });
  await back.type('\r');
  expect(await back.screen()).toMatch(/Your turn, Ana[\s\S]*2 rolls left/);
});

test('nothing that a guest sends to another table at the same address opens their seat here', async () => {
  const { host, ana } = await underWay();
  const other = await serve({ game: DICE });
  const learnt = [];
  const overheard = (code) => (nonce) => {
    learnt.push(prove(ana.secret, undefined, nonce, code));
    return learnt.at(-1);
  };
  await other.join('Ana', { proof: overheard(other.table.code()) });
  // A phone that has been carried to the other home tries to come back to this table there.
  await other.join('Bo', { proof: overheard(host.table.code()) });
  const passedOn = (nonce) => prove(ana.secret, undefined, nonce, other.table.code());
  for (const proof of [...learnt.map((each) => () => each), passedOn])
    expect(await (await host.join('Ana', { proof })).screen()).toContain('“Ana” is taken');
  await expectPlayGoesOn({ host, ana });
});

test('once the host has agreed, the old phone is a stranger', async () => {
  const { host, ana } = await underWay();
  ana.socket.terminate();
  await until(() => host.roles('Ana')[0] === 'away');
  const second = await host.join('Ana');
  await host.type('a');
  const old = await host.knock(wrong(host.address()));
  old.hello({ name: 'Ana', secret: ana.secret, code: host.table.code() });
  await old.catchUp();
  await host.elapse(WRONG_CODE_PAUSE);
  expect(await old.farewell()).toBe('wrongCode');
  await expectPlayGoesOn({ host, ana: second });
});

test('a second window takes the seat over from the first', async () => {
  const { host, ana } = await underWay();
  const second = await host.join('Ana', { secret: ana.secret });
  expect([await ana.farewell(), roleOf(host.table.list(), 'Ana')]).toEqual(['replaced', 'guest']);
  await expectPlayGoesOn({ host, ana: second });
});

test('a guest who is removed gets back in by neither key nor old code, and the rest by their keys', async () => {
  const { host, ana, bo } = await underWay();
  const old = host.address();
  const waiting = await host.join(undefined);
  await host.type('Escape');
  await host.type('\x1b[3~\r');
  await waiting.type('Eve\r');
  const again = await host.knock(old);
  again.hello({ name: 'Ana', secret: ana.secret });
  await again.catchUp();
  await host.elapse(WRONG_CODE_PAUSE);
  expect(await Promise.all([ana, waiting, again].map((guest) => guest.farewell()))).toEqual([
    'removed',
    'wrongCode',
    'wrongCode',
  ]);
  expect(await (await host.join('Bo', { secret: bo.secret }, old)).screen()).toContain(
    'You are Bo',
  );
  expect(await (await host.join('Eve', { secret: bo.secret }, old)).farewell()).toBe('wrongCode');
});

test("a name stays text on everyone's screen", async () => {
  const host = await serve({ game: DICE });
  const ana = await host.join('Ana');
  await host.join('\x1b]0;x\x07\x1b[2JB\x9b\u202eo\r\n');
  await ana.catchUp();
  expect(host.table.list().players).toEqual(['Ana', 'Bo']);
  expect(host.bytes() + ana.bytes()).not.toMatch(/\x1b\]|[\x07\x9b\u202e]/);
});

test("a guest's settings are their own: they come back with them, and the host's are untouched", async () => {
  const host = await serve({ game: DICE });
  const ana = await host.join('Ana', {
    settings: { ascii: true, lastGame: 'x', people: [{ name: 'x' }] },
  });
  await ana.type('i');
  const [{ settings }] = ana.of('settings');
  expect([settings.lang, settings.ascii, Object.keys(settings).includes('lastGame')]).toEqual([
    'es',
    true,
    false,
  ]);
  expect([await ana.screen(), await host.screen()]).toEqual([
    expect.stringMatching(/\* Ana[\s\S]*Eres Ana/),
    expect.stringContaining('Lobby'),
  ]);
  expect(readdirSync(host.home)).toEqual(['locks', 'secrets']);
});

test('secrets are in one file that only its owner can read', async () => {
  const { host, ana } = await underWay();
  const files = readdirSync(host.home, { recursive: true })
    .map((name) => join(host.home, name))
    .filter((file) => statSync(file).isFile());
  const holding = (secret) => files.filter((file) => readFileSync(file, 'utf8').includes(secret));
  expect([
    holding(host.table.code()).map((file) => statSync(file).mode & 0o777),
    holding(ana.secret),
  ]).toEqual([[0o600], []]);
});

test.each([
  ['text that is not JSON', (bo) => bo.socket.send('\x1b[2J'), 'nonsense'],
  ['a second hello', (bo) => bo.hello({}), 'nonsense'],
  ['a second proof', (bo) => bo.send({ type: 'proof', ...bo.prove('') }), 'nonsense'],
  ['a key by the name of a click', (bo) => bo.send(key('Click box 0')), 'nonsense'],
  [
    'Ctrl+C as an input',
    (bo) => bo.send({ ...key('Up'), input: { type: 'interrupt' } }),
    'nonsense',
  ],
  [
    'a message over the limit',
    (bo) => bo.socket.send('x'.repeat(LIMITS.guestMessageBytes + 1)),
    undefined,
  ],
  ['bytes that are no frame', (bo) => bo.socket._socket.write(Buffer.alloc(64, 0xff)), undefined],
  ['a flood of keys', (bo) => range(5000).map(() => bo.send(key('Down'))), 'tooFast'],
  ['a flood of pings', (bo) => range(5000).map(() => bo.socket.ping()), 'tooFast'],
  ['Q', (bo) => bo.type('q'), 'left'],
])(
  'a guest who sends %s is let go, keeps their seat, and stops nobody',
  async (_, misbehave, farewell) => {
    const table = await underWay();
    table.host.stopTheClock();
    misbehave(table.bo);
    await expectPlayGoesOn(table);
    expect(await table.bo.farewell()).toBe(farewell);
    await until(() => roleOf(table.host.table.list(), 'Bo') === 'away');
  },
);

test("a flood takes turns with the others' keys", async () => {
  const { host, ana, bo } = await underWay();
  for (const _ of range(300)) bo.send({ ...key('Up'), input: { type: 'text', text: 'i' } });
  await ana.type('1');
  expect([host.saved().record.moves.length, bo.of('settings').length < 100]).toEqual([2, true]);
});

test('a huge window is drawn at the limit, and a tiny one is told its size', async () => {
  const table = await underWay();
  table.bo.send({ type: 'size', size: { columns: 1e9, rows: 1e9 } });
  await table.bo.catchUp();
  const places = [...table.bo.bytes().matchAll(/\x1b\[(\d+);(\d+)H/g)];
  expect([1, 2].map((part) => Math.max(...places.map((place) => Number(place[part]))))).toEqual([
    80,
    expect.toSatisfy((column) => column > 200 && column <= 300),
  ]);
  table.bo.send({ type: 'size', size: { columns: 70, rows: 0 } });
  expect(await table.bo.screen()).toContain('70×1');
  await expectPlayGoesOn(table);
});

test('a guest who falls silent is away after two heartbeats, and one who answers is not', async () => {
  const { host, ana, bo } = await underWay();
  bo.socket.pause();
  for (const _ of range(2)) {
    await host.elapse(HEARTBEAT);
    await ana.catchUp();
  }
  await until(() => roleOf(host.table.list(), 'Bo') === 'away');
  await expectPlayGoesOn({ host, ana });
});

test('a guest who stops reading is dropped before their frames pile up', async () => {
  const { host, ana, bo } = await underWay();
  bo.socket.pause();
  // Each size asks for a whole frame.
  while (roleOf(host.table.list(), 'Bo') !== 'away') {
    bo.send({ type: 'size', size: { columns: 200, rows: 60 } });
    await nextTurn();
  }
  await expectPlayGoesOn({ host, ana });
});

test.each(['keys', 'status'])(
  "a fault in a guest's %s ends that screen alone, and is logged",
  async (part) => {
    const { host, ana, bo } = await underWay();
    await bo.type('Escape');
    const real = LOBBY[part];
    const broken = vi.spyOn(LOBBY, part).mockImplementation((context) => {
      if (context.local.device === 2) throw new Error('planted');
      return real(context);
    });
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
    await bo.type(part === 'keys' ? 'x' : '');
    await expectPlayGoesOn({ host, ana });
    expect([await bo.farewell(), readFileSync(join(host.home, 'fault.log'), 'utf8')]).toEqual([
      'fault',
      expect.stringContaining('planted'),
    ]);
    for (const spy of [broken, quiet]) spy.mockRestore();
  },
);

test('past the limit of screens a newcomer is refused, but never someone who has a seat', async () => {
  const { host, bo } = await underWay();
  bo.socket.terminate();
  await until(() => roleOf(host.table.list(), 'Bo') === 'away');
  for (const number of range(LIMITS.screens - 1)) await host.join(`Watcher ${number}`);
  expect(await (await host.join('Eve')).screen()).toContain('This table is full');
  expect(await (await host.join('Bo', { secret: bo.secret })).screen()).toContain('You are Bo');
  expect(await (await host.join('Eve')).farewell()).toBe('full');
});

test('connections that say nothing make way for new ones, and never for a guest', async () => {
  const table = await underWay();
  const { hostname, port } = new URL(table.host.address());
  const idle = [];
  for (const _ of range(LIMITS.atTheDoor + 1)) {
    idle.push(
      connect(Number(port), hostname)
        .on('error', () => {})
        .resume(),
    );
    await once(idle.at(-1), 'connect');
  }
  await until(() => idle[0].destroyed);
  expect(await (await table.host.join('Cy')).screen()).toContain('You are watching');
  await expectPlayGoesOn(table);
});

test('another version is told so', async () => {
  const host = await serve({ game: DICE });
  expect(await (await host.join('Ana', { protocol: 1 })).farewell()).toBe('version');
});

test('at a full table, a freed seat can still be asked for, and no other name gets in', async () => {
  const { host, bo } = await underWay();
  bo.socket.terminate();
  await until(() => roleOf(host.table.list(), 'Bo') === 'away');
  for (const number of range(LIMITS.screens - 1)) await host.join(`Watcher ${number}`);
  await host.type('Escape');
  await host.type('f');
  const newcomer = await host.join(undefined);
  await newcomer.type('Eve\r');
  expect(await newcomer.screen()).toContain('This table is full');
  await newcomer.type('Bo\r');
  expect(host.table.list().requests).toMatchObject([{ name: 'Bo' }]);
});

test.each([
  ['a terminal', 'join', (guest, typed, isDone) => guest.type(isDone ? 'o\r' : typed)],
  [
    'a page',
    'browse',
    (guest, typed, isDone) => guest.ask({ type: 'name', purpose: 'join', typed, isDone }),
  ],
])(
  'screens that give no name push out each other, and not %s that is typed in',
  async (_, connect, type) => {
    const host = await serve({ game: DICE });
    host.stopTheClock();
    const typist = await host[connect](undefined);
    await type(typist, 'B', false);
    const idle = await host.join(undefined);
    for (const _ of range(LIMITS.nameless)) await host.join(undefined);
    expect(await (await host.join('Cy')).screen()).toContain('You are Cy');
    await type(typist, 'Bo', true);
    expect([await idle.farewell(), host.roles('Bo')]).toEqual(['full', ['guest']]);
  },
);

test("a machine's secret is its own, lasts, and only its owner can read it", () => {
  const home = newHome();
  const own = guestSecret(home);
  expect([guestSecret(home), guestSecret(newHome()) === own]).toEqual([own, false]);
  expect(statSync(join(home, 'secrets', 'guest.key')).mode & 0o777).toBe(0o600);
});

test('in a saved game that seats both mama and Mamá, each guest gets only their own seat', async () => {
  const home = homeWith();
  const file = join(home, 'games', 'both.json');
  const saved = JSON.parse(saveText('chinchon-hosted', 2));
  writeFileSync(file, JSON.stringify({ ...saved, players: ['mama', 'Mamá'] }));
  const host = await serve({ file }, { home });
  await host.join('MAMÁ');
  await host.type('a');
  expect(['mama', 'Mamá'].map((name) => roleOf(host.table.list(), name))).toEqual([
    'free',
    'guest',
  ]);
  await host.join('mamà');
  expect(host.table.list().requests).toMatchObject([{ name: 'mama' }]);
});
