import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { SLOTS } from '../../src/dice/moves.ts';
import type { Game } from '../../src/dice/rules.ts';
import { isTumbling } from '../../src/store/animation.ts';
import { click } from '../../src/store/binding.ts';
import { center } from '../../src/text/format.ts';
import { Clickable } from '../Clickable.tsx';
import { GOOD, ICE } from '../colors.ts';
import { useGame, useText } from '../context.ts';
import { Die } from './Die.tsx';

/** `advised` are the slots that the coach would keep. */
export function DiceRow({
  game: { dice, frozen },
  advised,
}: {
  game: Game;
  advised: readonly number[];
}): ReactNode {
  const words = useText().dice;
  const tumble = useGame(({ animation }) =>
    animation && isTumbling(animation) ? animation.framesLeft : 0,
  );
  const faceOf = (slot: number): number =>
    tumble && !frozen.includes(slot)
      ? ((dice[slot] + tumble * (1 + (slot % 2) * 4) + slot) % 6) + 1
      : (dice[slot] ?? 0);
  const line = (cell: (slot: number) => string | false): string =>
    SLOTS.map((slot) => center(cell(slot) || '', 9)).join('');
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text bold color={GOOD}>
        {line((slot) => advised.includes(slot) && `▼ ${words.keep}`)}
      </Text>
      <Box>
        {SLOTS.map((slot) => (
          <Clickable key={slot} presses={dice.length > 0 ? click('die', slot) : 'l'}>
            <Die face={faceOf(slot)} frozen={frozen.includes(slot)} />
          </Clickable>
        ))}
      </Box>
      <Text>{line((slot) => String(slot + 1))}</Text>
      <Text color={ICE}>{line((slot) => frozen.includes(slot) && words.frozen)}</Text>
    </Box>
  );
}
