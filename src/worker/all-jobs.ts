import type { Assets } from '../core/game.ts';
import type { Level } from '../core/players.ts';
import { type ChinchonJobs, chinchonJobs } from '../games/chinchon/coach/jobs.ts';
import { type DiceJobs, diceJobs } from '../games/dice/coach/jobs.ts';
import { GAMES } from '../games.ts';
import type { Thinker } from './think.ts';

/** The thinking that is too heavy to do between two keys. A seat's jobs get only that seat's view. */
export interface Jobs extends DiceJobs, ChinchonJobs {
  /** A computer's move, as the record writes it. */
  move(asked: { game: string; level: Level; view: unknown }): string | undefined;
}

export type Think = Thinker<Jobs>;

export function createJobs(assets: Assets): Jobs {
  return {
    move({ game: name, level, view }) {
      const game = GAMES.find((each) => each.name === name);
      return game?.formatMove(game.choose(level, view, assets));
    },
    ...diceJobs(assets),
    ...chinchonJobs(),
  };
}
