import { type GameRecord, replay } from '../core/record.ts';
import { parseMove } from './moves.ts';
import { type Match, type Options, play, start } from './rules.ts';

export type ChinchonRecord = GameRecord<'chinchon', Options>;

export function replayChinchon({ options, seed, version, moves }: ChinchonRecord): Match {
  return replay(start(options, seed, version), moves, parseMove, play);
}
