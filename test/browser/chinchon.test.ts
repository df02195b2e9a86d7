// Chinchón on the page, a piece at a time. `matches.test.ts` has whole matches.

import { expect, test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { bestCleanCut } from '../../src/games/chinchon/rules/view.ts';
import { cutGoesOver } from '../../src/games/chinchon/table/hand.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { wordsIn } from '../../src/words/words.ts';
import { host } from '../support/program.ts';
import {
  ANY_CARD,
  byTaps,
  cardName,
  cardsOn,
  HINT,
  isCut,
  isDue,
  PILE,
  playUntil,
  READY,
  STOCK,
  TAKE,
} from './cards.ts';
import { checker, fitFaults } from './faults.ts';
import {
  doubleTap,
  LAPTOP,
  phoneAt,
  relayTo,
  savedBy,
  seatPhone,
  soon,
  startFromList,
  translate,
} from './phones.ts';

/** Ana has a phone and the first turn, against Bo's. */
async function match(args = '--seed a', options = {}) {
  const table = await host(`chinchon ${args}`);
  const ana = await seatPhone(table.address, 'Ana', options);
  const bo = await seatPhone(table.address, 'Bo');
  table.process.write('\r');
  await ana.offers(STOCK);
  return { table, ana, bo, moves: () => savedBy(table).record.moves };
}

const viewOf = (state) => CHINCHON.view(state, state.seat);

test('a card is moved in someone else’s turn, its melds are marked where they lie, and Sort puts it back', async () => {
  const { table, ana, bo, moves } = await match('--rules argentine --seed a');
  await playUntil(table, [ana, bo], ({ seat }) => seat === 1);
  await ana.until("Bo's turn");
  const sorted = await cardsOn(ana);
  const marks = () => ana.page.locator('.melds span:not(.unseen)').allTextContents();
  const [set, loose] = await marks();
  expect([set, loose]).toEqual(['Set', expect.stringMatching(/^Loose: \d+ pts$/)]);
  await ana.drag(sorted[0], sorted[6]);
  await soon(() => cardsOn(ana)).toEqual([...sorted.slice(1), sorted[0]]);
  expect(await marks()).toEqual(['Set', loose, 'Set']);
  await ana.drag(sorted[3], PILE);
  await ana.tap('Sort');
  expect([await cardsOn(ana), moves().length]).toEqual([sorted, 2]);
});

test('a card that is let go short of its place, or whose drag is broken off, makes no move', async () => {
  const { ana, moves } = await match();
  await ana.drag(STOCK, 'Undo');
  await ana.tap(TAKE);
  await ana.until('Drag a card to the pile');
  const [card] = await cardsOn(ana);
  await ana.drag(card, STOCK);
  const moveTo = await ana.touch(await ana.placeOf(card));
  await moveTo(await ana.placeOf(PILE));
  await ana.page.locator('[data-over-pile=true]').waitFor();
  await ana.session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await ana.tap(HINT);
  await ana.offers('Hint more');
  expect([moves(), await ana.page.locator('[data-dragged]').count()]).toEqual([['stock'], 0]);
});

test('cards travel to and from a rival, who shows what they took and threw', async () => {
  const { table, ana, bo } = await match('--seed a', { reducedMotion: 'no-preference' });
  await playUntil(table, [ana, bo], ({ seat }) => seat === 1);
  await ana.page.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.travelled = [];
    Element.prototype.animate = function (...parts) {
      travelled.push(this.closest('.rivals, .pile, .hand').className);
      return animate.apply(this, parts);
    };
  });
  const { state } = savedBy(table);
  const [taken, thrown] = [state.pile.at(-1), state.hands[1][0]];
  await byTaps(bo, state, { type: 'take', from: 'pile' });
  await ana.until(`Bo took the ${cardName(state, taken)} from the pile…`);
  await byTaps(bo, { ...state, phase: { name: 'discard' } }, { type: 'discard', card: thrown });
  await ana.tap(STOCK);
  expect(await ana.page.locator('.rivals .chip').count()).toBe(2);
  await ana.tap(TAKE);
  await soon(() => ana.page.evaluate('travelled')).toEqual(['rivals', 'heap pile', 'hand']);
  await ana.tap('Turns');
  await ana.until(`from the pile and threw the ${cardName(state, thrown)}.`);
});

test('Cut is lit only when it is allowed, and one that goes over the limit is asked about', async () => {
  const { table, ana, bo, moves } = await match('--seed 123 --limit 1');
  const phones = [ana, bo];
  await playUntil(table, phones, ({ phase }) => phase.name === 'discard');
  await ana.until('Drag a card to the pile');
  expect(await ana.control('Cut').isDisabled()).toBe(true);
  await playUntil(table, phones, (state) => viewOf(state).cuts.length > 0);
  const { state } = savedBy(table);
  const [{ card }] = viewOf(state).cuts;
  expect(cutGoesOver(viewOf(state), card)).toBe(true);
  const phone = phones[state.seat];
  await doubleTap(phone, `Cut ${cardName(state, card)}`, 300, () =>
    phone.until('Cut, and go over?'),
  );
  expect(moves().at(-1)).not.toMatch(/^cut/);
  await phone.tap('Cut anyway');
  await phone.until('You cut!');
});

