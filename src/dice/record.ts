import { type GameRecord, replay } from '../core/record.ts';
import { type Move, parseMove } from './moves.ts';
import { type Game, type Options, play, start } from './rules.ts';

export type DiceRecord = GameRecord<'dice', Options>;

export function replayDice({ options, players, seed, moves }: DiceRecord): Game {
  return replay(start(options, players.length, seed), moves, parseMove, play);
}

export function movesOf(record: DiceRecord): Move[] {
  return record.moves.map((text) => parseMove(text) as Move);
}

/** The same dice and the same beatable target for everyone who plays on a date. */
export function challengeOf(date: string): Pick<DiceRecord, 'seed' | 'options' | 'challenge'> {
  return {
    seed: `challenge ${date}`,
    options: { rules: 'hackahtzee', target: 'normal' },
    challenge: date,
  };
}
