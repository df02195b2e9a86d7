import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { sum } from '../src/core/lists.ts';
import { bindings } from '../src/store/keys.ts';
import type { Store } from '../src/store/state.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT } from './colors.ts';
import { useGame, useGameStore } from './context.ts';

export interface Hint {
  readonly shown: string;
  readonly action: string;
  readonly minor: boolean;
  /** What a click on it presses, if it stands for one key. */
  readonly presses: string | undefined;
}

export function workingKeys(store: Store): Hint[] {
  return bindings(store).flatMap(({ keys, label, minor = false, refusal }) => {
    if (!label || refusal) return [];
    const [shown, [action]] = label;
    const presses = /1-|→ /.test(shown) ? undefined : keys[/^[←↑]/.test(shown) ? 1 : 0];
    return [{ shown, action, minor, presses }];
  });
}

const widthOf = (hints: readonly Hint[], gap: number): number =>
  sum(hints.map(({ shown, action }) => shown.length + 1 + action.length + gap)) - gap;

const KeyHint = memo(({ shown, action, presses }: Hint) => (
  <Clickable presses={presses}>
    <Text>
      <Text bold color={ACCENT}>
        {shown}
      </Text>{' '}
      {action}
    </Text>
  </Clickable>
));

export function Footer({ width }: { width: number }): ReactNode {
  useGame((state) => state);
  const hints = workingKeys(useGameStore());
  while (widthOf(hints, 2) > width)
    hints.splice(
      hints.findLastIndex(({ minor }) => minor),
      1,
    );
  return (
    <Box height={1} columnGap={2}>
      {hints.map((hint) => (
        <KeyHint key={hint.shown + hint.action} {...hint} />
      ))}
    </Box>
  );
}
