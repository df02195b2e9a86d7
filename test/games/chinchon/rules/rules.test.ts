import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stream } from '../../../../src/core/random.ts';
import { CHINCHON } from '../../../../src/games/chinchon/game.ts';
import { bySuit, JOKERS } from '../../../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../../../src/games/chinchon/rules/deck.ts';
import { formatMove, parseMove } from '../../../../src/games/chinchon/rules/match.ts';
import { play } from '../../../../src/games/chinchon/rules/play.ts';
import {
  ARGENTINE,
  after,
  anyOptions,
  cards,
  computer,
  dealt,
  newMatch,
  playOn,
  totals,
} from '../support.ts';

const THIRTY = '2h 3d 4s 5h 6s 9s Ah';
const KING_LOOSE = 'Ac 2c 3c 4c 4h 4d Ks';

/** Seat 0 holds `hand`, has just taken the Qc, and cuts with it. */
const cut = (hand, { others = [THIRTY], ...table } = {}) =>
  after(dealt([`${hand} Qc`, ...others], table), 'cut Qc');

describe('a cut', () => {
  test.each([
    ['5d 6d 7d 8d 9d 8s 8h', [9, 30]],
    ['Ac 2c 3c 7s 7h 7d 7c', [-10, 30]],
    ['Ac 2c 3c 4c 5c 6c Ks', [12, 30]],
    ['Ac 2c 3c 4c 5c 6c *', [-50, 30]],
    ['Ac 2c 3c 4c 6c * *', [-25, 30]],
  ])('with %s scores %j', (hand, scores) => {
    expect(cut(hand, { wilds: 'jokers' })).toMatchObject({
      phase: { name: 'showdown' },
      sheet: [{ scores }],
    });
  });

  test.each([
    ['4h 5h 6h Ks Qd 9c 2s', 34],
    ['2h 3h 4h 5h 6h Ah 8h', 8],
    ['2s 3s 4s 5s 6s As 7s', 0],
  ])('of 3+4 makes a player who holds %s pay %i', (other, score) => {
    expect(cut('Ac 2c 3c Js Jh Jd Jc', { others: [other] }).sheet[0].scores).toEqual([-10, score]);
  });

  test.each(['6d 7d 8d 9d Jd 8s 8h', 'Ac 2c 3c 4c 5c 9h 9d', 'Qs Ks As 4d 5d 6d 2d'])(
    'is refused to %s',
    (hand) => expect(cut(hand)).toBe('tooManyLoose'),
  );

  test('has its loose card bounded by --cut-max', () => {
    expect(cut('5d 6d 7d 8d 9d 8s 8h', { cutMax: 8 })).toBe('looseTooHigh');
    expect(cut('5d 6d 7d 8d 9d 8s 8h', { cutMax: 9 }).phase.name).toBe('showdown');
  });

  test('with a run of seven wins the match at once, whatever the totals', () => {
    const match = cut('5c 6c 7c 8c 9c Jc 4c', { totals: [99, 0] });
    expect(CHINCHON.outcome(match)).toEqual({
      finished: true,
      scores: [99, 0],
      winners: [0],
      places: [0, 1],
      feats: [
        { hands: 1, cuts: 1, minusTens: 0, chinchones: 1 },
        { hands: 1, cuts: 0, minusTens: 0, chinchones: 0 },
      ],
    });
  });

  test.each([
    ['the cutter who goes over loses', [95, 70], { name: 'over', winner: 1 }],
    ['100 against 101 ends it', [88, 71], { name: 'over', winner: 0 }],
    ['100 each plays on', [88, 70], { name: 'showdown' }],
    ['with both over, the lower total wins', [95, 80], { name: 'over', winner: 0 }],
    ['both over and level plays on', [95, 77], { name: 'showdown' }],
  ])('%s', (_, totals, phase) => {
    expect(cut(KING_LOOSE, { totals }).phase).toEqual(phase);
  });

  test('that is strict waits for a second turn, and stays within the limit', () => {
    expect(cut(KING_LOOSE, { strictCut: 'on', firstTurn: true })).toBe('firstTurn');
    expect(cut(KING_LOOSE, { strictCut: 'on', totals: [89, 0] })).toBe('overLimit');
    expect(totals(cut(KING_LOOSE, { strictCut: 'on', totals: [88, 0] }))).toEqual([100, 30]);
  });
});

describe('laying off', () => {
  const others = ['5c 9s 9h 9d Ah 3d 5h', '6c 9c 2h 4s 6d 8s Jh'];

  test('goes round from the cutter, onto whatever has been shown', () => {
    const [{ shown, scores }] = cut('2c 3c 4c Ks Kh Kd As', { others, layOff: 'on' }).sheet;
    expect(scores).toEqual([1, 9, 30]);
    expect(shown.map(({ melds }) => melds.length)).toEqual([2, 1, 0]);
    expect(shown[0].melds[1]).toEqual(cards('2c 3c 4c'));
    expect(shown[2].laidOff).toEqual([
      { seat: 0, meld: 1, cards: cards('6c') },
      { seat: 1, meld: 0, cards: cards('9c') },
    ]);
  });

  test.each([
    ['the table does not allow it', '2c 3c 4c Ks Kh Kd As', 'off'],
    ['the cutter has no loose card', '2c 3c 4c Ks Kh Kd Kc', 'on'],
  ])('is not done when %s', (_, hand, layOff) => {
    expect(cut(hand, { others, layOff }).sheet[0].scores.slice(1)).toEqual([14, 45]);
  });
});

