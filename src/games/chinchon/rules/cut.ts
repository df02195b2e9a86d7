import { type Arrangement, bestSplit, listSplit } from './arrange.ts';
import { type CardSet, countWilds, size } from './card-set.ts';
import { ACE_OF_COINS, type Card, type Cards, without } from './cards.ts';
import { type Deck, deckFor } from './deck.ts';
import { isMeld } from './melds.ts';
import type { ChinchonOptions } from './options.ts';
import { goesOver } from './standings.ts';

/**
 * `chinchon`, `oneWild` and `twoWilds` are runs of seven. `allMelded` is any other hand with no
 * loose card.
 */
export type CutKind = 'chinchon' | 'oneWild' | 'twoWilds' | 'allMelded' | 'oneLoose';

/** The least that each kind takes off the cutter's total, whatever a clean cut is worth. */
const LEAST_OFF = { oneWild: 50, twoWilds: 25, allMelded: 0 } as const;

const RUNS_OF_SEVEN = ['chinchon', 'oneWild', 'twoWilds'] as const;
const TWO_TO_SEVEN_OF_COINS = 0b1111110;

/** The rules that a showdown is scored by. */
export interface Scoring {
  readonly options: ChinchonOptions;
  /** The match began in format 1, where nobody paid after a cut with no loose card. */
  readonly oldScoring?: boolean;
}

export function cutKind(deck: Deck, hand: CardSet, loose: CardSet): CutKind {
  if (size(loose) > 0) return 'oneLoose';
  if (!isMeld(deck, hand)) return 'allMelded';
  const isAceInOwnPlace =
    deck.isWild(ACE_OF_COINS) && (hand.right & TWO_TO_SEVEN_OF_COINS) === TWO_TO_SEVEN_OF_COINS;
  return RUNS_OF_SEVEN[isAceInOwnPlace ? 0 : countWilds(hand)];
}

/** The cutter's score for a hand with no loose card, other than a chinchón. */
export function cleanScore(kind: keyof typeof LEAST_OFF, { cleanCut }: ChinchonOptions): number {
  // Negating would give −0.
  return 0 - Math.max(cleanCut, LEAST_OFF[kind]);
}

export function cutterScore(kind: CutKind, loosePoints: number, options: ChinchonOptions): number {
  if (kind === 'chinchon') return 0;
  return kind === 'oneLoose' ? loosePoints : cleanScore(kind, options);
}

export function rivalScore(kind: CutKind, loosePoints: number, { oldScoring }: Scoring): number {
  return kind === 'chinchon' || (oldScoring && kind === 'allMelded') ? 0 : loosePoints;
}

export function allowsLayingOff(kind: CutKind, options: ChinchonOptions): boolean {
  return options.layOff === 'on' && kind === 'oneLoose';
}

interface CuttingHand extends Arrangement {
  readonly kind: CutKind;
  /** The cutter's score for the hand. */
  readonly score: number;
}

/** A way to cut from eight cards. */
export interface Cut extends CuttingHand {
  readonly card: Card;
}

/** The best way for seven cards to cut, or why they can't. */
export function cuttingHand(
  hand: Cards,
  options: ChinchonOptions,
): CuttingHand | 'tooManyLoose' | 'looseTooHigh' {
  const deck = deckFor(options);
  const held = deck.set(hand);
  const split = bestSplit(deck, held, [], true);
  const points = deck.points(split.loose);
  if (size(split.loose) > 1) return 'tooManyLoose';
  if (points > options.cutMax) return 'looseTooHigh';
  const kind = cutKind(deck, held, split.loose);
  return { kind, score: cutterScore(kind, points, options), ...listSplit(deck, hand, split) };
}

/** Every way for eight cards to cut, the best first. */
export function waysToCut(hand: Cards, options: ChinchonOptions): Cut[] {
  const cuts = hand.flatMap((card) => {
    const shown = cuttingHand(without(hand, card), options);
    return typeof shown === 'string' ? [] : { card, ...shown };
  });
  const wins = ({ kind }: Cut): number => Number(kind === 'chinchon');
  return cuts.sort((a, b) => wins(b) - wins(a) || a.score - b.score);
}

/** Whether two cuts are as good. Kinds count too, since a clean cut may score 0 like a chinchón. */
export const areAlike = (a: Pick<Cut, 'kind' | 'score'>, b: Pick<Cut, 'kind' | 'score'>): boolean =>
  a.kind === b.kind && a.score === b.score;

/** The first of its turns in a hand on which a player may cut, counting from 0. */
export function firstTurnToCut({ strictCut }: ChinchonOptions): number {
  return strictCut === 'on' ? 1 : 0;
}

/** Why the strict-cut rule forbids a cut that the cards would allow, if it does. */
export function strictRefusal(
  options: ChinchonOptions,
  cutter: { readonly total: number; readonly isFirstTurn: boolean },
  score: number,
): 'firstTurn' | 'overLimit' | undefined {
  if (cutter.isFirstTurn && firstTurnToCut(options) > 0) return 'firstTurn';
  if (options.strictCut === 'off') return undefined;
  return goesOver(cutter.total, score, options.limit) ? 'overLimit' : undefined;
}
