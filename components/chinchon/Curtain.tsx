import { Text } from 'ink';
import type { ReactNode } from 'react';
import { Clickable } from '../Clickable.tsx';
import { badge, seatColor, seatMark } from '../colors.ts';
import { useText } from '../context.ts';

interface Props {
  readonly name: string;
  readonly badge: number;
  readonly height: number;
}

/** Stands in for the hand until the next person has the keyboard. It is given no cards to show. */
export function Curtain({ name, badge: number, height }: Props): ReactNode {
  const { pass, lift } = useText().chinchon;
  const color = seatColor(number);
  return (
    <Clickable
      presses="Enter"
      height={height}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      rowGap={1}
      borderStyle="double"
      borderColor={color}
    >
      <Text {...badge(color)}>{`  ${seatMark(number)} ${pass(name)}  `}</Text>
      <Text>{lift}</Text>
    </Clickable>
  );
}
