import { DICE } from '../../dice/game.ts';
import type { Review } from '../../dice/review.ts';
import type { Rules } from '../../dice/rule-sets.ts';
import { clicks, failed, stepOf, type Thought } from '../binding.ts';
import { openGame } from '../open.ts';
import type { Screen, Store } from '../state.ts';

export interface Reviewing {
  readonly seat: number;
  readonly reviews: Thought<readonly Review[]>;
}

/** Who played the game under review, and by which rules. */
export function reviewed(store: Store): { players: readonly string[]; rules: Rules } {
  const { record, state } = openGame(store, DICE);
  return { players: record.players, rules: state.cards[0].rules };
}

export const REVIEW: Screen<Reviewing> = {
  name: 'review',
  keys({ store, text, local, set }) {
    const seats = reviewed(store).players.length;
    const show = (to: number): void => set({ seat: (to + seats) % seats });
    if (seats === 1) return [];
    return [
      {
        keys: ['Left', 'Right'],
        label: ['←→', text.common.keys.player],
        run: (index) => show(local.seat + stepOf(index)),
      },
      { keys: clicks('tab', seats), run: show },
    ];
  },
  chores({ store, local, set }) {
    if (local.reviews) return [];
    const { file, record } = openGame(store, DICE);
    const { think } = store.getState().world;
    const run = async (signal: AbortSignal): Promise<void> =>
      set({ reviews: await think('diceReview', record, signal).catch(failed) });
    return [{ id: `review ${file}`, run }];
  },
};
