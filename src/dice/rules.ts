import { range } from '../core/lists.ts';
import { stream } from '../core/random.ts';
import { BOXES, type Box, type Dice } from './boxes.ts';
import { type Move, SLOTS } from './moves.ts';
import {
  type Entry,
  emptyCard,
  entryFor,
  legalBoxes,
  openBoxes,
  type RuleSet,
  type Scorecard,
  totalOf,
  write,
} from './scorecard.ts';
import { drawTarget, type Target } from './targets.ts';

export interface Options {
  readonly rules: RuleSet;
  /** Only a player alone has a target. */
  readonly target: Target;
}

export const DEFAULT_OPTIONS: Options = { rules: 'hackahtzee', target: 'classic' };
export const MAX_PLAYERS = 6;
export const ROUNDS = BOXES.length;

export interface Turn extends Entry {
  readonly seat: number;
}

export interface Game {
  readonly seed: string;
  readonly target: number | undefined;
  readonly cards: readonly Scorecard[];
  readonly turns: readonly Turn[];
  /** No dice lie on the table before a turn's first roll. */
  readonly dice: Dice;
  readonly frozen: readonly number[];
  readonly rollsLeft: number;
}

export type Refusal = 'rollFirst' | 'noRollsLeft' | 'allFrozen' | 'boxTaken' | 'joker' | 'gameOver';

const NEW_TURN = { dice: [], frozen: [], rollsLeft: 3 };

export function start({ rules, target }: Options, players: number, seed: string): Game {
  return {
    seed,
    target: players === 1 ? drawTarget(target, seed) : undefined,
    cards: range(players).map(() => emptyCard(rules)),
    turns: [],
    ...NEW_TURN,
  };
}

export function play(game: Game, move: Move): Game | Refusal {
  if (isOver(game)) return 'gameOver';
  if (move.type !== 'roll' && game.dice.length === 0) return 'rollFirst';
  if (move.type === 'write') return writeIn(game, move.box);
  if (game.rollsLeft === 0) return 'noRollsLeft';
  if (move.type === 'freeze') return { ...game, frozen: move.slots };
  return game.frozen.length === 5 ? 'allFrozen' : roll(game);
}

export const seatOf = (game: Game): number => game.turns.length % game.cards.length;
export const roundOf = (game: Game): number =>
  Math.floor(game.turns.length / game.cards.length) + 1;
export const cardOf = (game: Game): Scorecard => game.cards[seatOf(game)];
export const isOver = (game: Game): boolean => roundOf(game) > ROUNDS;

/** The seats that have won: none while the game goes on, and none if the target stood. */
export function winnersOf(game: Game): number[] {
  if (!isOver(game)) return [];
  const totals = game.cards.map(totalOf);
  const winning = game.target === undefined ? Math.max(...totals) : game.target + 1;
  return range(totals.length).filter((seat) => totals[seat] >= winning);
}

/** The total to beat, when it is settled: a target, or the best rival's on the last turn. */
export function totalToBeat({ target, cards, turns }: Game): number | undefined {
  if (target !== undefined || turns.length !== ROUNDS * cards.length - 1) return target;
  return Math.max(...cards.slice(0, -1).map(totalOf));
}

function roll(game: Game): Game {
  const { seed, dice, frozen, rollsLeft } = game;
  const random = stream(seed, `roll/${seatOf(game)}/${roundOf(game)}/${rollsLeft}`);
  // Every slot draws, so what one die shows never depends on which others are frozen.
  const thrown = SLOTS.map(() => random(1, 6));
  return {
    ...game,
    dice: thrown.map((face, slot) => (frozen.includes(slot) ? dice[slot] : face)),
    rollsLeft: rollsLeft - 1,
  };
}

function writeIn(game: Game, box: Box): Game | Refusal {
  const card = cardOf(game);
  if (card.boxes[box] !== undefined) return 'boxTaken';
  if (!legalBoxes(card.rules, openBoxes(card), game.dice).includes(box)) return 'joker';
  const seat = seatOf(game);
  const entry = entryFor(card, game.dice, box);
  return {
    ...game,
    cards: game.cards.with(seat, write(card, entry)),
    turns: [...game.turns, { seat, ...entry }],
    ...NEW_TURN,
  };
}
