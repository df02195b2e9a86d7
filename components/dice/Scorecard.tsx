import { Box } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../../src/store/binding.ts';
import { Clickable } from '../Clickable.tsx';
import type { ScorecardRow } from './card-rows.ts';
import { Lines } from './Lines.tsx';

export function Scorecard({ rows }: { rows: readonly ScorecardRow[] }): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map(({ lines, place }, row) =>
        place === undefined ? (
          <Lines key={row} lines={lines} />
        ) : (
          <Clickable key={row} presses={click('box', place)}>
            <Lines lines={lines} />
          </Clickable>
        ),
      )}
    </Box>
  );
}
