// Guests' pages in Chromium, at a table on loopback.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser, BrowserContext } from 'playwright-core';
import { pageSize } from '../../scripts/page-size.ts';
import { launchChromium, PHONES, Phone, PLAIN_HOST } from '../../scripts/phone.ts';
import { range, sum } from '../../src/core/lists.ts';
import { emptyTable, NAMES } from './hosting.ts';
import { type Row, spread } from './measure.ts';

const SLOWDOWN = 4;

/** In milliseconds, each way. */
const DELAY = 150;

const SLOWED_AND_DELAYED = `slowed ${SLOWDOWN} times, with ${2 * DELAY} ms of delay`;

/** Of all the games' pages, Chinchón's is the largest and the slowest to draw. */
const CARDS = 'chinchon --rules argentine --seed a --players cpu:normal,cpu:normal,cpu:normal';

/** Passes bytes to and from a table, each after the delay. It returns its own address. */
async function delayed(address: string): Promise<string> {
  const url = new URL(address);
  const port = Number(url.port);
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from
        .on('data', (bytes) => setTimeout(() => to.write(bytes), DELAY))
        .on('close', () => setTimeout(() => to.destroy(), DELAY))
        .on('error', () => {});
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  url.port = String((server.address() as AddressInfo).port);
  return url.href;
}

const newPhone = (chromium: Browser): Promise<BrowserContext> =>
  chromium.newContext({ ...Phone.context(), viewport: PHONES.usual });