describe('with three seats', () => {
  const others = [THIRTY, 'As 2s 3s 7h 7d 7c 2d'];

  test('one who goes out is dealt no cards, and its turn passes', () => {
    const next = after(cut(KING_LOOSE, { others, totals: [0, 71, 0] }), 'deal');
    expect(next.sheet[0].wentOut).toEqual([1]);
    expect(next.hands.map(({ length }) => length)).toEqual([7, 0, 7]);
    expect(play(after(next, 'stock'), { type: 'discard', card: next.hands[0][0] }).seat).toBe(2);
  });

  test.each([
    ['cutter', [0, 0, 0], 0],
    ['cutter', [95, 0, 0], 1],
    ['next', [0, 0, 0], 1],
    ['next', [0, 99, 0], 2],
  ])('--opener %s, from %j, has seat %i open', (opener, totals, seat) => {
    expect(after(cut(KING_LOOSE, { others, opener, totals }), 'deal').seat).toBe(seat);
  });

  test('one who goes over is asked whether to come back, before anything else', () => {
    const asked = cut(KING_LOOSE, { others, reEntry: 'on', totals: [0, 90, 60] });
    expect([CHINCHON.seatToMove(asked), asked.phase]).toEqual([1, { name: 'reEntry', total: 62 }]);
    expect(after(asked, 'deal')).toBe('answerFirst');
    expect(after(asked, 're-enter').sheet).toMatchObject([
      { totals: [12, 62, 62], cameBack: [1], wentOut: [] },
    ]);
    expect(after(asked, 'leave').sheet).toMatchObject([
      { totals: [12, 120, 62], cameBack: [], wentOut: [1] },
    ]);
    expect(after(asked, 'leave', 're-enter')).toBe('notAsked');
  });
});

test('the card discarded is the one that goes', () => {
  const match = dealt(['7c 7d As 2d 4d 9c Kd Qc', THIRTY]);
  expect(after(match, 'discard 7d').hands[0]).toEqual(cards('7c As 2d 4d 9c Kd Qc'));
  expect(after(match, 'discard 7s')).toBe('notInHand');
});

test('either joker is the joker of a saved move', () => {
  const match = dealt(['* 7d As 2d 4d 9c Kd Qc', THIRTY], { ...ARGENTINE, top: '*' });
  expect(after(match, 'discard joker').pile).toEqual(JOKERS);
});

test('moves out of turn are refused by name', () => {
  const opening = newMatch();
  expect([
    after(opening, 'discard As'),
    after(opening, 'deal'),
    after(opening, 'pile', 'stock'),
    after(cut('5d 6d 7d 8d 9d 8s 8h'), 'stock'),
    after(cut('5c 6c 7c 8c 9c Jc 4c'), 'deal'),
  ]).toEqual(['takeFirst', 'handNotOver', 'alreadyTaken', 'handOver', 'matchOver']);
});

test('only a move that shows its player no new card can be taken back', () => {
  const hands = ['4h 5h 6h Ks Kh Kd 2c', '7c 8h Jd 2s 4d 9h Qs', 'As 3s 5s 7d 9d Jc Qh'];
  const first = dealt(hands, { ...ARGENTINE, top: '9s', totals: [20, 95, 10] });
  const undoAfter = (...moves) => {
    const before = after(first, ...moves.slice(0, -1));
    const last = { seat: CHINCHON.seatToMove(before), move: parseMove(moves.at(-1)) };
    return CHINCHON.undo(after(first, ...moves), { last }).seat;
  };
  const cut = ['pile', 'cut 9s'];
  expect([undoAfter('pile'), undoAfter('pile', 'discard 2c')]).toEqual([0, 0]);
  expect([undoAfter(...cut, 're-enter'), undoAfter(...cut, 'leave')]).toEqual([1, 1]);
  expect([undoAfter('stock'), undoAfter(...cut), undoAfter(...cut, 'leave', 'deal')]).toEqual(
    Array(3).fill(undefined),
  );
});

test('under any mix of rules no card is lost or doubled, and the moves replay from their text', () => {
  const seen = { restocks: 0, deals: 0, answers: 0 };
  const property = fc.property(
    anyOptions,
    fc.integer({ min: 2, max: 4 }),
    fc.string(),
    (options, seats, seed) => {
      const random = stream(seed, 'test');
      const careless = (view) => {
        if (view.phase.name === 'reEntry') return { type: 'reEntry', comesBack: random(0, 2) > 0 };
        if (random(0, 5) > 0) return computer('normal')(view);
        return view.hand.length === 7
          ? parseMove('pile')
          : { type: 'discard', card: view.hand[random(0, 7)] };
      };
      let replayed = newMatch(options, seats, seed);
      for (const { match, move } of playOn(replayed, Array(seats).fill(careless))) {
        expect([...match.hands.flat(), ...match.stock, ...match.pile].sort(bySuit).join()).toBe(
          deckFor(options).cards.join(),
        );
        if (move) replayed = after(replayed, formatMove(move));
        else expect(replayed).toEqual(match);
        if (match.phase.name === 'take' && match.turns.at(-1)?.restocked) {
          expect(match.pile).toEqual([match.turns.at(-1).threw]);
          seen.restocks++;
        }
        seen.deals += Number(move?.type === 'deal');
        seen.answers += Number(move?.type === 'reEntry');
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 50 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});
