import { range } from '../core/lists.ts';
import { type BoxId, boxesIn, RULE_SET_NAMES } from './rule-sets.ts';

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
