// The dice pad's rules: the scorecards of a game that is played with real dice.

import type { Outcome } from '../../../core/game.ts';
import { memoize } from '../../../core/memo.ts';
import { type Dice, everyHand, isServed } from '../rules/dice.ts';
import { type Board, currentSeat, endTurn, isOver, outcome } from '../rules/play.ts';
import { type BoxId, boxesIn, RULE_SET_NAMES, RULE_SETS } from '../rules/rule-sets.ts';
import {
  type BoxScore,
  forcedJoker,
  gainOf,
  legalBoxes,
  legalScores,
  openBoxes,
  possiblePoints,
  type Scorecard,
  score,
} from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';

export type PadMove =
  /** The dice on the table, in place of any that lay there. */
  | { readonly type: 'dice'; readonly dice: Dice; readonly rollsLeft: number }
  | { readonly type: 'write'; readonly box: BoxId }
  /** A box's points with no dice, and whether five alike earned a Yahtzee bonus with them. */
  | {
      readonly type: 'score';
      readonly box: BoxId;
      readonly points: number;
      readonly bonus: boolean;
    };

export function formatPadMove(move: PadMove): string {
  if (move.type === 'dice') return `dice ${move.dice.join('')} roll ${3 - move.rollsLeft}`;
  if (move.type === 'write') return `write ${move.box}`;
  return `score ${move.box} ${move.points}${move.bonus ? ' bonus' : ''}`;
}

const BOXES = RULE_SET_NAMES.flatMap(boxesIn);

export function parsePadMove(text: string): PadMove | undefined {
  const [, faces, roll] = /^dice ([1-6]{5}) roll ([1-3])$/.exec(text) ?? [];
  if (faces) return { type: 'dice', dice: [...faces].map(Number), rollsLeft: 3 - Number(roll) };
  const [, written, scored, points, bonus] =
    /^(?:write (\S+)|score (\S+) (\d{1,3})( bonus)?)$/.exec(text) ?? [];
  const box = BOXES.find((each) => each === (written ?? scored));
  if (!box) return undefined;
  if (written) return { type: 'write', box };
  return { type: 'score', box, points: Number(points), bonus: Boolean(bonus) };
}

export type PadRefusal =
  'noDice' | 'boxTaken' | 'joker' | 'noSuchPoints' | 'noBonus' | 'bonusDue' | 'gameOver';

const handsOf = memoize(everyHand);

/**
 * Every score that some dice would make in an open box, the lowest first and those with a bonus
 * last.
 */
export function possibleScores(card: Scorecard, box: BoxId): BoxScore[] {
  const distinct = new Map<number, BoxScore>();
  for (const rule of RULE_SETS[card.rules].boxes.filter(({ id }) => id === box)) {
    for (const dice of handsOf(5)) {
      if (forcedJoker(card, dice) && !legalBoxes(card, dice).includes(rule)) continue;
      for (const served of [false, true]) {
        const entry = score(card, dice, rule, served);
        distinct.set(gainOf(entry), entry);
      }
    }
  }
  return [...distinct.values()].sort((a, b) => gainOf(a) - gainOf(b));
}

function scored(
  card: Scorecard,
  box: BoxId,
  points: number,
  bonus: boolean,
): BoxScore | PadRefusal {
  const paying = possibleScores(card, box).filter((entry) => entry.points === points);
  const entry = paying.find((each) => each.bonus > 0 === bonus);
  if (entry) return entry;
  if (paying.length > 0) return bonus ? 'noBonus' : 'bonusDue';
  return possiblePoints(card, box).includes(points) ? 'joker' : 'noSuchPoints';
}

function written(card: Scorecard, box: BoxId, { dice, rollsLeft }: Board): BoxScore | PadRefusal {
  if (dice.length === 0) return 'noDice';
  return legalScores(card, dice, isServed(rollsLeft)).find((each) => each.box === box) ?? 'joker';
}

export function playPad(board: Board, move: PadMove): Board | PadRefusal {
  if (isOver(board)) return 'gameOver';
  if (move.type === 'dice') return { ...board, dice: move.dice, rollsLeft: move.rollsLeft };
  const card = board.cards[currentSeat(board)];
  if (!openBoxes(card).includes(move.box)) return 'boxTaken';
  const entry =
    move.type === 'write'
      ? written(card, move.box, board)
      : scored(card, move.box, move.points, move.bonus);
  return typeof entry === 'string' ? entry : endTurn(board, entry);
}

/** A player alone has no target on a pad, and so nothing to win. */
export function padOutcome(board: Board): Outcome {
  return { ...outcome(board), ...(board.cards.length === 1 && { winners: [] }) };
}

/** Whether it matters to the score that the dice were the turn's first roll. */
export const paysServed = ({ rules }: Pick<View, 'rules'>): boolean =>
  RULE_SETS[rules].boxes.some(({ served }) => served);
