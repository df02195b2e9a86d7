import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import { stream } from '../../../../src/core/random.ts';
import { likelyDeals } from '../../../../src/games/chinchon/coach/deals.ts';
import { CHINCHON } from '../../../../src/games/chinchon/game.ts';
import { bySuit } from '../../../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../../../src/games/chinchon/rules/deck.ts';
import { formatMove, PILE, STOCK } from '../../../../src/games/chinchon/rules/match.ts';
import type { View } from '../../../../src/games/chinchon/rules/view.ts';
import {
  ARGENTINE,
  after,
  cards,
  computer,
  dealt,
  holding,
  newMatch,
  ORIGINAL,
  ownView,
  playOn,
  playUntil,
  SPANISH,
} from '../support.ts';

const takesAndReturns = ({ phase }) =>
  phase.name === 'discard' ? { type: 'discard', card: phase.taken } : PILE;

const playHand = (match, players) =>
  playUntil(match, players, ({ sheet, turns }) => sheet.length > 0 || turns.length > 2000);

const moveOf = (level, view) => formatMove(computer(level)(view));

describe.each(CHINCHON.levels)('%s', (level) => {
  test.each([
    [2, { ...ORIGINAL, limit: 20 }],
    [2, { ...ORIGINAL, limit: 1, cutMax: 3 }],
    [3, { ...ARGENTINE, limit: 20 }],
    [4, { ...SPANISH, limit: 20 }],
  ])('plays a legal match of %i seats to its end under %j', (seats, options) => {
    const players = [level, 'normal', 'easy', 'normal'].map(computer);
    expect(playUntil(newMatch(options, seats), players).phase.name).toBe('over');
  });

  test('ends a hand against a person who takes and returns a card for ever', () => {
    expect(playHand(newMatch(), [takesAndReturns, computer(level)]).sheet).toMatchObject([
      { cutter: 1 },
    ]);
  });

  test('takes the card that makes a chinchón, and cuts with it', () => {
    expect(moveOf(level, holding('3h 4h 5h 6h 7h 8h Ks 9h'))).toBe('cut Ks');
    expect(moveOf(level, holding('3h 4h 5h 6h 7h 8h Ks', { top: '9h' }))).toBe('pile');
  });

  test('does not cut with a card above the house maximum', () => {
    expect(moveOf(level, holding('As 2s 3s 7h 7d 7c Kh 4d', { cutMax: 3 }))).toMatch(/^discard/);
  });

  test('does not cut itself out of the match', () => {
    expect(moveOf(level, holding('As 2s 3s 7h 7d 7c Kh 2d', { totals: [99, 99] }))).toMatch(
      /^discard/,
    );
  });

  test('keeps a wild that has no meld yet', () => {
    expect(moveOf(level, holding('Ac 3h 5d 7s 9c Qd Ks *', ARGENTINE))).not.toBe('discard joker');
  });

  test('comes back after going over', () => {
    const hands = ['Ac 2c 3c 4c 4h 4d Ks Qc', '2h 3d 4s 5h 6s 9s Ah', 'As 2s 3s 7h 7d 7c 2d'];
    const asked = after(dealt(hands, { reEntry: 'on', totals: [0, 99, 0] }), 'cut Qc');
    expect(moveOf(level, ownView(asked))).toBe('re-enter');
  });
});

describe('a match between computers', () => {
  test('is the same from the same seed', () => {
    const match = () => playUntil(newMatch(), ['easy', 'normal'].map(computer));
    expect(match()).toEqual(match());
  });

  test.each([
    [
      'where each holds what the other needs',
      '3s 3h Ad 3d Ac 2c 3c',
      'As 4s Ah 2h 4h 4d 4c',
      computer('normal'),
    ],
    [
      'where a person sits on the cards',
      'As 2s 3s Ah 2h 3h Ad',
      '4s 4h 6d 8d Jc Qs Kh',
      takesAndReturns,
    ],
  ])('gets past a stalemate, %s', (_, first, second, other) => {
    const last = playHand(dealt([first, second], { cutMax: 0 }), [computer('normal'), other]);
    expect(last.turns.length).toBeGreaterThan(120);
    expect(last.sheet).toHaveLength(1);
  });
});

describe('normal', () => {
  test.each([
    ['takes a card that makes a meld', 'Ks Kh 2d 4c 6s 8h 9d', 'Kd', 'pile'],
    ['takes a card that lengthens one', '4s 5s 6s 2d 9c Jh Kd', '7s', 'pile'],
    ['leaves a card that is only low', 'Ks Qh 2d 4c 6s 8h 9d', 'Ac', 'stock'],
    ['leaves a meld that would break a better one', '7s 8s 9s 7h Ad 2c 4h', '7d', 'stock'],
  ])('%s', (_, hand, top, move) => {
    expect(moveOf('normal', holding(hand, { top }))).toBe(move);
  });

  test.each([
    ['throws its highest loose card, even from a pair', 'Js Qs Ks 9h 9d 8d 2c 4s', 'discard 9h'],
    ['keeps the better connected of two equal cards', 'Js Qs Ks 9h 9d 8h 2c 4s', 'discard 9d'],
    ['cuts as soon as it can', 'As 2s 3s 7h 7d 7c Kh Qd', 'cut Kh'],
    ['cuts with nothing loose if it can', 'As 2s 3s 7h 7d 7c 7s 2d', 'cut 2d'],
  ])('%s', (_, hand, move) => {
    expect(moveOf('normal', holding(hand))).toBe(move);
  });
});

