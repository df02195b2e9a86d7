import { around, cycle } from '../../core/lists.ts';
import { type Binding, chooseKey, clicks, stepOf, WHEEL } from '../binding.ts';
import type { ScreenContext } from '../state.ts';
import { mistakesIn, type Review } from './judge.ts';

export interface ReviewCursor {
  readonly seat: number;
  /**
   * The decision under the cursor, by its place in the review. With none, the cursor is on the
   * worst.
   */
  readonly chosen: number | undefined;
  /** That decision is shown on the table, in place of the summary. */
  readonly stepping: boolean;
  readonly allHands: boolean;
}

export const chosenPlace = ({ chosen }: ReviewCursor, review: Review): number =>
  chosen ?? mistakesIn(review)[0] ?? 0;

export function summaryKeys(
  { text, local, set }: ScreenContext<ReviewCursor>,
  review: Review,
  seats: readonly number[],
  retry: Binding,
): Binding[] {
  const listed = mistakesIn(review);
  const place = chosenPlace(local, review);
  const show = (seat: number): void => set({ seat, chosen: undefined });
  const step = (chosen: number): void => set({ chosen, stepping: true });
  const refusal = review.decisions.length === 0 && text.review.noDecisions;
  const seatKeys: Binding[] = [
    {
      keys: ['Left', 'Right'],
      label: ['←→', text.common.keys.player],
      click: 'Right',
      run: (index) => show(cycle(seats, local.seat, stepOf(index))),
    },
    { keys: clicks('tab', seats.length), run: (index) => show(seats[index]) },
  ];
  const row = Math.max(0, listed.indexOf(place));
  return [
    {
      ...chooseKey(text, row, listed.length, (to) => set({ chosen: listed[to] })),
      refusal: listed.length === 0 && text.review.noMistakes,
    },
    {
      keys: ['Enter'],
      label: ['Enter', text.review.keys.look],
      refusal,
      run: () => step(place),
    },
    retry,
    {
      keys: ['Tab'],
      label: ['Tab', text.review.keys.fromStart],
      minor: true,
      refusal,
      run: () => step(0),
    },
    ...(seats.length > 1 ? seatKeys : []),
    { keys: clicks('row', listed.length), run: (index) => step(listed[index]) },
  ];
}

export function stepKeys(
  { text, local, set }: ScreenContext<ReviewCursor>,
  review: Review,
  hasHiddenHands: boolean,
  retry: Binding,
): Binding[] {
  const { keys } = text.review;
  const place = chosenPlace(local, review);
  const inOrder = mistakesIn(review).sort((a, b) => a - b);
  const previous = inOrder.findLast((each) => each < place) ?? inOrder.at(-1);
  const next = inOrder.find((each) => each > place) ?? inOrder[0];
  const hands: Binding = {
    keys: ['o', 'Tab'],
    label: ['O', keys.hands],
    run: () => set({ allHands: !local.allHands }),
  };
  return [
    {
      keys: ['Left', 'Right'],
      label: ['←→', keys.step],
      click: 'Right',
      run: (index) => set({ chosen: around(place + stepOf(index), review.decisions.length) }),
    },
    {
      keys: ['Up', 'Down', ...WHEEL],
      label: ['↑↓', keys.jump],
      click: 'Down',
      refusal: inOrder.length === 0 && text.review.noMistakes,
      run: (index) => set({ chosen: stepOf(index) < 0 ? previous : next }),
    },
    retry,
    ...(hasHiddenHands ? [hands] : []),
    {
      keys: ['Escape', 'Enter'],
      label: ['Esc', text.common.keys.back],
      run: () => set({ stepping: false }),
    },
  ];
}
