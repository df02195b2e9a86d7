// A hosted table in this process, on a real loopback socket and a clock that the test moves.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { GAME_SCREENS } from '../../components/games.ts';
import { newHome } from '../../scripts/pty.ts';
import { attach } from '../../src/attach.tsx';
import { GAMES } from '../../src/games.ts';
import { openHostedTable } from '../../src/hosting/host.ts';
import { addressOf } from '../../src/hosting/lobby/place.ts';
import { codeIn } from '../../src/hosting/net/address.ts';
import { newSecret } from '../../src/hosting/net/codes.ts';
import { prove } from '../../src/hosting/net/proof.ts';
import { PROTOCOL } from '../../src/hosting/net/protocol.ts';
import { roleOf } from '../../src/hosting/table/guest-list.ts';
import { createAutosave } from '../../src/live/autosave.ts';
import { createReviews } from '../../src/storage/reviews.ts';
import { createRuleFiles } from '../../src/storage/rule-files.ts';
import { createSaves } from '../../src/storage/saves.ts';
import { defaultSettings, readSettings, writeSettings } from '../../src/storage/settings.ts';
import { splitInputs } from '../../src/terminal/input.ts';
import { thinkers } from '../support/app.tsx';
import { builtAssets } from '../support/assets.ts';

const SIZE = { columns: 80, rows: 24 };
export const nextTurn = () => new Promise(setImmediate);

/** Goes round the event loop until something is so. */
export async function until(isSo) {
  while (!isSo()) await nextTurn();
}

let keys = 0;
const inputsFor = (typed) =>
  (typed === 'Escape' ? [{ type: 'key', name: typed }] : splitInputs(typed).inputs).map(
    (input) => ({
      input,
      arrival: { at: 1000 * ++keys, burst: false, repeated: false },
    }),
  );

async function screenOf(bytes) {
  const terminal = new xterm.Terminal({
    cols: 80,
    rows: 24,
    scrollback: 0,
    allowProposedApi: true,
  });
  await new Promise((resolve) => terminal.write(bytes, resolve));
  return Array.from({ length: 24 }, (_, row) =>
    terminal.buffer.active.getLine(row).translateToString(true),
  ).join('\n');
}

