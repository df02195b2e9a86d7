import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type HelpState, helpPages } from '../src/store/help.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { ACCENT } from './colors.ts';
import { useRoom } from './context.ts';
import type { Narration } from './face.tsx';
import { Page } from './Page.tsx';
import { Prose } from './Prose.tsx';
import { Tabs } from './Tabs.tsx';

/** A line is a `# heading`, a `term|its meaning`, or a paragraph. */
function Line({ line }: { line: string }): ReactNode {
  const width = Math.min(useRoom().width - 2, 100);
  const [term, meaning] = line.split('|');
  if (line.startsWith('# ')) {
    return (
      <Text bold color={ACCENT}>
        {line.slice(2)}
      </Text>
    );
  }
  if (meaning === undefined) return <Prose width={width}>{line || ' '}</Prose>;
  return (
    <Text>
      <Text bold>{term.padEnd(21)}</Text>
      {meaning}
    </Text>
  );
}

export function Help({ at }: { at: ScreenContext<HelpState> }): ReactNode {
  const pages = helpPages(at);
  const { page } = at.local;
  return (
    <Page title={at.text.common.menu.entries.help[0]} corner={`${page + 1}/${pages.length}`}>
      <Tabs names={pages.map(({ title }) => title)} chosen={page} />
      <Box flexDirection="column" marginLeft={1}>
        {pages[page].lines.map((line, index) => (
          <Line key={index} line={line} />
        ))}
      </Box>
    </Page>
  );
}

export function narrateHelp(at: ScreenContext<HelpState>): Narration {
  const { title, lines } = helpPages(at)[at.local.page];
  return { news: [title, ...lines.map((line) => line.replace(/^# /, '').replace('|', ': '))] };
}
