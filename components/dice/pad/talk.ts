import {
  enterKeeps,
  type PadCursor,
  rollsLeftAt,
  type TypedPoints,
  typedScore,
} from '../../../src/games/dice/pad/cursor.ts';
import { paysServed, possibleScores } from '../../../src/games/dice/pad/rules.ts';
import { isServed } from '../../../src/games/dice/rules/dice.ts';
import type { BoxId } from '../../../src/games/dice/rules/rule-sets.ts';
import type { View } from '../../../src/games/dice/rules/view.ts';
import { boxName, type drawFaces } from '../../../src/games/dice/words/boxes.ts';
import { pointsTaken } from '../../../src/games/dice/words/pad.ts';
import { boxRemarks, needsRemarks, type Remark } from '../../../src/games/dice/words/turn.ts';
import type { Words } from '../../../src/text/words.ts';
import { nameOf } from '../../../src/words/format.ts';
import type { TableProps } from '../../face.tsx';
import { tableRemarks } from '../talk.ts';

export type PadProps = TableProps<View, PadCursor>;

function diceRemarks(text: Words, view: View, cursor: PadCursor): Remark[] {
  const { prompts } = text.dicePad;
  const isMarked = paysServed(view) && isServed(rollsLeftAt(view, cursor));
  const served: Remark[] = isMarked ? [{ words: prompts.served, tone: 'urgent' }] : [];
  if (cursor.faces?.every(Boolean)) return [{ words: prompts.enter }, ...served];
  if (view.dice.length > 0 && !cursor.faces) return [{ words: prompts.newDice }];
  const orPoints: Remark[] =
    view.dice.length > 0 ? [] : [{ words: prompts.orPoints, tone: 'aside' }];
  return [{ words: prompts.dice }, ...served, ...orPoints];
}

function pointsRemarks(
  text: Words,
  { card, rules }: View,
  box: BoxId,
  typed: TypedPoints,
): Remark[] {
  const { prompts } = text.dicePad;
  const entry = typedScore(card, box, typed);
  const bonus = possibleScores(card, box).find((each) => each.bonus > 0)?.bonus;
  const earns = entry ? entry.bonus > 0 : typed.bonus;
  return [
    { words: prompts.points(boxName(text, rules, box), typed.digits || '…'), tone: 'urgent' },
    ...(bonus ? [{ words: earns ? text.dice.prompts.plusBonus(bonus) : prompts.bonus }] : []),
    { words: prompts.takes(pointsTaken(text, card, box)) },
  ];
}

/** All that is said at the pad, both on screen and to a screen reader. */
export function padRemarks(text: Words, pad: PadProps, faces: typeof drawFaces): Remark[] {
  const { view, players, hinting } = pad.sight;
  const { box, points } = pad.cursor;
  const { prompts } = text.dicePad;
  const needs = needsRemarks(text, view, nameOf(text, players[view.seat]));
  if (!box) return [...diceRemarks(text, view, pad.cursor), ...needs];
  if (points) return [...pointsRemarks(text, view, box, points), ...needs];
  if (view.dice.length === 0) {
    const [, ...lessons] = boxRemarks(text, view, box);
    const taken = box in view.card.boxes && text.dice.refusals.boxTaken;
    return [{ words: taken || prompts.box(boxName(text, view.rules, box)) }, ...needs, ...lessons];
  }
  const cursor = enterKeeps(pad.cursor) ? { ...pad.cursor, box: undefined } : pad.cursor;
  const said = tableRemarks(text, { ...pad, cursor }, faces);
  const asides = said.findLastIndex(({ tone }) => tone !== 'aside') + 1;
  if (view.rollsLeft > 0)
    return said.toSpliced(asides, 0, { words: prompts.reRoll, tone: 'aside' });
  // The coach's advice is for the last roll, and whoever has another must hear that first.
  if (hinting) return said.toSpliced(1, 0, { words: prompts.rolls, tone: 'urgent' });
  return said.toSpliced(asides, 0, { words: prompts.rolls, tone: 'aside' });
}
