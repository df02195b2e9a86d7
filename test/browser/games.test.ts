// Whole games between two phones and the host's keyboard, through all that can cut a phone off.

import { expect, test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { showCard } from '../../src/games/chinchon/rules/cards.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { boxName } from '../../src/games/dice/words/boxes.ts';
import { GAMES } from '../../src/games.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { createSaves } from '../../src/storage/saves.ts';
import { wordsIn } from '../../src/words/words.ts';
import { rounds } from '../support/fixtures.ts';
import { run, start } from '../support/program.ts';
import { fitFaults, host, offers, pageSays, relayTo, seatPhone, soon } from './phones.ts';

const SEAT_KEPT = /Your seat is kept|Conservas tu puesto/;

const isBack = ({ page }) => page.locator('#game.shown:not([inert])').waitFor();

/** After the `mishap`, the phone must show what it showed before, and take taps again. */
async function survive(phone, mishap) {
  const topOf = (screen) => screen.split('\n').slice(0, 9);
  const before = topOf(await phone.screen());
  await mishap();
  await isBack(phone);
  await soon(async () => topOf(await phone.screen())).toEqual(before);
}

async function dropped(phone, relay) {
  relay.cut();
  await pageSays(phone, SEAT_KEPT);
  relay.mend();
}

async function killed(table, phones) {
  await table.close();
  for (const phone of phones) await pageSays(phone, SEAT_KEPT);
  const resumed = await start('host resume --no-animation', /Round|Hand/, { home: table.home });
  for (const phone of phones) await isBack(phone);
  return resumed;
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
      await phone.until(hostingWords({ lang }).guest.yourTurn);
      await phone.press(roll);
      await phone.until('●●○');
      if (phone === bo && place === 2) await survive(bo, () => bo.page.reload());
      if (phone === bo && place === 4) await survive(bo, () => dropped(bo, relay));
      if (phone === cy && place === 6)
        await survive(cy, async () => (table = await killed(table, [bo, cy])));
      if (phone === cy && place === 8) {
        await cy.page.setViewportSize(PHONES.turned);
        await cy.until('Latest turns');
      }
      await phone.tap(new RegExp(`[│ ]${name} [ \\d]*\\(`));
      await offers(phone, new RegExp(`${name}$`));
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

test('the longest card fits the smallest phone, down to its last box', async () => {
  const table = await host('dice --players cpu:easy --rules yatzy --seed a');
  const bo = await seatPhone(table.address, 'Bo', { viewport: PHONES.small, locale: 'es-AR' });
  table.process.write('\r');
  await bo.until(hostingWords({ lang: 'es' }).guest.yourTurn);
  await bo.press('Lanzar');
  await bo.until('●●○');
  await bo.tap(/ Yatzy +\(/);
  await offers(bo, /Yatzy$/);
  expect(await fitFaults(bo)).toEqual([]);
  await bo.press(/^Anotar/);
  await table.until(/Bo +0 in Yatzy/);
});

test('a whole match of Chinchón', async () => {
  // With this seed the match is short, Bo answers a re-entry, and Cy cuts.
  let table = await host('chinchon --players Ana --limit 30 --re-entry on --seed z');
  const relay = await relayTo(table.address);
  const bo = await seatPhone(relay.address, 'Bo', { viewport: PHONES.small });
  const cy = await seatPhone(table.address, 'Cy', { viewport: PHONES.turned });
  /** By seat. Ana has the keyboard. */
  const phones = [undefined, bo, cy];
  const mishaps = [
    (phone) => phone.page.reload(),
    (phone) => dropped(phone, relay),
    async () => (table = await killed(table, [bo, cy])),
  ];
  const pressed = [];

  // Each screen hears of a move in its own time, so only the save can say what comes next.
  const saved = () => {
    const saves = createSaves(table.home, GAMES);
    return saves.open(saves.files()[0]);
  };

  async function checkAndPress(phone, name) {
    await offers(phone, name);
    expect(await fitFaults(phone)).toEqual([]);
    await phone.press(name);
    pressed.push(name);
  }

  async function takeOn(phone) {
    await phone.until('Your turn');
    await phone.tap('Pile');
    await offers(phone, /^Take (?!from)/);
    await phone.tap(/Stock \d+/);
    await checkAndPress(phone, 'Take from the stock');
  }

  /** Asks for a hint, taps another card and then the advised one, and does as the hint says. */
  async function discardOn(phone, hand) {
    const tapCard = async (card) => {
      await phone.tap(new RegExp(`${card}[│┃]`));
      await offers(phone, `Discard ${card}`);
    };
    await phone.until('Tap a card');
    await offers(phone, /^Discard/);
    if (phone === bo && mishaps.length > 0) await survive(bo, () => mishaps.shift()(bo));
    await phone.press('Hint');
    await phone.until('✓');
    await offers(phone, 'Apply');
    const [advised] = await phone.buttons();
    const card = advised.split(' ').at(-1);
    await tapCard(hand.map(showCard).find((other) => other !== card));
    await tapCard(card);
    await checkAndPress(phone, advised);
  }

  async function followTheHint(footer) {
    await table.until(() => footer.test(table.screen) && table.screen.includes('H hint'));
    await table.type('h', 'A apply');
    table.process.write('a');
  }

  /** Everyone who was dealt in goes on to the next hand. */
  async function goOn({ hands }) {
    if (hands[0].length > 0) {
      await table.until('Enter next hand');
      table.process.write('\r');
    }
    for (const phone of phones.filter((each, seat) => each && hands[seat].length > 0)) {
      await soon(() => phone.page.title()).toMatch(/^● /);
      await checkAndPress(phone, 'Next hand');
    }
  }

  function play(match) {
    const phone = phones[match.seat];
    switch (match.phase.name) {
      case 'take':
        return phone ? takeOn(phone) : followTheHint(/Enter take/);
      case 'discard':
        return phone
          ? discardOn(phone, match.hands[match.seat])
          : followTheHint(/Enter discard|C cut/);
      case 'reEntry':
        return checkAndPress(phone, 'Come back in');
      case 'showdown':
        return goOn(match);
    }
  }

  await table.type('\r', 'Your turn');
  while (saved().state.phase.name !== 'over') {
    const { state, record } = saved();
    await play(state);
    await soon(() => saved().record.moves).toHaveLength(record.moves.length + 1);
    if (!saved().record.moves.at(-1).startsWith('cut')) continue;
    for (const phone of [bo, cy])
      if (phone !== phones[state.seat]) await checkAndPress(phone, 'Show the hands');
  }
  await Promise.all([table, bo, cy].map((screen) => screen.until('wins!')));
  expect(mishaps).toEqual([]);
  expect(pressed).toEqual(
    expect.arrayContaining(['Come back in', 'Cut, discarding 6♣', 'Next hand']),
  );
  expect(run('stats --json', { home: table.home }).json.games).toMatchObject([{ finished: true }]);
}, 300_000);
