import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize } from '../../src/core/text.ts';
import { widestOf } from '../../src/words/format.ts';
import { Lines } from '../Lines.tsx';
import { dim } from '../paint.ts';
import { type CardSize, SIZES } from './PlayingCard.tsx';

export const groupWidth = (cards: number, size: CardSize): number =>
  cards * (SIZES[size].width + SIZES[size].gap) - SIZES[size].gap;

/** A label that spans its cards: `└── run ──┘`, as far as there is room for the lines. */
export function bracket(label: string, width: number, ink = dim): string {
  const spare = width - widestOf([label]) - 4;
  if (spare < 0) return ink(' '.repeat(Math.max(0, spare + 4) >> 1) + ellipsize(label, width));
  const left = spare >> 1;
  return `${ink(`└${'─'.repeat(left)}`)} ${label} ${ink(`${'─'.repeat(spare - left)}┘`)}`;
}

/** Cards that lie together, with a label under them, such as "run". */
export function Group({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box>{children}</Box>
      <Lines>{label}</Lines>
    </Box>
  );
}
