import { expect, test } from 'vitest';
import { shuffle, stream } from '../../../../src/core/random.ts';
import { formatCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { view } from '../../../../src/games/chinchon/rules/view.ts';
import { cutGoesOver, startingCard, whyNoCut } from '../../../../src/games/chinchon/table/hand.ts';
import {
  ARGENTINE,
  after,
  cards,
  computer,
  dealt,
  newMatch,
  ownView,
  playOn,
  SPANISH,
} from '../support.ts';

const OTHER = '2h 3d 4s 5h 6s 9s Ah';
const holding = (hand, table) => ownView(dealt([hand, OTHER], table));

test.each([0, 1, undefined])(
  'seat %s sees the same, whatever the seed and the hidden cards',
  (seat) => {
    const random = stream('hidden', 'cards');
    for (const { match } of playOn(newMatch(ARGENTINE, 3), Array(3).fill(computer('normal')))) {
      if (match.sheet.length > 0) break;
      const isHidden = (each) => each !== seat;
      const hidden = shuffle(
        [...match.hands.filter((_, each) => isHidden(each)).flat(), ...match.stock],
        random,
      );
      const hands = match.hands.map((hand, each) =>
        isHidden(each) ? hidden.splice(0, hand.length) : hand,
      );
      const phase =
        match.phase.from === 'stock'
          ? { ...match.phase, taken: hands[match.seat][7] }
          : match.phase;
      expect(view({ ...match, seed: 'other', hands, phase, stock: hidden }, seat)).toEqual(
        view(match, seat),
      );
    }
  },
);

test('a card from the pile is known until it is thrown', () => {
  const taken = after(dealt(['Ac 2c 3c 4c 4h 4d Ks', OTHER], { top: '7d' }), 'pile');
  const known = (match) => view(match, undefined).seats[0].known.map(formatCard);
  expect([taken, after(taken, 'discard Ks'), after(taken, 'discard 7d')].map(known)).toEqual([
    ['7d'],
    ['7d'],
    [],
  ]);
});

test('each way to cut has its score, and one that goes over is told apart', () => {
  const seen = holding('Ac 2c 3c 7s 7h 7d Ks 2d', { totals: [95, 0] });
  expect(seen.cuts.map(({ card, score }) => [formatCard(card), score])).toEqual([
    ['Ks', 2],
    ['2d', 12],
  ]);
  expect(cards('Ks 2d Ac').map((card) => cutGoesOver(seen, card))).toEqual([false, true, false]);
});

test.each([
  [undefined, 'Ac 2c 3c 7s 7h 7d Ks Qd', {}],
  ['tooManyLoose', 'Ac 2c 3c 7s 7h 8d Ks Qd', {}],
  ['looseTooHigh', 'Ac 2c 3c 7s 7h 7d Ks Qd', { cutMax: 5 }],
  ['firstTurn', 'Ac 2c 3c 7s 7h 7d Ks Qd', { strictCut: 'on', firstTurn: true }],
  ['overLimit', 'Ac 2c 3c 7s 7h 7d Ks Qd', { strictCut: 'on', totals: [95, 0] }],
])('what stands in the way of a cut may be %s', (refusal, hand, table) => {
  expect(whyNoCut(holding(hand, table))).toBe(refusal);
});

test.each([
  ['a loose king, and not the ace just drawn', '4c 5c 6c 7s 8h 2d Ks As', 'Ks'],
  ['a high card that goes with nothing, before one of a pair', '4c 5c 6c 2s Kh Ks 9d 4h', '9d'],
  ['the highest loose card, if the card drawn melds', 'Ac 3c 7s 8h Qd Ks 5d 2c', 'Ks'],
  ['the card that cuts best', 'Ac 2c 3c 7s 7h 7d Ks 2d', 'Ks'],
  ['a card that its meld can spare, with none loose', 'Ac 2c 3c 7s 7h 7d 7c 4c', '7s'],
  ['no wild', 'Ac 3h 5d 7s 9c Qd Ks *', 'Ks'],
])('the cursor starts on %s', (_, hand, card) => {
  expect(formatCard(startingCard(holding(hand, { wilds: 'jokers' })))).toBe(card);
});

test.each(['Ad 2d 3d 4d 5c 6c 7c Jc', 'Ad 2h 3h 4h 5h 6h 7h Jh'])(
  'with %s and no cut allowed yet, the cursor does not start on the wild',
  (hand) => {
    const seen = ownView(dealt([hand, ''], { ...SPANISH, firstTurn: true }));
    expect(formatCard(startingCard(seen))).not.toBe('Ad');
  },
);