describe('easy', () => {
  const movesOf = (view: View) =>
    new Set(range(30).map((hands) => moveOf('easy', { ...view, sheet: Array(hands) })));

  test('sometimes overlooks the pile', () => {
    const view = holding('Ks Kh 2d 4c 6s 8h 9d', { top: 'Kd' });
    expect(movesOf(view)).toEqual(new Set(['pile', 'stock']));
  });

  test('sometimes clings to its highest card, but never breaks a meld', () => {
    const view = holding('Js Qs Ks Qh 9d 6d 2c 4s');
    expect(movesOf(view)).toEqual(new Set(['discard Qh', 'discard 9d']));
  });
});

describe('hard', () => {
  test('cuts with a high card early on, but not into a sure loss', () => {
    const hand = 'Ac 2c 3c 4s 4h 4d Ks Qh';
    expect(moveOf('hard', holding(hand))).toBe('cut Ks');
    expect(moveOf('hard', holding(hand, { totals: [95, 0] }))).toMatch(/^discard/);
  });

  test.each([[[50, 95]], [[99, 0]]])('takes the −10 at %j', (totals) => {
    expect(moveOf('hard', holding('As 2s 3s 7h 7d 7c 7s 2d', { totals }))).toBe('cut 2d');
  });

  test.each([
    ['6d 7d 8d Ks Kh 2c 3h', 'discard Qc'],
    ['6d 7d 8d Qs Qh 2c 3h', 'discard Kd'],
  ])('holds back what %s needs, once a reshuffle has given that hand away', (other, move) => {
    const hand = 'As 2s 3s 5h 5d Ah Kd Qc';
    const reshuffled = range(48).filter((card) => !cards(`${hand} ${other}`).includes(card));
    expect(moveOf('hard', { ...holding(hand, { top: '9h' }), reshuffled })).toBe(move);
  });

  test.each([ORIGINAL, SPANISH])(
    'never throws back a card from the pile under $rules rules',
    (options) => {
      let taken = 0;
      for (const { match, move } of playOn(
        newMatch(options, 2, 'eval1'),
        ['hard', 'hard'].map(computer),
      )) {
        if (match.phase.from !== 'pile') continue;
        expect(move.card).not.toBe(match.phase.taken);
        if (++taken === 12) break;
      }
      expect(taken).toBe(12);
    },
  );

  test('keeps even a useless card that somebody else has taken from the pile for it', () => {
    const seen = holding('As 2s 3s 5h 5d 2h 2d Kc');
    expect(moveOf('hard', seen)).toBe('discard Kc');
    expect(moveOf('hard', { ...seen, phase: { ...seen.phase, from: 'pile' } })).not.toBe(
      'discard Kc',
    );
  });

  test.each([
    [2, ORIGINAL],
    [3, ARGENTINE],
    [4, SPANISH],
  ])(
    'with %i seats imagines only deals that agree with what it saw, through senseless play',
    (seats, options) => {
      const random = stream('senseless', 'moves');
      const deck = deckFor(options);
      const senseless = ({ phase, hand }) =>
        phase.name === 'take'
          ? [PILE, STOCK, STOCK, STOCK][random(0, 3)]
          : { type: 'discard', card: hand[random(0, 7)] };
      for (const { match } of playOn(newMatch(options, seats), Array(seats).fill(senseless))) {
        const view = ownView(match);
        const [{ hands, stock }] = likelyDeals(view, random);
        hands.forEach((hand, step) => {
          const seat = (match.seat + step + 1) % seats;
          expect(match.hands[seat]).toEqual(expect.arrayContaining(view.seats[seat].known));
          expect(deck.list(hand)).toEqual(expect.arrayContaining(view.seats[seat].known));
          expect(deck.list(hand)).toHaveLength(7);
        });
        const imagined = hands.flatMap((hand) => deck.list(hand));
        expect([...view.hand, ...imagined, ...view.pile, ...stock].sort(bySuit)).toEqual(
          deck.cards,
        );
        if (view.reshuffled.length > 0)
          expect(view.reshuffled).toEqual(expect.arrayContaining(stock));
        if (match.turns.length === 70) return expect(view.reshuffled).not.toEqual([]);
      }
    },
  );
});
