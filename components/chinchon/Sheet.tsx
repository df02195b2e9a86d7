import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { SHEET_ROWS } from '../../src/store/sheet.ts';
import type { SheetScreen } from '../../src/store/state.ts';
import { sheetTable } from '../../src/text/chinchon.ts';
import { ACCENT } from '../colors.ts';
import { useText } from '../context.ts';
import { Page } from '../Page.tsx';

export function Sheet({ screen: { record, match, scroll } }: { screen: SheetScreen }): ReactNode {
  const text = useText();
  const { sheet, limit } = text.chinchon;
  const [heading, ...hands] = sheetTable(text, record, match);
  const shown = hands.slice(0, hands.length - scroll).slice(-SHEET_ROWS);
  return (
    <Page
      title={text.common.games.chinchon}
      corner={sheet.title}
      alignItems="center"
      justifyContent="center"
    >
      <Box flexDirection="column" borderStyle="round" borderDimColor paddingX={1} marginBottom={1}>
        <Text bold color={ACCENT}>
          {heading}
        </Text>
        <Text>{shown.join('\n') || sheet.empty}</Text>
      </Box>
      <Text dimColor>{limit(match.options.limit)}</Text>
    </Page>
  );
}
