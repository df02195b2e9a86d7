import { Box } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { clip, graphemesOf } from '../src/core/text.ts';
import { pressText } from '../src/store/press.ts';
import { type Draft, draftText } from '../src/store/text-field.ts';
import { useApp, useStoreState } from './context.ts';
import { Lines } from './Lines.tsx';
import { dim, inverse, type Paint, plain } from './paint.ts';

interface Props {
  readonly draft: Draft;
  /** It shows dimly while nothing has been typed. */
  readonly placeholder?: string;
  /** A longer text slides along, so that the caret stays in view. */
  readonly width?: number;
  readonly paint?: Paint;
}

const reversed = (text: string): string => graphemesOf(text).reverse().join('');

/**
 * `ink-text-input` counts its cursor in code units, and so would split an emoji. It therefore
 * holds only what is before the caret, and only reports what is added. The store does the editing.
 */
export function TextFieldBox({
  draft,
  placeholder = '',
  width = Infinity,
  paint = plain,
}: Props): ReactNode {
  const { store, regions } = useApp();
  const presses = useStoreState((state) => state.presses);
  const isEmpty = draftText(draft) === '';
  const [under = ' ', ...rest] = graphemesOf(isEmpty ? placeholder : draft.after);
  const before =
    stringWidth(draft.before) <= width - 2
      ? draft.before
      : reversed(clip(reversed(draft.before), width - 2));
  const after = clip(rest.join(''), width - stringWidth(before + under));
  const value = paint(before);
  return (
    <Box flexShrink={0}>
      <TextInput
        key={presses}
        value={value}
        showCursor={false}
        onChange={(text) => pressText(store, text.slice(value.length))}
      />
      <Box ref={regions.caret}>
        <Lines>{paint(inverse(under) + (isEmpty ? dim(after) : after))}</Lines>
      </Box>
    </Box>
  );
}
