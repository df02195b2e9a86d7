import { type Level, levelOf } from '../../core/players.ts';
import { ANY_KEY, type Binding, type Chore } from '../binding.ts';
import { notify, type ScreenContext } from '../state.ts';
import type { TableContext } from './spec.ts';

/** Before each of a computer's moves, in milliseconds. */
const PAUSE = 750;

/** These think for too little to be worth a trip to the worker. */
const QUICK: readonly Level[] = ['easy', 'normal'];

export function computerChores<State extends object, Move, View, Cursor>(
  at: TableContext<State, Move, View, Cursor>,
): Chore[] {
  const { store, text, save, sight, position } = at;
  const { game, state } = save;
  const { world, hurry } = store.getState();
  const level = sight.toMove === undefined ? undefined : levelOf(sight.players[sight.toMove]);
  if (!level) return [];

  async function choose(level: Level, signal: AbortSignal): Promise<Move> {
    const view = game.view(state, sight.toMove);
    if (QUICK.includes(level)) return game.choose(level, view, world.assets);
    const written = await world
      .think('move', { game: game.name, level, view }, signal)
      .catch(() => '');
    const move = game.parseMove(written ?? '');
    if (move) return move;
    notify(store, text.common.standIn);
    return game.choose('normal', view, world.assets);
  }

  const run = async (signal: AbortSignal): Promise<void> => {
    const [move] = await Promise.all([
      choose(level, signal),
      world.wait(hurry ? 0 : PAUSE, signal),
    ]);
    if (!signal.aborted) at.play(move);
  };
  return [{ id: `computer ${position} ${level} ${hurry}`, run }];
}

export function skipKeys(
  { store, text }: Pick<ScreenContext<unknown>, 'store' | 'text'>,
  openers: readonly string[],
): Binding[] {
  const { keys, keyNames } = text.common;
  const skip = (): void => store.setState({ hurry: true });
  return [
    { keys: ['Enter', ANY_KEY], label: [keyNames.any, keys.skip], run: skip },
    {
      keys: openers,
      run: (_, press) =>
        store.setState(({ typedAhead }) => ({ hurry: true, typedAhead: [press, ...typedAhead] })),
    },
  ];
}
