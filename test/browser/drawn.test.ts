// The screens that the host still draws for a page: Chinchón, the pads and the review.

import { expect, test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { showCard } from '../../src/games/chinchon/rules/cards.ts';
import { host, run, start } from '../support/program.ts';
import { axeFaults, fitFaults } from './faults.ts';
import { doubleTap, isBack, lead, phoneAt, relayTo, savedBy, seatPhone, soon } from './phones.ts';

const SEAT_KEPT = 'Your seat is kept';

/** After the `mishap`, the phone must show what it showed before, and take taps again. */
async function survive(phone, mishap) {
  const topOf = (lines) => lines.slice(0, 9);
  const before = topOf(await phone.drawing());
  await mishap();
  await isBack(phone);
  await soon(async () => topOf(await phone.drawing())).toEqual(before);
}

async function dropped(phone, relay) {
  relay.cut();
  await phone.until(SEAT_KEPT);
  relay.mend();
}

async function killed(table, phones) {
  await table.close();
  for (const phone of phones) await phone.until(SEAT_KEPT);
  const resumed = await start('host resume --no-animation', 'Hand', { home: table.home });
  for (const phone of phones) await isBack(phone);
  return resumed;
}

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
  const saved = () => savedBy(table);

  async function checkAndPress(phone, name) {
    await phone.offers(name);
    expect(await fitFaults(phone)).toEqual([]);
    await phone.tap(name);
    pressed.push(name);
  }

  async function takeOn(phone) {
    await phone.until('Your turn');
    await phone.tapDrawn('Pile');
    await phone.offers(/^Take (?!from)/);
    await phone.tapDrawn(/Stock \d+/);
    await checkAndPress(phone, 'Take from the stock');
  }

  /** Asks for a hint, taps another card and then the advised one, and does as the hint says. */
  async function discardOn(phone, hand) {
    const tapCard = async (card) => {
      await phone.tapDrawn(new RegExp(`${card}[│┃]`));
      await phone.offers(`Discard ${card}`);
    };
    await phone.until('Tap a card');
    await phone.offers(/^Discard/);
    if (phone === bo && mishaps.length > 0) await survive(bo, () => mishaps.shift()(bo));
    await phone.tapOther('Hint');
    await phone.until('✓');
    await phone.offers('Apply');
    const advised = await phone.page.locator('.main-keys .key').first().textContent();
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

/** Ana has a phone and the first turn, against Bo's. */
async function match(options) {
  const table = await host('chinchon --seed a');
  const ana = await seatPhone(table.address, 'Ana', options);
  await seatPhone(table.address, 'Bo');
  table.process.write('\r');
  await ana.until('Your turn');
  return { table, ana };
}

test('a tap only chooses the pile, and a double tap on its button discards nothing', async () => {
  const { ana } = await match();
  await ana.tapDrawn(/Pile(?! *\w)/);
  await doubleTap(ana, /^Take (?!from)/, 100, () => ana.offers('Discard'));
  await ana.until('new');
  await ana.tapDrawn('A♣');
  await ana.offers('Discard A♣');
});

test('it refits whenever it is turned', async () => {
  const { ana } = await match({ viewport: PHONES.small });
  const isWide = async () => (await ana.drawing())[0]?.length >= 70;
  for (const viewport of [PHONES.turned, PHONES.usual, { width: 640, height: 300 }, PHONES.small]) {
    await ana.page.setViewportSize(viewport);
    await soon(isWide).toBe(viewport.width > viewport.height);
    await soon(() => fitFaults(ana)).toEqual([]);
  }
});

test('the page’s own lobby opens from it, Back returns, and a language is remembered', async () => {
  const { ana } = await match();
  await ana.tapOther('Lobby');
  await ana.offers('Back to the game');
  await ana.page.goBack();
  await ana.tapOther('Sheet');
  await ana.offers('Back');
  await ana.page.goBack();
  await ana.offers('Take from the stock');
  await ana.tapOther('Español');
  await ana.until('Te toca');
  await ana.page.reload();
  await ana.until('Te toca');
});

test('a laptop’s keys work as in a terminal', async () => {
  const { ana, table } = await match({
    viewport: { width: 1280, height: 720 },
    hasTouch: false,
    isMobile: false,
  });
  for (const key of ['m', '4', 'Enter']) await ana.page.keyboard.press(key);
  await soon(() => savedBy(table).record.moves).toEqual([
    'stock',
    expect.stringMatching(/^discard/),
  ]);
});

test('a screen reader hears the narration, and plays with named buttons', async () => {
  const { ana } = await match();
  await ana.control('Take from the stock').dispatchEvent('click');
  await ana.offers('Discard');
  await soon(() => ana.page.getByRole('log').textContent()).toMatch(/ of (hearts|clubs)/);
  expect(await ana.page.locator('body').ariaSnapshot()).not.toMatch(/[│╭▄]/);
});

test.each(['👨‍👩‍👧Leo❤️', '🇪🇸👍🏽1️⃣田中', 'مرحبا שלום', '﷽﷽'])(
  'the name %s moves nothing else',
  async (name) => {
    const table = await host('chinchon --seed a --players cpu:easy');
    const phone = await phoneAt(table.address);
    await phone.join(name);
    table.process.write('\r');
    await phone.until('Loose points');
    const gap = () =>
      phone.page.locator('.drawing > div', { hasText: 'Loose points' }).evaluate((row) => {
        const range = document.createRange();
        range.selectNodeContents([...row.children].findLast((span) => span.textContent.trim()));
        return Math.abs(row.getBoundingClientRect().right - range.getBoundingClientRect().right);
      });
    await soon(gap).toBeLessThan(1);
  },
);

test.each([
  ['Chinchón Seven', 'Spanish', 'Your turn'],
  ['Chinchón Seven', 'Original', 'Your turn'],
  ['Dice pad', 'Yatzy', 'Tap each die'],
  ['Chinchón pad', 'Original', 'Hand 1'],
])('axe-core finds nothing at %s, by the %s rules', async (game, rules, sign) => {
  const table = await host('dice');
  const ana = await seatPhone(table.address, 'Ana');
  await lead(table);
  await seatPhone(table.address, 'Bo');
  for (const name of ['Change the game', game, rules, 'Use these rules', 'Start'])
    await ana.tap(name);
  await ana.until(sign);
  expect([...(await fitFaults(ana)), ...(await axeFaults(ana))]).toEqual([]);
});
