import type { Play } from '../../src/dice/position.ts';
import type { View } from '../../src/dice/view.ts';
import type { Cursor } from '../../src/store/dice/cursor.ts';
import type { drawFaces } from '../../src/text/dice/boxes.ts';
import { hintRemarks } from '../../src/text/dice/hint.ts';
import { verdictRemarks } from '../../src/text/dice/judged.ts';
import type { Remark } from '../../src/text/dice/remark.ts';
import { needsRemarks, promptRemarks, ruleRemarks } from '../../src/text/dice/turn.ts';
import { nameOf } from '../../src/text/format.ts';
import type { Words } from '../../src/text/text.ts';
import type { TableProps } from '../face.tsx';

export type DiceProps = TableProps<View, Cursor>;

const isCoaching = ({ sight: { hinting, computersTurn, view } }: DiceProps): boolean =>
  hinting && !computersTurn && view.dice.length > 0;

export function advisedPlay(table: DiceProps): Play | undefined {
  const { advice, verdict } = table.cursor;
  if (verdict) return (verdict.grade === 'best' ? verdict.played : verdict.best).play;
  return isCoaching(table) && typeof advice === 'object' ? advice.choices[0].play : undefined;
}

/** All that is said at the table, both on screen and to a screen reader. */
export function tableRemarks(text: Words, table: DiceProps, faces: typeof drawFaces): Remark[] {
  const { sight, cursor } = table;
  const { view } = sight;
  const needs = needsRemarks(text, view, nameOf(text, sight.players[view.seat]));
  if (cursor.verdict) return [...verdictRemarks(text, view.rules, cursor.verdict, faces), ...needs];
  if (sight.computersTurn) return needs;
  const prompts = promptRemarks(text, view, cursor.box);
  if (!isCoaching(table)) return [...needs, ...ruleRemarks(text, view), ...prompts];
  const [hint, ...reasons] = hintRemarks(text, view, cursor.advice, faces);
  const all = [
    hint,
    ...needs,
    ...ruleRemarks(text, view),
    ...reasons,
    ...(cursor.box ? prompts : []),
  ];
  return all.toSorted((a, b) => Number(a.tone === 'aside') - Number(b.tone === 'aside'));
}
