import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../src/core/language.ts';
import { range } from '../../../../src/core/lists.ts';
import { advise } from '../../../../src/games/chinchon/coach/advice.ts';
import { isDecision } from '../../../../src/games/chinchon/coach/judge.ts';
import { explain } from '../../../../src/games/chinchon/coach/reasons.ts';
import { arrange } from '../../../../src/games/chinchon/rules/arrange.ts';
import { without } from '../../../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../../../src/games/chinchon/rules/deck.ts';
import { PILE, parseMove } from '../../../../src/games/chinchon/rules/match.ts';
import { suitsFor } from '../../../../src/games/chinchon/rules/options.ts';
import { afterTakingPile } from '../../../../src/games/chinchon/rules/view.ts';
import { fullNames } from '../../../../src/games/chinchon/words/cards.ts';
import { hintSentence } from '../../../../src/games/chinchon/words/hint.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { cutScore, fewestPoints, isMeld, worth } from '../rules/brute-force.ts';
import {
  ARGENTINE,
  cards,
  computer,
  holding,
  newMatch,
  ORIGINAL,
  ownView,
  playOn,
  SPANISH,
} from '../support.ts';

function sentence(seen, advice, lang = 'en') {
  const text = wordsIn(lang);
  return hintSentence(text, seen, advice, fullNames(text, suitsFor({}, seen.options)), true);
}

test.each([
  [
    '5s 5h 5d 5c Ah Ad 3h 7h',
    { ...SPANISH, firstTurn: true },
    'Discard the 7 of cups: all seven are then melded, to cut for −10 next turn.',
  ],
  [
    '3c 4c 5c 6c 7c Qc 2h 2s',
    SPANISH,
    /^Discard the 2 of \w+\. An exception to “High pairs”: you are playing for a chinchón, and the jack of clubs would make it\.$/,
  ],
  [
    '2h 3h 4h 5h 6h 7h * Kc',
    ARGENTINE,
    'Discard the king of clubs and cut: all seven cards are melded, for −50.',
  ],
  [
    'As 2s 3s 4s 7h 8h 2d Kc',
    { top: '9h' },
    'Discard K♣. Lonely card: throw the highest card that goes with nothing. It is loose, and no other loose card goes with it.',
  ],
  [
    'Ks Kh 2d 4c 6s 8h 9d',
    { top: 'Kd' },
    'Take K♦ from the pile. Stock or pile: take the pile only for a meld or a cut. It gives you a set of 3.',
  ],
  [
    '6s 2h Ac 3d 9c Qs Kh',
    { top: 'Jd' },
    'Take from the stock. Stock or pile: take the pile only for a meld or a cut. J♦ on the pile makes no meld with your cards.',
  ],
  [
    '5s 6s 7s 7h 2d 3d Kc',
    { top: '7d' },
    'Take from the stock. Stock or pile: take the pile only for a meld or a cut. 7♦ would meld only by breaking up a meld that you have.',
  ],
  ['Ac 2c 3c 4s 4h 4d Ks Qh', { totals: [95, 30] }, /: a cut now would take you over the limit\.$/],
])('holding %s, the hint gives the real cause', (hand, table, said) => {
  const seen = holding(hand, table);
  const advice = advise(seen);
  expect(sentence(seen, advice)).toMatch(said);
});

test('a card that has been seen is not hoped for', () => {
  const hoped = (top) =>
    explain(
      holding('As 2s 3s 4s 7h 8h 2d Kc', { top }),
      parseMove('discard 2d'),
      parseMove('discard 8h'),
    );
  expect(hoped('Qd')).toEqual({ type: 'forCut', cards: cards('6h 9h') });
  expect(hoped('9h')).toEqual({ type: 'forCut', cards: cards('6h') });
});

test('Spanish cards go by their Spanish names', () => {
  const named = fullNames(wordsIn('es'), 'spanish');
  expect(cards('1o 7c 10e 11b 12o').map(named)).toEqual([
    'as de oros',
    '7 de copas',
    'sota de espadas',
    'caballo de bastos',
    'rey de oros',
  ]);
});

/** Every choice of three or four places among eight. */
const SMALL_GROUPS = range(256)
  .map((bits) => range(8).filter((place) => (bits >> place) & 1))
  .filter(({ length }) => length === 3 || length === 4);

function keptAfterPile(seen) {
  const taken = afterTakingPile(seen);
  return without(taken.hand, advise(taken).move.card);
}

