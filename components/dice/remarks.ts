import type { Play } from '../../src/games/dice/rules/position.ts';
import type { View } from '../../src/games/dice/rules/view.ts';
import type { Cursor } from '../../src/games/dice/table/cursor.ts';
import type { drawFaces } from '../../src/games/dice/words/boxes.ts';
import { hintRemarks } from '../../src/games/dice/words/hint.ts';
import {
  needsRemarks,
  promptRemarks,
  type Remark,
  ruleRemarks,
} from '../../src/games/dice/words/turn.ts';
import { verdictRemarks } from '../../src/games/dice/words/verdicts.ts';
import type { TableProps } from '../../src/store/table/spec.ts';
import { nameOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';

export type DiceProps = TableProps<View, Cursor>;

const isCoaching = ({ table, hinting, ownTurn }: DiceProps): boolean =>
  hinting && ownTurn && table.view.dice.length > 0;

export function advisedPlay(props: DiceProps): Play | undefined {
  const { advice, verdict } = props.cursor;
  if (verdict) return (verdict.grade === 'best' ? verdict.played : verdict.best).play;
  return isCoaching(props) && typeof advice === 'object' ? advice.choices[0].play : undefined;
}

/** All that is said at the table, both on screen and to a screen reader. */
export function tableRemarks(text: Words, props: DiceProps, faces: typeof drawFaces): Remark[] {
  const { table, cursor } = props;
  const { view } = table;
  const needs = needsRemarks(text, view, nameOf(text, table.players[view.seat]));
  if (cursor.verdict) return [...verdictRemarks(text, view.rules, cursor.verdict, faces), ...needs];
  if (!props.ownTurn) return needs;
  const prompts = promptRemarks(text, view, cursor.box);
  if (!isCoaching(props)) return [...needs, ...ruleRemarks(text, view), ...prompts];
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
