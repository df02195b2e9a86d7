import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type RulesState, ruleFields } from '../src/store/setup/rules.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { isNarrow } from '../src/store/window.ts';
import { wrap } from '../src/words/format.ts';
import { useRoom } from './context.ts';
import { FieldRows, LABEL_WIDTH, narrateFields, ROW_WIDTH, SPACED_ROWS } from './Form.tsx';
import { Lines } from './Lines.tsx';
import { ListRows } from './Lists.tsx';
import { spread } from './paint.ts';
import type { Narration } from './renderer.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';

/** A narrow window has room for each rule's chosen value alone. */
export function HostedRules({ context }: { context: ScreenContext<RulesState> }): ReactNode {
  const { text, local } = context;
  const { game, cursor } = local;
  const room = useRoom();
  const width = Math.min(room.width, ROW_WIDTH);
  const fields = ruleFields(context);
  const brief = fields.map(({ label, choices, chosen }) =>
    spread(label, choices[chosen], width - 3),
  );
  return (
    <ScreenLayout title={game.words(text).title} corner={text.common.setup.switchesTitle} centered>
      <Box flexDirection="column" width={width} height={isNarrow(room) ? 23 : 20} rowGap={1}>
        {isNarrow(room) ? (
          <ListRows lines={brief} cursor={cursor} height={fields.length} />
        ) : (
          <Box flexDirection="column" rowGap={Number(fields.length <= SPACED_ROWS)}>
            <FieldRows {...{ fields, cursor }} labelWidth={LABEL_WIDTH} columns={4} />
          </Box>
        )}
        <Box marginLeft={2}>
          <Lines>{wrap(fields[cursor].about, width - 2)}</Lines>
        </Box>
      </Box>
    </ScreenLayout>
  );
}

export function narrateRules(context: ScreenContext<RulesState>): Narration {
  const { text, local } = context;
  const title = `${local.game.words(text).title}. ${text.common.setup.switchesTitle}.`;
  return narrateFields(title, ruleFields(context), local.cursor);
}
