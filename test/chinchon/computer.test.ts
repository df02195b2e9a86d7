import { describe, expect, test } from 'vitest';
import { has } from '../../src/chinchon/card-set.ts';
import { bySuit, DECK } from '../../src/chinchon/cards.ts';
import { knownCards } from '../../src/chinchon/computer/clues.ts';
import { likelyDeals } from '../../src/chinchon/computer/deals.ts';
import { chooseMove, randomFor } from '../../src/chinchon/computer.ts';
import { formatMove, type Move } from '../../src/chinchon/moves.ts';
import { DEFAULT_OPTIONS, type Match, play, start } from '../../src/chinchon/rules.ts';
import { playMatch } from '../../src/chinchon/simulate.ts';
import { type View, viewOf } from '../../src/chinchon/view.ts';
import { range } from '../../src/core/lists.ts';
import { LEVELS, type Level } from '../../src/core/players.ts';
import { shuffle, stream } from '../../src/core/random.ts';
import { cards } from '../support/fixtures.ts';

type Player = (match: Match) => Move;

function computer(level: Level): Player {
  return (match) => chooseMove(level, viewOf(match), randomFor(match));
}

const takesAndReturns: Player = ({ phase }) =>
  phase.name === 'discard'
    ? { type: 'discard', card: phase.taken }
    : { type: 'take', from: 'pile' };

/** Every position of a hand, until it is cut or has run to `maxTurns`. */
function playHand(first: Match, players: Player[], maxTurns = 2000): Match[] {
  const positions = [first];
  for (let match = first; match.sheet.length === 0 && match.turns.length < maxTurns; ) {
    const next = play(match, players[match.seat](match));
    if (typeof next === 'string') throw new Error(next);
    match = next;
    positions.push(match);
  }
  return positions;
}

function dealt(first: string, second: string, cutMax: number): Match {
  const hands = [cards(first), cards(second)];
  const [top, ...stock] = DECK.filter((card) => !hands.flat().includes(card));
  return { ...start({ limit: 100, cutMax }, 'dealt'), hands, stock, pile: [top] };
}

function holding(hand: string, seen: Partial<View> = {}): View {
  const nothingSeen = { pile: [], stockSize: 40, turns: [], reshuffled: [], totals: [0, 0] };
  return { options: DEFAULT_OPTIONS, seat: 0, hand: cards(hand), ...nothingSeen, ...seen };
}

function moveOf(level: Level, view: View, seed = 'test'): string {
  return formatMove(chooseMove(level, view, stream(seed, 'move')));
}

describe.each(LEVELS)('%s', (level) => {
  test('makes the same move however the hidden cards lie', () => {
    const random = stream('hidden', level);
    const normal = computer('normal');
    for (const match of playHand(start(DEFAULT_OPTIONS, 'hidden'), [normal, normal], 5).slice(
      0,
      -1,
    )) {
      const other = 1 - match.seat;
      const hidden = shuffle([...match.hands[other], ...match.stock], random);
      const hands = match.hands.with(other, hidden.slice(0, 7));
      expect(computer(level)({ ...match, hands, stock: hidden.slice(7) })).toEqual(
        computer(level)(match),
      );
    }
  });

  test.each([
    { limit: 20, cutMax: 12 },
    { limit: 1, cutMax: 3 },
  ])('plays a legal match to its end under %j', (options) => {
    expect(playMatch([level, 'normal'], options, 'legal').phase.name).toBe('over');
  });

  test('ends a hand against a person who takes and returns a card for ever', () => {
    const positions = playHand(start(DEFAULT_OPTIONS, 'loop'), [takesAndReturns, computer(level)]);
    expect(positions.at(-1)?.sheet).toMatchObject([{ cutter: 1 }]);
  });

  test('takes the card that makes a chinchón, and cuts with it', () => {
    expect(moveOf(level, holding('3h 4h 5h 6h 7h 8h Ks 9h'))).toBe('cut Ks');
    expect(moveOf(level, holding('3h 4h 5h 6h 7h 8h Ks', { pile: cards('9h') }))).toBe('pile');
  });

  test('does not cut with a card above the house maximum', () => {
    const options = { limit: 100, cutMax: 3 };
    expect(moveOf(level, holding('As 2s 3s 7h 7d 7c Kh 4d', { options }))).toMatch(/^discard/);
  });
});

