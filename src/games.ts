import { CHINCHON } from './chinchon/game.ts';
import { CHINCHON_PAD } from './chinchon/pad.ts';
import type { Game } from './core/game.ts';
import { DICE } from './dice/game.ts';
import { DICE_PAD } from './dice/pad.ts';

/** Storage, the commands, the menu and the records know the games only through this list. */
export const GAMES: readonly Game[] = [DICE, CHINCHON, DICE_PAD, CHINCHON_PAD];
