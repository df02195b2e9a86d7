import { CHINCHON_PAD } from '../../src/chinchon/pad.ts';
import { DICE_PAD } from '../../src/dice/pad.ts';
import { openApp } from '../support/app.tsx';

export const LONG_NAMES = ['Maximiliano Ra', 'Maximiliano Ro', '田中さん田中さ', 'Wenceslao Wwww'];

export const dicePad = (players, rules = 'hackahtzee', setting = {}) =>
  openApp({ at: 'game', game: DICE_PAD, players, options: { rules } }, setting);

export const chinchonPad = (players, options = {}, setting = {}) =>
  openApp({ at: 'game', game: CHINCHON_PAD, players, options }, setting);
