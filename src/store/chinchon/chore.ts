import { chooseMove, randomFor } from '../../chinchon/computer.ts';
import type { Move } from '../../chinchon/moves.ts';
import type { Match } from '../../chinchon/rules.ts';
import { viewOf } from '../../chinchon/view.ts';
import { type Level, levelOf } from '../../core/players.ts';
import type { Chore } from '../binding.ts';
import { type ChinchonScreen, failed, notify, type Store, textOf, update } from '../state.ts';
import { pauseOf, showsHint } from '../tables.ts';
import { isComputerAtCards, isInPlay, makeMove } from './table.ts';

async function computerMove(
  store: Store,
  match: Match,
  player: string,
  signal: AbortSignal,
): Promise<Move> {
  const plainMove = (level: Level): Move => chooseMove(level, viewOf(match), randomFor(match));
  const level = levelOf(player) as Level;
  if (level !== 'hard') return plainMove(level);
  return store
    .getState()
    .world.think('chinchonMove', match, signal)
    .catch(() => {
      notify(store, textOf(store).common.standIn);
      return plainMove('normal');
    });
}

export function chinchonChore(store: Store, screen: ChinchonScreen): Chore | undefined {
  const state = store.getState();
  const { file, record, match, advice, hurry, curtain } = screen;
  const position = `${file} ${record.moves.length}`;
  if (isComputerAtCards(screen)) {
    return {
      id: `computer ${position} ${hurry}`,
      async run(signal) {
        const thought = computerMove(store, match, record.players[match.seat], signal);
        const [move] = await Promise.all([thought, state.world.wait(pauseOf(screen), signal)]);
        makeMove(store, move);
      },
    };
  }
  if (!isInPlay(match) || curtain || advice || !showsHint(state, screen)) return undefined;
  return {
    id: `advice ${position}`,
    async run(signal) {
      update<ChinchonScreen>(store, {
        advice: await state.world.think('chinchonAdvice', match, signal).catch(failed),
      });
    },
  };
}
