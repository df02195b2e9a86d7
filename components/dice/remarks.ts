import type { Play } from '../../src/games/dice/rules/position.ts';
import type { View } from '../../src/games/dice/rules/view.ts';
import { advisedBox, type Cursor } from '../../src/games/dice/table/cursor.ts';
import type { drawFaces } from '../../src/games/dice/words/boxes.ts';
import { hintInFigures, hintWords, otherPlayRemarks } from '../../src/games/dice/words/hint.ts';
import { targetOffer } from '../../src/games/dice/words/result.ts';
import {
  needsRemarks,
  promptRemarks,
  type Remark,
  ruleRemarks,
} from '../../src/games/dice/words/turn.ts';
import { verdictWords } from '../../src/games/dice/words/verdicts.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import type { TableProps } from '../../src/store/table/spec.ts';
import { placingSentences } from '../../src/words/challenge.ts';
import { nameOf, noAnswerYet } from '../../src/words/format.ts';
import { inFull } from '../../src/words/principles.ts';
import type { Words } from '../../src/words/words.ts';

export type DiceProps = TableProps<View, Cursor>;

const isCoaching = ({ table, hinting, ownTurn }: DiceProps): boolean =>
  hinting && ownTurn && table.view.dice.length > 0;

export function advisedPlay(props: DiceProps): Play | undefined {
  const { advice, verdict } = props.cursor;
  if (verdict) return (verdict.grade === 'best' ? verdict.played : verdict.best).play;
  return isCoaching(props) && typeof advice === 'object' ? advice.choices[0].play : undefined;
}

const coached = (words: string | undefined): Remark[] => (words ? [{ words, tone: 'coach' }] : []);

/** The table's remarks, for both the screen and a screen reader. The coach's come first. */
export function tableRemarks(text: Words, props: DiceProps, faces: typeof drawFaces): Remark[] {
  const { table, cursor, comparing, tutor, lesson } = props;
  const { view } = table;
  const { advice, verdict, box } = cursor;
  const needs = needsRemarks(text, view, nameOf(text, table.players[view.seat]));
  if (table.awaitsSetupMove) return [{ words: text.ownRules.notSetUp }];
  if (verdict && lesson) return coached(lesson);
  if (verdict) return [...coached(inFull(verdictWords(text, view, verdict, faces))), ...needs];
  if (!props.ownTurn) return [...coached(tutor), ...needs];
  const notes = [...needs, ...ruleRemarks(text, view)];
  const prompts = promptRemarks(text, view, box);
  if (!isCoaching(props)) return [...coached(lesson ?? tutor), ...notes, ...prompts];
  if (typeof advice !== 'object') return [...coached(noAnswerYet(text, advice)), ...notes];
  return [
    ...(comparing
      ? [
          ...coached(hintInFigures(text, view, advice, faces)),
          ...otherPlayRemarks(text, view, advice, faces),
        ]
      : coached(hintWords(text, view, advice, faces).why)),
    ...notes,
    ...(box && box !== advisedBox(advice) ? prompts : []),
  ];
}

/**
 * What follows a result: an easier target or, after the challenge, the place and the coach's score.
 */
export function resultRemarks(
  text: Words,
  { table, placing, cursor: { coachScore } }: DiceProps,
): Remark[] {
  const offer = targetOffer(text, table);
  if (!placing) return offer ? [{ words: offer, tone: 'urgent' }] : [];
  const coach =
    typeof coachScore === 'number'
      ? diceWords(text).result.coach(coachScore)
      : noAnswerYet(text, coachScore);
  return [{ words: placingSentences(text, placing).join(' '), tone: 'urgent' }, { words: coach }];
}
