import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Source } from '../../src/chinchon/moves.ts';
import type { Match } from '../../src/chinchon/rules.ts';
import { click } from '../../src/store/binding.ts';
import { Clickable } from '../Clickable.tsx';
import { useText } from '../context.ts';
import { Card } from './Card.tsx';

export function Piles({
  match: { stock, pile },
  chosen,
  advised,
}: {
  match: Match;
  chosen?: Source;
  advised?: Source;
}): ReactNode {
  const words = useText().chinchon;
  const marks = (source: Source, hotkey: string): Parameters<typeof Card>[0] => ({
    chosen: chosen === source,
    advised: advised === source,
    hotkey: chosen && hotkey,
  });
  return (
    <Box flexShrink={0} columnGap={3} width={24}>
      <Clickable presses={click('stock')} flexDirection="column" width={8}>
        <Card {...marks('stock', 'M')} />
        <Text>{`${words.stock} ${stock.length}`}</Text>
      </Clickable>
      <Clickable presses={click('pile')} flexDirection="column" alignItems="center" width={7}>
        {pile.length > 0 ? (
          <Card card={pile.at(-1)} {...marks('pile', 'P')} />
        ) : (
          <Text dimColor>{'╭ ─ ─ ╮\n\n│     │\n\n╰ ─ ─ ╯'}</Text>
        )}
        <Text>{words.pile}</Text>
      </Clickable>
    </Box>
  );
}
