import {
  type CardSet,
  common,
  countBits,
  countWilds,
  EACH_SUIT,
  heldThrice,
  heldTwice,
  inEverySuit,
  overlap,
  ranksHeld,
  SUITS,
  size,
  subsets,
  union,
  WILDS,
} from './card-set.ts';
import { ACE_OF_COINS, byRank, type Card, type Cards, rank, suit } from './cards.ts';
import { type Deck, deckFor } from './deck.ts';
import type { ChinchonOptions } from './options.ts';

/** A set or a run, of three cards or more, of which at least two are not wild. */
export function isMeld(deck: Deck, cards: CardSet): boolean {
  const length = size(cards);
  if (length < 3 || length - countWilds(cards) < 2) return false;
  const ranks = ranksHeld(cards);
  if (countBits(ranks) === 1) return length <= 4;
  const span = Math.clz32(ranks & -ranks) - Math.clz32(ranks) + 1;
  const suits = EACH_SUIT.reduce((count, each) => count + Number(overlap(cards, each)), 0);
  return suits === 1 && span <= length && length <= deck.ranks.length;
}

/** The bits that are part of three or more in a row. */
export function inRuns(bits: number): number {
  const middles = bits & (bits << 1) & (bits >> 1);
  return middles | (middles << 1) | (middles >> 1);
}

/** Every meld that can be made from a hand: its runs, and then its sets. */
export function meldsIn(deck: Deck, hand: CardSet): CardSet[] {
  const wilds = common(hand, WILDS);
  const hasWild = countWilds(hand) > 0;
  const inARow = hasWild ? hand : { left: inRuns(hand.left), right: inRuns(hand.right & SUITS) };
  const families = EACH_SUIT.map((each) => common(inARow, each));
  for (let alike = hasWild ? heldTwice(hand) : heldThrice(hand); alike; alike &= alike - 1) {
    families.push(common(hand, inEverySuit(alike & -alike)));
  }
  const melds: CardSet[] = [];
  for (const family of families) {
    if (size(family) < 2) continue;
    for (const cards of subsets(union(family, wilds))) if (isMeld(deck, cards)) melds.push(cards);
  }
  return melds;
}

/** Every group of cards from a hand that could be laid off on a meld. */
export function additions(deck: Deck, meld: CardSet, hand: CardSet): CardSet[] {
  const kin = isSet(meld)
    ? inEverySuit(ranksHeld(meld))
    : EACH_SUIT[EACH_SUIT.findIndex((each) => overlap(meld, each))];
  return subsets(common(hand, union(kin, WILDS))).filter((cards) =>
    isMeld(deck, union(meld, cards)),
  );
}

function isSet(meld: CardSet): boolean {
  return countBits(ranksHeld(meld)) === 1;
}

/** A meld as it lies on the table: each wild fills a gap, or else goes at an end that has room. */
export function layOut(deck: Deck, meld: Cards): Cards {
  const wilds = deck.wilds.filter((card) => meld.includes(card));
  const naturals = meld.filter((card) => !wilds.includes(card)).sort(byRank);
  const [lowest, second] = naturals;
  if (wilds.length === 0 || rank(lowest) === rank(second)) return [...naturals, ...wilds];

  const row: Card[] = [];
  for (const card of naturals) {
    const gap = deck.place(card) - deck.place(lowest) - row.length;
    row.push(...wilds.splice(0, gap), card);
  }
  const isInOwnPlace =
    wilds[0] === ACE_OF_COINS && suit(lowest) === suit(wilds[0]) && rank(lowest) === 1;
  const room = isInOwnPlace ? 0 : deck.ranks.length - deck.place(lowest) - row.length;
  return [...wilds.slice(room), ...row, ...wilds.slice(0, room)];
}

export const meldKind = (meld: Cards, options: ChinchonOptions): 'set' | 'run' =>
  isSet(deckFor(options).set(meld)) ? 'set' : 'run';

/** A card in a meld. If it is a wild that has moved along its run, it now `standsFor` another. */
export interface Lying {
  readonly card: Card;
  readonly standsFor?: Card;
}

/** Where the wilds of a run lie, as the cards that they stand for. */
function wildPlaces(deck: Deck, run: Cards): Card[] {
  const natural = run.findIndex((card) => !deck.isWild(card));
  const first = deck.place(run[natural]) - natural;
  return run.flatMap((card, place) =>
    deck.isWild(card) ? 12 * suit(run[natural]) + deck.ranks[first + place] : [],
  );
}

/** A meld's own cards as they lie once others have been `added`, which may have moved a wild. */
export function afterAdding(deck: Deck, meld: Cards, added: Cards): Lying[] {
  if (isSet(deck.set(meld))) return meld.map((card) => ({ card }));
  const before = wildPlaces(deck, meld);
  const after = wildPlaces(deck, layOut(deck, [...meld, ...added]));
  const vacant = after.filter((place) => !before.includes(place));
  const wilds = meld.filter((card) => deck.isWild(card));
  return meld
    .map((card) => {
      const was = before[wilds.indexOf(card)];
      const standsFor = was === undefined || after.includes(was) ? undefined : vacant.shift();
      return { card, standsFor, place: rank(standsFor ?? was ?? card) };
    })
    .sort((a, b) => a.place - b.place);
}
