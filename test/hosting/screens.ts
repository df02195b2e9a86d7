// A hosted table with no sockets: the host's screen and each guest's, as the tests have any other.

import { expect } from 'vitest';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { peek } from '../../src/hosting/find-table.ts';
import { arrive } from '../../src/hosting/guest-screen.ts';
import { oneAddress } from '../../src/hosting/net/network.ts';
import { prove } from '../../src/hosting/net/proof.ts';
import { sitDown } from '../../src/hosting/screens/sit-down.ts';
import { NOBODY, roleOf } from '../../src/hosting/table/guest-list.ts';
import { createHostedTable } from '../../src/hosting/table/hosted-table.ts';
import { DOWN, openApp } from '../support/app.tsx';

const EMPTY = { ...NOBODY, code: 'AAA-AAA-AAA', earlierCodes: [], stage: 'new' };

/** With a `file` it hosts that save, and otherwise a new game. */
export async function hostTable({
  game = CHINCHON,
  players = [],
  options = {},
  seed = 'a',
  file,
  addresses = oneAddress('192.168.100.100', 54321),
  ...app
} = {}) {
  let table;
  const closings = [];
  const host = await openApp((store) => {
    const { world } = store.getState();
    const slot = file && world.autosave.open(world.saves.pathOf(file));
    const seated = slot?.save.record.players;
    const saved = slot && {
      stage: 'saved',
      players: seated,
      free: seated.filter((name) => !name.startsWith('cpu:')),
      games: [{ file, players: seated }],
    };
    table = createHostedTable(
      {
        ...world,
        remember: () => true,
        newCode: () => 'CCC-CCC-CCC',
        peek: (name) => peek(world, name),
        savedOptions: () => ({}),
        savedRulesFor: (each) => world.ruleFiles.list(each).rules,
        saveOptions() {},
      },
      { ...EMPTY, game, players, options, seed, ...saved },
      slot,
    );
    sitDown(store, { hostedTable: table, addresses, close: () => closings.push(true) });
  }, app);

  /** A guest comes from the `device` that has their name, unless another is given. */
  async function join(name, { device = name, ...given } = {}) {
    const dismissals = [];
    const welcomes = [];
    let leave;
    const guest = await openApp((store) => {
      const link = {
        send: (message) => welcomes.push(message.name),
        end: (why) => dismissals.includes(why) || dismissals.push(why),
      };
      const [code, nonce] = [table.code(), 'nonce'];
      const visit = { name, code, nonce, proof: prove(device, undefined, nonce, code) };
      const visitor = arrive(store, { hostedTable: table, addresses }, link, visit);
      visitor.begin();
      leave = (onPurpose) => {
        store.setState({ closed: true });
        visitor.leave(onPurpose);
      };
    }, given);
    const drop = (onPurpose = false) => host.settle(() => leave(onPurpose));
    return Object.assign(guest, { dismissals, welcomes, drop });
  }

  return {
    table,
    host,
    join,
    closings,
    saved: () => table.live().save(),
    roles: (...names) => names.map((name) => roleOf(table.list(), name)),
  };
}

/** In a lobby, moves the cursor to a person and then types any keys. */
export async function on(app, name, keys = '') {
  for (let row = 0; row < 30 && app.screen.chosen?.name !== name; row++) await app.type(DOWN);
  await app.type(keys);
}

/** A table whose game has begun, with these guests after the host's own players. */
export async function playHosted(names, given = {}) {
  const hosted = await hostTable(given);
  const guests = [];
  for (const name of names) guests.push(await hosted.join(name, { think: given.think }));
  await hosted.host.type('\r');
  return { ...hosted, guests };
}

/** Ana and Bo, with the usual seed, play until Ana can discard her seventh card and cut. */
async function playUntilAnaCanCut(ana, bo) {
  await ana.type('m4\r');
  await bo.type('m');
  await bo.click('K♦');
  await bo.type('\r');
  await ana.type('p');
}

/** Ana then cuts, and both go on to the showdown. */
export async function playToTheCut(ana, bo) {
  await playUntilAnaCanCut(ana, bo);
  await ana.type('7c');
  await bo.type(' ');
}

/** Plays the table's game to its end, as the `easy` computer would in every seat. */
export function finishGame(table) {
  const live = table.live();
  const { game } = live.save();
  while (!live.view().finished) {
    const { toMove } = live.view();
    const move = toMove === undefined ? game.nextHand : game.choose('easy', live.view(toMove).view);
    expect(live.act(toMove, { type: 'move', move })).toBeUndefined();
  }
}
