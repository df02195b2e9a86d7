// Remakes `docs/pictures` by playing the built game, in a pseudo-terminal and in Chromium.
import { writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { homeWith, playedByPeople } from '../bench/speed/measure.ts';
import { LANGUAGES, type Language } from '../src/core/language.ts';
import { range, sum } from '../src/core/lists.ts';
import type { GameRecord } from '../src/core/record.ts';
import { CHINCHON } from '../src/games/chinchon/game.ts';
import { RULE_SETS } from '../src/games/chinchon/rules/options.ts';
import { DICE } from '../src/games/dice/game.ts';
import { pageWords } from '../src/page/words/words.ts';
import { launchChromium, Phone } from './phone.ts';
import { drawScreen, framed } from './picture.ts';
import { Pty } from './pty.ts';

/** Keys to type, what they lead to, and for how many seconds that is shown. */
type Scene = [keys: string, shown: string | RegExp, seconds: number];

const FAMILY = ['Ana', 'Luis', 'Begoña', 'Marta'];
const dice = playedByPeople(DICE, FAMILY, { rules: 'official' }, '29');
const cards = playedByPeople(CHINCHON, FAMILY.slice(0, 3), RULE_SETS.spanish, '3');

const stoppedAt = (record: GameRecord, move: number): GameRecord => ({
  ...record,
  moves: record.moves.slice(0, move),
});
// With this seed, the Yahtzee takes a roll, a freeze and another roll.
const beforeAYahtzee = stoppedAt(dice, dice.moves.indexOf('write yahtzee') - 3);
const beforeACut = stoppedAt(cards, cards.moves.findIndex((move) => move.startsWith('cut')) - 1);

async function film(
  args: string[],
  saved: GameRecord,
  scenes: Scene[],
): Promise<{ drawing: string; seconds: number }[]> {
  const home = homeWith({ 'games/game.json': JSON.stringify(saved) });
  const pty = new Pty([...args, '--no-animation'], { home });
  const frames = [];
  for (const [keys, shown, seconds] of scenes) {
    await pty.type(keys, shown);
    // For the chances of winning to catch up.
    await pause(1000);
    frames.push({ drawing: drawScreen(pty.terminal), seconds });
  }
  await pty.close();
  return frames;
}

const frames = [
  ...(await film(['resume'], beforeAYahtzee, [
    ['l', '2 rolls left', 1.5],
    ['h', 'A apply', 3.5],
    ['a', 'Y A H T Z E E', 2.5],
  ])),
  ...(await film(['resume'], beforeACut, [
    ['', 'Pass the keyboard', 1.5],
    ['\r', 'M stock', 2],
    ['p', 'C cut', 3],
    ['c', 'Ana cuts', 4],
  ])),
  ...(await film([], dice, [
    ['', 'How to play', 2],
    ['\x1b[A\x1b[A\r\ra', 'The dice were', 4],
  ])),
];
const length = sum(frames.map(({ seconds }) => seconds));
const groups = frames.map(({ drawing, seconds }, place) => {
  const from = sum(frames.slice(0, place).map((frame) => frame.seconds));
  const times = [0, from, from + seconds].map((time) => (time / length).toFixed(4)).join(';');
  const animation = `<animate attributeName="display" values="none;inline;none" keyTimes="${times}" calcMode="discrete" dur="${length}s" repeatCount="indefinite"/>`;
  // A viewer that can't animate shows the first hint.
  return `<g display="${place === 1 ? 'inline' : 'none'}">${animation}\n${drawing}\n</g>`;
});
const SIZE = { cols: 80, rows: 24 };
writeFileSync('docs/pictures/recording.svg', framed(SIZE, groups.join('\n')));

/** Writes the last of some scenes as a picture of its own. */
async function still(
  name: string,
  args: string,
  saved: GameRecord,
  ...scenes: Scene[]
): Promise<void> {
  const filmed = await film(args.split(' '), saved, scenes);
  writeFileSync(`docs/pictures/${name}.svg`, framed(SIZE, filmed[filmed.length - 1].drawing));
}

for (const lang of LANGUAGES) {
  const hint = /A (apply|aplicar)/;
  await still(`menu-${lang}`, `--lang ${lang}`, beforeACut, ['', /Q (quit|salir)/, 0]);
  await still(`dice-${lang}`, `resume --lang ${lang}`, beforeAYahtzee, ['lh', hint, 0]);
  await still(`chinchon-${lang}`, `resume --lang ${lang}`, beforeACut, ['\rh', hint, 0]);
}
await still('review', '--lang en', dice, ['\x1b[A\x1b[A\r\ra', 'The dice were', 0]);
await still('lesson', 'learn dice --players Ana', dice, ['\r', 'An example', 0]);
await still('pad', 'pad dice --players Ana,Luis', dice, ['33355\r\r24456\r', 'Enter write', 0]);
await still(
  'editor',
  'dice',
  dice,
  ['\r', 'Make your own', 0],
  [`${'\x1b[B'.repeat(4)}\r`, 'Add a box', 0],
);

const chromium = await launchChromium();

/** The host's screen, and beside it the phones as they are now. */
async function photograph(name: string, host: Pty, phones: readonly Phone[]): Promise<void> {
  await pause(2000);
  const shots = await Promise.all(phones.map(({ page }) => page.screenshot()));
  const style =
    'width: 250px; padding: 16px 5px; border: 5px solid #555; border-radius: 30px; background: #111';
  const page = await chromium.newPage({ viewport: { width: 1800, height: 600 } });
  await page.setContent(`<main style="display: inline-flex; align-items: center; gap: 16px">
    ${framed(SIZE, drawScreen(host.terminal))}
    ${shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}" style="${style}">`).join('')}
  </main>`);
  await page
    .locator('main')
    .screenshot({ path: `docs/pictures/${name}.png`, omitBackground: true });
  await page.close();
}

/** Opens a table, and opens its page on three phones. The third has yet to give its name. */
async function hostFor(args: string, lang: Language): Promise<[Pty, Phone[]]> {
  const host = new Pty(`host ${args} --lang ${lang} --listen 127.0.0.1:0`.split(' '));
  await host.until(/Q (quit|salir)/);
  const [address] = /http:\S+/.exec(host.screen) ?? [''];
  const options = { ...Phone.context(), locale: lang, deviceScaleFactor: 2 };
  const open = async (): Promise<Phone> => Phone.open(await chromium.newContext(options), address);
  const phones = [await open(), await open(), await open()];
  for (const [seat, phone] of phones.slice(0, 2).entries()) await phone.join(FAMILY[seat]);
  return [host, phones];
}

async function start(host: Pty, phones: readonly Phone[]): Promise<void> {
  await phones[2].join(FAMILY[2]);
  await phones[2].page.emulateMedia({ colorScheme: 'dark' });
  host.process.write('\r');
}

async function chooseTheHint(phone: Phone, lang: Language): Promise<void> {
  const { hint, more, follow } = pageWords({ lang }).game;
  for (const button of [hint, `${hint} ${more}`, follow]) await phone.tap(button);
}

async function diceEvening(lang: Language): Promise<void> {
  const [roll, write] = [/^(Roll|Lanzar)/, /^(Write|Anotar)/];
  const [host, phones] = await hostFor('dice --rules official --seed 3', lang);
  await photograph(`lobby-${lang}`, host, [phones[2], phones[0]]);
  await start(host, phones);
  for (const phone of range(5).flatMap(() => phones)) {
    do {
      await phone.tap(roll);
      await chooseTheHint(phone, lang);
    } while (!(await phone.control(write).isEnabled()));
    await phone.tap(write);
  }
  await phones[0].tap(roll);
  await chooseTheHint(phones[0], lang);
  await phones[1].tap(pageWords({ lang }).you);
  await photograph(`dice-evening-${lang}`, host, phones);
  await host.close();
}

async function chinchonEvening(lang: Language): Promise<void> {
  const [host, phones] = await hostFor('chinchon --rules spanish --seed 3', lang);
  await start(host, phones);
  for (const phone of [...phones, ...phones]) {
    for (const move of [/^(Take|Robar)/, /^(Discard|Tirar)/]) {
      await chooseTheHint(phone, lang);
      await phone.tap(move);
    }
  }
  await phones[0].tap(pageWords({ lang }).game.hint);
  await photograph(`chinchon-evening-${lang}`, host, phones);
  await host.close();
}

for (const lang of LANGUAGES) {
  await diceEvening(lang);
  await chinchonEvening(lang);
}
await chromium.close();