test('a drag that would pass up a cut for −10 is asked about', async () => {
  const { table, ana, bo, moves } = await match('--seed 1143');
  await playUntil(table, [ana, bo], (state) => bestCleanCut(viewOf(state)));
  const { state, record } = savedBy(table);
  const phone = [ana, bo][state.seat];
  await isDue(phone, state);
  await phone.drag(cardName(state, bestCleanCut(viewOf(state)).card), PILE);
  await phone.until(/Pass up a cut\?.*\(−10\)/);
  expect(moves()).toEqual(record.moves);
  await phone.tap('Cut');
  await phone.until('All seven melded: −10.');
});

test('the drag of a card that cuts asks whether to cut, and may still only discard it', async () => {
  const { table, ana, bo, moves } = await match('--rules argentine --seed a');
  await playUntil(table, [ana, bo], (state) => viewOf(state).cuts.length > 0);
  const { state } = savedBy(table);
  const phone = [ana, bo][state.seat];
  const [{ card, score }] = viewOf(state).cuts;
  expect(score).toBeGreaterThan(0);
  await isDue(phone, state);
  await phone.drag(cardName(state, card), PILE);
  await phone.tap('Discard anyway');
  await soon(() => moves().at(-1)).toBe(CHINCHON.formatMove({ type: 'discard', card }));
});

test('on a shared phone, each hand stays behind the curtain until its player asks', async () => {
  const table = await host('chinchon --seed a');
  const phone = await seatPhone(table.address, 'Ana', { viewport: PHONES.small });
  await phone.tap('Share');
  await phone.page.getByRole('textbox').fill('Bo');
  await phone.tap(/^Add$/);
  await phone.offers('Bo');
  table.process.write('\r');
  await phone.until('Pass the phone to Ana.');
  await checker('curtain')(phone, 'closed');
  await phone.tap('Show Ana’s cards');
  await playUntil(table, [phone], ({ seat }) => seat === 1);
  await phone.offers('Undo');
  expect(await cardsOn(phone)).toEqual([]);
  await phone.tap('Show Bo’s cards');
  await phone.offers(ANY_CARD);
  expect(await phone.control('Undo').isDisabled()).toBe(true);
  await phone.page.reload();
  await phone.offers('Show Bo’s cards');
});

test('on a laptop the terminal’s keys work, and a doubled Enter discards nothing', async () => {
  const { ana, moves } = await match('--seed a', LAPTOP);
  const { keyboard } = ana.page;
  await ana.page.evaluate(() => (globalThis.eventGap = 300));
  for (const key of ['ArrowRight', 'Enter', 'Enter']) await keyboard.press(key);
  await ana.offers('Undo');
  await keyboard.press('u');
  await ana.offers(STOCK);
  await keyboard.press('m');
  await ana.until('Drag a card to the pile');
  const [first, second] = await cardsOn(ana);
  for (const key of ['1', 'Shift+ArrowRight']) await keyboard.press(key);
  expect((await cardsOn(ana)).slice(0, 2)).toEqual([second, first]);
  await keyboard.press('Enter');
  await ana.offers('Undo');
  await soon(moves).toEqual(['stock', expect.stringMatching(/^discard/)]);
  expect(await cardsOn(ana)).not.toContain(first);
});

test('a browser’s translation breaks no button', async () => {
  const { ana, bo } = await match();
  for (const name of [
    STOCK,
    TAKE,
    HINT,
    /^Hint~? more/,
    'Choose this',
    'Sort',
    'Discard',
    'Turns',
  ]) {
    await ana.offers(name);
    await translate(ana);
    await ana.tap(name);
  }
  await bo.until('Your turn');
});

test('a mistake is tried again by touch, and the page says when the player’s turn has come', async () => {
  const { table, ana, bo, moves } = await match('--rules argentine --seed a', {
    viewport: PHONES.small,
  });
  await playUntil(table, [ana, bo], ({ phase }) => phase.name === 'discard');
  const { state } = savedBy(table);
  const fromASet = state.hands[0].find((card) => cardName(state, card).startsWith('8'));
  await byTaps(ana, state, { type: 'discard', card: fromASet });
  await soon(moves).toHaveLength(2);
  await playUntil(table, [ana, bo], isCut);
  await ana.tap(READY);
  await ana.tap('Review');
  await ana.tap(/^Turn 1 .* Played: discard the 8/);
  const [, best] = /better to discard the (.*?)[.:]/.exec(
    await ana.page.locator('.coach').innerText(),
  );
  await checker('mistake')(ana, 'played');
  await ana.tap('Try again');
  await ana.until('Find the best move');
  await ana.drag(cardName(state, fromASet), PILE);
  await ana.until('There is a better move');
  await ana.tap('Try again');
  await ana.until('Find the best move');
  await ana.drag(best, PILE);
  await ana.until('Right: that is the best move');
  expect(await ana.screen()).not.toContain('Go to the game');
  await bo.tap(READY);
  await soon(() => moves().at(-1)).toBe('deal');
  await playUntil(table, [ana, bo], ({ seat }) => seat === 0);
  await ana.tap('Go to the game');
  await ana.offers(STOCK);
});

