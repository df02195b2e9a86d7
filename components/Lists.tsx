// Things to choose among: tabs, the rows of a list, and the answers to a question.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { Clickable } from './Clickable.tsx';
import { useText } from './context.ts';
import { Lines } from './Lines.tsx';
import { choice, dim, highlight } from './paint.ts';

export function Tabs({ names, chosen }: { names: readonly string[]; chosen: number }): ReactNode {
  return (
    <Box marginY={1} columnGap={1} flexShrink={0}>
      {names.map((name, index) => (
        <Clickable key={index} presses={click('tab', index)}>
          <Lines>{index === chosen ? highlight(`▸${name} `) : ` ${name} `}</Lines>
        </Clickable>
      ))}
    </Box>
  );
}

interface ListProps {
  readonly lines: readonly string[];
  readonly cursor: number;
  readonly height: number;
}

/**
 * A list that is taller than its room follows the cursor, and says how many rows are out of view.
 */
export function ListRows({ lines, cursor, height }: ListProps): ReactNode {
  const { moreRows } = useText().common;
  const fitting = lines.length > height ? height - 1 : height;
  const first = Math.max(0, Math.min(cursor, lines.length - 1) - fitting + 1);
  const below = lines.length - first - fitting;
  const more = [first > 0 && `↑ ${moreRows(first)}`, below > 0 && `↓ ${moreRows(below)}`];
  return (
    <>
      {lines.slice(first, first + fitting).map((line, place) => (
        <Clickable key={place} presses={click('row', first + place)}>
          <Lines>{first + place === cursor ? highlight(`▸ ${line} `) : `  ${line} `}</Lines>
        </Clickable>
      ))}
      {lines.length > height && <Lines>{dim(`  ${more.filter(Boolean).join('   ')}`)}</Lines>}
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
