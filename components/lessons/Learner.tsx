import { Box } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../../src/store/binding.ts';
import type { LearnerState } from '../../src/store/lessons/learner.ts';
import { nameIn } from '../../src/store/setup/seat.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import type { Words } from '../../src/words/words.ts';
import { Clickable } from '../Clickable.tsx';
import { useRoom } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { ListRows } from '../Lists.tsx';
import { bold, dim, highlight } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';
import { TextFieldBox } from '../TextField.tsx';

const fieldLabel = ({ common: { challenge } }: Words, { names }: LearnerState): string =>
  names.length > 0 ? challenge.another : challenge.newPlayer;

export function Learner({ context }: { context: ScreenContext<LearnerState> }): ReactNode {
  const { text, local } = context;
  const { names, cursor, seat } = local;
  const [title, about] = text.common.menu.entries.lessons;
  const isTyping = cursor === names.length;
  const label = fieldLabel(text, local);
  const height = useRoom().height - 8;
  return (
    <ScreenLayout title={title} centered>
      <Lines>{dim(about)}</Lines>
      <Box flexDirection="column" marginTop={1} width={32}>
        <Lines>{[`  ${bold(text.learning.who)}`, '']}</Lines>
        <ListRows lines={names} {...{ cursor, height }} />
        <Clickable presses={click('field')} columnGap={1}>
          <Lines>{isTyping ? highlight(`▸ ${label} `) : `  ${label} `}</Lines>
          {isTyping && <TextFieldBox draft={seat.draft} placeholder={text.common.unnamed(1)} />}
        </Clickable>
      </Box>
    </ScreenLayout>
  );
}

export function narrateLearner({ text, local }: ScreenContext<LearnerState>): Narration {
  const { names, cursor, seat } = local;
  const row = names[cursor] ?? `${fieldLabel(text, local)}: ${nameIn(seat)}`;
  return { news: [text.learning.who, row], whole: names };
}
