// What a phone can do at a table that lasts the evening.

import { expect, test } from 'vitest';
import { LONG_WAIT } from '../../src/hosting/net/protocol.ts';
import { start } from '../support/program.ts';
import { fitFaults, host, offers, pageSays, phoneAt, seatPhone, soon } from './phones.ts';

async function giveName({ page }, name, button) {
  await page.getByRole('textbox').fill(name);
  await page.getByRole('button', { name: button }).tap();
}

test('a leader changes their name, shares the phone, and changes and starts the game', async () => {
  const table = await host('dice');
  const ana = await seatPhone(table.address, 'Ana');
  await table.type('l', 'leads');
  await ana.tap('Change your name');
  await ana.page.getByRole('textbox').fill('Ana María de las Mercedes');
  await pageSays(ana, 'too long, so it will be “Ana María de l”');
  await giveName(ana, 'Anita', 'change it');
  await ana.tap('Share this screen');
  await ana.page.getByRole('button', { name: 'Back' }).tap();
  await ana.tap('Share this screen');
  await giveName(ana, 'Bo', 'add');
  await ana.press('Games');
  await ana.tap(/Chinchón(?! pad)/);
  await ana.until('▸ Chinchón');
  await ana.press('This one');
  await ana.press('Use these rules');
  await ana.press('Start');
  await ana.until('Pass the phone to Anita');
  await ana.page.reload();
  await ana.press('Show my cards');
  await offers(ana, 'Take from the stock');
  expect(await fitFaults(ana)).toEqual([]);
});

test('a new phone asks for its seat with one tap', async () => {
  const table = await host('dice');
  const old = await seatPhone(table.address, 'Ana');
  await table.type('\r', 'Round 1');
  await old.page.close();
  const ana = await phoneAt(table.address);
  await ana.page.getByRole('button', { name: 'Ana' }).tap();
  await pageSays(ana, 'The host has to agree');
  await table.until('asks for Ana’s seat');
  table.process.write('a');
  await offers(ana, 'Roll');
});

test('a phone is told that the table may have closed, and next week needs only the new code', async () => {
  const first = await host('dice');
  const ana = await seatPhone(first.address, 'Ana');
  await first.close();
  await pageSays(ana, 'Your seat is kept');
  await ana.page.clock.setSystemTime(Date.now() + LONG_WAIT);
  await pageSays(ana, /^The table may have closed. Still trying…$/);
  const next = await start(`host --listen ${new URL(first.address).host}`, 'Lobby');
  await pageSays(ana, 'Another table is open here');
  await giveName(ana, /(?<=\d\/)\S+/.exec(next.screen)[0].toLowerCase(), 'Join again');
  await soon(() => ana.page.getByRole('textbox', { name: 'Your name' }).inputValue()).toBe('Ana');
  await ana.page.keyboard.press('Enter');
  await ana.until('You are Ana');
});

test.each(['👨‍👩‍👧Leo❤️', '🇪🇸👍🏽1️⃣田中', 'مرحبا שלום', '﷽﷽'])(
  'the name %s moves nothing else',
  async (name) => {
    const table = await host('chinchon --seed a --players cpu:easy');
    const phone = await phoneAt(table.address);
    await giveName(phone, name, 'join');
    await phone.until('You are');
    table.process.write('\r');
    await phone.until('Loose points');
    const gap = () =>
      phone.page.locator('.xterm-rows > div', { hasText: 'Loose points' }).evaluate((row) => {
        const range = document.createRange();
        range.selectNodeContents([...row.children].findLast((span) => span.textContent.trim()));
        return Math.abs(row.getBoundingClientRect().right - range.getBoundingClientRect().right);
      });
    await soon(gap).toBeLessThan(1);
  },
);
