// The scoring rules once more, as plainly as they can be put, sharing no code with the game's.
import { range, sum } from '../../../../src/core/lists.ts';

const isWild = (card, { wilds }) => card >= 48 || (wilds === 'ace' && card === 24);

export function worth(card, options) {
  return isWild(card, options) ? 25 : Math.min((card % 12) + 1, options.deck === 40 ? 10 : 12);
}

export const points = (cards, options) => sum(cards.map((card) => worth(card, options)));

export function isMeld(group, options) {
  const naturals = group.filter((card) => !isWild(card, options));
  if (group.length < 3 || naturals.length < 2) return false;
  if (naturals.every((card) => card % 12 === naturals[0] % 12)) return group.length <= 4;
  const ace = naturals[0] - (naturals[0] % 12);
  const suit = range(12)
    .filter((rank) => options.deck === 48 || (rank !== 7 && rank !== 8))
    .map((rank) => ace + rank);
  return suit.some((_, from) => {
    const run = suit.slice(from, from + group.length);
    return run.length === group.length && naturals.every((card) => run.includes(card));
  });
}

const subsets = (hand) =>
  range(2 ** hand.length).map((bits) => hand.filter((_, i) => (bits >> i) & 1));
const less = (hand, group) => hand.filter((card) => !group.includes(card));

/** What is left loose by each way of laying off and of laying melds. */
function everyLoose(hand, options, [first, ...onto] = []) {
  if (first) {
    return subsets(hand)
      .filter((group) => isMeld([...first, ...group], options))
      .flatMap((group) => everyLoose(less(hand, group), options, onto));
  }
  const melds = subsets(hand).filter((group) => isMeld(group, options));
  return [hand, ...melds.flatMap((meld) => everyLoose(less(hand, meld), options))];
}

export const fewestPoints = (hand, options, onto) =>
  Math.min(...everyLoose(hand, options, onto).map((loose) => points(loose, options)));

export function cutScore(hand, options) {
  const clean = 0 - options.cleanCut;
  if (isMeld(hand, options)) {
    const isInOwnPlace = range(7).every((rank) => hand.includes(24 + rank));
    return [0, Math.min(-50, clean), Math.min(-25, clean)][
      isInOwnPlace ? 0 : hand.filter((card) => isWild(card, options)).length
    ];
  }
  const scores = everyLoose(hand, options)
    .filter((loose) => loose.length <= 1 && points(loose, options) <= options.cutMax)
    .map((loose) => points(loose, options) || clean);
  return scores.length > 0 ? Math.min(...scores) : null;
}
