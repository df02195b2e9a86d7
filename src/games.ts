import type { Game } from './core/game.ts';
import { CHINCHON, CHINCHON_PAD } from './games/chinchon/game.ts';
import { DICE, DICE_PAD } from './games/dice/game.ts';

/** Storage, the commands, the menu and the records know the games only through this list. */
export const GAMES: readonly Game[] = [DICE, CHINCHON, DICE_PAD, CHINCHON_PAD];
