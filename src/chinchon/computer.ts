import type { Level } from '../core/players.ts';
import { type Random, stream } from '../core/random.ts';
import { easyMove } from './computer/easy.ts';
import { hardMove } from './computer/hard.ts';
import { normalMove } from './computer/normal.ts';
import type { Move } from './moves.ts';
import type { Match } from './rules.ts';
import type { View } from './view.ts';

const PLAYERS = { easy: easyMove, normal: normalMove, hard: hardMove };

/** In turns of either player. */
const STALEMATE = { after: 120, every: 60, lasts: 8 };

/** A take for a hand of seven cards, and a discard or a cut for one of eight. */
export function chooseMove(level: Level, view: View, random: Random): Move {
  const move = PLAYERS[level](view, random);
  if (move.type === 'cut' || !isStalemate(view)) return move;
  if (move.type === 'take') return { type: 'take', from: 'stock' };
  return { type: 'discard', card: view.hand[random(0, 7)] };
}

/** The other may hold every card that a hand needs. Only breaking the hand up gets past that. */
function isStalemate({ turns }: View): boolean {
  return turns.length >= STALEMATE.after && turns.length % STALEMATE.every < STALEMATE.lasts;
}

/** Each decision has its own stream, so a resumed match goes on as it would have. */
export function randomFor({ seed, sheet, turns, phase }: Match): Random {
  return stream(seed, `computer/${sheet.length}/${turns.length}/${phase.name}`);
}
