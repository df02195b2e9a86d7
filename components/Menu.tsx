import { Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { type MenuState, menuCursor, menuItems } from '../src/store/menu.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, badge } from './colors.ts';
import type { Narration } from './face.tsx';
import { Logo } from './Logo.tsx';
import { Ornaments } from './Ornaments.tsx';
import { Page } from './Page.tsx';

export function Menu({ at }: { at: ScreenContext<MenuState> }): ReactNode {
  const entries = menuItems(at);
  const cursor = menuCursor(at.local);
  return (
    <Page centered>
      <Logo />
      <Text dimColor>{at.text.common.menu.tagline}</Text>
      <Ornaments>
        {entries.map(({ title }, row) => (
          <Clickable key={row} presses={click('row', row)}>
            <Text
              {...(row === cursor && badge(ACCENT))}
            >{` ${row === cursor ? '▸' : ' '} ${title.padEnd(21)}`}</Text>
          </Clickable>
        ))}
      </Ornaments>
      <Text>{entries[cursor].about}</Text>
    </Page>
  );
}

export function narrateMenu(at: ScreenContext<MenuState>): Narration {
  const entries = menuItems(at);
  const cursor = menuCursor(at.local);
  const whole = entries.map(({ title }, row) => `${row + 1}. ${title}.`);
  return {
    news: [
      `Hackahtzee. ${at.text.common.menu.title}.`,
      `${whole[cursor]} ${entries[cursor].about}`,
    ],
    whole,
  };
}
