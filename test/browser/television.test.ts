import { expect, test } from 'vitest';
import { host } from '../support/program.ts';
import { isCut, playUntil } from './cards.ts';
import { checker } from './faults.ts';
import { lead, phoneAt, roll, savedBy, seatPhone, startFromList, write } from './phones.ts';

const SCREEN = { viewport: { width: 1920, height: 1080 }, hasTouch: true, isMobile: false };

/** In pixels: the smallest letters on show, but for the address, which the QR code stands for. */
const smallestLetters = ({ page }) =>
  page
    .locator('main :not(.unseen, .address, svg *)')
    .evaluateAll((all) =>
      Math.min(
        ...all
          .filter((each) => each.firstChild?.data?.trim())
          .map((each) => Number.parseFloat(getComputedStyle(each).fontSize)),
      ),
    );

test('a television follows an evening with no name, no seat and no hand, and reads from a sofa', async () => {
  const table = await host('chinchon --rules argentine --limit 10 --re-entry off --seed a');
  const screen = await phoneAt(table.address, SCREEN);
  const checkScreen = checker('television');
  async function check(sign, name) {
    await screen.until(sign);
    await checkScreen(screen, name);
    const { x, y } = await screen.page.getByRole('img', { name: 'QR code' }).boundingBox();
    expect([x > 1400, y > 600, (await smallestLetters(screen)) >= 26]).toEqual([true, true, true]);
  }
  await screen.tap('Use this screen as a television');
  await screen.until(`Scan to join${table.address}`);
  const phones = [await seatPhone(table.address, 'Ana')];
  await lead(table);
  for (const name of ['Abuela Carmen', 'Bo', 'WWWWWWWWWWWWWW'])
    phones.push(await seatPhone(table.address, name));
  await screen.until('WWWW');
  await checkScreen(screen, 'lobby');
  await phones[0].tap('Start');
  await phones[0].offers('Stock');
  await playUntil(table, phones, ({ turns }) => turns.length === 3);
  await check(/WWW's turn.*Bo took/, 'cards');
  expect(await screen.page.locator('.playing-card:not(.back)').count()).toBeLessThanOrEqual(2);
  await playUntil(table, phones, isCut);
  await check(/cuts!/, 'showdown');
  while (savedBy(table).state.phase.name !== 'over') {
    const { hands } = savedBy(table).state;
    for (const [seat, phone] of phones.entries())
      if (hands[seat].length > 0) await phone.tap('Ready');
    await screen.until('Stock');
    await playUntil(table, phones, isCut);
  }
  await screen.until(/Wins tonight: /);
  expect(await screen.page.locator('h1').innerText()).toBe('Bo wins!');

  for (const name of ['Eva', 'Marta']) phones.push(await seatPhone(table.address, name));
  for (const name of ['Menu', 'Lobby']) await phones[0].tap(name);
  await startFromList(phones[0], 'Hackahtzee', 'Yatzy');
  await screen.until('Round 1 of 15');
  const opener =
    phones[
      ['Ana', 'Abuela Carmen', 'Bo', 'WWWWWWWWWWWWWW'].indexOf(savedBy(table).record.players[0])
    ];
  await roll(opener);
  await screen.page.reload();
  await check(/2 rolls left.*Wins tonight/, 'dice');
  await write(opener, 'Chance');
  await screen.until(/wrote \d+ in Chance/);

  for (const name of ['Menu', 'Lobby']) await phones[0].tap(name);
  await startFromList(phones[0], 'Chinchón pad');
  await check(/Hand 1\. .* deals/, 'pad');
  await screen.tap('Take a seat');
  await screen.until('Your name');
}, 300_000);
