import type { Level } from '../core/players.ts';
import { positionOf } from './coach.ts';
import { choosePlay, moveFor } from './computer.ts';
import { type Game, isOver, type Options, play, seatOf, start } from './rules.ts';
import type { Solver } from './solver/solver.ts';

export function playGame(
  levels: readonly Level[],
  options: Options,
  seed: string,
  solver: Solver,
): Game {
  let game = start(options, levels.length, seed);
  while (!isOver(game)) {
    const level = levels[seatOf(game)];
    const chosen =
      game.dice.length > 0 ? choosePlay(level, positionOf(game), solver) : { keep: [] };
    const move = moveFor(chosen, game);
    game = play(game, move) as Game;
    if (move.type === 'freeze') game = play(game, { type: 'roll' }) as Game;
  }
  return game;
}
