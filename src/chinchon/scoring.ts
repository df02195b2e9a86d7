import { type CardSet, countWilds, size } from './card-set.ts';
import { ACE_OF_COINS } from './cards.ts';
import type { Deck } from './deck.ts';
import { isMeld } from './melds.ts';
import type { ChinchonOptions } from './options.ts';

/** A run of seven with no wild, with one or with two; any other hand with no loose card; the rest. */
export type CutKind = 'chinchon' | 'oneWild' | 'twoWilds' | 'allMelded' | 'oneLoose';

/** What the cutter writes for a hand with no loose card. */
export const CUT_SCORES = { chinchon: 0, oneWild: -50, twoWilds: -25, allMelded: -10 } as const;

const RUNS_OF_SEVEN = ['chinchon', 'oneWild', 'twoWilds'] as const;
const TWO_TO_SEVEN_OF_COINS = 0b1111110;

/** All that settles what a showdown scores. */
export interface Scoring {
  readonly options: ChinchonOptions;
  /** The match began in format 1, where nobody paid after a cut with no loose card. */
  readonly oldScoring?: boolean;
}

export function cutKind(deck: Deck, hand: CardSet, loose: CardSet): CutKind {
  if (size(loose) > 0) return 'oneLoose';
  if (!isMeld(deck, hand)) return 'allMelded';
  const isAceAtHome =
    deck.isWild(ACE_OF_COINS) && (hand.right & TWO_TO_SEVEN_OF_COINS) === TWO_TO_SEVEN_OF_COINS;
  return RUNS_OF_SEVEN[isAceAtHome ? 0 : countWilds(hand)];
}

export function cutterScore(kind: CutKind, loosePoints: number): number {
  return kind === 'oneLoose' ? loosePoints : CUT_SCORES[kind];
}

export function rivalScore(kind: CutKind, loosePoints: number, { oldScoring }: Scoring): number {
  return kind === 'chinchon' || (oldScoring && kind === 'allMelded') ? 0 : loosePoints;
}

export function allowsLayingOff(kind: CutKind, options: ChinchonOptions): boolean {
  return options.layOff === 'on' && kind === 'oneLoose';
}
