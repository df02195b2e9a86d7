import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, badge } from './colors.ts';

export function Tabs({ names, chosen }: { names: readonly string[]; chosen: number }): ReactNode {
  return (
    <Box marginY={1} columnGap={1} flexShrink={0}>
      {names.map((name, index) => (
        <Clickable key={index} presses={click('tab', index)}>
          <Text {...(index === chosen && badge(ACCENT))}>
            {index === chosen ? `▸${name} ` : ` ${name} `}
          </Text>
        </Clickable>
      ))}
    </Box>
  );
}
