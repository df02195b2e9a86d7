import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { PHONES, Phone } from '../../scripts/phone.ts';
import { newHome } from '../../scripts/pty.ts';
import { SILENCE } from '../../src/hosting/net/protocol.ts';
import { fitFaults, host, offers, pageSays, phoneAt, relayTo, seatPhone, soon } from './phones.ts';

/** Ana has a phone and the first turn, against Bo's keyboard. Her first roll is 3 2 4 6 2. */
async function game(options = {}, reach = async (address) => ({ address })) {
  const table = await host('dice --seed a');
  const relay = await reach(table.address);
  const ana = await seatPhone(relay.address, 'Ana', options);
  const bo = await seatPhone(table.address, 'Bo');
  table.process.write('\r');
  await soon(() => ana.page.title()).toMatch(/^● /);
  return { table, relay, ana, bo };
}

async function roll(phone) {
  await phone.press('Roll');
  await phone.until('2 rolls left');
  await offers(phone, 'Hint');
}

const hasField = ({ page }) =>
  page.evaluate(() => document.activeElement.matches('input, textarea'));

describe('taps', () => {
  test('a tap only chooses a box, however often, and its button says what it will write', async () => {
    const { ana, bo } = await game();
    await roll(ana);
    for (const box of ['Threes', 'Threes', 'Threes', 'Twos']) await ana.tap(box);
    await ana.until('▸Twos');
    await offers(ana, 'Write 4 in Twos');
    expect(await bo.page.title()).toBe('Hackahtzee');
    await ana.press('Write 4 in Twos');
    await soon(() => bo.page.title()).toBe('● Your turn · Hackahtzee');
    await soon(() => ana.page.title()).toBe('Hackahtzee');
  });

  test('a double tap rolls once', async () => {
    const { ana } = await game();
    await roll(ana);
    await ana.page.evaluate(() => (globalThis.eventGap = 150));
    await ana.press('Roll');
    await ana.until('That was a double tap');
    expect(await ana.screen()).toContain('2 rolls left');
  });

  /** Taps a button and then, once the `next` has taken its place, taps there again at once. */
  async function doubleTap(phone, name, next) {
    await offers(phone, name);
    const { x, y } = await phone.page.getByRole('button', { name }).boundingBox();
    await phone.page.touchscreen.tap(x + 20, y + 20);
    await offers(phone, next);
    await phone.page.evaluate(() => {
      globalThis.eventGap = 100;
      addEventListener('click', () => (globalThis.eventGap = 1000), { once: true });
    });
    await phone.page.touchscreen.tap(x + 20, y + 20);
  }

  test('a double tap on Back asks for no hint, though Hint has taken its place', async () => {
    const { ana } = await game();
    await roll(ana);
    await ana.press('Help');
    await ana.until('HOW TO PLAY');
    await doubleTap(ana, 'Back', /^Hint/);
    await ana.until('2 rolls left');
    await ana.tap('Twos');
    await soon(() => ana.buttons()).toEqual(expect.arrayContaining(['Write 4 in Twos', 'Hint']));
  });

  test('a tap only chooses the pile, and a double tap on its button discards nothing', async () => {
    const table = await host('chinchon --seed a');
    const ana = await seatPhone(table.address, 'Ana');
    await seatPhone(table.address, 'Bo');
    table.process.write('\r');
    await ana.tap(/Pile(?! *\w)/);
    await doubleTap(ana, /^Take (?!from)/, /^Discard/);
    await ana.until('new');
    await ana.tap('A♣');
    await offers(ana, 'Discard A♣');
  });

  test('a die freezes, and the keyboard has risen only for the name', async () => {
    const { table, ana } = await game();
    await roll(ana);
    await ana.tap('▄▄▄▄▄▄▄');
    await ana.until('FROZEN');
    const late = await phoneAt(table.address);
    await late.page.getByRole('textbox', { name: 'Your name' }).waitFor();
    expect([await hasField(ana), await hasField(late)]).toEqual([false, true]);
  });
});

test('it refits whenever it is turned, and leaves nothing of the last size', async () => {
  const { ana } = await game({ viewport: PHONES.small });
  await roll(ana);
  for (const [viewport, sign] of [
    [PHONES.turned, /│ +1 *│ Ones/],
    [PHONES.usual, /│ Ones .*│ 3 of a kind/],
    [{ width: 640, height: 300 }, /│ +1 *│ Ones/],
    [PHONES.small, /│ Ones .*│ 3 of a kind/],
  ]) {
    await ana.page.setViewportSize(viewport);
    await ana.until(sign);
    await soon(() => ana.screen()).toMatch(/^ *HACKAHTZEE[\s\S]*You are Ana/);
    await soon(() => fitFaults(ana)).toEqual([]);
  }
});

