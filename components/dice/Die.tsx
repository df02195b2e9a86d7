import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useGame } from '../context.ts';
import { Lines } from './Lines.tsx';
import { DIE_SIZES, outlinedDie, solidDie } from './pips.ts';

/** Solid dice take both colour and block characters. */
export const useSolidDice = (): boolean =>
  useGame(({ settings }) => settings.color && !settings.ascii);

/** One die on its own, as an ornament. */
export function Die({ face, frozen }: { face: number; frozen: boolean }): ReactNode {
  const draw = useSolidDice() ? solidDie : outlinedDie;
  return (
    <Box marginX={1} height={5} flexShrink={0}>
      <Lines lines={draw(DIE_SIZES[1], face, frozen)} />
    </Box>
  );
}
