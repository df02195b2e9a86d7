import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { totalOf } from '../../src/dice/scorecard.ts';
import { isComputerAtDice } from '../../src/store/dice/table.ts';
import type { DiceScreen } from '../../src/store/state.ts';
import { outlookOf } from '../../src/text/dice.ts';
import { Bar } from '../Bar.tsx';
import { ACCENT, GOOD } from '../colors.ts';
import { useText } from '../context.ts';

export function Target({
  screen,
  target,
  width,
}: {
  screen: DiceScreen;
  target: number;
  width: number;
}): ReactNode {
  const text = useText();
  const { game, outlook } = screen;
  const total = totalOf(game.cards[0]);
  const label = `${text.dice.target} ${target} `;
  return (
    <Box flexDirection="column" width={width}>
      <Text>
        <Text bold>{label}</Text>
        <Bar
          share={total / (target + 1)}
          width={width - label.length}
          color={total > target ? GOOD : ACCENT}
        />
      </Text>
      {!isComputerAtDice(screen) && (
        <Box justifyContent="space-between">
          <Text>{text.dice.chance}</Text>
          <Text bold>{outlookOf(text, outlook)}</Text>
        </Box>
      )}
    </Box>
  );
}
