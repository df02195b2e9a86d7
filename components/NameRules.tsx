import { Box } from 'ink';
import type { ReactNode } from 'react';
import { presetOf } from '../src/core/own-rules.ts';
import { ownSwitches, type Saving } from '../src/store/setup/saving.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { draftText } from '../src/store/text-field.ts';
import { choiceName } from '../src/words/format.ts';
import { LABEL_WIDTH, rowLabel } from './Form.tsx';
import { Lines } from './Lines.tsx';
import type { Narration } from './renderer.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';
import { TextFieldBox } from './TextField.tsx';

/** The preset and each switch that differs from it, as a label and a value. */
function differences({ text, local: { game, options } }: ScreenContext<Saving>): string[][] {
  const words = game.words(text).options;
  return Object.entries({ rules: presetOf(options.rules), ...ownSwitches(game, options) }).map(
    ([name, value]) => [words[name].label, choiceName(words[name], value)],
  );
}

export function NameRules({ context }: { context: ScreenContext<Saving> }): ReactNode {
  const { text, local } = context;
  const { title, name, aboutName } = text.ownRules;
  return (
    <ScreenLayout title={local.game.words(text).title} corner={title} centered>
      <Box flexDirection="column" width={50} rowGap={1}>
        <Box>
          <Lines>{rowLabel(name, LABEL_WIDTH, true)}</Lines>
          <TextFieldBox draft={local.name} />
        </Box>
        <Lines>
          {differences(context).map(
            ([label, value]) => rowLabel(label, LABEL_WIDTH, false) + value,
          )}
        </Lines>
        <Lines>{`  ${aboutName}`}</Lines>
      </Box>
    </ScreenLayout>
  );
}

export function narrateNameRules(context: ScreenContext<Saving>): Narration {
  const { title, name, aboutName } = context.text.ownRules;
  return {
    news: [title, `${name}: ${draftText(context.local.name)}`, aboutName],
    whole: differences(context).map((cells) => `${cells.join(': ')}.`),
  };
}
