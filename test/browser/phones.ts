// Phones, as Chromium imitates them, at a table that the built program hosts on loopback.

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
