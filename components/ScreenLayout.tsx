import { Box, type BoxProps } from 'ink';
import { memo, type ReactNode } from 'react';
import { sum } from '../src/core/lists.ts';
import { ellipsize } from '../src/core/text.ts';
import type { TableView } from '../src/live/table-view.ts';
import { type KeyLabel, workingKeys } from '../src/store/screen-keys.ts';
import { contextOf, statusOf } from '../src/store/screens.ts';
import { layoutOf } from '../src/store/window.ts';
import { firstToFit, widestOf, wrapWithin } from '../src/words/format.ts';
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

function wrapKeys(keys: readonly KeyLabel[], width: number): KeyLabel[][] {
  const lines: KeyLabel[][] = [[]];
  for (const key of keys) {
    const line = lines[lines.length - 1];
    if (widthOf([...line, key]) <= width) line.push(key);
    else lines.push([key]);
  }
  return lines;
}

/** The keys that fit on so many lines. If they don't all, the minor ones go, the last first. */
function fitting(keys: readonly KeyLabel[], width: number, lines: number): KeyLabel[][] {
  const shown = [...keys];
  while (wrapKeys(shown, width).length > lines)
    shown.splice(
      shown.findLastIndex(({ minor }) => minor),
      1,
    );
  return wrapKeys(shown, width);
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

/** The notice or the status, and under it the keys. */
function Foot(): ReactNode {
  const { store } = useApp();
  const { notice, shown, window } = useStoreState((state) => state);
  const { margin, noticeLines, footerLines } = layoutOf(window);
  const width = useRoom().width + margin;
  const said = notice ? `▸ ${notice}` : statusOf(store);
  // A long notice may take all but one of the footer's lines too.
  const lines = said ? wrapWithin(said, width, noticeLines + footerLines - 1) : [];
  const keyLines = Math.min(footerLines, noticeLines + footerLines - lines.length);
  const keys = workingKeys(store);
  const footer = fitting(keys, width, keyLines);
  // A pad has more keys than its footer holds, so the rest take the notice's place while it is
  // free.
  const more =
    shown.screen.game?.pad && !said ? keys.filter((key) => !footer.flat().includes(key)) : [];
  return (
    <>
      <Box
        flexDirection="column"
        height={noticeLines + footerLines - keyLines}
        justifyContent="flex-end"
      >
        {more.length > 0 ? (
          fitting(more, width, noticeLines).map((line, row) => <KeyLine key={row} keys={line} />)
        ) : (
          <Lines>{lines.map((line) => bold(line.replace(/^▸ /, accent('▸ '))))}</Lines>
        )}
      </Box>
      {footer.map((line, row) => (
        <KeyLine key={row} keys={line} />
      ))}
    </>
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

/** If there is no room for both, the mode takes the title's place. */
function Heading({ title = ' ', table, corner = ' ' }: Omit<Props, 'children'>): ReactNode {
  const { store } = useApp();
  const { notSaved, shown } = useStoreState((state) => state);
  const context = contextOf(store, shown);
  const { common } = context.text;
  const { width } = useRoom();
  const number = table?.series && table.series.games + Number(!table.finished);
  const mode = shown.screen.mode?.(context) || (number && common.series.game(number));
  const warning = notSaved ? ` ${common.disk.notSaved} ` : '';
  const room = width - widestOf([warning + corner]) - 1;
  const name = ellipsize(title.toUpperCase(), room);
  return (
    <Box height={1} width={width} justifyContent="space-between">
      <Lines>
        {mode
          ? firstToFit(room, [`${accent.bold(name)} · ${mode}`, accent.bold(ellipsize(mode, room))])
          : accent.bold(name)}
      </Lines>
      {notSaved && <Lines>{block(BAD)(warning)}</Lines>}
      <Lines>{corner}</Lines>
    </Box>
  );
}

/** What every screen has: a heading, the room that is its own, a notice and the keys. */
export function ScreenLayout({ centered, alignItems, children, ...heading }: Props): ReactNode {
  const { margin } = layoutOf(useStoreState(({ window }) => window));
  const { width, height } = useRoom();
  return (
    <Box flexDirection="column" width="100%" paddingLeft={margin}>
      <Heading {...heading} />
      <Box
        flexDirection="column"
        width={width + margin}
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
      <Foot />
    </Box>
  );
}
