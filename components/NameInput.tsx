import { Box, type DOMElement, Text } from 'ink';
import TextInput from 'ink-text-input';
import { createRef, type ReactNode } from 'react';
import { graphemesOf } from '../src/core/text.ts';
import { typeText } from '../src/store/press.ts';
import type { Draft } from '../src/store/text-field.ts';
import { cornerOf } from './Clickable.tsx';
import { useGame, useGameStore } from './context.ts';

const caret = createRef<DOMElement>();

/** Where the terminal's own cursor belongs, so that an input method opens at the name. */
export const caretAt = (): ReturnType<typeof cornerOf> | undefined =>
  caret.current ? cornerOf(caret.current) : undefined;

/**
 * The input counts its cursor in code units, and so would split an emoji. It therefore holds only
 * what is before the caret, and only ever adds to it: the store does the editing.
 */
export function NameInput({
  draft: { before, after },
  usual = '',
}: {
  draft: Draft;
  usual?: string;
}): ReactNode {
  const store = useGameStore();
  const presses = useGame((state) => state.presses);
  const isEmpty = !before && !after;
  const [under = ' ', ...rest] = graphemesOf(isEmpty ? usual : after);
  return (
    <Box flexShrink={0}>
      <TextInput
        key={presses}
        value={before}
        showCursor={false}
        onChange={(text) =>
          text.length > before.length && typeText(store, text.slice(before.length))
        }
      />
      <Box ref={caret}>
        <Text>
          <Text inverse>{under}</Text>
          <Text dimColor={isEmpty}>{rest.join('')}</Text>
        </Text>
      </Box>
    </Box>
  );
}
