// Phones, as Chromium imitates them, at a table that the built program hosts on loopback.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, Phone } from '../../scripts/phone.ts';
import { GAMES } from '../../src/games.ts';
import { createSaves } from '../../src/storage/saves.ts';

import { host } from '../support/program.ts';

let chromium;
beforeAll(async () => {
  chromium = await launchChromium();
});
afterAll(() => chromium.close());

/** A stretch of network in front of a table, which a test can break. */
export async function relayTo(address, makeServer = createServer) {
  const url = new URL(address);
  const port = Number(url.port);
  const sockets = [];
  let isDown = false;
  const server = makeServer((near) => {
    if (isDown) return near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      sockets.push(from.on('error', () => to.destroy()).pipe(to));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = server.address().port;
  function cut() {
    isDown = true;
    for (const socket of sockets.splice(0)) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    address: url.href,
    cut,
    mend: () => (isDown = false),
    /** The connections that there are now pass nothing more, but neither end is told. */
    stall: () => sockets.forEach((socket) => void socket.unpipe()),
  };
}

export const soon = (look) => expect.poll(look, { timeout: 20_000 });

/** The game that a host saved last. */
export function savedBy({ home }) {
  const saves = createSaves(home, GAMES);
  return saves.open(saves.files().sort().at(-1));
}

export const isBack = ({ page }) => page.locator('.spinner').waitFor({ state: 'detached' });

/** Taps a control and, once that has had its `effect`, the same spot again as if `gap` ms later. */
export async function doubleTap(phone, name, gap, effect) {
  const control = await phone.offers(name);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => phone.page.touchscreen.tap(x + width / 2, y + height / 2);
  const setGap = (eventGap) => phone.page.evaluate((gap) => (globalThis.eventGap = gap), eventGap);
  await tap();
  await effect?.();
  await setGap(gap);
  await tap();
  await setGap(1000);
}

/** By the end of its test, a page must have had no fault and have asked no other site for anything. */
export async function phoneAt(address, options = {}) {
  const context = await chromium.newContext({
    ...Phone.context(),
    reducedMotion: 'reduce',
    ...options,
  });
  const faults = [];
  context
    .on('weberror', (fault) => faults.push(fault.error().message))
    .on('console', (line) => /Content Security/.test(line.text()) && faults.push(line.text()))
    .on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
    });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return Phone.open(context, address);
}

export async function seatPhone(address, name, options = {}) {
  const phone = await phoneAt(address, options);
  await phone.join(name);
  return phone;
}

/** Ana has a phone and the first turn, and Bo another. With the usual seed she rolls 3 2 4 6 2. */
export async function twoPhones({
  args = '--seed a',
  reach = (address) => ({ address }),
  ...options
} = {}) {
  const table = await host(`dice ${args}`);
  const relay = await reach(table.address);
  const ana = await seatPhone(relay.address, 'Ana', options);
  const bo = await seatPhone(table.address, 'Bo');
  table.process.write('\r');
  await soon(() => ana.page.title()).toMatch(/^● /);
  return { table, relay, ana, bo };
}

export async function roll(phone) {
  await phone.tap(/^(Roll|Lanzar)/);
  await phone.offers(/^(Hint|Pista)/);
}

export async function write(phone, box) {
  await phone.tap(box);
  await phone.tap(/^(Write|Anotar)/);
}

/** Makes a guest the leader, from the host's lobby. They must be the first in its list. */
export const lead = (table) => table.type('l', 'leads');

/** From a lobby in which the phone leads, starts a game by the first words of its row and of its rules. */
export async function startFromList(phone, ...choices) {
  for (const name of [
    /^(Change the game|Cambiar de juego)/,
    ...choices,
    /^(Use|Usar) /,
    /^(Start|Empezar)/,
  ])
    await phone.tap(name);
}

export const LAPTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };

/** As Chrome does, it puts two elements in the place of each piece of text. */
export const translate = ({ page }) =>
  page.evaluate(() => {
    for (const element of document.querySelectorAll('#app :not(font)'))
      for (const text of [...element.childNodes].filter((node) => node.data?.trim())) {
        const [outer, inner] = [0, 1].map(() => document.createElement('font'));
        outer.append(Object.assign(inner, { textContent: `${text.data}~` }));
        text.replaceWith(outer);
      }
  });
