import { type Arrangement, bestSplit, listSplit } from './arrange.ts';
import { size } from './card-set.ts';
import { type Card, type Cards, without } from './cards.ts';
import { deckFor } from './deck.ts';
import type { ChinchonOptions } from './options.ts';
import { type CutKind, cutKind, cutterScore } from './scoring.ts';
import { goesOver } from './standings.ts';

export interface CuttingHand extends Arrangement {
  readonly kind: CutKind;
  /** What the cutter writes. */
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
  return { kind, score: cutterScore(kind, points), ...listSplit(deck, hand, split) };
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

/** The first of its turns in a hand on which a player may cut, counting from 0. */
export function firstTurnToCut({ strictCut }: ChinchonOptions): number {
  return strictCut === 'on' ? 1 : 0;
}

/** Why strict cuts forbid a cut that the cards allow, if they do. */
export function strictRefusal(
  options: ChinchonOptions,
  cutter: { readonly total: number; readonly isFirstTurn: boolean },
  score: number,
): 'firstTurn' | 'overLimit' | undefined {
  if (cutter.isFirstTurn && firstTurnToCut(options) > 0) return 'firstTurn';
  if (options.strictCut === 'off') return undefined;
  return goesOver(cutter.total, score, options.limit) ? 'overLimit' : undefined;
}
