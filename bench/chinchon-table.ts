import { playAs } from '../src/games/chinchon/coach/computer.ts';
import { ownView } from '../src/games/chinchon/coach/seat.ts';
import type { Match } from '../src/games/chinchon/rules/match.ts';
import { DEAL, formatMove, type Move } from '../src/games/chinchon/rules/match.ts';
import { play } from '../src/games/chinchon/rules/play.ts';
import { view } from '../src/games/chinchon/rules/view.ts';
import type { Player } from './chinchon-styles.ts';

export function played(match: Match, move: Move): Match {
  const next = play(match, move);
  if (typeof next === 'string') throw new Error(`${formatMove(move)} was refused: ${next}`);
  return next;
}

/** One move on, with a player for each seat. */
export function step(match: Match, players: readonly Player[]): Match {
  if (match.phase.name === 'showdown') return played(match, DEAL);
  return played(match, playAs(players[match.seat], ownView(view(match, match.seat))));
}
