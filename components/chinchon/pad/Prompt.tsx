import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize } from '../../../src/core/text.ts';
import { typingAt } from '../../../src/games/chinchon/pad/cursor.ts';
import { lastHandNews } from '../../../src/games/chinchon/words/pad.ts';
import { isOnlooker } from '../../../src/live/table-view.ts';
import { draftText } from '../../../src/store/text-field.ts';
import { isNarrow, type Room } from '../../../src/store/window.ts';
import { namesOf, widestOf, wrap, wrapWithin } from '../../../src/words/format.ts';
import { shortNames } from '../../../src/words/names.ts';
import { Confetti } from '../../Confetti.tsx';
import { useText } from '../../context.ts';
import { Lines } from '../../Lines.tsx';
import { Answers } from '../../Lists.tsx';
import { ACCENT, block, bold, seatColor, seatMark, seatPaint } from '../../paint.ts';
import { TextFieldBox } from '../../TextField.tsx';
import { whoseTurn } from '../../turn.ts';
import { useCardStyle } from '../card-style.ts';
import { aboutTyping, fieldLabel, mendSentences, type PadProps, question } from './prompts.ts';

type Props = PadProps & Room;

/** The label is cut short to leave at least this many columns for typing. */
const NARROWEST_FIELD = 10;

function Entering({ width, height, ...pad }: Props): ReactNode {
  const text = useText();
  const { view, badges } = pad.table;
  const { suits } = useCardStyle(view.options);
  const badge = badges[typingAt(pad.table, pad.cursor).seat];
  const label = `${ellipsize(fieldLabel(text, pad), width - 7 - NARROWEST_FIELD)} `;
  return (
    <>
      <Box
        width={width}
        borderStyle={pad.cursor.mending ? 'double' : 'round'}
        borderColor={seatColor(badge)}
        paddingX={1}
      >
        <Lines>{`${seatPaint(badge)(seatMark(badge))} ${label}`}</Lines>
        <TextFieldBox draft={pad.cursor.draft} width={width - 6 - widestOf([label])} paint={bold} />
      </Box>
      <Box height={height - 3}>
        <Lines>{wrapWithin(aboutTyping(text, pad, suits), width, height - 3)}</Lines>
      </Box>
    </>
  );
}

function Framed({ width, children }: { width: number; children: ReactNode }): ReactNode {
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      width={width}
      borderStyle="round"
      borderColor={ACCENT}
    >
      {children}
    </Box>
  );
}

function Body(props: Props): ReactNode {
  const { table, cursor, width, height } = props;
  const text = useText();
  const narrow = isNarrow(props);
  const heading = (words: string): string[] =>
    wrapWithin(words, width - 2, narrow ? 3 : 1).map((line) => bold(line));
  if (isOnlooker(table) && !table.finished)
    return (
      <Framed width={width}>
        <Lines>{heading(whoseTurn(text, table))}</Lines>
      </Framed>
    );
  const [first, ...rest] = mendSentences(text, props);
  if (first) {
    const apart = rest.flatMap((sentence) => wrap(sentence, width - 4));
    const lines = apart.length < height - 2 ? apart : wrap(rest.join(' '), width - 4);
    return (
      <Framed width={width}>
        <Lines>{[...heading(first), ...lines].slice(0, height - 2)}</Lines>
      </Framed>
    );
  }
  const across = narrow ? Math.min(table.players.length, 3) : table.players.length;
  const room = Math.floor((width - 2) / across) - 4;
  const open = question(text, props, shortNames(text, table.players, room));
  if (!open)
    return table.finished && !cursor.mending ? <Winner {...props} /> : <Entering {...props} />;
  return (
    <Framed width={width}>
      <Lines>{heading(open.asked)}</Lines>
      <Box flexWrap="wrap" justifyContent="center">
        {draftText(cursor.draft) ? (
          <TextFieldBox draft={cursor.draft} width={width - 4} paint={bold} />
        ) : (
          <Answers answers={open.choices} chosen={cursor.answer} />
        )}
      </Box>
    </Framed>
  );
}

function Winner({ table: { view, players, badges }, width, height }: Props): ReactNode {
  const text = useText();
  const names = namesOf(text, players);
  const { winner = 0 } = view.standings;
  const cheer = `${seatMark(badges[winner])} ${text.common.wins(names[winner])}`;
  return (
    <>
      <Confetti
        paint={block(seatColor(badges[winner]))}
        cheer={cheer}
        width={Math.min(width, 60)}
      />
      {wrap(lastHandNews(text, names, view), width)
        .slice(0, height - 1)
        .map((line, row) => (
          <Lines key={row}>{line}</Lines>
        ))}
    </>
  );
}

/** What the pad is waiting for: an entry, an answer or a mend. At the end, who won. */
export function Prompt(props: Props): ReactNode {
  const { width, height } = props;
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      {...{ width, height }}
      flexShrink={0}
    >
      <Body {...props} />
    </Box>
  );
}