export async function serve(
  wanted,
  {
    home = newHome(),
    port = 0,
    daysLater = 0,
    think = thinkers.working,
    aroundSaving = (write) => write(),
  } = {},
) {
  const saves = createSaves(home, GAMES);
  const timers = new Set();
  let clock = Date.now() + daysLater * 86_400_000;
  let bytes = '';
  let ticks = 1000;
  const world = {
    saves,
    autosave: createAutosave({
      ...saves,
      write: (save) => aroundSaving(() => saves.write(save)),
    }),
    reviews: createReviews(home, () => 'judge'),
    writeSettings: (changes) => writeSettings(home, GAMES, changes),
    log() {},
    think,
    assets: builtAssets,
    ruleFiles: createRuleFiles(home),
    wait: (milliseconds, signal) =>
      new Promise((resolve) => {
        const fire = () => signal.aborted || resolve();
        if (milliseconds > 0) timers.add({ milliseconds, fire });
        else setImmediate(fire);
      }),
    now() {
      clock += ticks;
      return new Date(clock);
    },
    newSeed: randomUUID,
    quit() {},
    fail(error) {
      throw error;
    },
  };
  const device = { size: () => SIZE, write: (more) => (bytes += more), setModes() {} };
  const settings = {
    ...defaultSettings('en'),
    animation: false,
    ...readSettings(home, GAMES).chosen,
  };
  const { store, run, input, detach } = attach(device, {
    world,
    games: GAMES,
    screensOf: GAME_SCREENS,
    settings,
    notice: '',
  });
  await openHostedTable(
    store,
    { dataFolder: home, screensOf: GAME_SCREENS, listen: { host: '127.0.0.1', port } },
    wanted,
  );
  void run();
  const place = store.getState().home.local;
  const { hostedTable: table } = place;
  const address = () => addressOf(place);
  const sockets = [];
  onTestFinished(() => {
    for (const socket of sockets) socket.terminate();
    store.getState().world.quit();
    detach();
  });

  /** Connects, and says nothing yet. */
  async function knock(at = address(), options = {}) {
    const socket = new WebSocket(at, options).on('error', () => {});
    sockets.push(socket);
    const guest = {
      socket,
      messages: [],
      closed: new Promise((resolve) => socket.on('close', resolve)),
      of: (type) => guest.messages.filter((message) => message.type === type),
      bytes: () =>
        guest
          .of('draw')
          .map((message) => message.bytes)
          .join(''),
      farewell: () => guest.closed.then(() => guest.of('farewell')[0]?.why),
      secret: newSecret(),
      send: (message) => socket.send(JSON.stringify(message)),
      /** The nonce is answered with this guest's own `proof`, for the code in their address. */
      hello({ secret = guest.secret, token, code = codeIn(at), proof, ...more }) {
        guest.prove = proof ?? ((nonce) => prove(secret, token, nonce, code));
        guest.send({
          type: 'hello',
          protocol: PROTOCOL,
          size: SIZE,
          settings: { animation: false },
          ...more,
        });
      },
      /** The host answers in order, so after a few pings it has drawn all that came before them. */
      async catchUp() {
        for (let round = 0; round < 4 && socket.readyState === WebSocket.OPEN; round++) {
          socket.ping();
          await Promise.race([once(socket, 'pong'), guest.closed]);
        }
      },
      async type(typed) {
        for (const key of inputsFor(typed)) {
          guest.send({ type: 'input', ...key });
          await guest.catchUp();
        }
      },
      screen: () => guest.catchUp().then(() => screenOf(guest.bytes())),
    };
    socket.on('message', (data) => {
      const message = JSON.parse(String(data));
      if (message.type === 'nonce') guest.send({ type: 'proof', ...guest.prove(message.nonce) });
      else guest.messages.push(message);
    });
    await once(socket, 'open');
    return guest;
  }

  return {
    home,
    store,
    table,
    address,
    knock,
    roles: (...names) => names.map((name) => roleOf(table.list(), name)),
    saved: () => table.live().save(),
    bytes: () => bytes,
    screen: () => nextTurn().then(() => screenOf(bytes)),
    async type(typed) {
      for (const key of inputsFor(typed)) {
        input(key.input, key.arrival);
        await nextTurn();
      }
    },
    /** Connects, says hello, and waits for a first frame or a farewell. */
    async join(name, more = {}, at = address(), options = {}) {
      const guest = await knock(at, options);
      guest.hello({ name, ...more });
      await until(() => guest.bytes().length > 1 || guest.of('farewell').length > 0);
      await guest.catchUp();
      return guest;
    },
    /** The same for a page, which is sent views in place of frames. */
    async browse(name, more = {}) {
      const guest = await knock();
      guest.hello({ name, size: undefined, page: 'guest', ...more });
      await until(() => guest.of('view').length + guest.of('entrance').length > 0);
      await guest.catchUp();
      const view = () => guest.of('view').at(-1)?.view;
      return Object.assign(guest, {
        view,
        /** A message about the game goes with the latest view's `positionId`, unless it has its own. */
        async ask(message) {
          await guest.catchUp();
          guest.send({ positionId: view()?.game?.positionId, ...message });
          await guest.catchUp();
        },
        play: (move) => guest.ask({ type: 'move', move }),
      });
    },
    waiting: (milliseconds) =>
      [...timers].filter((timer) => timer.milliseconds === milliseconds).length,
    /** Lets the pauses of this length run out. */
    async elapse(milliseconds) {
      for (const timer of [...timers])
        if (timer.milliseconds === milliseconds && timers.delete(timer)) timer.fire();
      await nextTurn();
    },
    stopTheClock() {
      ticks = 0;
    },
  };
}
