import type { Dice } from './dice.ts';
import { type BoxId, boxesIn, RULE_SET_NAMES } from './rule-sets.ts';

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
