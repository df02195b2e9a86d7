import { Text } from 'ink';
import { memo } from 'react';
import { padEnd } from '../../src/core/names.ts';
import type { Turn } from '../../src/dice/rules.ts';
import { writtenIn } from '../../src/text/dice.ts';
import { namesOf, widestOf } from '../../src/text/format.ts';
import { seatColor } from '../colors.ts';
import { useText } from '../context.ts';

/** The latest turns, the newest last. */
export const Log = memo(
  ({
    players,
    turns,
    lines,
  }: {
    players: readonly string[];
    turns: readonly Turn[];
    lines: number;
  }) => {
    const text = useText();
    const names = namesOf(text, players);
    return turns.slice(-lines).map((turn, line) => (
      <Text key={line}>
        <Text color={seatColor(turn.seat)}>● </Text>
        {padEnd(names[turn.seat], widestOf(names))} <Text dimColor>{writtenIn(text, turn)}</Text>
      </Text>
    ));
  },
);
