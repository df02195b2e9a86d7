// One hand on the pad: which entries are possible, who can have cut, and what it all scores.
import { range, sum } from '../../../core/lists.ts';
import { arrange } from '../rules/arrange.ts';
import { type Card, type Cards, isJoker, JOKERS } from '../rules/cards.ts';
import { type CutKind, cleanScore, cuttingHand, strictRefusal } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import type { ChinchonOptions } from '../rules/options.ts';
import { type Showdown, type ShownHand, showHands } from '../rules/showdown.ts';
import type { HandEntry } from './moves.ts';

/** By seat, with `null` for one that is out or is yet to be entered. */
export type HandEntries = readonly (HandEntry | null)[];

export type NoCut = 'tooManyLoose' | 'looseTooHigh' | 'noSuchCut' | 'firstTurn' | 'overLimit';

/** A showdown at which the cutter may be unknown, and only the cards that were typed are shown. */
export type ScoredHand = Pick<Showdown, 'shown' | 'scores'> & Partial<Showdown>;

/**
 * The cuts with no loose card, by how many wilds they need. A typed score that several share means
 * the first, which is the commonest.
 */
const CLEAN_KINDS = ['allMelded', 'oneWild', 'twoWilds'] as const;

const wildsIn = (options: ChinchonOptions, decks: number): Cards =>
  range(decks).flatMap(() => deckFor(options).wilds);

/**
 * The most that a hand can score: every wild, and the highest cards that make no meld. That allows
 * two suits of each rank, or only one if there is a wild to join them. Players differ on whether a
 * card and its twin from a second deck can be in one set, so here they can't.
 */
function mostPoints(options: ChinchonOptions, decks: number): number {
  const deck = deckFor(options);
  const highest = deck.ranks.flatMap((card) =>
    Array<Card>(decks * (deck.wilds.length > 0 ? 1 : 2)).fill(card),
  );
  return sum([...highest, ...wildsIn(options, decks)].slice(-7).map((card) => deck.worth(card)));
}

/** Every score that a seat can have for a hand, the lowest first. */
export function possibleScores(options: ChinchonOptions, decks: number): number[] {
  const clean = CLEAN_KINDS.slice(0, 1 + wildsIn(options, decks).length).map((kind) =>
    cleanScore(kind, options),
  );
  return [...new Set([...clean, ...range(mostPoints(options, decks) + 1)])].sort((a, b) => a - b);
}

/**
 * Whether an entry says that its seat cut: it is marked so, or it has a score below zero, which
 * only the cutter can have.
 */
export const claimsCut = (entry: HandEntry | null): boolean =>
  entry !== null && (entry.cut || (entry.type === 'points' && entry.points < 0));

export const typedCards = (entry: HandEntry | null): Cards =>
  entry?.type === 'cards' ? entry.cards : [];

/**
 * Both jokers are typed alike. If the first has already been `shown`, a joker in `cards` becomes
 * the second.
 */
export function withUnusedJokers(cards: Cards, shown: Cards): Cards {
  const free = JOKERS.filter((joker) => !shown.includes(joker));
  return cards.map((card) => (isJoker(card) ? (free.shift() ?? card) : card));
}

function cutForPoints(
  score: number,
  options: ChinchonOptions,
): { kind: CutKind; score: number } | NoCut {
  const deck = deckFor(options);
  const kind = CLEAN_KINDS.find((each) => cleanScore(each, options) === score);
  if (kind) return { kind, score };
  if (score > options.cutMax) return 'looseTooHigh';
  const isOneCard = deck.cards.some((card) => deck.worth(card) === score);
  return isOneCard ? { kind: 'oneLoose', score } : 'noSuchCut';
}

/**
 * The cut that an entry would be if its seat had cut, or why it can't be one. `total` is the seat's
 * total before the hand.
 */
export function asCut(
  entry: HandEntry,
  total: number,
  options: ChinchonOptions,
): { kind: CutKind; score: number } | NoCut {
  const cut =
    entry.type === 'cards'
      ? cuttingHand(entry.cards, options)
      : cutForPoints(entry.points, options);
  if (typeof cut === 'string') return cut;
  return strictRefusal(options, { total, isFirstTurn: false }, cut.score) ?? cut;
}

export function winsAtOnce(cards: Cards, options: ChinchonOptions): boolean {
  const cut = cuttingHand(cards, options);
  return typeof cut !== 'string' && cut.kind === 'chinchon';
}

/** Seven cards as they score with nothing to lay off on. */
export function shownAlone(cards: Cards, options: ChinchonOptions): ShownHand {
  const { melds, loose, points } = arrange(cards, options);
  return { cards, melds, laidOff: [], loose, points };
}

/**
 * Scores a hand's entries. Laying off is done only if the cutter's cards were typed, and only on
 * typed melds.
 */
export function scoreEntries(
  entries: HandEntries,
  options: ChinchonOptions,
  cut?: { cutter: number; kind: CutKind },
): ScoredHand {
  const hands = entries.map(typedCards);
  const played = cut && hands[cut.cutter].length > 0 && showHands(hands, cut.cutter, { options });
  const showdown = typeof played === 'object' ? played : undefined;
  const shown =
    showdown?.shown ?? hands.map((hand) => (hand.length > 0 ? shownAlone(hand, options) : null));
  const scores = entries.map((entry, seat) => {
    if (entry?.type === 'points') return cut?.kind === 'chinchon' ? 0 : entry.points;
    return showdown?.scores[seat] ?? shown[seat]?.points ?? null;
  });
  return { cutter: cut?.cutter, kind: cut?.kind, shown, scores };
}
