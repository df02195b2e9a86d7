import type { GameWords } from '../../core/language.ts';
import { chinchonGame } from './chinchon-game.ts';
import { chinchonPadGame } from './chinchon-pad.ts';
import { diceGame } from './dice-game.ts';
import { dicePadGame } from './dice-pad.ts';

/** By the command that plays each. */
export const games: Readonly<Record<string, GameWords>> = {
  dice: diceGame,
  chinchon: chinchonGame,
  'pad dice': dicePadGame,
  'pad chinchon': chinchonPadGame,
};
