import { type Arrangement, arrange } from './arrange.ts';
import { byRank, bySuit, type Cards } from './cards.ts';
import { allowsLayingOff, type CutKind, cuttingHand, rivalScore, type Scoring } from './cut.ts';
import { deckFor } from './deck.ts';
import { afterAdding, type Lying, meldKind } from './melds.ts';
import type { ChinchonOptions } from './options.ts';

/** Cards added to a meld, which is named by its seat and its place among that seat's melds. */
interface LaidOff {
  readonly seat: number;
  readonly meld: number;
  readonly cards: Cards;
}

export interface ShownHand {
  readonly cards: Cards;
  /** As this player first laid them down. */
  readonly melds: readonly Cards[];
  readonly laidOff: readonly LaidOff[];
  readonly loose: Cards;
  readonly points: number;
}

/**
 * The hands as they were shown after a cut. Each list has one item for each seat, with `null` for a
 * seat that is out.
 */
export interface Showdown {
  readonly cutter: number;
  readonly kind: CutKind;
  readonly shown: readonly (ShownHand | null)[];
  readonly scores: readonly (number | null)[];
}

/**
 * Scores every seat's seven cards, or says why the cutter's hand can't cut. A seat that is out has
 * no cards.
 */
export function showHands(
  hands: readonly Cards[],
  cutter: number,
  scoring: Scoring,
): Showdown | 'tooManyLoose' | 'looseTooHigh' {
  const { options } = scoring;
  const cut = cuttingHand(hands[cutter], options);
  if (typeof cut === 'string') return cut;

  const { kind, score } = cut;
  const shown: (ShownHand | null)[] = hands.map(() => null);
  const scores: (number | null)[] = hands.map(() => null);
  let laidDown: LaidOff[] = [];

  function show(seat: number, { melds, added, loose, points }: Arrangement): void {
    const laidOff = added
      .map((cards, place) => ({ ...laidDown[place], cards }))
      .filter(({ cards }) => cards.length > 0);
    shown[seat] = { cards: hands[seat].toSorted(bySuit), melds, laidOff, loose, points };
    scores[seat] = seat === cutter ? score : rivalScore(kind, points, scoring);
    if (!allowsLayingOff(kind, options)) return;
    laidDown = [
      ...laidDown.map((meld, place) => ({ ...meld, cards: [...meld.cards, ...added[place]] })),
      ...melds.map((cards, meld) => ({ seat, meld, cards })),
    ];
  }

  show(cutter, cut);
  for (let step = 1; step < hands.length; step++) {
    const seat = (cutter + step) % hands.length;
    const onto = laidDown.map(({ cards }) => cards);
    if (hands[seat].length > 0) show(seat, arrange(hands[seat], options, onto));
  }
  return { cutter, kind, shown, scores };
}

/** A seat's melds as they lie at the end of the showdown, each with the cards that others added. */
export function meldsAtTheEnd(
  shown: Showdown['shown'],
  seat: number,
  options: ChinchonOptions,
): { own: Lying[]; added: Cards }[] {
  const laidOff = shown.flatMap((other) => other?.laidOff ?? []);
  return (shown[seat]?.melds ?? []).map((meld, place) => {
    const added = laidOff
      .flatMap((each) => (each.seat === seat && each.meld === place ? each.cards : []))
      .sort(byRank);
    return { own: afterAdding(deckFor(options), meld, added), added };
  });
}

/**
 * A shown hand in the groups that it scores in: its melds, what it laid off, and its loose cards.
 */
export function groupsShown(
  { melds, laidOff, loose }: ShownHand,
  options: ChinchonOptions,
): { kind: 'set' | 'run' | 'laidOff' | 'loose'; cards: Cards }[] {
  return [
    ...melds.map((cards) => ({ kind: meldKind(cards, options), cards })),
    { kind: 'laidOff' as const, cards: laidOff.flatMap(({ cards }) => cards) },
    { kind: 'loose' as const, cards: loose.toSorted(byRank) },
  ].filter(({ cards }) => cards.length > 0);
}
