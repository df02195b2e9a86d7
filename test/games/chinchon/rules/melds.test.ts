import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arrange } from '../../../../src/games/chinchon/rules/arrange.ts';
import { bySuit, formatCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { cuttingHand, waysToCut } from '../../../../src/games/chinchon/rules/cut.ts';
import { RULE_SETS } from '../../../../src/games/chinchon/rules/options.ts';
import workedHands from '../../../fixtures/chinchon-hands.json' with { type: 'json' };
import houseHands from '../../../fixtures/chinchon-house-rules.json' with { type: 'json' };
import { ARGENTINE, anyOptions, cards, crowded, lists, ORIGINAL, SPANISH } from '../support.ts';
import * as brute from './brute-force.ts';

function answer(text, options) {
  const { score = null, kind } = cuttingHand(cards(text), options);
  const { points } = arrange(cards(text), options);
  return { points, canCut: score !== null, cutScore: score, chinchon: kind === 'chinchon' };
}

function laidOff(text, onto, options) {
  const [hand, ...melds] = lists(text, ...onto.split('/'));
  return arrange(hand, options, melds);
}

const withCards = (count) =>
  anyOptions.chain((options) => fc.tuple(fc.constant(options), crowded(options, count)));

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
  ])('%s', (_, hand, points, canCut) => {
    expect(answer(hand, ORIGINAL)).toMatchObject({ points, canCut });
  });

  test.each([
    ['6c 7c Jc 2h 2s 2c 4s', SPANISH, { points: 4, cutScore: 4 }],
    ['Ad 2d 3d 4d 5d 6d 7d', SPANISH, { chinchon: true }],
    ['Ad 2h 3h 4h 5h 6h 7h', SPANISH, { cutScore: -50 }],
    ['Ad 2h 4s 6c Jh Qs Kc', SPANISH, { points: 67 }],
    ['* * 4h 5h 6h 8h Jh', ARGENTINE, { cutScore: -25 }],
    ['* * Kc 2s 5d 7h 9s', ARGENTINE, { points: 85 }],
    ['As Ac * 2h 3h 4h 6h', { ...ARGENTINE, cutMax: 12 }, { points: 2, cutScore: 6 }],
    ['4h 5h 6h 5s * * Kc', ARGENTINE, { points: 12 }],
  ])('%s under house rules', (hand, options, expected) => {
    expect(answer(hand, options)).toMatchObject(expected);
  });

  test.each([
    ['9s Js Qs Ks Ah 2h 3h', ORIGINAL, '9s Js Qs Ks / Ah 2h 3h'],
    ['2h 3h 4h 5h 6h 7h Kc', ORIGINAL, '2h 3h 4h 5h 6h 7h'],
    ['4h 6h * Ks Kc *', ARGENTINE, 'Ks Kc joker / 4h joker 6h'],
    ['Qh Kh *', ARGENTINE, 'joker Qh Kh'],
    ['3d 2d Ad', SPANISH, 'Ad 2d 3d'],
    ['7h Qh Ad', SPANISH, '7h Ad Qh'],
  ])('lays %s out as it would lie', (hand, options, laid) => {
    const { melds } = arrange(cards(hand), options);
    expect(melds.map((meld) => meld.map(formatCard).join(' ')).join(' / ')).toBe(laid);
  });

  test('agrees with the worked hands', () => {
    expect(workedHands.map(({ hand }) => ({ hand, ...answer(hand, ORIGINAL) }))).toMatchObject(
      workedHands,
    );
  });

  test('agrees with the worked hands of the house rules', () => {
    const answers = houseHands.map(({ rules, hand, onto }) =>
      onto
        ? { rules, hand, onto, points: laidOff(hand, onto, RULE_SETS[rules]).points }
        : { rules, hand, ...answer(hand, RULE_SETS[rules]) },
    );
    expect(answers).toEqual(houseHands);
  });

  test.each([7, 8])('lays %i cards in true melds, for as few points as brute force', (count) => {
    const property = fc.property(withCards(count), ([options, hand]) => {
      const { melds, loose, points } = arrange(hand, options);
      expect(melds.every((meld) => brute.isMeld(meld, options))).toBe(true);
      expect([...melds.flat(), ...loose].sort(bySuit)).toEqual(hand.toSorted(bySuit));
      expect(points).toBe(brute.points(loose, options));
      expect(points).toBe(brute.fewestPoints(hand, options));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('laying off', () => {
  test.each([
    ['7h 8h Kc 2s 2d 2c Qs', '4h 5h 6h / Ks Kh Kd', 11],
    ['5h 7h Kc 2s 2d 2c Qs', '4h * 6h / 9s 9h 9d', 23],
    ['Kc * 2s 4d 6c 8s Jd', 'Ks Kh Kd *', 67],
    ['Ah 8h 9h Jh Qh Kh *', '2h 3h 4h 5h 6h 7h', 0],
  ])('%s onto %s leaves %i', (hand, onto, points) => {
    expect(laidOff(hand, onto, ARGENTINE).points).toBe(points);
  });

  test('leaves as few points as brute force, on melds that stay melds', () => {
    let laid = 0;
    const property = fc.property(withCards(21), ([options, dealt]) => {
      const hand = dealt.slice(0, 7);
      const onto = [7, 14].flatMap((from) => arrange(dealt.slice(from, from + 7), options).melds);
      const { melds, added, loose, points } = arrange(hand, options, onto);
      const table = [...melds, ...onto.map((meld, place) => [...meld, ...added[place]])];
      expect(table.every((meld) => brute.isMeld(meld, options))).toBe(true);
      expect([melds, added, loose].flat(2).sort(bySuit)).toEqual(hand.toSorted(bySuit));
      expect(points).toBe(brute.fewestPoints(hand, options, onto));
      laid += added.flat().length;
    });
    fc.assert(property, { seed: 3, numRuns: 600 });
    expect(laid).toBeGreaterThan(200);
  });
});

describe('cutting', () => {
  test('scores what brute force finds best', () => {
    const property = fc.property(withCards(7), fc.nat(12), ([rest, hand], cutMax) => {
      const options = { ...rest, cutMax };
      expect(cuttingHand(hand, options).score ?? null).toBe(brute.cutScore(hand, options));
    });
    fc.assert(property, { seed: 2, numRuns: 2000 });
  });

  test.each([
    [12, ['Kh', '3d']],
    [3, ['Kh']],
    [2, []],
  ])('with a loose card of up to %i is done by discarding %j', (cutMax, discards) => {
    const cuts = waysToCut(cards('As 2s 3s 7h 7d 7c 3d Kh'), { ...ORIGINAL, cutMax });
    expect(cuts.map(({ card }) => formatCard(card))).toEqual(discards);
  });

  test('puts a chinchón before a −50', () => {
    const cuts = waysToCut(cards('2h 3h 4h 5h 6h 7h 8h *'), ARGENTINE);
    expect(cuts.slice(0, 2)).toMatchObject([{ kind: 'chinchon', card: 48 }, { score: -50 }]);
  });
});
