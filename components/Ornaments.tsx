import { Box } from 'ink';
import type { ReactNode } from 'react';
import { RULE_SETS } from '../src/games/chinchon/rules/options.ts';
import { PlayingCard } from './chinchon/Card.tsx';
import { useCardStyle } from './chinchon/style.ts';
import { Die } from './dice/Die.tsx';

/** Three sevens: of coins, cups and swords. */
const SEVENS = [30, 18, 6];

/** Two dice and three cards, on either side of the menu. */
export function Ornaments({ children }: { children: ReactNode }): ReactNode {
  const style = useCardStyle(RULE_SETS.spanish);
  return (
    <Box marginTop={2} marginBottom={1} columnGap={3} alignItems="center">
      <Box width={23} justifyContent="flex-end">
        <Box marginTop={2}>
          <Die face={5} frozen={false} />
        </Box>
        <Die face={6} frozen />
      </Box>
      <Box flexDirection="column">{children}</Box>
      <Box width={24}>
        {SEVENS.map((card, place) => (
          <Box key={card} marginTop={place % 2}>
            <PlayingCard card={card} size="small" style={style} />
          </Box>
        ))}
      </Box>
    </Box>
  );
}
