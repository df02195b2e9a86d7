import { Box, type BoxProps, Text } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize } from '../src/core/text.ts';
import { contextOf } from '../src/store/state.ts';
import type { TableView } from '../src/store/table/spec.ts';
import { ACCENT, BAD, badge } from './colors.ts';
import { useGame, useGameStore, useRoom, useText } from './context.ts';
import { Footer } from './Footer.tsx';

interface Props extends Pick<BoxProps, 'alignItems'> {
  readonly title?: string;
  /** At a table, the heading says which game of a series it is. */
  readonly sight?: TableView<unknown>;
  readonly corner?: string;
  readonly centered?: boolean;
  readonly children: ReactNode;
}

/** What every screen has: a heading, 21 lines or more of its own, a notice and the keys. */
export function Page({ title, sight, corner, centered, alignItems, children }: Props): ReactNode {
  const text = useText();
  const { notice, unsaved, shown } = useGame((state) => state);
  const at = contextOf(useGameStore(), shown);
  const { width, height } = useRoom();
  const number = sight?.series && sight.series.games + Number(!sight.finished);
  const mode = shown.screen.mode?.(at) || (number && text.common.series.game(number));
  return (
    <Box flexDirection="column" width="100%" paddingLeft={1}>
      <Box height={1} justifyContent="space-between" paddingRight={1}>
        <Text>
          <Text bold color={ACCENT}>
            {title?.toUpperCase() ?? ' '}
          </Text>
          {mode && ` · ${mode}`}
        </Text>
        {unsaved.length > 0 && <Text {...badge(BAD)}> {text.common.disk.notSaved} </Text>}
        <Text>{corner ?? ' '}</Text>
      </Box>
      <Box
        flexDirection="column"
        width={width + 1}
        height={height}
        flexShrink={0}
        alignItems={alignItems}
        justifyContent={centered ? 'center' : undefined}
      >
        {/* Ink rounds a text's half line down and a box's up, so what is centred must be one box. */}
        {centered ? (
          <Box flexDirection="column" alignItems="center" flexShrink={0}>
            {children}
          </Box>
        ) : (
          children
        )}
      </Box>
      <Box height={1}>
        {notice ? (
          <Text bold>
            <Text color={ACCENT}>▸ </Text>
            {ellipsize(notice, width - 1)}
          </Text>
        ) : (
          <Text bold>{shown.screen.status?.(at)}</Text>
        )}
      </Box>
      <Footer width={width + 1} />
    </Box>
  );
}
