// A player's own hand as a screen shows it: its melds, where the cursor starts, and what to warn
// of.
import { best } from '../../../core/lists.ts';
import { memoizeLast } from '../../../core/memo.ts';
import { arePartners, greedyDiscard, spareCard } from '../coach/spare-card.ts';
import { type Arrangement, arrange } from '../rules/arrange.ts';
import { type Card, type Cards, without } from '../rules/cards.ts';
import { cuttingHand, waysToCut } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import { isFirstTurn } from '../rules/match.ts';
import { isMeld, layOut } from '../rules/melds.ts';
import { ANY_CARD, type ChinchonOptions } from '../rules/options.ts';
import type { CutRefusal } from '../rules/play.ts';
import { goesOver } from '../rules/standings.ts';
import { isOwnMove, type View } from '../rules/view.ts';

interface LaidHand extends Omit<Arrangement, 'added'> {
  /** Of eight cards, the one that is not among the best seven. */
  readonly spare?: Card;
}

function layEight({ hand, options }: Pick<View, 'hand' | 'options'>): LaidHand {
  const deck = deckFor(options);
  const spare = spareCard(hand, options);
  const seven = without(hand, spare);
  const cut = cuttingHand(seven, options);
  const { melds, loose, points } = typeof cut === 'string' ? arrange(seven, options) : cut;
  const joins = melds.findIndex((meld) => isMeld(deck, deck.set([...meld, spare])));
  return joins < 0
    ? { spare, melds, loose: [...loose, spare], points: points + deck.worth(spare) }
    : { spare, melds: melds.with(joins, layOut(deck, [...melds[joins], spare])), loose, points };
}

/** Memoized, because each key press and each frame lays out the same eight cards several times. */
const lastEight = memoizeLast(layEight, (asked) => JSON.stringify(asked));

/**
 * A hand's melds and loose cards. Only seven cards can be kept, so eight are arranged as the best
 * seven, and the spare one then joins a meld or the loose cards.
 */
export function layHand(hand: Cards, options: ChinchonOptions): LaidHand {
  return hand.length < 8 ? arrange(hand, options) : lastEight({ hand, options });
}

/** In choosing the starting card, each partner takes this many points off a loose card's cost. */
const PARTNER = 4;

/**
 * The card that the cursor starts on, when it is time to discard: a high loose card with few
 * partners or, if the hand can cut or nearly can, its `spare` card. A card just taken from the pile
 * is passed over, unless it cuts.
 */
export function startingCard(view: View): Card | undefined {
  const { phase, hand, options } = view;
  if (phase.name !== 'discard' || !isOwnMove(view)) return undefined;
  const deck = deckFor(options);
  const { spare = hand[0], loose } = layHand(hand, options);
  // A wild is spare only for a cut, and must not be thrown to a rival when there is none to make.
  if (deck.isWild(spare) && view.cuts.length === 0) return greedyDiscard(hand, options);
  const wanted = phase.from === 'pile' ? phase.taken : undefined;
  const unwanted = loose.filter((card) => card !== wanted && !deck.isWild(card));
  if (unwanted.length === 0 || view.cuts.length > 0 || (loose.length <= 2 && spare !== wanted))
    return spare;
  const partnersOf = (card: Card): Cards => loose.filter((other) => arePartners(deck, card, other));
  return best(unwanted, (card) => deck.worth(card) - PARTNER * partnersOf(card).length);
}

/**
 * Whether a cut that the rules allow, on discarding this card, would take the cutter over the
 * limit.
 */
export function cutGoesOver(view: View, card: Card): boolean {
  const cut = view.cuts.find((each) => each.card === card);
  if (!cut || !isOwnMove(view)) return false;
  return goesOver(view.seats[view.seat].total, cut.score, view.options.limit);
}

/** Why no card of the eight in hand cuts, if none does. */
export function whyNoCut(view: View): CutRefusal | undefined {
  const { hand, options, turns, cuts } = view;
  if (hand.length < 8 || cuts.length > 0 || !isOwnMove(view)) return undefined;
  if (waysToCut(hand, { ...options, cutMax: ANY_CARD }).length === 0) return 'tooManyLoose';
  if (waysToCut(hand, options).length === 0) return 'looseTooHigh';
  return isFirstTurn(turns, view.seat) ? 'firstTurn' : 'overLimit';
}
