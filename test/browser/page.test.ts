// The page as an app: its settings, Back, its alerts and its connection.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { PHONES, Phone, PLAIN_HOST } from '../../scripts/phone.ts';
import { newHome } from '../../scripts/pty.ts';
import { SILENCE } from '../../src/hosting/net/protocol.ts';
import { host } from '../support/program.ts';
import { fitFaults } from './faults.ts';
import { phoneAt, relayTo, roll, seatPhone, soon, twoPhones, write } from './phones.ts';

test('it follows the phone’s language and theme, until the guest chooses a language', async () => {
  const { ana } = await twoPhones({ locale: 'es-MX', colorScheme: 'dark' });
  const ink = () => ana.page.evaluate(() => getComputedStyle(document.body).color);
  expect([await ana.page.title(), await ink()]).toEqual([
    '● Te toca · Hackahtzee',
    'rgb(241, 239, 232)',
  ]);
  await ana.page.emulateMedia({ colorScheme: 'light' });
  await soon(ink).toBe('rgb(34, 33, 29)');
  for (const name of ['Menú', 'Ajustes', 'English']) await ana.tap(name);
  await ana.until(/Español.*Chances/);
  await ana.page.reload();
  await ana.until('Your turn');
  expect(await ana.page.locator('html').getAttribute('lang')).toBe('en');
});

test('it follows the phone’s text size, and keeps its buttons in view', async () => {
  const { ana, bo } = await twoPhones({ args: '--seed a --rules yatzy', viewport: PHONES.small });
  const enlarge = (size) =>
    ana.page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
  await enlarge('115%');
  await roll(ana);
  expect(await fitFaults(ana)).toEqual([]);
  await enlarge('150%');
  const { y, height } = await ana.control('Roll').boundingBox();
  expect(y + height).toBeLessThanOrEqual(PHONES.small.height);
  const size = (paragraph) => getComputedStyle(paragraph).fontSize;
  expect(await ana.page.locator('.turn').evaluate(size)).toBe('24px');
  await write(ana, 'Chance');
  await bo.until('Ana wrote 17');
});

test('Back closes whatever is open, one thing at a time, and never leaves the table', async () => {
  const { ana } = await twoPhones();
  for (const name of ['Menu', 'Lobby', 'How to play']) await ana.tap(name);
  await ana.page.goBack();
  await ana.offers('Back to the game');
  await ana.page.goBack();
  await ana.offers('Roll');
  for (let times = 0; times < 6; times++) {
    await ana.page.goBack();
    await ana.page.waitForFunction('history.state');
  }
  await ana.until('To leave the table, open the menu.');
  await roll(ana);
});

test('a turn chimes and buzzes, and only buzzes once the sound is off', async () => {
  const { ana, bo } = await twoPhones();
  await ana.page.evaluate(() => {
    globalThis.alerts = [];
    navigator.vibrate = () => alerts.push('buzz');
    OscillatorNode.prototype.start = () => alerts.push('note');
    OscillatorNode.prototype.stop = () => {};
  });
  async function alertsOfARound(box) {
    await roll(ana);
    await write(ana, box);
    // A turn that comes back by an undo is no news.
    await ana.tap('Undo');
    await write(ana, box);
    await roll(bo);
    await write(bo, box);
    await ana.offers('Roll 3 left');
    return ana.page.evaluate(() => alerts.splice(0));
  }
  expect(await alertsOfARound('Ones')).toEqual(['buzz', 'note', 'note']);
  for (const name of ['Menu', 'Settings']) await ana.tap(name);
  await ana.page.getByRole('group', { name: 'Sound' }).getByLabel('Off').tap();
  await ana.tap('Close');
  expect(await alertsOfARound('Twos')).toEqual(['buzz']);
});

test('on plain http, a video keeps the screen on for as long as a game lasts', async () => {
  const table = await host('dice');
  const ana = await phoneAt(table.address.replace('127.0.0.1', PLAIN_HOST));
  await ana.page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      globalThis.video = this;
      return play.call(this);
    };
  });
  const isPlaying = () => ana.page.evaluate(() => video.readyState >= 2 && !video.paused);
  await ana.page.getByRole('textbox').fill('Ana');
  await ana.tap('Join');
  await table.until('Ana');
  expect(await ana.page.evaluate('isSecureContext')).toBe(false);
  await soon(isPlaying).toBe(false);
  table.process.write('\r');
  await soon(isPlaying).toBe(true);
  table.process.write('ngc\r\r');
  await soon(isPlaying).toBe(false);
});

test('the keyboard rises only for the name', async () => {
  const table = await host('dice');
  const [ana, late] = [await seatPhone(table.address, 'Ana'), await phoneAt(table.address)];
  await late.page.getByRole('textbox', { name: 'Your name' }).waitFor();
  const hasField = ({ page }) => page.evaluate(() => document.activeElement.matches('input'));
  expect([await hasField(ana), await hasField(late)]).toEqual([false, true]);
});

describe('a seat', () => {
  test('goes to a second tab, and back when the first asks', async () => {
    const { table, ana } = await twoPhones();
    const second = await Phone.open(ana.page.context(), table.address);
    await roll(second);
    await ana.until('another window');
    await ana.tap('Play here');
    await ana.offers('Roll 2 left');
    await second.until('another window');
  });

  test('is found by a second tab that opened before any name was given', async () => {
    const table = await host('dice');
    const first = await phoneAt(table.address);
    const second = await Phone.open(first.page.context(), table.address);
    await second.page.getByRole('textbox').waitFor();
    await first.join('Bo');
    await second.join('Bo');
    await first.until('another window');
  });

  test('comes back after the phone has been off the network', async () => {
    const { ana } = await twoPhones();
    await ana.page.context().setOffline(true);
    await ana.until('The connection is lost');
    await ana.page.context().setOffline(false);
    await roll(ana);
  });

  test.each([
    ['it is silent for too long', (page) => page.clock.fastForward(SILENCE)],
    [
      'the phone wakes',
      async (page) => {
        await page.clock.setSystemTime(Date.now() + 60_000);
        // Given time the silence would do as well, so this looks at once.
        const hasNoticed = await page.evaluate(async () => {
          document.dispatchEvent(new Event('visibilitychange'));
          await null;
          return document.querySelector('.spinner') !== null;
        });
        expect(hasNoticed).toBe(true);
      },
    ],
  ])('comes back over a new socket, if the old one never closes and %s', async (_, wake) => {
    const { ana, relay } = await twoPhones({ reach: relayTo });
    await ana.page.clock.install();
    await ana.page.reload();
    await ana.offers('Roll');
    relay.stall();
    await Promise.all([ana.page.waitForEvent('websocket'), wake(ana.page)]);
    await roll(ana);
  });
});

test('it plays behind a TLS proxy that has a path of its own', async () => {
  const [key, cert] = ['key', 'cert'].map((name) => join(newHome(), name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const secrets = { key: readFileSync(key), cert: readFileSync(cert) };
  async function reach(address) {
    const proxy = await relayTo(address, (serve) => createServer(secrets, serve));
    return { address: proxy.address.replace(/^http(.*\/)/, 'https$1games/') };
  }
  const { ana } = await twoPhones({ ignoreHTTPSErrors: true, reach });
  await roll(ana);
  expect(ana.page.url()).toMatch(/^https:.*\/games\//);
});
