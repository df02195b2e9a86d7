import { Box } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { type MenuState, menuCursor, menuItems } from '../src/store/menu.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { Clickable } from './Clickable.tsx';
import { useApp, useStoreState } from './context.ts';
import { Lines } from './Lines.tsx';
import { Page } from './Page.tsx';
import { accent, bold, choice, dim, ice, plain } from './paint.ts';
import type { Narration } from './renderer.tsx';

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

/** The first two games that have an ornament stand on either side of it. */
export function Menu({ context }: { context: ScreenContext<MenuState> }): ReactNode {
  const ascii = useStoreState(({ settings }) => settings.ascii);
  const [Left, Right] = Object.values(useApp().screensOf).flatMap(
    (screens) => screens().Ornament ?? [],
  );
  const items = menuItems(context);
  const cursor = menuCursor(context.local);
  const logo = (ascii ? LETTERS : BLOCKS).map(([hack, ahtzee]) =>
    (ascii ? bold : plain)(ice(hack) + accent(ahtzee)),
  );
  return (
    <Page centered>
      <Lines>{logo}</Lines>
      <Lines>{dim(context.text.common.menu.tagline)}</Lines>
      <Box marginTop={2} marginBottom={1} columnGap={3} alignItems="center">
        <Box minWidth={23} justifyContent="flex-end">
          {Left && <Left />}
        </Box>
        <Box flexDirection="column">
          {items.map(({ title }, row) => (
            <Clickable key={row} presses={click('row', row)}>
              <Lines>{choice(title.padEnd(21), row === cursor)}</Lines>
            </Clickable>
          ))}
        </Box>
        <Box width={24}>{Right && <Right />}</Box>
      </Box>
      <Lines>{items[cursor].about}</Lines>
    </Page>
  );
}

export function narrateMenu(context: ScreenContext<MenuState>): Narration {
  const entries = menuItems(context);
  const cursor = menuCursor(context.local);
  const whole = entries.map(({ title }, row) => `${row + 1}. ${title}.`);
  return {
    news: [
      `Hackahtzee. ${context.text.common.menu.title}.`,
      `${whole[cursor]} ${entries[cursor].about}`,
    ],
    whole,
  };
}
