import { Box } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { type MenuState, menuCursor, menuItems } from '../src/store/menu.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { isNarrow } from '../src/store/window.ts';
import { wrapWithin } from '../src/words/format.ts';
import { Clickable } from './Clickable.tsx';
import { useApp, useRoom, useStoreState } from './context.ts';
import { Lines } from './Lines.tsx';
import { accent, bold, choice, dim, ice, plain } from './paint.ts';
import type { Narration } from './renderer.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';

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

const GROUP_WIDTH = 11;

const ITEM_WIDTH = 20;

/** The first two games that have an `Ornament` show it on either side of the menu. */
export function Menu({ context }: { context: ScreenContext<MenuState> }): ReactNode {
  const ascii = useStoreState(({ settings }) => settings.ascii);
  const [Left, Right] = Object.values(useApp().screensOf).flatMap(
    (screens) => screens().Ornament ?? [],
  );
  const { tagline, whatToHost, groups } = context.text.common.menu;
  const items = menuItems(context);
  const cursor = menuCursor(items, context.local);
  const room = useRoom();
  const isWide = !isNarrow(room);
  const inLetters = ascii || !isWide;
  const logo = (inLetters ? LETTERS : BLOCKS).map(([hack, ahtzee]) =>
    (inLetters ? bold : plain)(ice(hack) + accent(ahtzee)),
  );
  const gaps = new Set(items.map(({ group }) => group)).size - 1;
  // The line under the menu and the margins round the menu take three more.
  const spare = room.height - (logo.length + items.length + gaps + 3);
  return (
    <ScreenLayout centered>
      <Lines>{logo}</Lines>
      {spare > 0 && isWide && (
        <Lines>{context.local.hosting ? bold(whatToHost) : dim(tagline)}</Lines>
      )}
      <Box marginTop={Number(spare >= 0)} marginBottom={1} alignItems="center">
        {isWide && <Box width={20}>{Left && <Left />}</Box>}
        <Box flexDirection="column" width={GROUP_WIDTH + ITEM_WIDTH + 3}>
          {items.map(({ id, group, title }, row) => {
            const startsGroup = group !== items[row - 1]?.group;
            return (
              <Clickable
                key={id}
                presses={click('row', row)}
                marginTop={Number(startsGroup && row > 0)}
              >
                <Lines>
                  {dim(`${startsGroup ? groups[group] : ''} `.padStart(GROUP_WIDTH)) +
                    choice(title.padEnd(ITEM_WIDTH), row === cursor)}
                </Lines>
              </Clickable>
            );
          })}
        </Box>
        {isWide && <Box width={24}>{Right && <Right />}</Box>}
      </Box>
      <Box height={isWide ? 1 : 2}>
        <Lines>{wrapWithin(items[cursor].about, room.width, isWide ? 1 : 2)}</Lines>
      </Box>
    </ScreenLayout>
  );
}

export function narrateMenu(context: ScreenContext<MenuState>): Narration {
  const { title, groups } = context.text.common.menu;
  const items = menuItems(context);
  const cursor = menuCursor(items, context.local);
  const whole = items.map(({ title }, row) => `${row + 1}. ${title}.`);
  return {
    news: [
      `Hackahtzee. ${title}.`,
      `${groups[items[cursor].group]}:`,
      `${whole[cursor]} ${items[cursor].about}`,
    ],
    whole,
  };
}
