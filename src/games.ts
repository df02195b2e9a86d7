import type { GameCommands } from './commands/command.ts';
import type { Game } from './core/game.ts';
import { CHINCHON_COMMANDS } from './games/chinchon/commands/commands.ts';
import { CHINCHON, CHINCHON_PAD } from './games/chinchon/game.ts';
import { DICE_COMMANDS } from './games/dice/commands/commands.ts';
import { DICE, DICE_PAD } from './games/dice/game.ts';

/** Every game and pad, in the order of the menu. */
export const GAMES: readonly Game[] = [DICE, CHINCHON, DICE_PAD, CHINCHON_PAD];

/** What each game adds to the command line, by its name. */
export const GAME_COMMANDS: Readonly<Record<string, GameCommands>> = {
  dice: DICE_COMMANDS,
  chinchon: CHINCHON_COMMANDS,
};
