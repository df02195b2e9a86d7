import { Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, badge } from './colors.ts';

interface Props {
  /** The rows that are in view, of which the top one is row `first` of the list. */
  readonly lines: readonly string[];
  readonly first: number;
  readonly cursor: number;
}

export function ListRows({ lines, first, cursor }: Props): ReactNode {
  return lines.map((line, place) => {
    const isChosen = first + place === cursor;
    return (
      <Clickable key={place} presses={click('row', first + place)}>
        <Text {...(isChosen && badge(ACCENT))}>{`${isChosen ? '▸' : ' '} ${line} `}</Text>
      </Clickable>
    );
  });
}