/** The page is no secure context, as on a home network, so a video keeps its screen on. */
async function openSlowed(context: BrowserContext, address: string): Promise<Phone> {
  const phone = await Phone.open(context, 'about:blank');
  const session = await context.newCDPSession(phone.page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await phone.page.goto(address.replace('127.0.0.1', PLAIN_HOST), { waitUntil: 'commit' });
  return phone;
}

/**
 * In the page: sets `drawn` to a promise of the time just after the first frame in which the
 * `expression` has changed. A task that is queued during a frame runs once that has been painted.
 */
const watch = (expression: string): string => `{
  const look = () => String(${expression});
  const before = look();
  addEventListener('pointerup', () => (globalThis.tappedAt = performance.timeOrigin + performance.now()), { once: true, capture: true });
  globalThis.drawn = new Promise((resolve) =>
    new MutationObserver((_, observer) => {
      if (look() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true }),
  );
  undefined;
}`;

const DICE = `[...document.querySelectorAll('.die')].map((die) => die.ariaLabel + die.ariaPressed)`;
const WRITE_BUTTON = `document.querySelector('.moves .main-button').textContent`;
const CHOSEN_CARD = `document.querySelector('.held[aria-pressed=true]')?.textContent`;
const IS_USABLE = `document.querySelector('#name, .heap[aria-disabled=false]') !== null`;

/** Milliseconds from the finger's lifting until the last of the `phones` has drawn the change. */
async function timeTap(
  mover: Phone,
  name: string,
  phones: Phone[],
  expression: string,
): Promise<number> {
  const { x = 0, y = 0 } = (await (await mover.offers(name)).boundingBox()) ?? {};
  for (const { page } of phones) await page.evaluate(watch(expression));
  await mover.page.touchscreen.tap(x + 20, y + 20);
  // Asking at once would take time from the pages while they draw.
  await pause(phones.length > 1 ? 700 : 200);
  const drawn = await Promise.all(phones.map(({ page }) => page.evaluate<number>('drawn')));
  return Math.max(...drawn) - (await mover.page.evaluate<number>('tappedAt'));
}

export async function taps(): Promise<Row[]> {
  const chromium = await launchChromium();
  const { host, address } = await emptyTable('dice');
  const phone = await openSlowed(await newPhone(chromium), await delayed(address));
  await phone.join('Ana');
  host.process.write('\r');
  const [freezes, choices]: number[][] = [[], []];
  for (const _ of range(10)) {
    await phone.tap('Roll');
    await phone.offers('Hint');
    await pause(700);
    for (const tap of range(10))
      freezes.push(await timeTap(phone, `Die ${1 + (tap % 5)}`, [phone], DICE));
    for (const tap of range(10))
      choices.push(
        await timeTap(phone, ['Chance', 'Yahtzee', 'Large'][tap % 3], [phone], WRITE_BUTTON),
      );
    await phone.tap(/: open/);
    await phone.tap('Write');
  }
  await Promise.all([chromium.close(), host.close()]);
  return [
    [`A freeze on the page, ${SLOWED_AND_DELAYED}: median / 95th`, spread(freezes, 0.95)],
    [`The choice of a box, ${SLOWED_AND_DELAYED}: median / 95th`, spread(choices, 0.95)],
  ];
}

/** In the page: notes in `moved` the time of each frame in which a dragged card is somewhere new. */
const COUNT_FRAMES = `{
  globalThis.moved = [];
  let before;
  requestAnimationFrame(function look(time) {
    const now = document.querySelector('[data-dragged]')?.style.transform;
    if (now && now !== before) moved.push(time);
    before = now;
    requestAnimationFrame(look);
  });
}`;

/** Sweeps a card along the fan and back, once a second, as a touch screen that reports 120 times a second. */
async function sweep(phone: Phone, seconds: number): Promise<number[]> {
  const { x, y } = await phone.placeOf(/^\S+ of \S+$/);
  const moveTo = await phone.touch({ x, y });
  const began = performance.now();
  const moves: Promise<void>[] = [];
  for (let time = 0; time < seconds; time = (performance.now() - began) / 1000) {
    const turn = 2 * Math.PI * time;
    moves.push(moveTo({ x: x + 140 * (1 - Math.cos(turn)), y: y - 30 * Math.sin(turn) }));
    await pause(1000 / 120);
  }
  await Promise.all(moves);
  await moveTo();
  const frames = await phone.page.evaluate<number[]>('moved.splice(0)');
  return frames.slice(1).map((time, place) => time - frames[place]);
}

export async function cards(): Promise<Row[]> {
  const chromium = await launchChromium();
  const { host, address } = await emptyTable(CARDS);
  const phone = await openSlowed(await newPhone(chromium), await delayed(address));
  await phone.join('Ana');
  host.process.write('\r');
  for (const name of ['Stock', 'Take']) await phone.tap(name);
  await pause(3000);
  const held = await phone.page.locator('.held .unseen').allTextContents();
  const choices: number[] = [];
  for (const tap of range(96))
    choices.push(await timeTap(phone, held[tap % 8], [phone], CHOSEN_CARD));
  await phone.page.evaluate(COUNT_FRAMES);
  const gaps: number[] = [];
  for (const _ of range(10)) gaps.push(...(await sweep(phone, 3)));
  await Promise.all([chromium.close(), host.close()]);
  const missed = gaps.filter((gap) => gap > 25).length;
  return [
    [`The choice of a card, ${SLOWED_AND_DELAYED}: median / 95th`, spread(choices, 0.95)],
    [
      `A card dragged along the fan, slowed ${SLOWDOWN} times: frames a second / frames that came late`,
      `${((1000 * gaps.length) / sum(gaps)).toFixed(1)} / ${missed} of ${gaps.length}`,
    ],
  ];
}

/** Milliseconds from asking for the page until it has drawn something that can be used. */
async function timeOpening(context: BrowserContext, address: string): Promise<number> {
  const { page } = await openSlowed(context, address);
  await pause(3000);
  const time = await page.evaluate<number>('drawn.then((at) => at - performance.timeOrigin)');
  await page.close();
  return time;
}

async function openings(chromium: Browser, isDelayed: boolean): Promise<Row[]> {
  const table = await emptyTable(CARDS);
  const address = isDelayed ? await delayed(table.address) : table.address;
  const context = await newPhone(chromium);
  await context.addInitScript(watch(IS_USABLE));
  const [first, again]: number[][] = [[], []];
  for (const _ of range(8)) first.push(await timeOpening(context, address));
  const phone = await openSlowed(context, address);
  await phone.join('Ana');
  table.host.process.write('\r');
  await phone.offers('Stock');
  await phone.page.close();
  for (const _ of range(8)) again.push(await timeOpening(context, address));
  await table.host.close();
  const how = `slowed ${SLOWDOWN} times${isDelayed ? `, with ${2 * DELAY} ms of delay` : ''}`;
  return [
    [`Opening the page to its name field, ${how}: median / slowest`, spread(first, 1)],
    [`Opening it again in one's own turn, ${how}: median / slowest`, spread(again, 1)],
  ];
}

export async function pageOpening(): Promise<Row[]> {
  const chromium = await launchChromium();
  const rows = [...(await openings(chromium, false)), ...(await openings(chromium, true))];
  await chromium.close();
  const sizes = Object.values(pageSize()).map((bytes) => (bytes / 1000).toFixed(0));
  return [
    ...rows,
    ["The page's files, gzipped: with no game / with the largest", `${sizes.join(' / ')} KB`],
  ];
}

export async function sixPhones(): Promise<Row[]> {
  const chromium = await launchChromium();
  const { host, address } = await emptyTable('dice');
  const phones: Phone[] = [];
  for (const name of NAMES) {
    phones.push(await Phone.open(await newPhone(chromium), address));
    await phones.at(-1)?.join(name);
  }
  host.process.write('\r');
  const times: number[] = [];
  for (const mover of range(4).flatMap(() => phones)) {
    for (const name of ['Roll', 'Die 1']) times.push(await timeTap(mover, name, phones, DICE));
    await mover.tap(/: open/);
    times.push(await timeTap(mover, 'Write', phones, DICE));
  }
  await Promise.all([chromium.close(), host.close()]);
  return [['A tap that moves, to the last of six phones: median / 95th', spread(times, 0.95)]];
}
