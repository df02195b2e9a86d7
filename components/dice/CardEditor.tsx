// A family's own card, drawn as it changes.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize, padEnd } from '../../src/core/text.ts';
import {
  type EditorContext,
  isBonus,
  type Line,
  linesIn,
  rulesIdOf,
} from '../../src/games/dice/editor/draft.ts';
import { cardFields, type EditorField, openFields } from '../../src/games/dice/editor/fields.ts';
import {
  chosenField,
  editorRows,
  expectedIn,
  whyNotSaved,
} from '../../src/games/dice/editor/rows.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { boxRule } from '../../src/games/dice/rules/scorecard.ts';
import { boxName, boxTerms } from '../../src/games/dice/words/boxes.ts';
import { upperBonusLine, yahtzeeBonusLine } from '../../src/games/dice/words/help.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import { click } from '../../src/store/binding.ts';
import { draftText } from '../../src/store/text-field.ts';
import { decimal } from '../../src/words/format.ts';
import { termIn } from '../../src/words/help.ts';
import type { Words } from '../../src/words/words.ts';
import { Clickable } from '../Clickable.tsx';
import { useRoom } from '../context.ts';
import { ROW_WIDTH, rowLabel } from '../Form.tsx';
import { Lines } from '../Lines.tsx';
import { bold, choice, dim, highlight, plain, spread } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';
import { TextFieldBox } from '../TextField.tsx';

const LABEL_WIDTH = 15;
const NAME_WIDTH = 17;

/** The card's fields, its two borders and the buttons take this many lines. */
const AROUND_THE_LINES = 5;

interface FieldProps {
  readonly field: EditorField;
  readonly focused: boolean;
  /** The arguments of `click` for this field. */
  readonly clicks: readonly [what: string, row: number];
  readonly width: number;
}

function Field({ field, focused, clicks: [what, row], width }: FieldProps): ReactNode {
  const { label, value, text } = field;
  const paint = focused ? highlight : bold;
  const typed = text && draftText(text.draft);
  return (
    <Clickable presses={click(what, row)} width={width} flexDirection="row">
      <Lines>{rowLabel(label, LABEL_WIDTH, focused)}</Lines>
      {!text ? (
        <>
          <Clickable presses={click(`${what} ${row}`, 0)}>
            <Lines>{dim('◂ ')}</Lines>
          </Clickable>
          <Clickable presses={click(`${what} ${row}`, 1)}>
            <Lines>{paint(value) + dim(' ▸')}</Lines>
          </Clickable>
        </>
      ) : focused ? (
        <TextFieldBox draft={text.draft} placeholder={value} />
      ) : (
        <Lines>{typed ? bold(typed) : dim(value)}</Lines>
      )}
    </Clickable>
  );
}

/**
 * A line's number, if it is a box on the card; its name; and what it needs and pays, if anything.
 */
function lineWords(
  { text, local }: EditorContext,
  line: Line,
): { number?: number; name: string; terms?: string } {
  const rulesId = rulesIdOf(local);
  const { editor, yahtzeeBonus } = diceWords(text);
  if (isBonus(line)) {
    const [name, say] =
      line === 'upper-bonus'
        ? [editor.upperBonus, upperBonusLine]
        : [yahtzeeBonus, yahtzeeBonusLine];
    return { name, terms: termIn(say(text, rulesId) ?? '')?.meaning };
  }
  const number = boxesIn(rulesId).indexOf(line) + 1;
  return number > 0
    ? {
        number,
        name: boxName(text, rulesId, line),
        terms: boxTerms(text, rulesId, boxRule(rulesId, line)),
      }
    : { name: local.takenOff[line]?.name ?? boxName(text, rulesId, line) };
}

const absent = (text: Words, line: Line): string =>
  diceWords(text).editor[isBonus(line) ? 'none' : 'off'];

function drawnLine(context: EditorContext, line: Line, isChosen: boolean): string {
  const { text, local } = context;
  const { number = '', name, terms } = lineWords(context, line);
  const said = ellipsize(terms ?? absent(text, line), ROW_WIDTH - NAME_WIDTH - 6);
  const inside = padEnd((isChosen ? '▸' : ' ') + padEnd(name, NAME_WIDTH) + said, ROW_WIDTH - 5);
  const paint = isChosen ? (local.open ? bold : highlight) : terms ? plain : dim;
  return `${dim('│')}${String(number).padStart(2)}${dim('│')}${paint(inside)}${dim('│')}`;
}

