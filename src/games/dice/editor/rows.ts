// The editor's rows: the fields of the whole card, then the card's lines, then two buttons.

import { isSameName } from '../../../storage/rule-files.ts';
import { capitalized } from '../../../words/format.ts';
import { boxesIn, rulesOf } from '../rules/rule-sets.ts';
import { boxName } from '../words/boxes.ts';
import { faultSentence } from '../words/own-card.ts';
import { diceWords } from '../words/words.ts';
import {
  type EditorContext,
  type EditorState,
  faultOf,
  isBonus,
  type Line,
  linesIn,
  rulesIdOf,
} from './draft.ts';
import { cardFields, type EditorField, openFields } from './fields.ts';

export type EditorRow = { readonly field: EditorField } | { readonly line: Line } | 'add' | 'save';

export const editorRows = (context: EditorContext): EditorRow[] => [
  ...cardFields(context).map((field) => ({ field })),
  ...linesIn(context.local).map((line) => ({ line })),
  'add',
  'save',
];

/** The field that the keys go to, if the cursor is on one. */
export function chosenField(context: EditorContext): EditorField | undefined {
  const { open, cursor } = context.local;
  return open ? openFields(context)[open.cursor] : cardFields(context)[cursor];
}

export function whyNotSaved({ text, local }: EditorContext): string | undefined {
  const fault = faultOf(local);
  if (fault) return `${capitalized(faultSentence(text, fault))}.`;
  const rulesId = rulesIdOf(local);
  const names = boxesIn(rulesId).map((box) => boxName(text, rulesId, box));
  const twice = names.find(
    (name, place) => names.findIndex((each) => isSameName(each, name)) < place,
  );
  return twice && diceWords(text).editor.sameName(twice);
}

export function aboutChosen(context: EditorContext): string {
  const { editor } = diceWords(context.text);
  const row = editorRows(context)[context.local.cursor];
  const about =
    typeof row === 'string'
      ? { add: editor.aboutAdd, save: editor.aboutSave }[row]
      : 'line' in row && isBonus(row.line)
        ? editor.aboutBonus
        : editor.aboutBox;
  return chosenField(context)?.about ?? about;
}

/** The score that best play expects, once it is known. */
export function expectedIn(local: EditorState): number | 'failed' | undefined {
  const { bestPlay, scoring } = rulesOf(rulesIdOf(local));
  return (
    bestPlay?.expected ?? (local.expected?.scoring === scoring ? local.expected.points : undefined)
  );
}
