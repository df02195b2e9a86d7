// Every screen of the page, as an eye, a finger and axe-core find it.

import { test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { boxName } from '../../src/games/dice/words/boxes.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { wordsIn } from '../../src/words/words.ts';
import { host } from '../support/program.ts';
import { checker } from './faults.ts';
import { doubleTap, lead, phoneAt, roll, seatPhone, write } from './phones.ts';

test.each([
  ['en', 'turned'],
  ['es', 'small'],
  ...(process.env.SCREENSHOTS ? [['en', 'small']] : []),
])(
  'an evening in %s on a %s phone, with double taps',
  async (lang, size) => {
    const text = wordsIn(lang);
    const [words, hosting] = [pageWords(text), hostingWords(text)];
    const options = { locale: lang, viewport: PHONES[size] };
    const check = checker(`${lang}-${size}`);
    const table = await host('dice --rules generala --double off --seed a');
    const ana = await phoneAt(new URL('/', table.address).href, options);
    let taps = 0;
    /** Taps twice, and checks the screen that has the `sign`. */
    async function visit(name, sign, screen) {
      await doubleTap(ana, name, 100 * (1 + (taps++ % 6)), () => ana.until(sign));
      await ana.until(sign);
      if (screen) await check(ana, screen);
    }
    const close = () => doubleTap(ana, words.close, 600);

    await ana.until(words.entrance.askForCode);
    await check(ana, 'code');
    await ana.page.getByRole('textbox').fill(table.address.slice(-11).toLowerCase());
    await ana.tap(words.entrance.submit.join);
    await ana.until(words.entrance.askForName);
    await ana.page.getByRole('textbox').fill('CPU');
    await visit(words.entrance.submit.join, hosting.nameForm.refusals.computer('CPU'), 'name');
    await ana.page.getByRole('textbox').fill('Ana María Luz');
    await visit(words.entrance.submit.join, words.lobby.waitingFor(), 'lobby');
    await lead(table);
    const old = await seatPhone(table.address, 'Abuela Carmen');
    await visit(hosting.keys.addComputer[1], 'CPU normal', 'leader');
    await visit('CPU normal', words.lobby.level, 'computer');
    await doubleTap(ana, words.actions.remove, 300, () => ana.until(words.lobby.openSeats(4)));
    for (const [name, sign, screen] of [
      [words.lobby.invite, words.lobby.aboutInviting, 'invitation'],
      [hosting.keys.share[1], words.entrance.aboutSharing, 'share'],
      [words.lobby.rules, words.menu.rules, 'rules'],
    ]) {
      await visit(name, sign, screen);
      await close();
    }
    await visit(words.lobby.change, hosting.gameList.title, 'games');
    await visit('Generala', words.lobby.useRules, 'options');
    await doubleTap(ana, words.lobby.useRules, 500);

    await visit(words.lobby.start, words.guide.start, 'table');
    await roll(ana);
    await ana.tap(/^(Die|Dado) 2/);
    await visit(words.game.hint, /Keep \d|Fija \d/, 'hint');
    await visit(words.game.hint, text.common.otherMoves, 'other-moves');
    await close();
    await visit(words.menu.title, words.menu.settings, 'menu');
    await visit(words.menu.settings, words.sound[1], 'settings');
    await ana.tap('Tutor');
    await close();
    await write(ana, 'Generala');
    await ana.until(/better to|Era mejor/);
    await check(ana, 'tutor');

    await old.page.close();
    await ana.until(words.game.absent.away);
    await check(ana, 'away');
    const abuela = await phoneAt(table.address, options);
    await abuela.tap('Abuela Carmen');
    await abuela.until(hosting.guest.asked('Abuela Carmen'));
    await check(abuela, 'asked');
    await visit(words.game.aboutSeat, words.actions.standIn, 'person');
    await close();
    await ana.offers(words.lobby.agree);
    await check(ana, 'request');
    await doubleTap(ana, words.lobby.agree, 200, () => abuela.until(words.yourTurn));

    const boxes = boxesIn('generala_double-off').map((box) => `${boxName(text, 'generala', box)}:`);
    for (const [round, box] of boxes.entries())
      for (const phone of round < boxes.length - 1 ? [abuela, ana] : [abuela]) {
        await roll(phone);
        await write(phone, box);
      }
    await ana.offers(words.game.rematch);
    await check(ana, 'result');
    await visit('Abuela Carmen', /Abuela Carmen(’s card)?: \d/, 'card');
    await close();
    await visit(words.game.review, /mistakes|errores/, 'review');
    await visit(/^(Round|Ronda) \d/, text.review.retry, 'mistake');
    await visit(text.review.retry, words.review.findIt, 'trying');
    await visit(words.back, words.review.mistakes);
    await ana.page.goBack();
    await visit(hosting.lobby.title, words.lobby.change, 'tally');
    await visit(words.lobby.toResult, words.game.rematch);
    await visit(words.game.rematch, text.common.turnOf('Abuela Carmen'), 'waiting');
    await visit(words.menu.title, words.menu.settings);
    await visit(words.menu.leave, words.menu.aboutLeaving, 'leaving');
    await doubleTap(ana, words.menu.confirmLeave, 400, () => ana.until(words.entrance.left));
    await check(ana, 'left');
    await table.close();
    await abuela.until(words.trouble.lost);
    await check(abuela, 'lost');
  },
  300_000,
);

test('six long names with their chances fit the smallest phone either way up, and a laptop, at the longest card', async () => {
  const table = await host('dice --rules yatzy --seed a');
  const phone = await seatPhone(table.address, 'Ana', { locale: 'es', viewport: PHONES.small });
  await lead(table);
  for (const name of ['Abuela Carmen', 'WWWWWWWWWWWWWW', '👨‍👩‍👧Leo❤️']) {
    await phone.tap('Compartir');
    await phone.page.getByRole('textbox').fill(name);
    await phone.tap(/^Añadir$/);
    await phone.offers(name);
  }
  for (const name of ['مرحبا שלום', '田中さん']) await seatPhone(table.address, name);
  await phone.tap('Empezar');
  await roll(phone);
  await write(phone, 'Escalera pequeña');
  await phone.until('Te toca, Abuela Carmen');
  await roll(phone);
  await phone.until('%');
  await phone.tap('Escalera pequeña');
  const check = checker('es-six');
  for (const [width, height] of [
    [360, 560],
    [560, 360],
    [844, 390],
    [1280, 640],
  ]) {
    await phone.page.setViewportSize({ width, height });
    await check(phone, String(width));
  }
});
