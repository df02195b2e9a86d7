// Phones, as Chromium imitates them, at a table that the built program hosts on loopback.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, Phone } from '../../scripts/phone.ts';
import { stillHome } from '../support/fixtures.ts';
import { start } from '../support/program.ts';

let chromium;
beforeAll(async () => {
  chromium = await launchChromium();
});
afterAll(() => chromium.close());

export async function host(args, options = {}) {
  const pty = await start(`host ${args} --listen 127.0.0.1:0 --no-animation`, 'Lobby', {
    home: stillHome(),
    ...options,
  });
  return Object.assign(pty, { address: /http:\S+/.exec(pty.screen)[0] });
}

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

/** Waits for a button. The buttons and the drawing arrive separately, so a test waits for each. */
export const offers = (phone, name) =>
  soon(() => phone.buttons()).toContainEqual(expect.stringMatching(name));

/** Waits until the page's own words, outside the drawing, have the text. */
export const pageSays = ({ page }, text) =>
  page.locator('.plain, #trouble').filter({ hasText: text, visible: true }).waitFor();

/** What a finger would find wrong: a small or cut-off button, or anything to scroll to. */
export const fitFaults = ({ page }) =>
  page.evaluate(() => {
    const boxes = [...document.querySelectorAll('nav button, .xterm-screen')]
      .filter((each) => each.checkVisibility())
      .map((each) => [each, each.getBoundingClientRect()]);
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [
      ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
      ...boxes
        .filter(
          ([each, { left, top, right, bottom, width, height }]) =>
            Math.min(width, height) < 44 ||
            Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0 ||
            (each.matches('button') &&
              (each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)),
        )
        .map(([each]) => each.textContent),
    ];
  });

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
