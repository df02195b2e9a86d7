import TextInput from 'ink-text-input';
import type { ReactNode } from 'react';
import { typeName } from '../src/store/setup/screen.ts';
import { useGame, useGameStore } from './context.ts';

/**
 * The input counts its cursor in code units, and so would split an emoji. It therefore only ever
 * adds text: the store does the erasing, and each change mounts it anew with the cursor at the end.
 */
export function NameInput({ typed }: { typed: string }): ReactNode {
  const store = useGameStore();
  const presses = useGame((state) => state.presses);
  return (
    <TextInput
      key={presses}
      value={typed}
      onChange={(text) => text.length > typed.length && typeName(store, text)}
    />
  );
}
