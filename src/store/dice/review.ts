import { type Binding, type Chore, clicks, stepOf } from './binding.ts';
import { failed, type ReviewScreen, type Store, update } from './state.ts';

export function reviewKeys(store: Store, { record, seat }: ReviewScreen): Binding[] {
  const seats = record.players.length;
  const show = (to: number): void => update<ReviewScreen>(store, { seat: (to + seats) % seats });
  if (seats === 1) return [];
  return [
    {
      keys: ['Left', 'Right'],
      label: ['←→', 'player'],
      run: (index) => show(seat + stepOf(index)),
    },
    { keys: clicks('tab', seats), run: show },
  ];
}

export function reviewChore(
  store: Store,
  { file, record, reviews }: ReviewScreen,
): Chore | undefined {
  if (reviews) return undefined;
  return {
    id: `review ${file}`,
    async run(signal) {
      update<ReviewScreen>(store, {
        reviews: await store.getState().world.think('diceReview', record, signal).catch(failed),
      });
    },
  };
}
