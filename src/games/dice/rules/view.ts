import type { Dice } from './dice.ts';
import {
  type Board,
  currentRound,
  currentSeat,
  isOver,
  isSudden,
  type Move,
  playingSeats,
  SLOTS,
  standingTotals,
  winningSeats,
} from './play.ts';
import {
  isContested,
  legalPlays,
  offers,
  type Play,
  type Position,
  totalToBeat,
} from './position.ts';
import { isServed, type RulesId, rulesOf } from './rule-sets.ts';
import { type BoxScore, cardTotal, type Joker, jokerIn, type Scorecard } from './scorecard.ts';

/** The game as every seat sees it. It is also the position of the seat to move. */
export interface View extends Board, Position {
  readonly rulesId: RulesId;
  readonly seat: number;
  readonly rivals: readonly Scorecard[];
  /** From 1 to `rounds`. It stays at `rounds` once the game is over. */
  readonly round: number;
  readonly rounds: number;
  readonly totals: readonly number[];
  /** The dice are the turn's first roll. */
  readonly served: boolean;
  /** What each box that the dice may go in would pay now. */
  readonly offers: readonly BoxScore[];
  readonly joker?: Joker;
  /** In the last round, the points that the seat lacks to pass the target or the best total. */
  readonly needs?: number;
  readonly over: boolean;
  /** The game was won on the spot, by the served dice that are still in `dice`. */
  readonly sudden: boolean;
  readonly winners: readonly number[];
}

export function viewBoard(board: Board): View {
  const { target, targets, awaitedTarget, usual, cards, turns } = board;
  const { dice, frozen, rollsLeft, turnOf, dropped } = board;
  const seat = currentSeat(board);
  const card = cards[seat];
  const rivals = playingSeats(board, seat)
    .slice(1)
    .map((each) => cards[each]);
  const position = { card, rivals, target, dice, rollsLeft };
  const totals = cards.map(cardTotal);
  const rounds = rulesOf(card.rulesId).boxes.length;
  const round = Math.min(currentRound(board), rounds);
  const over = isOver(board);
  const closing = round === rounds && !over && isContested(position);
  return {
    rulesId: card.rulesId,
    target,
    targets,
    awaitedTarget,
    usual,
    cards,
    turns,
    dice,
    frozen,
    rollsLeft,
    turnOf,
    dropped,
    seat,
    card,
    rivals,
    round,
    rounds,
    totals,
    served: isServed(card.rulesId, rollsLeft),
    offers: over ? [] : offers(position),
    joker: jokerIn(card, dice),
    needs: closing ? Math.max(0, totalToBeat(position) + 1 - totals[seat]) : undefined,
    over,
    sudden: isSudden(board),
    winners: winningSeats(board),
  };
}

/** The slots that hold the faces to keep, preferring those that are frozen already. */
export function slotsFor(keep: Dice, { dice, frozen }: Board): number[] {
  const slots: number[] = [];
  for (const face of keep) {
    const holds = (slot: number): boolean => dice[slot] === face && !slots.includes(slot);
    slots.push([...frozen, ...SLOTS].find(holds) as number);
  }
  return slots.sort();
}

/** The next move toward carrying out a play: the dice to keep are frozen, and then it rolls. */
export function moveFor(play: Play, board: Board): Move {
  if ('box' in play) return { type: 'write', box: play.box };
  const slots = slotsFor(play.keep, board);
  return slots.join() === board.frozen.join() ? { type: 'roll' } : { type: 'freeze', slots };
}

export const isPlay = ({ type }: Move): boolean => type === 'roll' || type === 'write';

/** The play that a roll or a write makes. */
export function playMade({ dice, frozen }: View, move: Move): Play {
  return move.type === 'write'
    ? { box: move.box }
    : { keep: frozen.map((slot) => dice[slot]).sort() };
}

/**
 * Whether a move is worth judging. A freeze isn't, since it can be changed until the roll. Nor is a
 * move with no alternative.
 */
export function isDecision(view: View, move: Move): boolean {
  return isPlay(move) && legalPlays(view).length > 1;
}

/** The seats with the highest total, unless all are level. At the end, the winners. */
export function leaders(view: View): readonly number[] {
  const { totals, winners, over } = view;
  if (totals.length === 1) return [];
  const playing = playingSeats(view);
  const top = Math.max(...standingTotals(view));
  const leading = playing.filter((seat) => totals[seat] === top);
  return over ? winners : leading.length < playing.length ? leading : [];
}

/** The seats that are still playing, from first to last. */
export function ranked(view: View): number[] {
  const rank = (seat: number): number =>
    view.winners.includes(seat) ? Number.MAX_VALUE : view.totals[seat];
  return playingSeats(view).sort((a, b) => rank(b) - rank(a));
}
