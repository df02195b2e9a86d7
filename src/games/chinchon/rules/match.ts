import { range } from '../../../core/lists.ts';
import { type Card, type Cards, formatCard, JOKERS, without } from './cards.ts';
import type { ChinchonOptions } from './options.ts';
import type { Showdown } from './showdown.ts';
import type { HandTotals, Standings } from './standings.ts';

export type Source = 'stock' | 'pile';

export type Move =
  | { readonly type: 'take'; readonly from: Source }
  | { readonly type: 'discard' | 'cut'; readonly card: Card }
  | { readonly type: 'reEntry'; readonly comesBack: boolean }
  | { readonly type: 'deal' };

export const STOCK: Move = { type: 'take', from: 'stock' };
export const PILE: Move = { type: 'take', from: 'pile' };
export const COME_BACK: Move = { type: 'reEntry', comesBack: true };
export const LEAVE: Move = { type: 'reEntry', comesBack: false };
export const DEAL: Move = { type: 'deal' };

export function formatMove(move: Move): string {
  if (move.type === 'deal') return 'deal';
  if (move.type === 'reEntry') return move.comesBack ? 're-enter' : 'leave';
  return move.type === 'take' ? move.from : `${move.type} ${formatCard(move.card)}`;
}

const EVERY_MOVE = range(JOKERS[0] + 1)
  .flatMap((card): Move[] => [
    { type: 'discard', card },
    { type: 'cut', card },
  ])
  .concat(STOCK, PILE, COME_BACK, LEAVE, DEAL);
const BY_TEXT = new Map(EVERY_MOVE.map((move) => [formatMove(move), move]));

export function parseMove(text: string): Move | undefined {
  return BY_TEXT.get(text);
}

/** What everybody sees of a turn. A card from the stock stays unknown. */
interface Turn {
  readonly seat: number;
  readonly fromPile: Card | undefined;
  readonly threw: Card;
  /** After this turn, the pile was shuffled to make a new stock. */
  readonly restocked: boolean;
}

/** One line of the score sheet. */
export interface PlayedHand extends Showdown, HandTotals {
  readonly opener: number;
}

export type Phase<Taken = Card> =
  | { readonly name: 'take' }
  | { readonly name: 'discard'; readonly taken: Taken; readonly from: Source }
  | { readonly name: 'reEntry'; readonly total: number }
  | { readonly name: 'showdown' }
  | { readonly name: 'over'; readonly winner: number };

export interface Match {
  readonly seed: string;
  readonly options: ChinchonOptions;
  /** The match began in save format 1, and keeps that format's scoring: see `Scoring`. */
  readonly oldScoring: boolean;
  readonly sheet: readonly PlayedHand[];
  readonly standings: Standings;
  readonly phase: Phase;
  readonly opener: number;
  /** The seat to move. It means nothing between hands. */
  readonly seat: number;
  /** A seat that was out at the deal has no cards. */
  readonly hands: readonly Cards[];
  /** The top card of the stock and of the pile is the last. */
  readonly stock: Cards;
  readonly pile: Cards;
  /** The card that began the pile. */
  readonly turnedUp: Card;
  readonly turns: readonly Turn[];
  /** The cards that the latest reshuffle of this hand put in the stock, sorted. */
  readonly reshuffled: Cards;
}

type Fixed = 'seed' | 'options' | 'oldScoring' | 'opener' | 'turnedUp';

/**
 * Does what `{ ...match, ...changes }` would. Listing the fields makes replaying a match several
 * times faster.
 */
export function changed(match: Match, changes: Partial<Omit<Match, Fixed>>): Match {
  return {
    seed: match.seed,
    options: match.options,
    oldScoring: match.oldScoring,
    sheet: changes.sheet ?? match.sheet,
    standings: changes.standings ?? match.standings,
    phase: changes.phase ?? match.phase,
    opener: match.opener,
    seat: changes.seat ?? match.seat,
    hands: changes.hands ?? match.hands,
    stock: changes.stock ?? match.stock,
    pile: changes.pile ?? match.pile,
    turnedUp: match.turnedUp,
    turns: changes.turns ?? match.turns,
    reshuffled: changes.reshuffled ?? match.reshuffled,
  };
}

export function seatToMove({ phase, seat }: Match): number | undefined {
  return phase.name === 'showdown' || phase.name === 'over' ? undefined : seat;
}

export function isFirstTurn(turns: readonly Turn[], seat: number): boolean {
  return !turns.some((turn) => turn.seat === seat);
}

/** The cards that a seat has taken from the pile in this hand, and not thrown since. */
export function heldFromPile({ turns, phase, seat: mover }: Match, seat: number): Cards {
  let held: Cards = [];
  for (const turn of turns) {
    if (turn.seat !== seat) continue;
    held = without(turn.fromPile === undefined ? held : [...held, turn.fromPile], turn.threw);
  }
  const isTaking = seat === mover && phase.name === 'discard' && phase.from === 'pile';
  return isTaking ? [...held, phase.taken] : held;
}
