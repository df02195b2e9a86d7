import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Card } from './chinchon/Card.tsx';
import { Die } from './dice/Die.tsx';

/** Three sevens: of spades, hearts and clubs. */
const SEVENS = [6, 18, 42];

/** Two dice and three cards, on either side of the menu. */
export function Ornaments({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box marginTop={2} marginBottom={1} columnGap={4} alignItems="center">
      <Box width={21} justifyContent="flex-end">
        <Box marginTop={2}>
          <Die face={5} frozen={false} />
        </Box>
        <Die face={6} frozen />
      </Box>
      <Box flexDirection="column">{children}</Box>
      <Box width={21}>
        {SEVENS.map((card, place) => (
          <Box key={card} marginTop={place}>
            <Card card={card} />
          </Box>
        ))}
      </Box>
    </Box>
  );
}
