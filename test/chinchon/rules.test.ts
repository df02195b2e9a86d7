import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bySuit, DECK } from '../../src/chinchon/cards.ts';
import { cuttingCards } from '../../src/chinchon/melds.ts';
import { parseMove } from '../../src/chinchon/moves.ts';
import { replayChinchon } from '../../src/chinchon/record.ts';
import { DEFAULT_OPTIONS, play, start, totalsOf } from '../../src/chinchon/rules.ts';
import { stream } from '../../src/core/random.ts';
import minusTen from '../fixtures/saves/v1/chinchon-minus-ten.json' with { type: 'json' };
import { cards } from '../support/fixtures.ts';

const THIRTY = '2h 3d 4s 5h 6d 9s Ah';

/** Seat 0 holds `hand`, has just taken the Qc, and makes the move. */
function afterMove(move, hand, { other = THIRTY, totals = [0, 0], ...options } = {}) {
  const match = {
    ...start({ ...DEFAULT_OPTIONS, ...options }, 'seed'),
    hands: [cards(`${hand} Qc`), cards(other)],
    phase: { name: 'discard', taken: cards('Qc')[0], from: 'stock' },
    sheet: [{ scores: totals }],
  };
  return play(match, parseMove(move));
}
const cut = (hand, table) => afterMove('cut Qc', hand, table);

test.each([
  ['5d 6d 7d 8d 9d 8s 8h', [9, 30]],
  ['Ac 2c 3c 7s 7h 7d 7c', [-10, 30]],
  ['Ac 2c 3c 4c 5c 6c Ks', [12, 30]],
])('cutting with %s scores %j', (hand, scores) => {
  expect(cut(hand)).toMatchObject({ phase: { name: 'showdown' }, sheet: [{}, { scores }] });
});

test.each(['6d 7d 8d 9d Jd 8s 8h', 'Ac 2c 3c 4c 5c 9h 9d', 'Qs Ks As 4h 5h 6h 2d'])(
  '%s may not cut',
  (hand) => {
    expect(cut(hand)).toBe('tooManyLoose');
  },
);

test('a match begun in format 1 keeps its scoring', () => {
  const { sheet, phase } = replayChinchon(minusTen);
  expect([sheet.length, totalsOf(sheet), phase.winner]).toEqual([4, [12, 15], 0]);
});

test('--cut-max bounds the loose card', () => {
  expect(cut('5d 6d 7d 8d 9d 8s 8h', { cutMax: 8 })).toBe('looseTooHigh');
  expect(cut('5d 6d 7d 8d 9d 8s 8h', { cutMax: 9 }).phase.name).toBe('showdown');
});

test('a run of seven wins the match at once, whatever the totals', () => {
  const match = cut('5c 6c 7c 8c 9c Jc 4c', { totals: [99, 0] });
  expect([match.phase, totalsOf(match.sheet)]).toEqual([{ name: 'over', winner: 0 }, [99, 0]]);
});

test.each([
  ['the cutter who goes over loses', [95, 70], { name: 'over', winner: 1 }],
  ['100 against 101 ends it', [88, 71], { name: 'over', winner: 0 }],
  ['100 each plays on', [88, 70], { name: 'showdown' }],
  ['with both over, the lower total wins', [95, 80], { name: 'over', winner: 0 }],
  ['both over and level plays on', [95, 77], { name: 'showdown' }],
])('%s', (_, totals, phase) => {
  expect(cut('Ac 2c 3c 4c 4h 4d Ks', { totals }).phase).toEqual(phase);
});

test('the card discarded is the one that goes', () => {
  expect(afterMove('discard 7d', '7c 7d As 2h 4s 9c Kd').hands[0]).toEqual(
    cards('7c As 2h 4s 9c Kd Qc'),
  );
  expect(afterMove('discard 7s', '7c 7d As 2h 4s 9c Kd')).toBe('notInHand');
});

test('moves out of turn are refused by name', () => {
  const opening = start(DEFAULT_OPTIONS, 'seed');
  const shown = cut('5d 6d 7d 8d 9d 8s 8h');
  const over = cut('5c 6c 7c 8c 9c Jc 4c');
  const tries = [
    [opening, 'discard As'],
    [opening, 'deal'],
    [play(opening, parseMove('pile')), 'stock'],
    [shown, 'stock'],
    [over, 'deal'],
  ];
  expect(tries.map(([match, move]) => play(match, parseMove(move)))).toEqual([
    'takeFirst',
    'handNotOver',
    'alreadyTaken',
    'handOver',
    'matchOver',
  ]);
});

test('all 48 cards are there after every move of random matches, through reshuffles and new hands', () => {
  const seen = { reshuffles: 0, deals: 0 };
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const random = stream(seed, 'test');
      let match = start(DEFAULT_OPTIONS, seed);
      for (let moves = 0; moves < 1500 && match.phase.name !== 'over'; moves++) {
        const before = match;
        const hand = match.hands[match.seat];
        if (match.phase.name === 'showdown') {
          match = play(match, { type: 'deal' });
          expect(match.seat).toBe(before.sheet.at(-1).cutter);
          seen.deals++;
        } else if (match.phase.name === 'take')
          match = play(match, { type: 'take', from: random(0, 3) ? 'stock' : 'pile' });
        else {
          // Hoarding low cards brings melds, and so cuts, within a test's patience.
          const [card] = cuttingCards(hand, 12);
          const thrown = hand.toSorted((a, b) => (b % 12) - (a % 12))[random(0, 1)];
          match = play(
            match,
            card === undefined ? { type: 'discard', card: thrown } : { type: 'cut', card },
          );
          if (before.stock.length === 0 && card === undefined) {
            expect(match.pile).toEqual([thrown]);
            seen.reshuffles++;
          }
        }
        expect([...match.hands.flat(), ...match.stock, ...match.pile].sort(bySuit).join()).toBe(
          DECK.join(),
        );
      }
    }),
    { seed: 4, numRuns: 10 },
  );
  expect(Math.min(seen.reshuffles, seen.deals)).toBeGreaterThan(10);
});
