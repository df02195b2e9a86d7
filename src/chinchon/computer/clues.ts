import { best } from '../../core/lists.ts';
import { type CardSet, common, countIn, higherThan, pointsIn, setOf } from '../card-set.ts';
import { type Card, type Cards, DECK, worth } from '../cards.ts';
import { looseIn } from '../melds.ts';
import type { View } from '../view.ts';
import { outsOf } from './outs.ts';

/** How many of the other's turns still say something about its hand. */
const MEMORY = 10;

/** Each is the logarithm of how many times less likely it makes a hand. None rules a hand out. */
const SURPRISE = {
  passedAnOut: 2,
  couldHaveCut: 5,
  takenButLoose: 5,
  looseAboveAThrow: 2.5,
  pointCarriedATurn: 0.015,
};

/** What the clues that assume greedy play are worth, once the other has played otherwise. */
const GREED_IN_DOUBT = 0.25;

/** The cards that the other surely holds: it took them from the pile, or they missed a reshuffle. */
export function knownCards({ seat, hand, pile, turns, reshuffled }: View): Card[] {
  const taken = new Set<Card>();
  for (const { fromPile, threw } of turns.filter((turn) => turn.seat !== seat)) {
    if (fromPile !== undefined) taken.add(fromPile);
    taken.delete(threw);
  }
  return DECK.filter((card) => !hand.includes(card) && !pile.includes(card)).filter(
    (card) => taken.has(card) || (reshuffled.length > 0 && !reshuffled.includes(card)),
  );
}

/** A greedy player hardly ever opens with a five, or throws a four next, and so on down. */
function looksGreedy(throws: Cards): boolean {
  return throws.every((card, turn) => worth(card) > 5 - turn);
}

/** How badly a hand fits what the other has taken, passed over and thrown. */
export function surpriseFor({ seat, pile, turns, options }: View): (hand: CardSet) => number {
  const theirTurns = turns
    .map((turn, index) => ({ ...turn, offered: turns[index - 1]?.threw ?? pile[0] }))
    .filter((turn) => turn.seat !== seat);
  if (theirTurns.length === 0) return () => 0;

  const greed = looksGreedy(theirTurns.map(({ threw }) => threw)) ? 1 : GREED_IN_DOUBT;
  const recent = theirTurns.slice(-MEMORY);
  const throws = recent.map(({ threw }) => threw);
  const declined = recent.filter(({ fromPile }) => fromPile === undefined);
  const passed = setOf([...throws, ...declined.map(({ offered }) => offered)]);
  const taken = setOf(recent.flatMap(({ fromPile }) => fromPile ?? []));
  const aboveAThrow = higherThan(best(throws, (card) => -worth(card)));

  return (hand) => {
    const loose = looseIn(hand);
    const points = pointsIn(loose);
    const ifGreedy =
      SURPRISE.takenButLoose * countIn(common(loose, taken)) +
      SURPRISE.looseAboveAThrow * countIn(common(loose, aboveAThrow)) +
      SURPRISE.pointCarriedATurn * points * recent.length;
    return (
      SURPRISE.passedAnOut * countIn(common(outsOf(hand), passed)) +
      (countIn(loose) <= 1 && points <= options.cutMax ? SURPRISE.couldHaveCut : 0) +
      greed * ifGreedy
    );
  };
}
