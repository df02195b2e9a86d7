import { Text } from 'ink';
import type { ReactNode } from 'react';
import { ACCENT, ICE } from './colors.ts';
import { useGame } from './context.ts';

const BLOCKS = [
  ['█  █ ▄▀▀▄ ▄▀▀▀ █ ▄▀ ', '▄▀▀▄ █  █ ▀▀█▀▀ ▀▀▀█ █▀▀▀ █▀▀▀'],
  ['█▀▀█ █▀▀█ █    █▀▄  ', '█▀▀█ █▀▀█   █    ▄▀  █▀▀  █▀▀ '],
  ['▀  ▀ ▀  ▀  ▀▀▀ ▀  ▀ ', '▀  ▀ ▀  ▀   ▀   ▀▀▀▀ ▀▀▀▀ ▀▀▀▀'],
];
const LETTERS = [
  [' ', ''],
  ['H  A  C  K  ', 'A  H  T  Z  E  E'],
  [' ', ''],
];

export function Logo(): ReactNode {
  const ascii = useGame(({ settings }) => settings.ascii);
  return (ascii ? LETTERS : BLOCKS).map(([hack, ahtzee], line) => (
    <Text key={line} bold={ascii}>
      <Text color={ICE}>{hack}</Text>
      <Text color={ACCENT}>{ahtzee}</Text>
    </Text>
  ));
}
