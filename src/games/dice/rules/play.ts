import type { Outcome, Undo, UndoContext } from '../../../core/game.ts';
import { range, seatsFrom } from '../../../core/lists.ts';
import { isPerson } from '../../../core/players.ts';
import { stream } from '../../../core/random.ts';
import type { Dice } from './dice.ts';
import type { DiceOptions } from './options.ts';
import { isWonServed } from './position.ts';
import { isServed, type RulesId, rulesIdFor, rulesOf } from './rule-sets.ts';
import { type BoxId, drawTarget, TARGET_NAMES, type TargetRange, type Targets } from './rules.ts';
import {
  type BoxScore,
  cardTotal,
  countFilled,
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
  /**
   * Lists all the dice that are frozen from now on. A die's slot is its place on the table, from 0
   * to 4.
   */
  | { readonly type: 'freeze'; readonly slots: readonly number[] }
  | { readonly type: 'write'; readonly box: BoxId }
  /** The first move of a solo game on a family's card: the target ranges that the solver found. */
  | { readonly type: 'targets'; readonly targets: Targets };

export const SLOTS = range(5);

/** The frozen slots, with one die frozen if it was loose, or released if it was frozen. */
export const withDieToggled = (frozen: readonly number[], slot: number): number[] =>
  SLOTS.filter((each) => frozen.includes(each) !== (each === slot));

export function formatMove(move: Move): string {
  if (move.type === 'roll') return 'roll';
  if (move.type === 'write') return `write ${move.box}`;
  if (move.type === 'targets') {
    const ranges = TARGET_NAMES.map((name) => move.targets[name]);
    return `targets ${ranges.map(({ low, high }) => `${low}-${high}`).join(' ')}`;
  }
  return `freeze ${move.slots.map((slot) => slot + 1).join('') || 'none'}`;
}

const ROLLS_AND_FREEZES: Move[] = [
  { type: 'roll' },
  ...range(32).map(
    (bits): Move => ({ type: 'freeze', slots: SLOTS.filter((s) => (bits >> s) & 1) }),
  ),
];
const BY_TEXT = new Map(ROLLS_AND_FREEZES.map((move) => [formatMove(move), move]));

function parseTargets(text: string): Move | undefined {
  if (!/^targets(?: \d{1,5}-\d{1,5}){4}$/.test(text)) return undefined;
  const ranges = TARGET_NAMES.map((name, place) => {
    const [low, high] = text.split(' ')[place + 1].split('-').map(Number);
    return [name, { low, high }] as const;
  });
  if (ranges.some(([, { low, high }]) => low > high)) return undefined;
  return { type: 'targets', targets: Object.fromEntries(ranges) as Targets };
}

export function parseMove(text: string): Move | undefined {
  if (text.startsWith('write ')) return { type: 'write', box: text.slice('write '.length) };
  return BY_TEXT.get(text) ?? parseTargets(text);
}

export interface Turn extends BoxScore {
  readonly seat: number;
}

/** The cards, the dice and the turns so far. Both a game and a pad have a board. */
export interface Board {
  readonly target?: number;
  /** The named ranges from which a target can be drawn. */
  readonly targets?: Targets;
  /** The range to draw the target from, while the game waits for its `targets` move. */
  readonly awaitedTarget?: TargetRange;
  /** In a lesson, the boxes' usual scores. */
  readonly usual?: readonly number[];
  readonly cards: readonly Scorecard[];
  readonly turns: readonly Turn[];
  /** No dice lie on the table before a turn's first roll. */
  readonly dice: Dice;
  readonly frozen: readonly number[];
  readonly rollsLeft: number;
  /** On a pad the turns needn't go round in order, and some seats may have left. */
  readonly turnOf?: number;
  readonly dropped?: readonly number[];
}

export interface SeededBoard extends Board {
  readonly seed: string;
}

export type DiceRefusal =
  'rollFirst' | 'noRollsLeft' | 'allFrozen' | 'boxTaken' | 'joker' | 'topDown' | 'gameOver';

export type UndoRefusal = 'gameOver' | 'nothingToUndo' | 'seatsChanged';

export const newTurn = (rulesId: RulesId): Pick<Board, 'dice' | 'frozen' | 'rollsLeft'> => ({
  dice: [],
  frozen: [],
  rollsLeft: rulesOf(rulesId).rolls,
});

export function emptyBoard(rulesId: RulesId, seats: number): Board {
  return { cards: range(seats).map(() => emptyCard(rulesId)), turns: [], ...newTurn(rulesId) };
}

function withTarget(board: SeededBoard, targets: Targets, range: TargetRange): SeededBoard {
  const target = drawTarget(targets, range, board.seed);
  return { ...board, target, targets, awaitedTarget: undefined };
}

export function start(options: DiceOptions, seats: number, seed: string): SeededBoard {
  const { target } = options;
  const rulesId = rulesIdFor(options);
  const board = { seed, ...emptyBoard(rulesId, seats) };
  if (seats > 1) return board;
  const { targets } = rulesOf(rulesId).bestPlay ?? {};
  if (typeof target === 'number') return { ...board, target, targets };
  return targets ? withTarget(board, targets, target) : { ...board, awaitedTarget: target };
}

export function play(board: SeededBoard, move: Move): SeededBoard | DiceRefusal | 'notSetUp' {
  if (isOver(board)) return 'gameOver';
  const { awaitedTarget } = board;
  if (move.type === 'targets')
    return awaitedTarget ? withTarget(board, move.targets, awaitedTarget) : 'rollFirst';
  if (awaitedTarget) return 'notSetUp';
  if (move.type !== 'roll' && board.dice.length === 0) return 'rollFirst';
  if (move.type === 'write') return writeIn(board, move.box);
  if (board.rollsLeft === 0) return 'noRollsLeft';
  if (move.type === 'freeze') return { ...board, frozen: move.slots };
  return board.frozen.length === 5 ? 'allFrozen' : roll(board);
}

export const currentSeat = ({ turnOf, turns, cards }: Board): number =>
  turnOf ?? turns.length % cards.length;

export const currentRound = (board: Board): number =>
  countFilled(board.cards[currentSeat(board)]) + 1;

/** The seats that are still playing, in turn order from `first`. */
export const playingSeats = ({ cards, dropped }: Board, first = 0): number[] =>
  seatsFrom(first, cards.length).filter((seat) => !dropped?.includes(seat));

/** The totals for ranking, in which a seat that has left comes below all the rest. */
export const standingTotals = ({ cards, dropped }: Board): number[] =>
  cards.map((card, seat) => (dropped?.includes(seat) ? -1 : cardTotal(card)));

/**
 * Whether the game has been won on the spot by served dice. That only needs to know if there are
 * rivals, so any card can be passed as the roller's.
 */
export function isSudden({ cards: [card, ...rivals], dice, rollsLeft }: Board): boolean {
  return isWonServed({ card, rivals, dice, rollsLeft });
}

export function isOver(board: Board): boolean {
  return currentRound(board) > rulesOf(board.cards[0].rulesId).boxes.length || isSudden(board);
}

/**
 * The seats that have won. There are none while the game goes on, or if a lone player missed the
 * target.
 */
export function winningSeats(board: Board): number[] {
  if (!isOver(board)) return [];
  if (isSudden(board)) return [currentSeat(board)];
  const totals = standingTotals(board);
  const winning = board.target === undefined ? Math.max(...totals) : board.target + 1;
  return range(totals.length).filter((seat) => totals[seat] >= winning);
}

function roll(board: SeededBoard): SeededBoard {
  const { seed, dice, frozen, rollsLeft } = board;
  const random = stream(seed, `roll/${currentSeat(board)}/${currentRound(board)}/${rollsLeft}`);
  // All five dice are drawn, even the frozen ones, so that freezing one never changes what another
  // shows.
  const thrown = SLOTS.map(() => random(1, 6));
  return {
    ...board,
    dice: thrown.map((face, slot) => (frozen.includes(slot) ? dice[slot] : face)),
    rollsLeft: rollsLeft - 1,
  };
}

/** The refusal for an open box that the dice may not go in. No rules have both restrictions. */
export const whyNotOpenBox = (rulesId: RulesId): 'topDown' | 'joker' =>
  rulesOf(rulesId).isTopDown ? 'topDown' : 'joker';

function writeIn(board: SeededBoard, box: BoxId): SeededBoard | DiceRefusal {
  const seat = currentSeat(board);
  const card = board.cards[seat];
  const rule = legalBoxes(card, board.dice).find(({ id }) => id === box);
  if (!rule) return openBoxes(card).includes(box) ? whyNotOpenBox(card.rulesId) : 'boxTaken';
  const entry = score(card, board.dice, rule, isServed(card.rulesId, board.rollsLeft));
  return {
    ...board,
    cards: board.cards.with(seat, write(card, entry)),
    turns: [...board.turns, { seat, ...entry }],
    ...newTurn(card.rulesId),
  };
}

function feats(card: Scorecard): Record<string, number> {
  const rules = rulesOf(card.rulesId);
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
  const standings = standingTotals(board).map((total, seat) =>
    winners.includes(seat) ? Infinity : total,
  );
  return {
    finished: isOver(board),
    scores,
    winners,
    target: board.target,
    places: standings.map((own) => standings.filter((other) => other > own).length),
    feats: board.cards.map(feats),
    ...(sudden && { sudden }),
    dropped: board.dropped,
  };
}

/**
 * The last box that a person wrote can be taken back, with all that computers have done since,
 * until a person rolls.
 */
export function undoLastBox(
  board: Board,
  { players, moves, last, seatsChangedAt }: UndoContext<Move>,
): Undo | UndoRefusal {
  if (isOver(board) && !last) return 'gameOver';
  const turn = board.turns.findLastIndex(({ seat }) => isPerson(players[seat]));
  const hasRolled = board.dice.length > 0 && isPerson(players[currentSeat(board)]);
  if (turn < 0 || hasRolled) return 'nothingToUndo';
  const writes = moves.flatMap((move, index) => (parseMove(move)?.type === 'write' ? index : []));
  if (seatsChangedAt > writes[turn]) return 'seatsChanged';
  return { count: moves.length - writes[turn], seat: board.turns[turn].seat };
}
