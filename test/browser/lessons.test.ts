// Lessons and the guided first game, on the page.

import { expect, test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { rounds } from '../support/fixtures.ts';
import { host } from '../support/program.ts';
import { axeFaults, checker } from './faults.ts';
import { doubleTap, roll, savedBy, seatPhone, write } from './phones.ts';

const small = { viewport: PHONES.small };

/** The lesson is to keep the commonest face, and a drill is dealt so that this is right. */
async function keepMostAlike(phone) {
  const dice = phone.page.getByRole('button', { name: /^Die \d/ });
  const names = await dice.evaluateAll((all) => all.map((die) => die.ariaLabel ?? die.textContent));
  const faces = names.map((name) => Number(/: (\d)/.exec(name)[1]));
  const weight = (face) => 10 * faces.filter((each) => each === face).length + face;
  const [kept] = faces.toSorted((a, b) => weight(b) - weight(a));
  for (const [slot, face] of faces.entries()) if (face === kept) await dice.nth(slot).click();
  // The second tap lands on the button for the next drill.
  await doubleTap(phone, /^Roll/, 200, () => phone.until('✓'));
}

test('a guest who waits passes a lesson, and is called back for their turn', async () => {
  const check = checker('lessons');
  const table = await host('dice --players Ana --seed a');
  const bo = await seatPhone(table.address, 'Bo', small);
  await bo.tap('Lessons');
  await bo.until('Bo: 0 of 11 passed');
  await check(bo, 'list');
  await bo.tap(/^Most alike/);
  await bo.until('An example');
  expect(await axeFaults(bo)).toEqual([]);
  await doubleTap(bo, 'Try one', 200, () => bo.until('Right in a row: 0 of 3'));
  await check(bo, 'drill');
  for (const streak of [1, 2]) {
    await keepMostAlike(bo);
    await bo.until(`That is ${streak} of 3`);
    await bo.tap('Next drill');
    await bo.until(`Right in a row: ${streak} of 3`);
  }
  await keepMostAlike(bo);
  await bo.tap('More lessons');
  await bo.until('Bo: 1 of 11 passed');

  await table.type('\r', 'Your turn, Ana');
  await table.type(rounds(1, 1), "Bo's turn");
  await bo.tap('Go to the game');
  await roll(bo);
  expect(savedBy(table).record.moves.slice(2)).toEqual(['roll']);
});

test('the guide is offered once, says one thing at a time, and can be ended', async () => {
  const check = checker('guide');
  const table = await host('dice --seed a');
  const bo = await seatPhone(table.address, 'Bo', small);
  await table.type('\r', "Bo's turn");
  await bo.offers(/Guide me/);
  await check(bo, 'offer');
  await bo.tap(/Guide me/);
  await bo.until('Each turn you roll');
  await roll(bo);
  await bo.until('Tap dice that match');
  await check(bo, 'tip');
  await write(bo, 'Chance');
  await bo.until('Ones to Sixes each pay');
  await bo.tap('End guide');
  await bo.page.reload();
  await bo.until('Round 2 of 13');
  expect(await bo.page.locator('.says').innerText()).not.toMatch(/guide|Ones to Sixes/i);
});