/** Checks a reason against the brute-force scorer, which shares no code with the game's. */
function check(reason, seen, move, other) {
  const { hand, pile, options, seats, seat } = seen;
  const kept =
    'card' in move ? without(hand, move.card) : move === PILE ? keptAfterPile(seen) : hand;
  const known = [...hand, ...pile, ...seats.flatMap((each) => each.known)];
  const unseen = deckFor(options).cards.filter((card) => !known.includes(card));
  const stock = unseen.filter(
    (card) => seen.reshuffled.length === 0 || seen.reshuffled.includes(card),
  );
  const live = seen.stockSize > 0 ? stock : pile;
  const top = pile.at(-1);
  const subsets = (cards) =>
    range(2 ** cards.length).map((bits) => cards.filter((_, place) => (bits >> place) & 1));
  const melds = (card, cards = kept) =>
    subsets(cards).some((group) => isMeld([...group, card], options));
  const naturals = deckFor(options).cards.filter((card) => worth(card, options) < 25);
  /** Whether one of these cards would make a meld with the two. */
  const joins = (thirds, a, b) =>
    thirds.some(
      (card) => ![a, b].includes(card) && naturals.includes(card) && isMeld([a, b, card], options),
    );
  const loose = arrange(kept, options).loose.filter((card) => naturals.includes(card));
  const next = seats.findIndex((each, place) => place > seat && each.cards > 0);
  const bestCut = (eight) => {
    const scores = eight.map((card) => cutScore(without(eight, card), options));
    const allowed = scores.filter(
      (score) => score !== null && seats[seat].total + score <= options.limit,
    );
    return allowed.includes(0) ? -Infinity : Math.min(...allowed);
  };
  // Six of the eight must be in melds, which is quicker to rule out than every cut.
  const mayCut = (eight) => {
    const melded = SMALL_GROUPS.map((places) => places.map((place) => eight[place])).filter(
      (group) => isMeld(group, options),
    );
    return new Set(melded.flat()).size >= 6;
  };
  const drawsThat = (isWanted) =>
    live.filter((card) => mayCut([...kept, card]) && isWanted(bestCut([...kept, card])));
  const score = reason.cut?.kind === 'chinchon' ? -Infinity : reason.cut?.score;
  const checks = {
    cut: () => expect(reason.cut.score).toBe(cutScore(kept, options)),
    cutNextTurn: () => expect(reason.cut.score).toBe(cutScore(kept, options)),
    takeToCut: () => expect(score).toBe(bestCut([...hand, pile.at(-1)])),
    forCut: () => expect(reason.cards).toEqual(drawsThat((score) => score < Infinity)),
    forAllMelded: () => expect(drawsThat((score) => score <= reason.score)).toEqual(reason.cards),
    forLowerCut: () =>
      expect(
        drawsThat((score) => score < bestCut(hand.length === 8 ? hand : [...hand, pile.at(-1)])),
      ).toEqual(reason.cards),
    waits: () => check(reason.hope, seen, move),
    forMeld: () =>
      expect(reason.cards.filter((card) => !live.includes(card) || !melds(card))).toEqual([]),
    forChinchon: () => expect(reason.cards).toEqual(drawsThat((score) => score === -Infinity)),
    noMeld: () => expect(melds(top)).toBe(false),
    breaksMeld: () =>
      expect([melds(top), melds(top, arrange(hand, options).loose)]).toEqual([true, false]),
    makes: () =>
      expect(
        subsets(hand).some(
          (group) => group.length === reason.length - 1 && isMeld([...group, top], options),
        ),
      ).toBe(true),
    moreWays: () =>
      expect(
        reason.cards.filter((card) => !live.includes(card) || !melds(card, [...hand, top])),
      ).toEqual([]),
    fewWays() {
      const against = fewestPoints(without(hand, reason.other), options);
      expect(reason.points).toBe(against - fewestPoints(kept, options));
      expect(reason.cards.filter((card) => !melds(card, without(hand, reason.other)))).toEqual([]);
    },
    notNeeded: () => expect(cutScore(hand, options)).toBe(bestCut([...hand, top])),
    wild: () => expect(naturals).not.toContain(top),
    lonely: () => expect(loose.filter((card) => joins(naturals, move.card, card))).toEqual([]),
    dead() {
      expect(loose.filter((card) => joins(unseen, move.card, card))).toEqual([]);
      expect(reason.cards.filter((card) => !known.includes(card))).toEqual([]);
    },
    safer: () =>
      expect(seats[next].known.some((card) => joins(naturals, card, reason.card))).toBe(true),
    unwanted: () => expect(joins(naturals, move.card, reason.card)).toBe(true),
    overLimit: () => expect(bestCut(hand)).toBe(Infinity),
    costlyCourt: () => expect(worth(move.card, options)).toBe(10),
    costliest: () => expect(reason.points).toBe(worth(move.card, options)),
    fewerPoints() {
      const against = fewestPoints(without(hand, other.card), options);
      expect([reason.points, reason.against]).toEqual([fewestPoints(kept, options), against]);
      expect(reason.points).toBeLessThan(against);
    },
    cheaper: () => expect(worth(pile.at(-1), options)).toBeLessThan(worth(reason.card, options)),
  };
  // These two have no figure, and claim only that the move is the better one.
  if (!['stockIsBetter', 'playedOut'].includes(reason.type)) checks[reason.type]();
}

test('in hundreds of positions every figure and live card is right, and the hint is short', () => {
  const types = new Set();
  let positions = 0;
  for (const [game, options] of [
    ORIGINAL,
    SPANISH,
    ARGENTINE,
    ORIGINAL,
    SPANISH,
    ARGENTINE,
  ].entries()) {
    const first = newMatch({ ...options, limit: 60 }, 2 + (game % 2), `reasons ${game}`);
    for (const { match, move: usual } of playOn(
      first,
      ['hard', 'normal', 'normal'].map(computer),
    )) {
      if (match.seat !== 0 || !usual || !isDecision(usual)) continue;
      const seen = ownView(match);
      const others = seen.hand.filter((card) => card !== usual.card);
      const other =
        usual.type === 'discard' && positions % 3 === 0
          ? { type: 'discard', card: others[positions % 7] }
          : undefined;
      for (const played of new Set([undefined, other])) {
        const reason = explain(seen, usual, played);
        check(reason, seen, usual, played);
        types.add(reason.type);
        for (const lang of LANGUAGES)
          expect(sentence(seen, { move: usual, reason }, lang).length).toBeLessThanOrEqual(155);
      }
      positions++;
    }
  }
  expect(positions).toBeGreaterThan(200);
  expect([...types]).toEqual(
    expect.arrayContaining('cut takeToCut forCut forMeld costliest fewerPoints waits'.split(' ')),
  );
});
