// What a phone can do at a table that lasts the evening.

import { expect, test } from 'vitest';
import { LONG_WAIT } from '../../src/hosting/net/protocol.ts';
import { host, start } from '../support/program.ts';
import { fitFaults } from './faults.ts';
import { lead, phoneAt, relayTo, roll, savedBy, seatPhone, soon, twoPhones } from './phones.ts';

async function fillIn(phone, text, button) {
  await phone.page.getByRole('textbox').fill(text);
  await phone.tap(button);
}

test('a leader changes their name, shares the phone, and changes and starts the game', async () => {
  const table = await host('dice');
  const ana = await seatPhone(table.address, 'Ana');
  await lead(table);
  await ana.tap('Change the name');
  await ana.page.getByRole('textbox').fill('Ana María de las Mercedes');
  await ana.until('too long, so it will be “Ana María de l”');
  await fillIn(ana, 'Anita', 'Change it');
  await ana.tap('Share this screen');
  await fillIn(ana, 'Bo', /^Add$/);
  for (const name of ['Change the game', /^Chinchón Seven/, 'Argentine', 'Use these rules'])
    await ana.tap(name);
  await ana.until('Lobby · Argentine');
  await ana.tap('Start');
  await ana.until('Pass the phone to Anita');
  await ana.page.reload();
  await ana.tap('Show Anita’s cards');
  await ana.offers('Stock');
  expect(await fitFaults(ana)).toEqual([]);
  expect(savedBy(table).record).toMatchObject({
    players: ['Anita', 'Bo'],
    options: { rules: 'argentine' },
  });
});

test('a leader seats a computer, sets a game aside, and takes it up again with fewer players', async () => {
  const table = await host('dice --seed a');
  const ana = await seatPhone(table.address, 'Ana');
  await lead(table);
  const bo = await seatPhone(table.address, 'Bo');
  const toGames = ['Menu', 'Lobby', 'Change the game'];
  for (const name of ['Start', 'Roll', ...toGames, 'Yatzy', 'Use these']) await ana.tap(name);
  await bo.until('The game is set aside');
  for (const name of ['Add a computer', 'CPU normal', 'Hard']) await ana.tap(name);
  await table.until('CPU hard');
  for (const name of ['Close', 'Start', ...toGames]) await ana.tap(name);
  await bo.tap('Hard');
  await ana.tap('Take up again: Hackahtzee');
  await ana.offers('Yahtzee: open');
  await bo.until('Ana’s card');
});

test('a seat that is asked for during a blip, or before one, is asked for once the table answers', async () => {
  const { table, bo } = await twoPhones();
  await bo.page.close();
  const relay = await relayTo(table.address);
  const phone = await phoneAt(relay.address);
  await phone.page.getByRole('textbox').fill('Zed');
  await phone.offers('Bo');
  for (const during of [
    () => phone.tap('Bo'),
    () => table.until(() => !table.screen.includes('asks')),
  ]) {
    relay.cut();
    await phone.until('The connection is lost');
    await during();
    relay.mend();
    await table.until('asks for Bo’s seat');
  }
});

test('a guest only watches, and then asks for a seat that has been freed', async () => {
  const table = await host('dice --players Pa');
  const bo = await seatPhone(table.address, 'Bo');
  await bo.tap('Only watch');
  await table.until('watching');
  await table.type('\r', 'Round 1');
  await bo.until('You are watching.');
  await table.type('n', 'Lobby');
  await table.type('f', 'free seat');
  for (const name of ['Options', 'Ask for this seat']) await bo.tap(name);
  await table.until('Bo asks for Pa’s seat');
  table.process.write('x');
  await bo.until('You have not been given that seat');
  for (const name of ['Options', 'Ask for this seat']) await bo.tap(name);
  await table.until('Bo asks for Pa’s seat');
  table.process.write('a');
  await roll(bo);
});

test('a guest takes their seat back from a stand-in', async () => {
  const { table, bo } = await twoPhones();
  await table.type('n', 'Lobby');
  await table.type('\x1b[Bc', 'the CPU plays');
  await bo.until('A computer is playing for Bo.');
  await bo.tap('I’m back');
  await table.until(/Bo +guest/);
});

test('a phone is told that the table may have closed, and next week needs only the new code', async () => {
  const first = await host('dice');
  const ana = await seatPhone(first.address, 'Ana');
  await first.close();
  await ana.until('Your seat is kept');
  await ana.page.clock.setSystemTime(Date.now() + LONG_WAIT);
  await ana.until('The table may have closed. Still trying…');
  expect(await ana.screen()).not.toContain('Your seat is kept');
  const next = await start(`host --listen ${new URL(first.address).host}`, 'Lobby');
  await ana.until('Another table is open here');
  await fillIn(ana, /(?<=\d\/)\S+/.exec(next.screen)[0].toLowerCase(), 'Join');
  await soon(() => ana.page.getByRole('textbox', { name: 'Your name' }).inputValue()).toBe('Ana');
  await ana.page.keyboard.press('Enter');
  await ana.offers('Ana You');
});

test('a wrong code and a closed table each get a plain page, in the guest’s language', async () => {
  const table = await host('dice');
  const lost = await phoneAt(table.address.replace(/[^/]+$/, 'AAA-AAA-AAA'), { locale: 'es' });
  await lost.until('Ese código no es correcto');
  const ana = await seatPhone(table.address, 'Ana', { locale: 'es' });
  table.process.write('q');
  await ana.until('El anfitrión ha cerrado la mesa.');
});

test('a name that is taken is asked for again, and a name stays text', async () => {
  const table = await host('dice --players Ana');
  const phone = await phoneAt(table.address);
  await fillIn(phone, 'ana', 'Join');
  await phone.until('“ana” is taken');
  await phone.join('<i>Bo</i>');
  await phone.until('<i>Bo</i>');
  expect(await phone.page.locator('i').count()).toBe(0);
});

test('a name that is given before the table has answered joins as soon as it does', async () => {
  const table = await host('dice');
  const phone = await phoneAt(table.address);
  let isReachable = false;
  await phone.page.routeWebSocket(/./, (socket) =>
    isReachable ? socket.connectToServer() : socket.close(),
  );
  await phone.page.reload();
  await fillIn(phone, 'Ana', 'Join');
  await phone.until('Looking for the table');
  isReachable = true;
  await table.until('Ana');
});

test('someone who is reading the rules is told when their turn comes', async () => {
  const table = await host('chinchon --rules spanish');
  const ana = await seatPhone(table.address, 'Ana');
  const bo = await seatPhone(table.address, 'Bo');
  await ana.tap('How to play');
  table.process.write('\r');
  await bo.until('one loose card of 4 or less');
  await ana.tap('Go to the game');
  await ana.offers('Stock');
  await ana.until(/You\s*0\s*\/ 100/);
  for (const name of ['Menu', 'Rules of this table']) await ana.tap(name);
  await ana.until('Laying off');
  expect(await ana.control('Go to the game').count()).toBe(0);
});
