import { Box, Text } from 'ink';
import { memo } from 'react';
import { badge, ICE } from '../colors.ts';
import { useGame } from '../context.ts';

/** The three lines of each face. Face 0 is a die that has not been rolled. */
const PIPS = [
  ['       ', '       ', '       '],
  ['       ', '   ●   ', '       '],
  [' ●     ', '       ', '     ● '],
  [' ●     ', '   ●   ', '     ● '],
  [' ●   ● ', '       ', ' ●   ● '],
  [' ●   ● ', '   ●   ', ' ●   ● '],
  [' ●   ● ', ' ●   ● ', ' ●   ● '],
];

const SOLID = ['▗▄▄▄▄▄▄▄▖', '▐', '▌', '▝▀▀▀▀▀▀▀▘'];
const OUTLINE = ['╭───────╮', '│', '│', '╰───────╯'];
const HEAVY = ['┏━━━━━━━┓', '┃', '┃', '┗━━━━━━━┛'];

export const Die = memo(({ face, frozen }: { face: number; frozen: boolean }) => {
  // Without colour or block characters, it is the outline that tells frozen from free.
  const solid = useGame(({ settings }) => settings.color && !settings.ascii) && face > 0;
  const [top, left, right, bottom] = solid ? SOLID : frozen ? HEAVY : OUTLINE;
  const fill = !solid ? {} : frozen ? badge(ICE) : { inverse: true };
  return (
    <Box width={9} height={5} flexShrink={0}>
      <Text color={frozen ? ICE : undefined} dimColor={face === 0}>
        {`${top}\n`}
        {PIPS[face].map((pips, line) => (
          <Text key={line}>
            {left}
            <Text {...fill}>{pips}</Text>
            {`${right}\n`}
          </Text>
        ))}
        {bottom}
      </Text>
    </Box>
  );
});