function expectedLine(context: EditorContext): string {
  const { text, local } = context;
  const points = expectedIn(local);
  const figure = typeof points === 'number' ? decimal(text, points) : points ? '?' : '…';
  return whyNotSaved(context) ? '' : diceWords(text).editor.expects(figure);
}

function CardLines({ context }: { context: EditorContext }): ReactNode {
  const { text, local } = context;
  const { cursor, open } = local;
  const lines = linesIn(local);
  const above = cardFields(context).length;
  const fields = openFields(context);
  const chosen = Math.min(Math.max(cursor - above, 0), lines.length - 1);
  const fitting = Math.min(lines.length, useRoom().height - AROUND_THE_LINES - fields.length);
  const first = Math.max(0, chosen - fitting + 1);
  const border = ([start, joint, end]: string, hidden: number, arrow: string, said = ''): string =>
    dim(`${start}──${joint}`) +
    spread(
      hidden > 0 ? `${dim('─')} ${arrow} ${text.common.moreRows(hidden)} ` : '',
      said && bold(` ${said} `),
      ROW_WIDTH - 5,
      '─',
    ) +
    dim(end);
  return (
    <>
      <Lines>{border('╭┬╮', first, '↑')}</Lines>
      {lines.slice(first, first + fitting).map((line, place) => (
        <Box key={line} flexDirection="column">
          <Clickable presses={click('row', above + first + place)}>
            <Lines>{drawnLine(context, line, above + first + place === cursor)}</Lines>
          </Clickable>
          {(open?.line === line ? fields : []).map((field, row) => (
            <Box key={field.label}>
              <Lines>{dim('│  │ ')}</Lines>
              <Field
                {...{ field }}
                focused={row === open?.cursor}
                clicks={['field', row]}
                width={ROW_WIDTH - 6}
              />
              <Lines>{dim('│')}</Lines>
            </Box>
          ))}
        </Box>
      ))}
      <Lines>{border('╰┴╯', lines.length - first - fitting, '↓', expectedLine(context))}</Lines>
    </>
  );
}

export function CardEditor({ context }: { context: EditorContext }): ReactNode {
  const { text, local } = context;
  const { editor } = diceWords(text);
  const rows = editorRows(context);
  const buttons = { add: `+ ${editor.add}`, save: `[ ${editor.save} ]` };
  return (
    <ScreenLayout title={editor.title} alignItems="center">
      <Box flexDirection="column" width={ROW_WIDTH} marginRight={1}>
        <Box flexDirection="column" flexWrap="wrap" height={2}>
          {cardFields(context).map((field, row) => (
            <Field
              key={field.label}
              {...{ field }}
              focused={row === local.cursor}
              clicks={['row', row]}
              width={row < 2 ? 42 : 36}
            />
          ))}
        </Box>
        <CardLines context={context} />
        <Box justifyContent="space-between">
          {(['add', 'save'] as const).map((button) => (
            <Clickable key={button} presses={click('row', rows.indexOf(button))}>
              <Lines>{choice(`${buttons[button]} `, rows[local.cursor] === button)}</Lines>
            </Clickable>
          ))}
        </Box>
      </Box>
    </ScreenLayout>
  );
}

export function narrateCardEditor(context: EditorContext): Narration {
  const { text, local } = context;
  const { editor } = diceWords(text);
  const spokenField = ({ label, value, text: typed }: EditorField): string =>
    `${label}: ${(typed && draftText(typed.draft)) || value}.`;
  const rows = editorRows(context).map((row) => {
    if (typeof row === 'string') return editor[row];
    if ('field' in row) return spokenField(row.field);
    const { name, terms } = lineWords(context, row.line);
    return `${name}: ${terms ?? absent(text, row.line)}.`;
  });
  const field = local.open && chosenField(context);
  return {
    news: [
      editor.title,
      rows[local.cursor],
      field && spokenField(field),
      typeof expectedIn(local) === 'number' && expectedLine(context),
    ],
    whole: rows,
  };
}
