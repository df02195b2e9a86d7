import { range } from '../core/lists.ts';
import { stream } from '../core/random.ts';
import { type Dice, isServed } from './dice.ts';
import { type Move, SLOTS } from './moves.ts';
import { isWonServed } from './position.ts';
import { type BoxId, RULE_SETS, type RuleSetName } from './rule-sets.ts';
import {
  type BoxScore,
  cardTotal,
  emptyCard,
  legalBoxes,
  openBoxes,
  type Scorecard,
  score,
  write,
} from './scorecard.ts';
import { drawTarget, type Target } from './targets.ts';

export type DiceOptions = {
  readonly rules: RuleSetName;
  /** Only a player alone has a target. */
  readonly target: Target;
};

export interface Turn extends BoxScore {
  readonly seat: number;
}

/** All that lies on the table for everyone to see, whether the dice are the seed's or real. */
export interface Board {
  readonly target?: number;
  readonly cards: readonly Scorecard[];
  readonly turns: readonly Turn[];
  /** No dice lie on the table before a turn's first roll. */
  readonly dice: Dice;
  readonly frozen: readonly number[];
  readonly rollsLeft: number;
}

export interface SeededBoard extends Board {
  readonly seed: string;
}

export type Refusal = 'rollFirst' | 'noRollsLeft' | 'allFrozen' | 'boxTaken' | 'joker' | 'gameOver';

const NEW_TURN = { dice: [], frozen: [], rollsLeft: 3 };

export function emptyBoard(rules: RuleSetName, seats: number): Board {
  return { cards: range(seats).map(() => emptyCard(rules)), turns: [], ...NEW_TURN };
}

export function start({ rules, target }: DiceOptions, seats: number, seed: string): SeededBoard {
  return {
    seed,
    target: seats === 1 ? drawTarget(RULE_SETS[rules].targets, target, seed) : undefined,
    ...emptyBoard(rules, seats),
  };
}

export function play(table: SeededBoard, move: Move): SeededBoard | Refusal {
  if (isOver(table)) return 'gameOver';
  if (move.type !== 'roll' && table.dice.length === 0) return 'rollFirst';
  if (move.type === 'write') return writeIn(table, move.box);
  if (table.rollsLeft === 0) return 'noRollsLeft';
  if (move.type === 'freeze') return { ...table, frozen: move.slots };
  return table.frozen.length === 5 ? 'allFrozen' : roll(table);
}

export const currentSeat = ({ turns, cards }: Board): number => turns.length % cards.length;
export const currentRound = ({ turns, cards }: Board): number =>
  Math.floor(turns.length / cards.length) + 1;

/** Whether the game has ended on served dice. Only the number of cards matters, not their order. */
export function isSudden({ cards: [card, ...rivals], dice, rollsLeft }: Board): boolean {
  return isWonServed({ card, rivals, dice, rollsLeft });
}

export function isOver(board: Board): boolean {
  return currentRound(board) > RULE_SETS[board.cards[0].rules].boxes.length || isSudden(board);
}

/** The seats that have won: none while the game goes on, and none if the target stood. */
export function winningSeats(board: Board): number[] {
  if (!isOver(board)) return [];
  if (isSudden(board)) return [currentSeat(board)];
  const totals = board.cards.map(cardTotal);
  const winning = board.target === undefined ? Math.max(...totals) : board.target + 1;
  return range(totals.length).filter((seat) => totals[seat] >= winning);
}

/** Writes an entry on the card of the seat to move, and passes the dice on. */
export function endTurn<Own extends Board>(board: Own, entry: BoxScore): Own {
  const seat = currentSeat(board);
  return {
    ...board,
    cards: board.cards.with(seat, write(board.cards[seat], entry)),
    turns: [...board.turns, { seat, ...entry }],
    ...NEW_TURN,
  };
}

function roll(table: SeededBoard): SeededBoard {
  const { seed, dice, frozen, rollsLeft } = table;
  const random = stream(seed, `roll/${currentSeat(table)}/${currentRound(table)}/${rollsLeft}`);
  // Every slot draws, so what one die shows never depends on which others are frozen.
  const thrown = SLOTS.map(() => random(1, 6));
  return {
    ...table,
    dice: thrown.map((face, slot) => (frozen.includes(slot) ? dice[slot] : face)),
    rollsLeft: rollsLeft - 1,
  };
}

function writeIn(table: SeededBoard, box: BoxId): SeededBoard | Refusal {
  const card = table.cards[currentSeat(table)];
  const rule = legalBoxes(card, table.dice).find(({ id }) => id === box);
  if (!rule) return openBoxes(card).includes(box) ? 'joker' : 'boxTaken';
  return endTurn(table, score(card, table.dice, rule, isServed(table.rollsLeft)));
}
