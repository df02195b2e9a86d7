import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { parseCard } from '../src/chinchon/cards.ts';
import { clip } from '../src/core/names.ts';
import { click } from '../src/store/binding.ts';
import { aboutEntry, MENU } from '../src/store/menu.ts';
import type { MenuScreen } from '../src/store/state.ts';
import { Clickable } from './Clickable.tsx';
import { Card } from './chinchon/Card.tsx';
import { ACCENT, badge } from './colors.ts';
import { useText } from './context.ts';
import { Die } from './dice/Die.tsx';
import { Logo } from './Logo.tsx';
import { Page } from './Page.tsx';

const SHOWN_CARDS = ['7s', '7h', '7c'].map((card) => parseCard(card) as number);

export function Menu({ screen }: { screen: MenuScreen }): ReactNode {
  const text = useText();
  const { menu } = text.common;
  return (
    <Page alignItems="center" paddingTop={2}>
      <Logo />
      <Text dimColor>{menu.tagline}</Text>
      <Box marginY={2} columnGap={4} alignItems="center">
        <Box width={21} justifyContent="flex-end">
          <Box marginTop={2}>
            <Die face={5} frozen={false} />
          </Box>
          <Die face={6} frozen />
        </Box>
        <Box flexDirection="column">
          {MENU.map((entry, row) => (
            <Clickable key={entry} presses={click('row', row)}>
              <Text {...(row === screen.cursor && badge(ACCENT))}>
                {` ${row === screen.cursor ? '▸' : ' '} ${menu.entries[entry][0].padEnd(20)}`}
              </Text>
            </Clickable>
          ))}
        </Box>
        <Box width={21}>
          {SHOWN_CARDS.map((card, place) => (
            <Box key={card} marginTop={place}>
              <Card card={card} />
            </Box>
          ))}
        </Box>
      </Box>
      <Text>{clip(aboutEntry(text, screen), 78)}</Text>
    </Page>
  );
}
