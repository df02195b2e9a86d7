import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type SettingsState, settingsFields } from '../src/store/settings.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { useRoom } from './context.ts';
import { FieldRows, narrateFields, ROW_WIDTH } from './Form.tsx';
import { Lines } from './Lines.tsx';
import type { Narration } from './renderer.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';

export function Settings({ context }: { context: ScreenContext<SettingsState> }): ReactNode {
  const { cursor } = context.local;
  const fields = settingsFields(context);
  const isAiry = useRoom().height > 2 * fields.length;
  return (
    <ScreenLayout title={context.text.common.menu.entries.settings[0]} centered>
      <Box flexDirection="column" width={ROW_WIDTH} rowGap={Number(isAiry)}>
        <FieldRows {...{ fields, cursor }} labelWidth={24} columns={3} />
        <Box marginTop={Number(!isAiry)} marginLeft={2}>
          <Lines>{fields[cursor].about}</Lines>
        </Box>
      </Box>
    </ScreenLayout>
  );
}

export function narrateSettings(context: ScreenContext<SettingsState>): Narration {
  const [title] = context.text.common.menu.entries.settings;
  return narrateFields(title, settingsFields(context), context.local.cursor);
}
