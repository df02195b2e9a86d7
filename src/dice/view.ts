import { isServed } from './dice.ts';
import { isContested, offers, type Position, totalToBeat } from './position.ts';
import { RULE_SETS, type RuleSetName } from './rule-sets.ts';
import { type Board, currentRound, currentSeat, isOver, isSudden, winningSeats } from './rules.ts';
import { type BoxScore, cardTotal, forcedJoker, type Joker, type Scorecard } from './scorecard.ts';

/** The table as every seat sees it. It is also the position of the seat to move. */
export interface View extends Board, Position {
  readonly rules: RuleSetName;
  readonly seat: number;
  readonly rivals: readonly Scorecard[];
  /** From 1 to `rounds`, where it stays when the cards are full. */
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
  /** It was won by the served dice that still lie on the table. */
  readonly sudden: boolean;
  readonly winners: readonly number[];
}

export function viewBoard(board: Board): View {
  const { target, cards, turns, dice, frozen, rollsLeft } = board;
  const seat = currentSeat(board);
  const card = cards[seat];
  const rivals = [...cards.slice(seat + 1), ...cards.slice(0, seat)];
  const position = { card, rivals, target, dice, rollsLeft };
  const totals = cards.map(cardTotal);
  const rounds = RULE_SETS[card.rules].boxes.length;
  const round = Math.min(currentRound(board), rounds);
  const over = isOver(board);
  const closing = round === rounds && !over && isContested(position);
  return {
    rules: card.rules,
    target,
    cards,
    turns,
    dice,
    frozen,
    rollsLeft,
    seat,
    card,
    rivals,
    round,
    rounds,
    totals,
    served: isServed(rollsLeft),
    offers: over ? [] : offers(position),
    joker: forcedJoker(card, dice),
    needs: closing ? Math.max(0, totalToBeat(position) + 1 - totals[seat]) : undefined,
    over,
    sudden: isSudden(board),
    winners: winningSeats(board),
  };
}
