import { type Level, levelOf } from '../../core/players.ts';
import { positionOf } from '../../dice/coach.ts';
import { moveFor, PLAIN_PLAYERS } from '../../dice/computer.ts';
import { type Game, isOver, seatOf } from '../../dice/rules.ts';
import type { Play } from '../../dice/solver/turn.ts';
import type { Chore } from '../binding.ts';
import { type DiceScreen, failed, notify, type Store, textOf, update } from '../state.ts';
import { pauseOf } from '../tables.ts';
import { isComputerAtDice, makeMove } from './table.ts';

async function computerPlay(
  store: Store,
  game: Game,
  player: string,
  signal: AbortSignal,
): Promise<Play> {
  if (game.dice.length === 0) return { keep: [] };
  const level = levelOf(player) as Level;
  if (level !== 'hard') return PLAIN_PLAYERS[level](positionOf(game));
  return store
    .getState()
    .world.think('dicePlay', positionOf(game), signal)
    .catch(() => {
      notify(store, textOf(store).common.standIn);
      return PLAIN_PLAYERS.normal(positionOf(game));
    });
}

export function diceChore(store: Store, screen: DiceScreen): Chore | undefined {
  const { world } = store.getState();
  const { file, record, game, hurry } = screen;
  const position = `${file} ${game.turns.length} ${game.rollsLeft}`;
  if (isComputerAtDice(screen)) {
    return {
      id: `computer ${position} ${game.frozen} ${hurry}`,
      async run(signal) {
        const thought = computerPlay(store, game, record.players[seatOf(game)], signal);
        const [chosen] = await Promise.all([thought, world.wait(pauseOf(screen), signal)]);
        makeMove(store, moveFor(chosen, game));
      },
    };
  }
  if (isOver(game)) return undefined;
  const { target } = game;
  return {
    id: `advice ${position}`,
    async run(signal) {
      const now = positionOf(game);
      update<DiceScreen>(store, {
        advice: await world.think('diceAdvice', now, signal).catch(failed),
      });
      if (target === undefined) return;
      update<DiceScreen>(store, {
        outlook: await world.think('diceOutlook', { ...now, target }, signal).catch(failed),
      });
    },
  };
}