test('it follows the phone’s language and theme, until the guest chooses a language', async () => {
  const { ana } = await game({ locale: 'es-MX', colorScheme: 'dark' });
  const ink = () =>
    ana.page.locator('.xterm-rows').evaluate((rows) => getComputedStyle(rows).color);
  expect([await ana.page.title(), await ink()]).toEqual([
    '● Te toca · Hackahtzee',
    'rgb(235, 232, 240)',
  ]);
  await ana.page.emulateMedia({ colorScheme: 'light' });
  await soon(ink).toBe('rgb(38, 34, 44)');
  await ana.press('English');
  await ana.until('Your turn');
  await ana.page.reload();
  await ana.until('Your turn');
  expect(await ana.page.locator('html').getAttribute('lang')).toBe('en');
});

test('on a laptop the usual keys work, and the words name them', async () => {
  const { ana, bo } = await game({
    viewport: { width: 1280, height: 720 },
    hasTouch: false,
    isMobile: false,
  });
  await ana.until('Press L');
  for (const key of ['l', '1', 'Space', 'Tab', 'ArrowDown', 'Enter'])
    await ana.page.keyboard.press(key);
  await bo.until('Your turn');
  expect(await bo.screen()).toMatch(/Ana +\d+ in /);
});

test('a screen reader hears the narration, and plays with named buttons', async () => {
  const { ana, bo } = await game();
  const activate = (name) => ana.page.getByRole('button', { name }).dispatchEvent('click');
  const heard = () => ana.page.getByRole('log').textContent();
  await activate('Roll');
  await soon(heard).toMatch(/Dice: 3 2 4 6 2/);
  await activate('Freeze die 4, a 6');
  await soon(heard).toMatch(/Frozen: (?!none)/);
  await activate(/^Sixes/);
  await activate('Write 6 in Sixes');
  await bo.until('Your turn');
  expect(await ana.page.locator('body').ariaSnapshot()).not.toMatch(/[│╭▄]/);
});

describe('a seat', () => {
  test('goes to a second tab, and back when the first asks', async () => {
    const { table, ana } = await game();
    const second = await Phone.open(ana.page.context(), table.address);
    await roll(second);
    await pageSays(ana, 'another window');
    await ana.page.getByRole('button', { name: 'Play here' }).tap();
    await ana.until('2 rolls left');
    await pageSays(second, 'another window');
  });

  test('is found by a second tab that opened before any name was given', async () => {
    const table = await host('dice');
    const first = await phoneAt(table.address);
    const second = await Phone.open(first.page.context(), table.address);
    await second.page.getByRole('textbox').waitFor();
    await first.join('Bo');
    await second.join('Bo');
    await pageSays(first, 'another window');
  });

  test('comes back after the phone has been off the network', async () => {
    const { ana } = await game();
    await ana.page.context().setOffline(true);
    await pageSays(ana, 'The connection is lost');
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
        const hasNoticed = await page.evaluate(() => {
          document.dispatchEvent(new Event('visibilitychange'));
          return document.getElementById('game').inert;
        });
        expect(hasNoticed).toBe(true);
      },
    ],
  ])('comes back over a new socket, if the old one never closes and %s', async (_, wake) => {
    const { ana, relay } = await game({}, relayTo);
    await ana.page.clock.install();
    await ana.page.reload();
    await ana.until('Your turn');
    relay.stall();
    await Promise.all([ana.page.waitForEvent('websocket'), wake(ana.page)]);
    await roll(ana);
  });
});

test('a wrong code and a closed table each get a plain page, in the guest’s language', async () => {
  const table = await host('dice');
  const lost = await phoneAt(table.address.replace(/[^/]+$/, 'AAA-AAA-AAA'), { locale: 'es' });
  await pageSays(lost, /código/);
  const ana = await seatPhone(table.address, 'Ana', { locale: 'es' });
  table.process.write('q');
  await pageSays(ana, 'El anfitrión ha cerrado la mesa.');
  expect([await lost.buttons(), await ana.buttons()]).toEqual([[], []]);
});

test('a name that is taken is asked for again, and a name stays text', async () => {
  const table = await host('dice --players Ana');
  const phone = await phoneAt(table.address);
  await phone.page.getByRole('textbox').fill('ana');
  await phone.page.getByRole('button', { name: 'join' }).tap();
  await pageSays(phone, '“ana” is taken');
  await phone.join('<b>Bo</b>');
  expect(await phone.page.locator('b').count()).toBe(0);
});

test('it plays behind a TLS proxy that has a path of its own', async () => {
  const [key, cert] = ['key', 'cert'].map((name) => join(newHome(), name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const secrets = { key: readFileSync(key), cert: readFileSync(cert) };
  const { ana } = await game({ ignoreHTTPSErrors: true }, async (address) => {
    const proxy = await relayTo(address, (serve) => createServer(secrets, serve));
    return { address: proxy.address.replace(/^http(.*\/)/, 'https$1games/') };
  });
  await roll(ana);
  expect(ana.page.url()).toMatch(/^https:.*\/games\//);
});
