import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type HelpState, helpPages } from '../src/store/help.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { wrap } from '../src/words/format.ts';
import { useApp, useRoom } from './context.ts';
import { Lines } from './Lines.tsx';
import { Tabs } from './Lists.tsx';
import { Page } from './Page.tsx';
import { accent, bold } from './paint.ts';
import type { Narration } from './renderer.tsx';

function helpLines(line: string, width: number): string[] {
  if (line.startsWith('# ')) return [accent.bold(line.slice(2))];
  const [term, meaning] = line.split('|');
  return meaning === undefined ? wrap(line, width) : [bold(term.padEnd(21)) + meaning];
}

export function Help({ context }: { context: ScreenContext<HelpState> }): ReactNode {
  const width = Math.min(useRoom().width - 2, 100);
  const pages = helpPages(context);
  const { page } = context.local;
  const { screensOf } = useApp();
  const { lines, hasPicture, topic } = pages[page];
  const Picture = hasPicture && topic && screensOf[topic.game.name]().HelpPicture;
  return (
    <Page title={context.text.common.menu.entries.help[0]} corner={`${page + 1}/${pages.length}`}>
      <Tabs names={pages.map(({ title }) => title)} chosen={page} />
      <Box marginLeft={1} flexDirection="column" rowGap={1}>
        <Lines>{lines.flatMap((line) => helpLines(line, width))}</Lines>
        {Picture && <Picture options={topic.rules.options} />}
      </Box>
    </Page>
  );
}

export function narrateHelp(context: ScreenContext<HelpState>): Narration {
  const { title, lines } = helpPages(context)[context.local.page];
  return { news: [title, ...lines.map((line) => line.replace(/^# /, '').replace('|', ': '))] };
}
