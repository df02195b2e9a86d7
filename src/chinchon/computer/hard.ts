import type { Random } from '../../core/random.ts';
import type { Move } from '../moves.ts';
import type { View } from '../view.ts';
import { normalMove } from './normal.ts';

export function hardMove(view: View, _random: Random): Move {
  return normalMove(view);
}
