import { common, size } from '../card-set.ts';
import { deckFor } from '../deck.ts';
import type { OwnView } from '../view.ts';
import { outs } from './outs.ts';
import type { TurnPlan } from './plans.ts';
import { mayBeInStock } from './unseen.ts';

/** What an out and a loose card count for, against a loose point. */
const OUT = 4;
const LOOSE_CARD = 3;
/** How many play-outs a point of that reckoning weighs as much as. */
const WEIGHT = 14;

/**
 * How far each discard starts behind the one that looks best, in points summed over play-outs.
 * Where the play-outs can't tell two apart, the one that a player would expect is then chosen.
 */
export function handicaps(view: OwnView, plans: readonly TurnPlan[]): number[] {
  const live = deckFor(view.options).set(mayBeInStock(view));
  const looks = plans.map(
    ({ hand }) =>
      OUT * size(common(outs(hand.loose), live)) - LOOSE_CARD * size(hand.loose) - hand.points(),
  );
  const bestLook = Math.max(...looks);
  return plans.map(({ move }, at) =>
    move.type === 'discard' ? WEIGHT * (bestLook - looks[at]) : 0,
  );
}
