// A family's own card on the page.

import { expect, test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { createRuleFiles } from '../../src/storage/rule-files.ts';
import { EXTREMES, fileWith, LUCKY, ownCard, SHORT } from '../support/cards.ts';
import { stillHome } from '../support/fixtures.ts';
import { host } from '../support/program.ts';
import { fitFaults } from './faults.ts';
import { lead, roll, savedBy, seatPhone } from './phones.ts';

test('a leader chooses a saved card, whose names stay text, and has a fourth roll', async () => {
  const home = stillHome();
  const name = '<img src=x><b>hi';
  const card = { ...SHORT, boxes: { ...SHORT.boxes, lucky: { ...LUCKY, name } } };
  createRuleFiles(home).save(DICE, ownCard(card));
  const table = await host('chinchon', { home });
  const ana = await seatPhone(table.address, 'Ana');
  await lead(table);
  await ana.tap('Change the game');
  await ana.tap(/^Short/);
  await ana.tap('Use these rules');
  await ana.tap('Start');
  for (const left of ['3 left', '2 left', '1 left', 'none left']) {
    await ana.tap('Roll');
    await ana.until(left);
  }
  await ana.tap(name);
  await ana.tap('Write');
  await ana.until(`You wrote 0 in ${name}`);
  expect(await ana.page.locator('img').count()).toBe(0);
  expect(savedBy(table).record.options.rules).toBe(ownCard(card));
});

test.each(Object.keys(EXTREMES))('a card with %s fits the smallest phone', async (name) => {
  const table = await host(`dice --rules ${fileWith(EXTREMES[name])}`);
  const ana = await seatPhone(table.address, 'Ana', { viewport: PHONES.small });
  await seatPhone(table.address, 'Bo');
  await table.type('\r', "Ana's turn");
  await roll(ana);
  expect(await fitFaults(ana)).toEqual([]);
});

test('a leader types any limit at Chinchón', async () => {
  const table = await host('dice');
  const ana = await seatPhone(table.address, 'Ana');
  await lead(table);
  await seatPhone(table.address, 'Bo');
  await ana.tap('Change the game');
  await ana.tap(/^Chinchón Seven/);
  await ana.page.getByRole('textbox', { name: 'Limit' }).fill('70');
  await ana.page.getByRole('textbox', { name: 'Clean cut' }).fill('101');
  await ana.until('It can be from 0 to 100.');
  await ana.tap('Use these rules');
  await ana.tap('Start');
  await ana.until('Stock');
  expect(savedBy(table).record.options).toMatchObject({ limit: 70, cleanCut: 10 });
});
