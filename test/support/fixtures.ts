import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { newHome } from '../../scripts/pty.ts';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

export const cases = (name) => JSON.parse(readFileSync(pathOf(`../fixtures/${name}.json`), 'utf8'));

export const SAVES = [
  'dice-finished',
  'dice-unfinished',
  'chinchon-finished',
  'chinchon-unfinished',
];
export const savePath = (name, format = 1) => pathOf(`../fixtures/saves/v${format}/${name}.json`);
export const saveText = (name, format) => readFileSync(savePath(name, format), 'utf8');

export function homeWith(...names) {
  const home = newHome();
  mkdirSync(join(home, 'games'));
  for (const name of names) copyFileSync(savePath(name), join(home, 'games', `${name}.json`));
  return home;
}

/** One finished game for each of so many days before `today`, played just after local midnight. */
export function homePlayedOn(today, daysAgo) {
  const home = homeWith();
  for (const days of daysAgo) {
    const updated = new Date(today.getFullYear(), today.getMonth(), today.getDate() - days, 0, 1);
    const save = { ...JSON.parse(saveText('dice-finished')), updated };
    writeFileSync(join(home, 'games', `${days}.json`), JSON.stringify(save));
  }
  return home;
}

/** With the chances off, nothing on the table changes but by a key. */
export function stillHome() {
  const home = newHome();
  writeFileSync(join(home, 'settings.json'), '{"chances": "off"}');
  return home;
}

/** The first player opens round 1 with five fives, and round 2 with five twos. */
export const TWO_YAHTZEES = 'y203965';

/** Keys that roll once and write the boxes from `first` to `last`, for each of `players`. */
export function rounds(first, last, players = 1) {
  let keys = '';
  for (let box = first; box <= last; box++) keys += `l\t${box}\r`.repeat(players);
  return keys;
}
