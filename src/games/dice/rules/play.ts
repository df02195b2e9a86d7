import type { Outcome } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import { stream } from '../../../core/random.ts';
import { type Dice, isServed } from './dice.ts';
import { isWonServed } from './position.ts';
import { drawTarget, type Target } from './rule-set.ts';
import { type BoxId, boxesIn, RULE_SET_NAMES, RULE_SETS, type RuleSetName } from './rule-sets.ts';
import {
  type BoxScore,
  cardTotal,
  emptyCard,
  legalBoxes,
  openBoxes,
  type Scorecard,
  score,
  upperBonus,
  write,
  yahtzeeBonus,
} from './scorecard.ts';

export type Move =
  | { readonly type: 'roll' }
  /** Names all the dice that are frozen from now on, by slot from 0 to 4, in order. */
  | { readonly type: 'freeze'; readonly slots: readonly number[] }
  | { readonly type: 'write'; readonly box: BoxId };

export const SLOTS = range(5);

export function formatMove(move: Move): string {
  if (move.type === 'roll') return 'roll';
  if (move.type === 'write') return `write ${move.box}`;
  return `freeze ${move.slots.map((slot) => slot + 1).join('') || 'none'}`;
}

const EVERY_MOVE: Move[] = [
  { type: 'roll' },
  ...range(32).map(
    (bits): Move => ({ type: 'freeze', slots: SLOTS.filter((s) => (bits >> s) & 1) }),
  ),
  ...RULE_SET_NAMES.flatMap(boxesIn).map((box): Move => ({ type: 'write', box })),
];
const BY_TEXT = new Map(EVERY_MOVE.map((move) => [formatMove(move), move]));

export function parseMove(text: string): Move | undefined {
  return BY_TEXT.get(text);
}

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

function feats(card: Scorecard): Record<string, number> {
  const rules = RULE_SETS[card.rules];
  return {
    ...card.boxes,
    ...(rules.upperBonus && { 'upper-bonus': upperBonus(card) }),
    ...(rules.yahtzeeBonus && { 'yahtzee-bonus': yahtzeeBonus(card) }),
  };
}

export function outcome(board: Board): Outcome {
  const scores = board.cards.map(cardTotal);
  const winners = winningSeats(board);
  const sudden = isSudden(board);
  const standings = sudden ? scores.with(winners[0], Infinity) : scores;
  return {
    finished: isOver(board),
    scores,
    winners,
    target: board.target,
    places: standings.map((own) => standings.filter((other) => other > own).length),
    feats: board.cards.map(feats),
    ...(sudden && { sudden }),
  };
}
