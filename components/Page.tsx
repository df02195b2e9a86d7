import { Box, type BoxProps } from 'ink';
import { memo, type ReactNode } from 'react';
import { sum } from '../src/core/lists.ts';
import { ellipsize } from '../src/core/text.ts';
import type { TableView } from '../src/live/table-view.ts';
import { type KeyLabel, workingKeys } from '../src/store/keys.ts';
import { contextOf } from '../src/store/screens.ts';
import { Clickable } from './Clickable.tsx';
import { useApp, useRoom, useStoreState } from './context.ts';
import { Lines } from './Lines.tsx';
import { accent, BAD, block, bold } from './paint.ts';

const FOOTER_GAP = 2;

const widthOf = (keys: readonly KeyLabel[]): number =>
  sum(keys.map(({ shown, action }) => shown.length + 1 + action.length + FOOTER_GAP)) - FOOTER_GAP;

const FooterKey = memo(({ shown, action, presses }: KeyLabel) => (
  <Clickable presses={presses}>
    <Lines>{`${accent.bold(shown)} ${action}`}</Lines>
  </Clickable>
));

/** The keys that fit on a line. If they don't all, the minor ones go, the last first. */
function fitting(keys: readonly KeyLabel[], width: number): KeyLabel[] {
  const shown = [...keys];
  while (widthOf(shown) > width)
    shown.splice(
      shown.findLastIndex(({ minor }) => minor),
      1,
    );
  return shown;
}

function KeyLine({ keys }: { keys: readonly KeyLabel[] }): ReactNode {
  return (
    <Box height={1} columnGap={FOOTER_GAP}>
      {keys.map((key) => (
        <FooterKey key={key.shown + key.action} {...key} />
      ))}
    </Box>
  );
}

interface Props extends Pick<BoxProps, 'alignItems'> {
  readonly title?: string;
  /** At a table, the heading says which game of a series it is. */
  readonly table?: TableView;
  readonly corner?: string;
  readonly centered?: boolean;
  readonly children: ReactNode;
}

/** What every screen has: a heading, 21 lines or more of its own, a notice and the keys. */
export function Page({ title, table, corner, centered, alignItems, children }: Props): ReactNode {
  const { store } = useApp();
  const { notice, notSaved, shown } = useStoreState((state) => state);
  const context = contextOf(store, shown);
  const { common } = context.text;
  const { width, height } = useRoom();
  const number = table?.series && table.series.games + Number(!table.finished);
  const mode = shown.screen.mode?.(context) || (number && common.series.game(number));
  const line = notice
    ? accent('▸ ') + ellipsize(notice, width - 1)
    : shown.screen.status?.(context);
  const keys = workingKeys(store);
  const footer = fitting(keys, width + 1);
  // A pad has more keys than one line holds, so the rest take the notice's line while it is free.
  const more = shown.screen.game?.pad && !line && keys.filter((key) => !footer.includes(key));
  return (
    <Box flexDirection="column" width="100%" paddingLeft={1}>
      <Box height={1} justifyContent="space-between" paddingRight={1}>
        <Lines>{accent.bold(title?.toUpperCase() ?? ' ') + (mode ? ` · ${mode}` : '')}</Lines>
        {notSaved && <Lines>{block(BAD)(` ${common.disk.notSaved} `)}</Lines>}
        <Lines>{corner ?? ' '}</Lines>
      </Box>
      <Box
        flexDirection="column"
        width={width + 1}
        height={height}
        flexShrink={0}
        alignItems={alignItems}
        justifyContent={centered ? 'center' : undefined}
      >
        {/* Ink rounds half a line down for a text but up for a box. Centring one box avoids overlaps. */}
        {centered ? (
          <Box flexDirection="column" alignItems="center" flexShrink={0}>
            {children}
          </Box>
        ) : (
          children
        )}
      </Box>
      <Box height={1}>
        {more ? <KeyLine keys={fitting(more, width + 1)} /> : <Lines>{bold(line ?? '')}</Lines>}
      </Box>
      <KeyLine keys={footer} />
    </Box>
  );
}
