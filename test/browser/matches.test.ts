// Whole matches of Chinchón, between the host's keyboard and two phones.

import { expect, test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { host, run, start } from '../support/program.ts';
import {
  ANY_CARD,
  byTaps,
  CUT,
  cardName,
  cardsOn,
  DISCARD,
  HINT,
  isDue,
  PILE,
  READY,
  STOCK,
  TAKE,
  usualMove,
} from './cards.ts';
import { fitFaults } from './faults.ts';
import { doubleTap, isBack, relayTo, savedBy, seatPhone, soon } from './phones.ts';

async function followTheHint(table, { phase }) {
  const footer = phase.name === 'take' ? /Enter take/ : /Enter (discard|answer)|C cut/;
  await table.until(() => footer.test(table.screen) && table.screen.includes('H hint'));
  await table.type('h', 'A apply');
  table.process.write('a');
}

/**
 * Ana has the keyboard, and Bo and Cy have phones. `move` makes a phone's move, and returns it if it
 * chose one. Each screen hears of a move in its own time, so only the save can say what comes next.
 */
async function playMatch(game, { move, goOn }) {
  const saved = () => savedBy(game.table);
  game.table.process.write('\r');
  await game.table.until('Hand');
  while (saved().state.phase.name !== 'over') {
    const { state, record } = saved();
    const phones = [undefined, game.bo, game.cy];
    let made;
    if (state.phase.name === 'showdown') {
      if (state.hands[0].length > 0) {
        await game.table.until('Enter next hand');
        game.table.process.write('\r');
      }
      for (const seat of [1, 2]) if (state.hands[seat].length > 0) await goOn(phones[seat]);
    } else if (state.seat === 0) await followTheHint(game.table, state);
    else made = await move(phones[state.seat], state);
    await soon(() => saved().record.moves).toHaveLength(record.moves.length + 1);
    if (made) expect(saved().record.moves.at(-1)).toBe(CHINCHON.formatMove(made));
  }
  await Promise.all([game.table, game.bo, game.cy].map((screen) => screen.until(/wins!|¡Gana/)));
  expect(run('stats --json', { home: game.table.home }).json.games).toMatchObject([
    { finished: true },
  ]);
  return saved().record.moves;
}

async function threeAt(args, bos, cys) {
  const table = await host(`chinchon --players Ana --limit 30 ${args}`);
  const relay = await relayTo(table.address);
  const bo = await seatPhone(relay.address, 'Bo', bos);
  return { table, relay, bo, cy: await seatPhone(table.address, 'Cy', cys) };
}

test('by drags, under the original rules, through a reload, a blip and a killed host', async () => {
  const game = await threeAt(
    '--rules original --seed 4',
    { viewport: PHONES.small },
    { viewport: PHONES.turned },
  );
  const { bo, cy, relay } = game;
  const lost = (phone) => phone.until('Your seat is kept');
  const mishaps = [
    () => bo.page.reload(),
    async () => {
      relay.cut();
      await lost(bo);
      relay.mend();
    },
    async () => {
      await game.table.close();
      await Promise.all([bo, cy].map(lost));
      game.table = await start('host resume --no-animation', 'Hand', { home: game.table.home });
    },
  ];

  /** The order that a drag has made, and the card that is chosen, outlast the mishap. */
  async function survive(mishap, card) {
    const [first, ...rest] = await cardsOn(bo);
    await bo.drag(first, rest[2]);
    const order = rest.toSpliced(3, 0, first);
    await soon(() => savedBy(game.table).record.orders?.[1]).toHaveLength(8);
    await bo.tap(card);
    await mishap();
    await Promise.all([bo, cy].map(isBack));
    await bo.offers(`Discard ${card}`);
    expect(await cardsOn(bo)).toEqual(order);
  }

  async function move(phone, match) {
    const made = usualMove(match);
    await isDue(phone, match);
    expect(await fitFaults(phone)).toEqual([]);
    const card = 'card' in made && cardName(match, made.card);
    if (card && phone === bo && mishaps.length > 0) await survive(mishaps.shift(), card);
    if (made.type === 'take') await phone.drag(made.from === 'stock' ? STOCK : PILE, ANY_CARD);
    else if (made.type === 'discard') await phone.drag(card, PILE);
    else await byTaps(phone, match, made);
    return made;
  }

  const moves = await playMatch(game, { move, goOn: (phone) => phone.tap(READY) });
  expect([mishaps, moves]).toEqual([[], expect.arrayContaining(['stock', 'pile', 'deal'])]);
}, 300_000);

test('by taps, under the Argentine rules, with every button tapped twice', async () => {
  const game = await threeAt(
    '--rules argentine --seed 0',
    { viewport: PHONES.small, locale: 'es' },
    {},
  );
  const firstPlaces = new Map();
  let taps = 0;
  const twice = (phone, name) => {
    const before = savedBy(game.table).record.moves.length;
    const isDone = async () => name === READY || savedBy(game.table).record.moves.length > before;
    return doubleTap(phone, name, 100 * (1 + (taps++ % 6)), () => soon(isDone).toBe(true));
  };

  async function move(phone, match) {
    const made = usualMove(match);
    await byTaps(phone, match, made, async (name) => {
      await phone.offers(name);
      expect(await fitFaults(phone)).toEqual([]);
      if (made.type !== 'reEntry') {
        const places = await Promise.all(
          [HINT, CUT, TAKE, DISCARD].map((each) => phone.control(each).boundingBox()),
        );
        expect(places).toEqual(firstPlaces.get(phone) ?? places);
        firstPlaces.set(phone, places);
      }
      await twice(phone, name);
    });
    return made;
  }

  const moves = await playMatch(game, { move, goOn: (phone) => twice(phone, READY) });
  expect(moves).toEqual(expect.arrayContaining(['pile', 're-enter', 'deal']));
}, 300_000);

test('by roles and names alone, as a screen reader would, doing what each hint says', async () => {
  const game = await threeAt('--rules argentine --seed 2', {}, {});
  const heard = [];
  const usable = ({ page }, name) => page.getByRole('button', { name, disabled: false }).first();
  const press = (phone, name) => usable(phone, name).dispatchEvent('click');
  const read = ({ page }) => page.getByRole('main').ariaSnapshot();

  async function move(phone) {
    const ask = usable(phone, /^(Hint|Come back in)$/);
    await ask.waitFor();
    if ((await read(phone)).includes('come back in with'))
      return void (await press(phone, 'Come back in'));
    await press(phone, /^Hint$/);
    await usable(phone, 'Hint more').waitFor();
    const hint =
      /(Take from the stock|Take the .*? from the pile|Discard the (.*?)( and cut)?)[.:]/;
    const [, order, card, cuts] = hint.exec(await read(phone));
    await press(phone, card ? new RegExp(`^${card}$`) : order.endsWith('stock') ? STOCK : PILE);
    await press(phone, card ? `${cuts ? 'Cut' : 'Discard'} ${card}` : TAKE);
  }

  async function goOn(phone) {
    await usable(phone, READY).waitFor();
    heard.push(await read(phone));
    await press(phone, READY);
  }

  expect(await playMatch(game, { move, goOn })).toContain('re-enter');
  expect(heard.join()).toMatch(/img "run: \w+ of \w+, /);
  expect(heard.join()).toMatch(/Laid off the .* on (\w+’s|your) (run|set)\./);
}, 300_000);
