// Whole games between two phones and the host's keyboard, through all that can cut a phone off.

import { expect, test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { boxName } from '../../src/games/dice/words/boxes.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { wordsIn } from '../../src/words/words.ts';
import { rounds } from '../support/fixtures.ts';
import { run, start } from '../support/program.ts';
import { fitFaults, host, pageSays, relayTo, seatPhone, soon } from './phones.ts';

/** After the `mishap`, the phone must show what it showed before, and take taps again. */
async function survive(phone, mishap) {
  const topOf = (screen) => screen.split('\n').slice(0, 9);
  const before = topOf(await phone.screen());
  await mishap();
  await phone.page.locator('#game.shown:not([inert])').waitFor();
  await soon(async () => topOf(await phone.screen())).toEqual(before);
}

async function dropped(phone, relay) {
  relay.cut();
  await pageSays(phone, /Your seat is kept|Conservas tu puesto/);
  relay.mend();
}

async function killed(table, phone) {
  await table.close();
  await pageSays(phone, /Your seat is kept|Conservas tu puesto/);
  return start('host resume --no-animation', /Round|Hand/, { home: table.home });
}

test('a whole game of dice', async () => {
  let table = await host('dice --players Ana --seed a');
  const relay = await relayTo(table.address);
  const bo = await seatPhone(relay.address, 'Bo', { viewport: PHONES.small, locale: 'es-AR' });
  const cy = await seatPhone(table.address, 'Cy');
  const phones = [
    [bo, 'es', 'Lanzar', /^Anotar/],
    [cy, 'en', 'Roll', /^Write/],
  ];
  await table.type('\r', 'Your turn, Ana');
  for (const [place, box] of boxesIn('hackahtzee').entries()) {
    await table.type(rounds(place + 1, place + 1), "Bo's turn");
    for (const [phone, lang, roll, write] of phones) {
      const name = boxName(wordsIn(lang), 'hackahtzee', box);
      await phone.press(roll);
      await phone.until('●●○');
      if (phone === bo && place === 2) await survive(bo, () => bo.page.reload());
      if (phone === bo && place === 4) await survive(bo, () => dropped(bo, relay));
      if (phone === cy && place === 6)
        await survive(cy, async () => (table = await killed(table, cy)));
      if (phone === cy && place === 8) {
        await cy.page.setViewportSize(PHONES.turned);
        await cy.until('Latest turns');
      }
      await phone.tap(new RegExp(`[│ ]${name} [ \\d]*\\(`));
      await soon(() => phone.buttons()).toContainEqual(expect.stringMatching(`${name}$`));
      expect(await fitFaults(phone)).toEqual([]);
      await phone.press(write);
    }
    await table.until(/Your turn, Ana|Final score/);
  }
  await bo.until(wordsIn('es').common.finalScore);
  await cy.until('Final score');
  expect(run('stats --json', { home: table.home }).json.games).toMatchObject([
    { finished: true, players: [{ name: 'Ana' }, { name: 'Bo' }, { name: 'Cy' }] },
  ]);
}, 300_000);

test('a whole match of Chinchón', async () => {
  let table = await host('chinchon --players Ana --limit 30 --seed b');
  const relay = await relayTo(table.address);
  const bo = await seatPhone(relay.address, 'Bo', { viewport: PHONES.small });
  const cy = await seatPhone(table.address, 'Cy', { viewport: PHONES.turned });
  const mishaps = [
    (phone) => phone.page.reload(),
    (phone) => dropped(phone, relay),
    async (phone) => (table = await killed(table, phone)),
  ];
  const { toDeal } = hostingWords({ lang: 'en' }).host;
  let [turns, cuts] = [0, 0];

  /** Takes from the stock, and taps the card that the coach has marked. It cuts when it can. */
  async function playOn(phone) {
    await phone.tap(/Stock \d+/);
    await phone.press('Take from the stock');
    await soon(() => phone.buttons()).toContainEqual(expect.stringMatching(/^Discard/));
    if (phone === bo && mishaps.length > 0) await survive(bo, () => mishaps.shift()(bo));
    await phone.press('Hint');
    await soon(() => phone.buttons()).toContain('Apply');
    const advised = (await phone.buttons()).findLast((name) => /^(Discard|Cut with)/.test(name));
    cuts += Number(advised.startsWith('Cut'));
    await phone.tap(/[│┃] *[\dAJQK]+[♠♥♦♣]/);
    await phone.tap('✓');
    expect(await fitFaults(phone)).toEqual([]);
    await phone.press(advised);
    await soon(() => phone.screen()).not.toContain('Your turn');
  }

  async function playOnTheKeyboard() {
    await table.type('h', 'A apply');
    await table.type('a', 'new');
    await table.type('h', 'A apply');
    await table.type('a', () => !table.screen.includes('Your turn'));
  }

  /** Does the next thing that anybody has to do, if there is one yet. */
  async function step() {
    if (table.screen.includes('Your turn')) return playOnTheKeyboard();
    const shown = table.screen;
    if (/Enter (next hand|show the hands)/.test(shown) && !shown.includes(toDeal))
      await table.type('\r', () => table.screen !== shown);
    for (const phone of [bo, cy]) {
      const [first] = await phone.buttons();
      const isAwaited = first === 'Next hand' && (await phone.screen()).includes('Go on when');
      if (isAwaited) await soon(() => phone.page.title()).toMatch(/^● /);
      if (first === 'Show the hands' || isAwaited) await phone.press(first);
      if (first?.startsWith('Take')) {
        turns++;
        await playOn(phone);
      }
    }
  }

  table.process.write('\r');
  await expect
    .poll(() => step().then(() => table.screen), { timeout: 240_000 })
    .toContain('R rematch');
  expect([turns > 5, cuts > 0, mishaps]).toEqual([true, true, []]);
  for (const phone of [bo, cy]) {
    if ((await phone.buttons()).includes('Show the hands')) await phone.press('Show the hands');
    await phone.until('wins!');
  }
  expect(run('stats --json', { home: table.home }).json.games).toMatchObject([{ finished: true }]);
}, 300_000);
