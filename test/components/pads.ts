import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { newHome } from '../../scripts/pty.ts';
import { CHINCHON_PAD } from '../../src/games/chinchon/game.ts';
import { DICE_PAD } from '../../src/games/dice/game.ts';
import { openApp } from '../support/app.tsx';
import { savePath } from '../support/fixtures.ts';

export const LONG_NAMES = ['Maximiliano Ra', 'Maximiliano Ro', '田中さん田中さ', 'Wenceslao Wwww'];

export const dicePad = (players, rules = 'hackahtzee', setting = {}) =>
  openApp({ at: 'game', game: DICE_PAD, players, options: { rules } }, setting);

export const chinchonPad = (players, options = {}, setting = {}) =>
  openApp({ at: 'game', game: CHINCHON_PAD, players, options }, setting);

export const padPath = (name) => savePath(name, 2);

export function homeWithPads() {
  const home = newHome();
  for (const game of ['dice', 'chinchon'])
    for (const name of [`${game}-pad-finished`, `${game}-pad-unfinished`])
      cpSync(padPath(name), join(home, 'games', `${name}.json`));
  return home;
}