describe('a match between computers', () => {
  test('is the same from the same seed', () => {
    const match = () => playMatch(['easy', 'normal'], DEFAULT_OPTIONS, 'twice');
    expect(match()).toEqual(match());
  });

  test('gets past a stalemate, where each holds what the other needs', () => {
    const stuck = dealt('3s 3h Ad 3d Ac 2c 3c', 'As 4s Ah 2h 4h 4d 4c', 0);
    const last = playHand(stuck, [computer('normal'), computer('normal')]).at(-1);
    expect(last?.turns.length).toBeGreaterThan(120);
    expect(last?.sheet).toHaveLength(1);
  });

  test('gets past a person who sits on the cards that it needs', () => {
    const stuck = dealt('As 2s 3s Ah 2h 3h Ad', '4s 4h 6d 8d Jc Qs Kh', 0);
    const last = playHand(stuck, [computer('normal'), takesAndReturns]).at(-1);
    expect(last?.turns.length).toBeGreaterThan(120);
    expect(last?.sheet).toHaveLength(1);
  });
});

describe('normal', () => {
  test.each([
    ['takes a card that makes a meld', 'Ks Kh 2d 4c 6s 8h 9d', 'Kd', 'pile'],
    ['takes a card that lengthens one', '4s 5s 6s 2d 9c Jh Kd', '7s', 'pile'],
    ['leaves a card that is only low', 'Ks Qh 2d 4c 6s 8h 9d', 'Ac', 'stock'],
    ['leaves a meld that would break a better one', '7s 8s 9s 7h Ad 2c 4h', '7d', 'stock'],
  ])('%s', (_, hand, top, move) => {
    expect(moveOf('normal', holding(hand, { pile: cards(top) }))).toBe(move);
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
  const movesOf = (view: View) => new Set(range(30).map((seed) => moveOf('easy', view, `${seed}`)));

  test('sometimes overlooks the pile', () => {
    const view = holding('Ks Kh 2d 4c 6s 8h 9d', { pile: cards('Kd') });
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

  test('takes the −10, which costs the other as much as any cut', () => {
    const hand = 'As 2s 3s 7h 7d 7c 7s 2d';
    expect(moveOf('hard', holding(hand, { totals: [50, 95] }))).toBe('cut 2d');
    expect(moveOf('hard', holding(hand, { totals: [99, 0] }))).toBe('cut 2d');
  });

  test.each([
    ['6d 7d 8d Ks Kh 2c 3h', 'discard Qc'],
    ['6d 7d 8d Qs Qh 2c 3h', 'discard Kd'],
  ])('holds back what %s needs, once a reshuffle has given that hand away', (other, move) => {
    const hand = 'As 2s 3s 5h 5d Ah Kd Qc';
    const reshuffled = DECK.filter((card) => !cards(`${hand} ${other}`).includes(card));
    expect(moveOf('hard', holding(hand, { reshuffled }))).toBe(move);
  });

  test('imagines only deals that agree with what it saw, through reshuffles and senseless play', () => {
    const random = stream('senseless', 'moves');
    const senseless: Player = ({ phase, hands, seat }) =>
      phase.name === 'take'
        ? { type: 'take', from: random(0, 3) === 0 ? 'pile' : 'stock' }
        : { type: 'discard', card: hands[seat][random(0, 7)] };
    for (const match of playHand(
      start(DEFAULT_OPTIONS, 'senseless'),
      [senseless, senseless],
      100,
    )) {
      const view = viewOf(match);
      const known = knownCards(view);
      const { otherHand, draws } = likelyDeals(view, random).next().value;
      const imagined = DECK.filter((card) => has(otherHand, card));
      const offered = view.hand.length === 7 ? view.pile.slice(-1) : [];
      expect(match.hands[1 - match.seat]).toEqual(expect.arrayContaining(known));
      expect(imagined).toEqual(expect.arrayContaining(known));
      expect(imagined).toHaveLength(7);
      expect([...view.hand, ...imagined, ...offered, ...draws].sort(bySuit)).toEqual(DECK);
    }
  });
});
