import { marked } from '../core/record.ts';
import type { Binding } from './binding.ts';
import { type NewGame, startGame } from './games.ts';
import { keep } from './saving.ts';
import { type GameScreen, notify, type State, type Store, textOf } from './state.ts';

/** How long a computer pauses before each move, in milliseconds. */
export const pauseOf = ({ hurry }: GameScreen): number => (hurry ? 0 : 750);

export const showsHint = ({ settings }: State, screen: GameScreen): boolean =>
  screen.hint || settings.coach;

/** The coach's keys, which both games share. `blocked` is why no hint can be given now. */
export function coachKeys(
  store: Store,
  screen: GameScreen,
  blocked: string | false,
  apply: () => void,
): Binding[] {
  const { common } = textOf(store);
  const shown = showsHint(store.getState(), screen);
  const unready =
    screen.advice === 'failed' ? common.coachFailed : !screen.advice && common.stillThinking;
  return [
    {
      keys: ['h'],
      label: shown ? undefined : ['H', 'hint'],
      refusal: blocked,
      run: () =>
        keep(store, { ...screen, hint: true, record: marked(screen.record, 'hint') } as GameScreen),
    },
    {
      keys: ['a'],
      label: ['A', 'apply'],
      refusal: blocked || (shown ? unready : common.askFirst),
      run: apply,
    },
  ];
}

export function rematchKey(store: Store, { record }: GameScreen): Binding {
  const { game, players, options, seed, challenge } = record;
  return {
    keys: ['r'],
    label: ['R', 'rematch'],
    run() {
      if (challenge) notify(store, textOf(store).dice.result.practice);
      startGame(store, { game, players, options, seed: challenge && seed } as NewGame);
    },
  };
}
