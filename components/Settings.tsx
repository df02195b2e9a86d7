import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type SettingsState, settingsFields } from '../src/store/settings.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { useRoom } from './context.ts';
import { FieldRow, ROW_WIDTH, spokenField } from './FieldRow.tsx';
import type { Narration } from './face.tsx';
import { Page } from './Page.tsx';

export function Settings({ at }: { at: ScreenContext<SettingsState> }): ReactNode {
  const { cursor } = at.local;
  const fields = settingsFields(at);
  const isAiry = useRoom().height > 2 * fields.length;
  return (
    <Page title={at.text.common.menu.entries.settings[0]} centered>
      <Box flexDirection="column" width={ROW_WIDTH} rowGap={Number(isAiry)}>
        {fields.map((field, row) => (
          <FieldRow
            key={row}
            field={field}
            row={row}
            focused={row === cursor}
            labelWidth={24}
            columns={3}
          />
        ))}
        <Box marginTop={Number(!isAiry)} marginLeft={2}>
          <Text>{fields[cursor].about}</Text>
        </Box>
      </Box>
    </Page>
  );
}

export function narrateSettings(at: ScreenContext<SettingsState>): Narration {
  const fields = settingsFields(at);
  const field = fields[at.local.cursor];
  return {
    news: [at.text.common.menu.entries.settings[0], spokenField(field), field.about],
    whole: fields.map(spokenField),
  };
}
