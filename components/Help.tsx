import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { helpPages } from '../src/store/keys.ts';
import type { HelpScreen } from '../src/store/state.ts';
import { ACCENT } from './colors.ts';
import { useGameStore, useText } from './context.ts';
import { Page } from './Page.tsx';
import { Prose } from './Prose.tsx';
import { Tabs } from './Tabs.tsx';

/** A line is a `# heading`, a `term|its meaning`, or a paragraph. */
function Line({ line }: { line: string }): ReactNode {
  const [term, meaning] = line.split('|');
  if (line.startsWith('# ')) {
    return (
      <Text bold color={ACCENT}>
        {line.slice(2)}
      </Text>
    );
  }
  if (meaning === undefined) return <Prose width={76}>{line || ' '}</Prose>;
  return (
    <Text>
      <Text bold>{term.padEnd(21)}</Text>
      {meaning}
    </Text>
  );
}

export function Help({ screen: { page } }: { screen: HelpScreen }): ReactNode {
  const pages = helpPages(useGameStore());
  return (
    <Page title={useText().common.menu.entries.help[0]} corner={`${page + 1}/${pages.length}`}>
      <Tabs names={pages.map(({ title }) => title)} chosen={page} />
      <Box flexDirection="column" marginLeft={1}>
        {pages[page].lines.map((line, index) => (
          <Line key={index} line={line} />
        ))}
      </Box>
    </Page>
  );
}
