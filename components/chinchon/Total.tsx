import { Box, Text } from 'ink';
import { memo } from 'react';
import { Bar } from '../Bar.tsx';
import { BAD, badge, seatColor } from '../colors.ts';
import { useRoomy } from '../context.ts';

interface Props {
  readonly name: string;
  readonly seat: number;
  readonly total: number;
  readonly limit: number;
  readonly toMove: boolean;
}

/** A player's name, and how far their total has gone toward the limit. */
export const Total = memo(({ name, seat, total, limit, toMove }: Props) => {
  const figure = `${total}/${limit}`.padStart(10);
  return (
    <Box flexShrink={0}>
      <Box width={24}>
        <Text {...(toMove ? badge(seatColor(seat)) : { bold: true, color: seatColor(seat) })}>
          {toMove ? `▸ ${name} ` : `  ${name}`}
        </Text>
      </Box>
      <Bar
        share={total / limit}
        width={useRoomy() ? 60 : 44}
        color={total > limit * 0.8 ? BAD : seatColor(seat)}
      />
      <Text bold>{figure}</Text>
    </Box>
  );
});
