import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { settingsFields } from '../src/store/settings.ts';
import type { SettingsScreen } from '../src/store/state.ts';
import { useGameStore, useText } from './context.ts';
import { FieldRow } from './FieldRow.tsx';
import { Page } from './Page.tsx';

export function Settings({ screen: { cursor } }: { screen: SettingsScreen }): ReactNode {
  const fields = settingsFields(useGameStore());
  return (
    <Page
      title={useText().common.menu.entries.settings[0]}
      justifyContent="center"
      alignItems="center"
    >
      <Box flexDirection="column" width={77} rowGap={1}>
        {fields.map((field, row) => (
          <FieldRow key={row} field={field} row={row} focused={row === cursor} labelWidth={24} />
        ))}
        <Box marginTop={1} marginLeft={2}>
          <Text>{fields[cursor].about}</Text>
        </Box>
      </Box>
    </Page>
  );
}
