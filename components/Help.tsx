import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../src/core/lists.ts';
import { type HelpState, helpPages, pageShown, wrapHelp } from '../src/store/help.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { isNarrow, type Room } from '../src/store/window.ts';
import { isHeading, termIn, withoutMarkup } from '../src/words/help.ts';
import { useApp, useRoom } from './context.ts';
import { Lines } from './Lines.tsx';
import { Tabs } from './Lists.tsx';
import { accent, bold } from './paint.ts';
import type { Narration } from './renderer.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';

function helpLines(line: string, room: Room): string[] {
  if (isHeading(line)) return [accent.bold(withoutMarkup(line))];
  const row = termIn(line);
  const [first, ...rest] = wrapHelp(line, room);
  return [row ? bold(row.term) + first.slice(row.term.length) : first, ...rest];
}

export function Help({ context }: { context: ScreenContext<HelpState> }): ReactNode {
  const room = useRoom();
  const pages = helpPages(context);
  const page = pageShown(context.local, pages.length);
  const { screensOf } = useApp();
  const { lines, hasPicture, topic } = pages[page];
  const Picture = hasPicture && topic && screensOf[topic.game.name]().HelpPicture;
  const firsts = range(pages.length).filter((each) => pages[each].title !== pages[each - 1]?.title);
  return (
    <ScreenLayout
      title={context.text.common.menu.entries.help[0]}
      corner={`${page + 1}/${pages.length}`}
    >
      <Tabs
        names={firsts.map((each) => pages[each].title)}
        chosen={firsts.findLastIndex((each) => each <= page)}
        places={firsts}
      />
      <Box marginLeft={Number(!isNarrow(room))} flexDirection="column" rowGap={1}>
        <Lines>{lines.flatMap((line) => helpLines(line, room))}</Lines>
        {Picture && <Picture options={topic.config.options} />}
      </Box>
    </ScreenLayout>
  );
}

export function narrateHelp(context: ScreenContext<HelpState>): Narration {
  const pages = helpPages(context);
  const { title, lines } = pages[pageShown(context.local, pages.length)];
  return { news: [title, ...lines.map(withoutMarkup)] };
}
