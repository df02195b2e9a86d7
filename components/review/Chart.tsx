import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { courseLines, type GameChart, SCALE_WIDTH } from '../../src/words/chart.ts';
import { BAD, seatColor, seatMark } from '../colors.ts';

interface Props {
  readonly course: GameChart;
  /** Every seat's, for their marks. */
  readonly badges?: readonly number[];
  readonly color: string;
  readonly width: number;
  /** Of the bars. The marks and the rounds take two lines more. */
  readonly height: number;
  /** It has only the bars. */
  readonly footless?: boolean;
}

export function Chart({ course, badges = [], color, width, height, footless }: Props): ReactNode {
  const marks = badges.map(seatMark);
  const colorFor = (piece: string): string =>
    marks.includes(piece) ? seatColor(badges[marks.indexOf(piece)]) : color;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {courseLines(course, marks, { width, height })
        .slice(0, footless ? height : undefined)
        .map((line, row) => (
          <Text
            key={row}
            dimColor={row > height}
            bold={row === height}
            color={row === height ? BAD : undefined}
          >
            {row >= height ? line : <Text dimColor>{line.slice(0, SCALE_WIDTH)}</Text>}
            {row < height &&
              line
                .slice(SCALE_WIDTH)
                .split(/([^ ▁-█])/)
                .map((piece, place) => (
                  <Text key={place} color={colorFor(piece)}>
                    {piece}
                  </Text>
                ))}
          </Text>
        ))}
    </Box>
  );
}
