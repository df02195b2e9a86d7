import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type GuestSettingsState, guestFields } from '../../src/hosting/screens/guest-settings.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { isNarrow } from '../../src/store/window.ts';
import { wrap } from '../../src/words/format.ts';
import { useRoom } from '../context.ts';
import { FieldRows, narrateFields, ROW_WIDTH } from '../Form.tsx';
import { Lines } from '../Lines.tsx';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';

export function GuestSettings({
  context,
}: {
  context: ScreenContext<GuestSettingsState>;
}): ReactNode {
  const { text, local } = context;
  const fields = guestFields(context);
  const room = useRoom();
  const width = Math.min(room.width, ROW_WIDTH);
  return (
    <ScreenLayout title={text.common.menu.entries.settings[0]} centered>
      <Box flexDirection="column" width={width} rowGap={1}>
        <FieldRows fields={fields} cursor={local.cursor} labelWidth={24} columns={3} />
        <Box marginLeft={2} height={isNarrow(room) ? 3 : 2}>
          <Lines>{wrap(fields[local.cursor].about, width - 2)}</Lines>
        </Box>
      </Box>
    </ScreenLayout>
  );
}

export function narrateGuestSettings(context: ScreenContext<GuestSettingsState>): Narration {
  const [title] = context.text.common.menu.entries.settings;
  return narrateFields(title, guestFields(context), context.local.cursor);
}
