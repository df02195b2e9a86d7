// Things to choose among: tabs, the rows of a list, and the answers to a question.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range, sum } from '../src/core/lists.ts';
import { click } from '../src/store/binding.ts';
import { isNarrow } from '../src/store/window.ts';
import { widestOf } from '../src/words/format.ts';
import { Clickable } from './Clickable.tsx';
import { useRoom, useText } from './context.ts';
import { Lines } from './Lines.tsx';
import { choice, dim, highlight } from './paint.ts';

interface TabsProps {
  readonly names: readonly string[];
  readonly chosen: number;
  /** The index that a click on each tab reports. The default is the tab's position. */
  readonly places?: readonly number[];
  readonly marginY?: number;
}

/** If the tabs don't all fit, those furthest from the chosen one are left out. */
export function Tabs({ names, chosen, places, marginY = 1 }: TabsProps): ReactNode {
  const room = useRoom();
  const gap = Number(!isNarrow(room));
  const shown = range(names.length);
  while (sum(shown.map((index) => widestOf([names[index]]) + 2 + gap)) > room.width + 2 * gap)
    shown.splice(chosen - shown[0] > shown[shown.length - 1] - chosen ? 0 : -1, 1);
  return (
    <Box marginY={marginY} columnGap={gap} flexShrink={0}>
      {shown.map((index) => (
        <Clickable key={index} presses={click('tab', places?.[index] ?? index)}>
          <Lines>{index === chosen ? highlight(`▸${names[index]} `) : ` ${names[index]} `}</Lines>
        </Clickable>
      ))}
    </Box>
  );
}

interface ListProps {
  /** A row may contain newlines, provided that every row has the same number of lines. */
  readonly lines: readonly string[];
  readonly cursor: number;
  readonly height: number;
}

/**
 * A list that is taller than its room follows the cursor, and says how many rows are out of view.
 */
export function ListRows({ lines, cursor, height }: ListProps): ReactNode {
  const { moreRows } = useText().common;
  const rows = lines.map((row) => row.split('\n'));
  const isCut = rows.flat().length > height;
  const fitting = isCut ? Math.floor((height - 1) / rows[0].length) : rows.length;
  const first = Math.max(0, Math.min(cursor, rows.length - 1) - fitting + 1);
  const below = rows.length - first - fitting;
  const more = [first > 0 && `↑ ${moreRows(first)}`, below > 0 && `↓ ${moreRows(below)}`];
  return (
    <>
      {rows.slice(first, first + fitting).map((row, place) => (
        <Clickable key={place} presses={click('row', first + place)}>
          <Lines>
            {row.map((line, number) =>
              first + place === cursor
                ? highlight(`${number === 0 ? '▸' : ' '} ${line} `)
                : `  ${line} `,
            )}
          </Lines>
        </Clickable>
      ))}
      {isCut && <Lines>{dim(`  ${more.filter(Boolean).join('   ')}`)}</Lines>}
    </>
  );
}

export function Answers({
  answers,
  chosen,
}: {
  answers: readonly string[];
  chosen: number;
}): ReactNode {
  return answers.map((answer, place) => (
    <Clickable key={place} presses={click('answer', place)}>
      <Lines>{choice(`${answer} `, place === chosen)}</Lines>
    </Clickable>
  ));
}
