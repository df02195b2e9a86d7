import { Box, type BoxProps, Text } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize } from '../src/core/names.ts';
import { ACCENT, BAD, badge } from './colors.ts';
import { useGame, useRoomy, useText } from './context.ts';
import { Footer } from './Footer.tsx';

interface Props extends Pick<BoxProps, 'justifyContent' | 'alignItems' | 'paddingTop'> {
  readonly title?: string;
  readonly corner?: string;
  readonly children: ReactNode;
}

/** What every screen has: a heading, 21 lines or more of its own, a notice and the keys. */
export function Page({ title, corner, children, ...layout }: Props): ReactNode {
  const text = useText();
  const notice = useGame((state) => state.notice);
  const unsaved = useGame((state) => state.unsaved !== undefined);
  const roomy = useRoomy();
  const width = roomy ? 95 : 79;
  return (
    <Box flexDirection="column" width="100%" paddingLeft={1}>
      <Box height={1} justifyContent="space-between" paddingRight={1}>
        <Text bold color={ACCENT}>
          {title?.toUpperCase() ?? ' '}
        </Text>
        {unsaved && <Text {...badge(BAD)}> {text.common.disk.notSaved} </Text>}
        <Text>{corner ?? ' '}</Text>
      </Box>
      <Box flexDirection="column" height={21} marginY={roomy ? 2 : 0} flexShrink={0} {...layout}>
        {children}
      </Box>
      <Box height={1}>
        {notice && (
          <Text bold>
            <Text color={BAD}>▸ </Text>
            {ellipsize(notice, width - 2)}
          </Text>
        )}
      </Box>
      <Footer width={width} />
    </Box>
  );
}
