import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize } from '../../../src/core/text.ts';
import { PROMPT_HEIGHT } from '../../../src/games/chinchon/pad/layout.ts';
import { lastHandNews } from '../../../src/games/chinchon/words/pad.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import { draftText } from '../../../src/store/text-field.ts';
import { namesOf, widestOf, wrap } from '../../../src/words/format.ts';
import { Confetti } from '../../Confetti.tsx';
import { useText } from '../../context.ts';
import { Lines } from '../../Lines.tsx';
import { Answers } from '../../Lists.tsx';
import { ACCENT, block, bold, seatColor, seatMark, seatPaint } from '../../paint.ts';
import { TextFieldBox } from '../../TextField.tsx';
import { useCardStyle } from '../card-style.ts';
import { aboutTyping, type PadProps, question } from './prompts.ts';

type Props = PadProps & { readonly width: number };

function Entering({ width, ...pad }: Props): ReactNode {
  const text = useText();
  const { view, players, badges, toMove = 0 } = pad.table;
  const { suits } = useCardStyle(view.options);
  const label = `${chinchonWords(text).pad.prompts.entry(namesOf(text, players)[toMove])}: `;
  const color = seatColor(badges[toMove]);
  return (
    <>
      <Box width={width} borderStyle="round" borderColor={color} paddingX={1}>
        <Lines>{`${seatPaint(badges[toMove])(seatMark(badges[toMove]))} ${label}`}</Lines>
        <TextFieldBox draft={pad.cursor.draft} width={width - 6 - widestOf([label])} paint={bold} />
      </Box>
      <Lines>{ellipsize(aboutTyping(text, pad, suits), width)}</Lines>
    </>
  );
}

function Winner({ table: { view, players, badges }, width }: Props): ReactNode {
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
        .slice(0, PROMPT_HEIGHT - 1)
        .map((line, row) => (
          <Lines key={row}>{line}</Lines>
        ))}
    </>
  );
}

/** What the pad is waiting for: an entry or an answer. At the end, who won. */
export function Prompt(props: Props): ReactNode {
  const { table, cursor, width } = props;
  const open = question(useText(), props);
  const isTyping = draftText(cursor.draft) !== '';
  const Body = table.finished ? Winner : Entering;
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      width={width}
      height={PROMPT_HEIGHT}
      flexShrink={0}
    >
      {open ? (
        <Box
          flexDirection="column"
          alignItems="center"
          width={width}
          borderStyle="round"
          borderColor={ACCENT}
        >
          <Lines>{bold(ellipsize(open.asked, width - 2))}</Lines>
          <Box>
            {isTyping ? (
              <TextFieldBox draft={cursor.draft} width={width - 4} paint={bold} />
            ) : (
              <Answers answers={open.choices} chosen={cursor.answer} />
            )}
          </Box>
        </Box>
      ) : (
        <Body {...props} />
      )}
    </Box>
  );
}
