import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bySuit,
  type Card,
  type Cards,
  DECK,
  formatCard,
  pointsOf,
  rankOf,
  suitOf,
} from '../../src/chinchon/cards.ts';
import { arrange, canCut, cuttingCards, isChinchon } from '../../src/chinchon/melds.ts';
import { ANY_CARD } from '../../src/chinchon/rules.ts';
import { range } from '../../src/core/lists.ts';
import workedHands from '../fixtures/chinchon-hands.json' with { type: 'json' };
import { cards } from '../support/fixtures.ts';

function isMeld(group: Cards): boolean {
  const [first, ...rest] = group.toSorted(bySuit);
  const alike = rest.every((card) => rankOf(card) === rankOf(first));
  const inARow = rest.every((card, i) => card === first + i + 1 && suitOf(card) === suitOf(first));
  return group.length >= 3 && (alike || inARow);
}

/** What is left loose by each way of laying melds, found by trying every subset. */
function everyLoose(hand: Cards): Cards[] {
  const subsets = range(2 ** hand.length).map((bits) => hand.filter((_, i) => (bits >> i) & 1));
  const rests = subsets.filter(isMeld).map((meld) => hand.filter((card) => !meld.includes(card)));
  return [hand, ...rests.flatMap(everyLoose)];
}

/** Cards from a few neighbouring ranks, where melds overlap; twelve ranks are the whole deck. */
function hands(size: number): fc.Arbitrary<Card[]> {
  return fc.tuple(fc.nat(11), fc.constantFrom(3, 4, 5, 7, 12)).chain(([lowest, ranks]) =>
    fc.shuffledSubarray(
      DECK.filter((card) => (rankOf(card) - lowest + 12) % 12 < ranks),
      { minLength: size, maxLength: size },
    ),
  );
}

describe('arranging a hand', () => {
  test.each([
    ['a card serves in one meld', '6d 7d 8d 9d Jd 8s 8h', 16, false],
    ['the longest meld is not always the best', '5d 6d 7d 8d 9d 8s 8h', 9, true],
    ['a fully melded hand may cut', 'Ac 2c 3c 7s 7h 7d 7c', 0, true],
    ['a pair is two loose cards', 'Ac 2c 3c 4c 5c 9h 9d', 18, false],
    ['the ace does not follow the king', 'Qs Ks As 4h 5h 6h 2d', 26, false],
    ['nor does the ace of the next suit', 'Qh Kh Ad Qs Ks Ah 2d', 50, false],
    ['a run gives its end to three alike', 'Ac 2c 3c 4c 4h 4d Ks', 12, true],
    ['four alike give one to a run', '7s 7h 7d 7c 8c 9c 2h', 2, true],
    ['the nine and the jack are neighbours', '8s 9s Js Ah 3h 5d 7c', 16, false],
  ])('%s', (_, hand, points, mayCut) => {
    const arrangement = arrange(cards(hand));
    expect(arrangement.points).toBe(points);
    expect(canCut(arrangement, ANY_CARD)).toBe(mayCut);
  });

  test('keeps apart two runs that meet across suits', () => {
    const { melds } = arrange(cards('9s Js Qs Ks Ah 2h 3h'));
    expect(melds).toEqual([cards('9s Js Qs Ks'), cards('Ah 2h 3h')]);
  });

  test('agrees with the worked hands', () => {
    const answers = workedHands.map(({ hand }) => {
      const shown = arrange(cards(hand));
      const { points } = shown;
      return { hand, points, canCut: canCut(shown, ANY_CARD), chinchon: isChinchon(shown) };
    });
    expect(answers).toEqual(workedHands);
  });

  test.each([7, 8])('lays %i cards in true melds, for as few points as brute force', (size) => {
    const property = fc.property(hands(size), (hand) => {
      const { melds, loose, points } = arrange(hand);
      expect(melds.every(isMeld)).toBe(true);
      expect([...melds.flat(), ...loose].sort(bySuit)).toEqual(hand.toSorted(bySuit));
      expect(points).toBe(pointsOf(loose));
      expect(points).toBe(Math.min(...everyLoose(hand).map(pointsOf)));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('cutting', () => {
  test('is allowed whenever brute force finds a way', () => {
    const property = fc.property(hands(7), fc.nat(ANY_CARD), (hand, cutMax) => {
      const allowed = everyLoose(hand).some(
        (loose) => loose.length <= 1 && pointsOf(loose) <= cutMax,
      );
      expect(canCut(arrange(hand), cutMax)).toBe(allowed);
    });
    fc.assert(property, { seed: 2, numRuns: 2000 });
  });

  test.each([
    [12, ['Kh', '3d']],
    [3, ['Kh']],
    [2, []],
  ])('with a loose card of up to %i is done by discarding %j', (cutMax, discards) => {
    const hand = cards('As 2s 3s 7h 7d 7c Kh 3d');
    expect(cuttingCards(hand, cutMax).map(formatCard)).toEqual(discards);
  });
});
