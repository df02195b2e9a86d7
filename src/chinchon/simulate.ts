import type { Level } from '../core/players.ts';
import { chooseMove, randomFor } from './computer.ts';
import { formatMove, type Move } from './moves.ts';
import { type Match, type Options, play, start } from './rules.ts';
import { viewOf } from './view.ts';

/** A whole match between two computers, whose levels go by seat. Seat 0 opens. */
export function playMatch(levels: readonly Level[], options: Options, seed: string): Match {
  let match = start(options, seed);
  while (match.phase.name !== 'over') {
    const move: Move =
      match.phase.name === 'showdown'
        ? { type: 'deal' }
        : chooseMove(levels[match.seat], viewOf(match), randomFor(match));
    const next = play(match, move);
    if (typeof next === 'string') throw new Error(`${formatMove(move)} was refused: ${next}`);
    match = next;
  }
  return match;
}
