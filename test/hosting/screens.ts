// A hosted table with no sockets: the host's screen and each guest's, as the tests have any other.

import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { GUEST_LOBBY } from '../../src/hosting/screens/guest-lobby.ts';
import { HOST_LOBBY } from '../../src/hosting/screens/host-lobby.ts';
import { sitDown } from '../../src/hosting/screens/lobby.ts';
import { createHostedTable } from '../../src/hosting/table/hosted-table.ts';
import { openApp } from '../support/app.tsx';

const EMPTY = { code: 'AAA-AAA-AAA', files: [], stage: 'new', guests: [], free: [], standIns: [] };

/** With a `file` it hosts that save, and otherwise a new game. */
export async function hostTable({
  game = CHINCHON,
  players = [],
  options = {},
  seed = 'a',
  file,
  ...app
} = {}) {
  let table;
  const closings = [];
  const host = await openApp((store) => {
    const { world } = store.getState();
    const slot = file && world.autosave.open(world.saves.pathOf(file));
    const saved = slot && {
      players: slot.save.record.players,
      free: slot.save.record.players.filter((name) => !name.startsWith('cpu:')),
    };
    const record = { ...EMPTY, players, options, seed, ...saved };
    table = createHostedTable(
      { ...world, remember: () => true, newCode: () => 'CCC-CCC-CCC' },
      slot?.save.game ?? game,
      record,
      slot,
    );
    const address = () => `http://192.168.100.100:54321/${table.code()}`;
    sitDown(store, {
      screen: HOST_LOBBY,
      local: { table, address, close: () => closings.push(true) },
    });
  }, app);

  async function join(name, given = {}) {
    const dismissals = [];
    let leave;
    const guest = await openApp((store) => {
      const depart = table.admit({ name, digest: name }, (why) => dismissals.push(why));
      const standUp = sitDown(store, {
        screen: GUEST_LOBBY,
        local: { table, guest: name, cursor: 0 },
      });
      leave = (onPurpose) => {
        standUp();
        store.setState({ closed: true });
        depart(onPurpose);
      };
    }, given);
    const drop = (onPurpose = false) => host.settle(() => leave(onPurpose));
    return Object.assign(guest, { dismissals, drop });
  }

  return { table, host, join, closings, saved: () => table.live().save() };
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
export async function playUntilAnaCanCut(ana, bo) {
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