test.each([
  ['es', 'small'],
  ['en', 'turned'],
  ...(process.env.SCREENSHOTS ? [['en', 'small']] : []),
])(
  'every screen of a match of four, in %s on a %s phone',
  async (lang, size) => {
    const text = wordsIn(lang);
    const [words, { page, keys, sheet }] = [pageWords(text), chinchonWords(text)];
    const check = checker(`cards-${lang}-${size}`);
    const table = await host('chinchon --rules argentine --limit 30 --seed a');
    const phones = [];
    for (const name of ['Abuela Carmen', 'WWWWWWWWWWWWWW', '👨‍👩‍👧Leo❤️', 'مرحبا שלום'])
      phones.push(await seatPhone(table.address, name, { locale: lang, viewport: PHONES[size] }));
    const [abuela, second] = phones;
    table.process.write('\r');
    await abuela.offers(STOCK);
    async function visit(phone, name, sign, screen) {
      await doubleTap(phone, name, 300, () => phone.until(sign));
      await check(phone, screen);
      await phone.page.goBack();
    }

    await playUntil(
      table,
      phones,
      ({ turns, phase }) => turns.length === 4 && phase.name === 'discard',
    );
    await isDue(abuela, savedBy(table).state);
    await check(abuela, 'turn');
    await check(second, 'waiting');
    await abuela.tap(HINT);
    await abuela.offers(/^(Hint more|Pista más)/);
    await check(abuela, 'hint');
    await visit(abuela, HINT, /Or |O /, 'other-moves');
    await visit(abuela, new RegExp(`^${keys.log[0]}`, 'i'), /Turned up|Primera del/, 'log');
    await playUntil(table, phones, isCut);
    const { state } = savedBy(table);
    await phones[state.seat].offers(/^(Come back|Me reeng)/);
    await check(phones[state.seat], 're-entry');
    await playUntil(table, phones, ({ phase }) => phase.name !== 'reEntry');
    await abuela.tap(READY);
    await check(abuela, 'showdown');
    await visit(abuela, sheet.title, sheet.title, 'sheet');
    await visit(abuela, words.game.review, /mistake|error/, 'review');
    for (const phone of phones.slice(1)) await phone.tap(page.showdown.ready);
    await abuela.page.setViewportSize({ width: 560, height: 360 });
    await playUntil(table, phones, ({ phase }) => phase.name !== 'showdown');
    await abuela.offers(ANY_CARD);
    expect(await fitFaults(abuela)).toEqual([]);
  },
  300_000,
);

test('a match that is over shows its last hand, then its result and its review', async () => {
  const { table, ana, bo } = await match('--seed a --limit 5', { viewport: PHONES.small });
  const check = checker('match');
  await playUntil(table, [ana, bo], isCut);
  await ana.until('wins!');
  await check(ana, 'last-hand');
  await doubleTap(ana, READY, 300, () => ana.offers('See the last hand'));
  await check(ana, 'result');
  await ana.tap('Review');
  await ana.until(/Luck|luck/);
  await check(ana, 'review');
  for (const name of [/^Hand 1 /, 'Back', 'Close']) await ana.tap(name);
  await ana.offers('See the last hand');
});

test('a sheet of one game is closed for a phone that comes back to the end of another', async () => {
  const table = await host('chinchon --seed a');
  const relay = await relayTo(table.address);
  const ana = await seatPhone(relay.address, 'Ana');
  const bo = await seatPhone(table.address, 'Bo');
  await seatPhone(table.address, 'Cy');
  await table.type('\x1b[Bl', 'leads');
  await bo.tap('Start');
  await ana.tap('Turns');
  relay.cut();
  await table.until('away');
  await bo.page.keyboard.press('Escape');
  await startFromList(bo, 'Chinchón pad');
  for (const name of ['Write', 'Chinchón', 'Write chinchón']) await bo.tap(name);
  await bo.until('wins!');
  relay.mend();
  await ana.until('wins!');
  expect(await ana.page.locator('dialog').count()).toBe(0);
});

test('a phone that lost the network as it fetched the cards gets them by itself', async () => {
  const table = await host('chinchon --seed a');
  const ana = await phoneAt(table.address);
  await ana.until('Chinchón');
  await ana.page.route('**/*.js', (route) => route.abort(), { times: 1 });
  const failed = ana.page.waitForEvent('requestfailed');
  const reloaded = ana.page.waitForEvent('load');
  await ana.join('Ana');
  await Promise.all([failed, reloaded]);
  // She is away while the page reloads, and nobody who is away is dealt in.
  await ana.until('At the table');
  await seatPhone(table.address, 'Bo');
  table.process.write('\r');
  await ana.offers(STOCK);
});

test('the rules that a page shows name no key', async () => {
  const { ana } = await match('--rules spanish');
  for (const name of ['Menu', 'Rules of this table']) await ana.tap(name);
  await ana.until('Cut lights up');
  expect(await ana.screen()).not.toMatch(/\b([Pp]ress|Enter|Space|[HMPUC] )\b/);
});
