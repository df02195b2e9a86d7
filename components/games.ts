import chinchon from './chinchon/screens.tsx';
import dice from './dice/screens.tsx';
import type { ScreensByGame } from './renderer.tsx';

/** Each game's screens, by its name. */
export const GAME_SCREENS: ScreensByGame = { dice, chinchon };
