import { Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, badge } from './colors.ts';
import { useText } from './context.ts';

interface Props {
  readonly lines: readonly string[];
  readonly cursor: number;
  readonly height: number;
}

/** A list that is taller than its room follows the cursor, and says how many rows are out of view. */
export function ListRows({ lines, cursor, height }: Props): ReactNode {
  const { moreRows } = useText().common;
  const fitting = lines.length > height ? height - 1 : height;
  const first = Math.max(0, Math.min(cursor, lines.length - 1) - fitting + 1);
  const below = lines.length - first - fitting;
  const more = [first > 0 && `↑ ${moreRows(first)}`, below > 0 && `↓ ${moreRows(below)}`];
  return (
    <>
      {lines.slice(first, first + fitting).map((line, place) => {
        const isChosen = first + place === cursor;
        return (
          <Clickable key={place} presses={click('row', first + place)}>
            <Text {...(isChosen && badge(ACCENT))}>{`${isChosen ? '▸' : ' '} ${line} `}</Text>
          </Clickable>
        );
      })}
      {lines.length > height && <Text dimColor>{`  ${more.filter(Boolean).join('   ')}`}</Text>}
    </>
  );
}
