import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EVENT_CLOCK } from '../../scripts/phone.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { capitalized } from '../../src/words/format.ts';
import { host, start } from '../support/program.ts';
import { cardName, usualMove } from './cards.ts';
import { firefox, webKit } from './engines.ts';
import { FIND_FAULTS } from './faults.ts';
import { savedBy, soon } from './phones.ts';

/** In the page: the middle of the first control that can be used, and whose name starts so. */
function placeOf(name) {
  const control = [
    ...document.querySelectorAll('button:not([aria-disabled=true]), input:enabled, .pile'),
  ].find((each) => new RegExp(`^${name}`).test(each.ariaLabel ?? each.textContent));
  const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
  return control && [x + 0.4 * width, y + height / 2];
}

const ENGINES = [
  ['WebKit', webKit, true],
  ['Firefox', firefox, false],
];

/** Ana joins in the browser, and the game begins. */
async function seatIn(open, table) {
  const browser = await open(table.address);
  const text = () => browser.evaluate('document.body.innerText');
  async function find(name) {
    const place = () => browser.evaluate(`(${placeOf})(${JSON.stringify(name)})`);
    await soon(place).toBeTruthy();
    return place();
  }
  const click = async (name) => browser.press(await find(name));
  await soon(text).toContain('Your name');
  await browser.type('Ana');
  await click('Join');
  await table.until('Ana');
  await browser.evaluate(`(() => ${EVENT_CLOCK})()`);
  table.process.write('\r');
  return { browser, text, find, click };
}

async function check(browser, name) {
  expect(await browser.evaluate(FIND_FAULTS)).toEqual([]);
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS)
    writeFileSync(`${SCREENSHOTS}/${name}.png`, await browser.screenshot(), 'base64');
}

test.each(ENGINES)(
  'a whole game of Yatzy in %s, through a killed host',
  async (engine, open, isSecure) => {
    const table = await host('dice --rules yatzy --seed a');
    const { browser, text, click } = await seatIn(open, table);
    const boxes = boxesIn('yatzy');
    for (const round of boxes.keys()) {
      await click('Roll');
      await click('Die 3');
      await click('Roll');
      await click('.*: open, would');
      if (round === 7) {
        await table.close();
        await soon(text).toContain('Your seat is kept');
        await start('host resume', 'Round', { home: table.home });
        await soon(text).not.toContain('Your seat is kept');
        await click('Hint');
        await soon(text).toContain('more');
        await check(browser, engine);
      }
      await click('Write');
    }
    await soon(text).toMatch(/Ana (wins|loses)/);
    expect(await browser.evaluate('isSecureContext')).toBe(isSecure);
    expect(savedBy(table).record.moves).toEqual(
      boxes.flatMap((box) => ['roll', 'freeze 3', 'roll', `write ${box}`]),
    );
  },
);

test.each(ENGINES)('a whole match of Chinchón in %s, by drags', async (engine, open) => {
  const table = await host('chinchon --rules argentine --limit 10 --players cpu:easy --seed a');
  const { browser, text, find, click } = await seatIn(open, table);
  await table.until('Hand');
  const isStill = () => browser.evaluate('document.getAnimations().length === 0');
  async function drag(name, onto) {
    await soon(isStill).toBe(true);
    const [from, to] = [await find(name), await find(onto)];
    await browser.press(from, [from[0], (from[1] + to[1]) / 2], to);
  }
  while (savedBy(table).state.phase.name !== 'over') {
    const { state, record } = savedBy(table);
    const move = CHINCHON.seatToMove(state) === 1 && usualMove(state);
    if (state.phase.name === 'showdown') await click('Ready');
    else if (!move) await soon(text).toMatch(/Your turn|cuts?!/);
    else if (move.type === 'take')
      await drag(`.*${capitalized(move.from)}`, '(\\d|ace|jack|knight|king) of');
    else if (move.type === 'cut') await click('Cut');
    else {
      await find('Hint');
      await soon(text).toMatch(/Discard\.|cut/);
      await soon(isStill).toBe(true);
      if (record.moves.length < 5) await check(browser, `${engine}-cards`);
      await drag(cardName(state, move.card), '.*Pile');
    }
    await soon(() => savedBy(table).record.moves.length).toBeGreaterThan(record.moves.length);
  }
  await soon(text).toContain('wins!');
  await check(browser, `${engine}-showdown`);
});
