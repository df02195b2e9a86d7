// A guest's page in Chromium, at a table on loopback.

import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium, Phone } from '../../scripts/phone.ts';
import { range, sum } from '../../src/core/lists.ts';
import { PAGE_FILES } from '../../src/hosting/net/page-server.ts';
import { openTable } from './hosting.ts';
import { type Row, spread } from './measure.ts';

/**
 * In the page: from the finger's lifting to just after the first frame in which a die's mark has
 * come or gone. A task that is queued during a frame runs once that has been painted.
 */
const STOPWATCH = `globalThis.timed = new Promise((resolve) => {
  const rows = document.querySelector('.xterm-rows');
  const isFrozen = () => rows.textContent.includes('FROZEN');
  const before = isFrozen();
  let began;
  addEventListener('pointerup', () => (began = performance.now()), { once: true, capture: true });
  new MutationObserver((_, observer) => {
    if (isFrozen() === before) return;
    observer.disconnect();
    setTimeout(() => resolve(performance.now() - began));
  }).observe(rows, { childList: true, subtree: true });
}); undefined`;

export async function taps(): Promise<Row[]> {
  const chromium = await launchChromium();
  const { host, address } = await openTable(0);
  const phone = await Phone.open(await chromium.newContext(Phone.context()), address);
  await phone.join('Ana');
  host.process.write('\r');
  const times: number[] = [];
  for (const _ of range(12)) {
    await phone.press('Roll');
    await phone.until('2 rolls left');
    await pause(500);
    const die = await phone.placeOf('▄▄▄▄▄▄▄');
    for (const _ of range(10)) {
      await phone.page.evaluate(STOPWATCH);
      await phone.page.touchscreen.tap(...die);
      // Asking at once would take time from the page while it draws.
      await pause(150);
      times.push(await phone.page.evaluate<number>('timed'));
    }
    await phone.press(/^Choose a box/);
    await phone.press(/^Write/);
    await phone.until('3 rolls left');
  }
  await Promise.all([chromium.close(), host.close()]);
  const bytes = [...PAGE_FILES.keys()].map(
    (file) => gzipSync(readFileSync(`dist/page/${file}`)).length,
  );
  return [
    ['A tap on a die, until the page has drawn it: median / 95th', spread(times, 0.95)],
    ["The page's files, gzipped", `${(sum(bytes) / 1000).toFixed(0)} KB`],
  ];
}
