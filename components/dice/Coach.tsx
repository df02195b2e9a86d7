import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { positionOf } from '../../src/dice/coach.ts';
import type { DiceScreen } from '../../src/store/state.ts';
import { costOf, hintOf, playName } from '../../src/text/dice.ts';
import { tabulate, wrap } from '../../src/text/format.ts';
import { CoachSays } from '../CoachSays.tsx';
import { useText } from '../context.ts';

const LINES = 7;

export function Coach({
  screen: { game, advice },
  width,
}: {
  screen: DiceScreen;
  width: number;
}): ReactNode {
  const text = useText();
  if (typeof advice !== 'object') {
    return (
      <CoachSays words={advice ? text.common.coachFailed : text.common.thinking} width={width} />
    );
  }
  const words = hintOf(text, positionOf(game), advice).join(' ');
  const room = LINES - wrap(`${text.common.coach}__ ${words}`, width).length;
  const others = advice.choices.slice(1, 1 + Math.min(3, room));
  const rows = others.map((choice) => [
    `${text.common.or} ${playName(text, choice.play)}`,
    costOf(text, advice, choice),
  ]);
  return (
    <Box flexDirection="column">
      <CoachSays words={words} width={width} />
      <Text dimColor>{tabulate(rows, 'lr').join('\n')}</Text>
    </Box>
  );
}
