import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EVENT_CLOCK } from '../../scripts/phone.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { host, start } from '../support/program.ts';
import { firefox, webKit } from './engines.ts';
import { FIND_FAULTS } from './faults.ts';
import { savedBy, soon } from './phones.ts';

/** In the page: the middle of the first control that can be used, and whose name starts so. */
function placeOf(name) {
  const control = [
    ...document.querySelectorAll('button:not([aria-disabled=true]), input:enabled'),
  ].find((each) => new RegExp(`^${name}`).test(each.ariaLabel ?? each.textContent));
  const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
  return control && [x + width / 2, y + height / 2];
}

test.each([
  ['WebKit', webKit, true],
  ['Firefox', firefox, false],
])('a whole game of Yatzy in %s, through a killed host', async (engine, open, isSecure) => {
  const table = await host('dice --rules yatzy --seed a');
  const browser = await open(table.address);
  const text = () => browser.evaluate('document.body.innerText');
  async function click(name) {
    const place = () => browser.evaluate(`(${placeOf})(${JSON.stringify(name)})`);
    await soon(place).toBeTruthy();
    await browser.click(...(await place()));
  }
  await soon(text).toContain('Your name');
  await browser.type('Ana');
  await click('Join');
  await table.until('Ana');
  await browser.evaluate(`(() => ${EVENT_CLOCK})()`);
  table.process.write('\r');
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
      expect(await browser.evaluate(FIND_FAULTS)).toEqual([]);
      const { SCREENSHOTS } = process.env;
      if (SCREENSHOTS)
        writeFileSync(`${SCREENSHOTS}/${engine}.png`, await browser.screenshot(), 'base64');
    }
    await click('Write');
  }
  await soon(text).toMatch(/Ana (wins|loses)/);
  expect(await browser.evaluate('isSecureContext')).toBe(isSecure);
  expect(savedBy(table).record.moves).toEqual(
    boxes.flatMap((box) => ['roll', 'freeze 3', 'roll', `write ${box}`]),
  );
});
