// Plays both games in a real pseudo-terminal, and writes the READMEs' pictures from its screen.
import { writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { homeWith, playedByPeople } from '../bench/speed/measure.ts';
import { range, sum } from '../src/core/lists.ts';
import type { GameRecord } from '../src/core/record.ts';
import { CHINCHON } from '../src/games/chinchon/game.ts';
import { RULE_SETS } from '../src/games/chinchon/rules/options.ts';
import { DICE } from '../src/games/dice/game.ts';
import { launchChromium, Phone } from './phone.ts';
import { DARK, drawScreen, framed, LIGHT } from './picture.ts';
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
const beforeAYahtzee = stoppedAt(dice, 212);
const beforeACut = stoppedAt(cards, 44);

async function film(
  args: string[],
  saved: GameRecord,
  scenes: Scene[],
  theme = DARK,
): Promise<{ drawing: string; seconds: number }[]> {
  const home = homeWith({ 'games/game.json': JSON.stringify(saved) });
  const pty = new Pty([...args, '--no-animation'], { home });
  const frames = [];
  for (const [keys, shown, seconds] of scenes) {
    await pty.type(keys, shown);
    // For the chances of winning to catch up.
    await pause(1000);
    frames.push({ drawing: drawScreen(pty.terminal, theme), seconds });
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
writeFileSync('docs/recording.svg', framed(SIZE, DARK, groups.join('\n')));

const [spanish] = await film(
  ['resume', '--lang', 'es'],
  beforeACut,
  [['\rh', 'A aplicar', 0]],
  LIGHT,
);
writeFileSync('docs/partida.svg', framed(SIZE, LIGHT, spanish.drawing));

/** Chooses what the hint says, and returns whether that is a box. */
async function followHint(phone: Phone): Promise<boolean> {
  for (const button of ['Hint', 'Hint more', 'Choose this']) await phone.tap(button);
  return phone.control('Write').isEnabled();
}

/** The host's screen as the table of a game, and beside it the phone whose turn it is. */
async function phoneBesideTheTable(path: string): Promise<void> {
  const chromium = await launchChromium();
  const table = new Pty('host dice --rules official --seed 3 --listen 127.0.0.1:0'.split(' '));
  await table.until('Q quit');
  const [address] = /http:\S+/.exec(table.screen) ?? [''];
  const options = { ...Phone.context(), deviceScaleFactor: 2 };
  const phones: Phone[] = [];
  for (const name of FAMILY.slice(0, 3)) {
    phones.push(await Phone.open(await chromium.newContext(options), address));
    await phones.at(-1)?.join(name);
  }
  table.process.write('\r');
  for (const phone of range(5).flatMap(() => phones)) {
    await phone.tap('Roll');
    while (!(await followHint(phone))) await phone.tap('Roll');
    await phone.tap('Write');
  }
  await phones[0].tap('Roll');
  await followHint(phones[0]);
  await pause(2000);
  const shot = (await phones[0].page.screenshot()).toString('base64');
  const page = await chromium.newPage({ deviceScaleFactor: 1.5 });
  await page.setContent(`<main style="display: inline-flex; align-items: center; gap: 24px">
    ${framed(SIZE, DARK, drawScreen(table.terminal, DARK))}
    <img src="data:image/png;base64,${shot}" style="width: 300px; padding: 20px 6px; border: 6px solid #555; border-radius: 36px; background: #111">
  </main>`);
  await page.locator('main').screenshot({ path, omitBackground: true });
  await Promise.all([chromium.close(), table.close()]);
}

await phoneBesideTheTable('docs/phone.png');
