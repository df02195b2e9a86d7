import { shuffle, stream } from '../core/random.ts';
import { bySuit, type Card, type Cards, DECK, without } from './cards.ts';
import { type Arrangement, arrange, canCut, isChinchon } from './melds.ts';
import type { Move, Source } from './moves.ts';
import { cutterScore, rivalScore } from './scoring.ts';

export interface Options {
  readonly limit: number;
  readonly cutMax: number;
}

export const ANY_CARD = 12;
export const MAX_LIMIT = 9999;
export const DEFAULT_OPTIONS: Options = { limit: 100, cutMax: ANY_CARD };

/** What both players see of a turn. A card from the stock stays unknown. */
export interface Turn {
  readonly seat: number;
  readonly fromPile: Card | undefined;
  readonly threw: Card;
}

/** One line of the score sheet. Its lists go by seat. */
export interface Showdown {
  readonly cutter: number;
  readonly hands: readonly Arrangement[];
  readonly scores: readonly number[];
}

export type Phase =
  | { readonly name: 'take' }
  | { readonly name: 'discard'; readonly taken: Card; readonly from: Source }
  | { readonly name: 'showdown' }
  | { readonly name: 'over'; readonly winner: number };

export interface Match {
  readonly seed: string;
  readonly options: Options;
  /** It began in format 1, and keeps that scoring to its end. */
  readonly oldScoring: boolean;
  readonly sheet: readonly Showdown[];
  readonly phase: Phase;
  readonly seat: number;
  readonly hands: readonly Cards[];
  /** The top card of the stock and of the pile is the last. */
  readonly stock: Cards;
  readonly pile: Cards;
  readonly turns: readonly Turn[];
  /** The cards that the latest reshuffle of this hand put in the stock, sorted. */
  readonly reshuffled: Cards;
}

export type Refusal =
  | 'takeFirst'
  | 'alreadyTaken'
  | 'notInHand'
  | 'tooManyLoose'
  | 'looseTooHigh'
  | 'handOver'
  | 'handNotOver'
  | 'matchOver';

export function start(options: Options, seed: string, version = 2): Match {
  return deal({ options, seed, oldScoring: version === 1, sheet: [], seat: 0 });
}

export function play(match: Match, move: Move): Match | Refusal {
  const { phase } = match;
  if (phase.name === 'over') return 'matchOver';
  if (move.type === 'deal') return phase.name === 'showdown' ? deal(match) : 'handNotOver';
  if (phase.name === 'showdown') return 'handOver';
  if (move.type === 'take') return phase.name === 'take' ? take(match, move.from) : 'alreadyTaken';
  if (phase.name === 'take') return 'takeFirst';
  if (!match.hands[match.seat].includes(move.card)) return 'notInHand';
  const thrown = discard(match, move.card, phase.from === 'pile' ? phase.taken : undefined);
  return move.type === 'cut' ? cut(thrown, match.seat) : restock(thrown);
}

export function totalsOf(sheet: readonly Showdown[]): number[] {
  return [0, 1].map((seat) => sheet.reduce((total, { scores }) => total + scores[seat], 0));
}

function deal(match: Pick<Match, 'seed' | 'options' | 'oldScoring' | 'sheet' | 'seat'>): Match {
  const { seed, options, oldScoring, sheet, seat } = match;
  const deck = shuffle(DECK, stream(seed, `deal/${sheet.length}`));
  return {
    seed,
    options,
    oldScoring,
    sheet,
    phase: { name: 'take' },
    seat,
    hands: [deck.slice(0, 7), deck.slice(7, 14)],
    stock: deck.slice(15),
    pile: [deck[14]],
    turns: [],
    reshuffled: [],
  };
}

function take(match: Match, from: Source): Match {
  const { seat, hands, stock, pile } = match;
  const taken = match[from][match[from].length - 1];
  return {
    ...match,
    phase: { name: 'discard', taken, from },
    hands: hands.with(seat, [...hands[seat], taken]),
    stock: from === 'stock' ? stock.slice(0, -1) : stock,
    pile: from === 'pile' ? pile.slice(0, -1) : pile,
  };
}

function discard(match: Match, threw: Card, fromPile: Card | undefined): Match {
  const { seat, hands, pile, turns } = match;
  return {
    ...match,
    phase: { name: 'take' },
    seat: 1 - seat,
    hands: hands.with(seat, without(hands[seat], threw)),
    pile: [...pile, threw],
    turns: [...turns, { seat, fromPile, threw }],
  };
}

function restock(match: Match): Match {
  const { seed, sheet, stock, pile, turns } = match;
  if (stock.length > 0) return match;
  const reshuffled = pile.slice(0, -1).sort(bySuit);
  const random = stream(seed, `reshuffle/${sheet.length}/${turns.length}`);
  return { ...match, stock: shuffle(reshuffled, random), pile: pile.slice(-1), reshuffled };
}

function cut(match: Match, cutter: number): Match | Refusal {
  const hands = match.hands.map(arrange);
  const shown = hands[cutter];
  if (!canCut(shown, match.options.cutMax)) {
    return shown.loose.length > 1 ? 'tooManyLoose' : 'looseTooHigh';
  }
  const sheet = [
    ...match.sheet,
    { cutter, hands, scores: scoresOf(hands, cutter, match.oldScoring) },
  ];
  const winner = isChinchon(shown) ? cutter : winnerBy(totalsOf(sheet), match.options.limit);
  const phase: Phase = winner === undefined ? { name: 'showdown' } : { name: 'over', winner };
  return { ...match, sheet, phase, seat: cutter };
}

function scoresOf(hands: readonly Arrangement[], cutter: number, oldScoring: boolean): number[] {
  if (isChinchon(hands[cutter])) return [0, 0];
  const score = cutterScore(hands[cutter].points);
  return hands.map(({ points }) => rivalScore(points, score, oldScoring)).with(cutter, score);
}

function winnerBy([first, second]: readonly number[], limit: number): number | undefined {
  if (Math.max(first, second) <= limit || first === second) return undefined;
  return first < second ? 0 : 1;
}
