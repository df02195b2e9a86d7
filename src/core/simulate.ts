import type { Assets, Game } from './game.ts';
import { levelOf } from './players.ts';
import { type GameRecord, type Replayed, replay } from './record.ts';

/** Plays a record to its end, with a computer in every seat. */
export function playThrough<State extends object, Move, View>(
  game: Game<State, Move, View>,
  record: GameRecord,
  assets: Assets,
): Replayed<State, Move, View> {
  const levels = record.players.map(levelOf);
  const moves = [...record.moves];
  let { state } = replay(game, record);
  for (;;) {
    const seat = game.seatToMove(state);
    const level = seat === undefined ? undefined : levels[seat];
    if (!level && game.outcome(state).finished) break;
    const move = level ? game.choose(level, game.view(state, seat), assets) : game.nextHand;
    const next = move ? game.play(state, move) : 'noMove';
    if (!move || typeof next === 'string') throw new Error(`A computer was refused: ${next}`);
    moves.push(game.formatMove(move));
    state = next;
  }
  return { game, record: { ...record, moves }, state };
}
