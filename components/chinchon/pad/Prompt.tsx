import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { clip, ellipsize, graphemesOf } from '../../../src/core/text.ts';
import { PROMPT_HEIGHT } from '../../../src/games/chinchon/pad/layout.ts';
import { lastHandNews } from '../../../src/games/chinchon/words/pad.ts';
import { click } from '../../../src/store/binding.ts';
import { type Draft, draftText } from '../../../src/store/text-field.ts';
import { namesOf, widestOf, wrap } from '../../../src/words/format.ts';
import { Clickable } from '../../Clickable.tsx';
import { Confetti } from '../../Confetti.tsx';
import { ACCENT, badge, seatColor, seatMark } from '../../colors.ts';
import { useText } from '../../context.ts';
import { useCardStyle } from '../style.ts';
import { aboutTyping, type PadProps, question } from './talk.ts';

type Props = PadProps & { readonly width: number };

const reversed = (text: string): string => graphemesOf(text).reverse().join('');

/** A long text slides along, so that the caret stays in view. */
function Field({ draft, width }: { draft: Draft; width: number }): ReactNode {
  const [under = ' ', ...rest] = graphemesOf(draft.after);
  const before = reversed(clip(reversed(draft.before), width - 2));
  return (
    <Text bold>
      {before}
      <Text inverse>{under}</Text>
      {clip(rest.join(''), width - widestOf([before + under]))}
    </Text>
  );
}

function Entering({ width, ...pad }: Props): ReactNode {
  const text = useText();
  const { view, players, badges, toMove = 0 } = pad.sight;
  const { suits } = useCardStyle(view.options);
  const label = `${text.chinchonPad.prompts.entry(namesOf(text, players)[toMove])}: `;
  const color = seatColor(badges[toMove]);
  return (
    <>
      <Box width={width} borderStyle="round" borderColor={color} paddingX={1}>
        <Text>
          <Text color={color}>{seatMark(badges[toMove])}</Text> {label}
          <Field draft={pad.cursor.draft} width={width - 6 - widestOf([label])} />
        </Text>
      </Box>
      <Text>{ellipsize(aboutTyping(text, pad, suits), width)}</Text>
    </>
  );
}

function Winner({ sight: { view, players, badges }, width }: Props): ReactNode {
  const text = useText();
  const names = namesOf(text, players);
  const { winner = 0 } = view.standings;
  const cheer = `${seatMark(badges[winner])} ${text.common.wins(names[winner])}`;
  return (
    <>
      <Confetti cheer={cheer} width={Math.min(width, 60)} />
      {wrap(lastHandNews(text, names, view), width)
        .slice(0, PROMPT_HEIGHT - 1)
        .map((line, row) => (
          <Text key={row}>{line}</Text>
        ))}
    </>
  );
}

/** What the pad is waiting for: an entry or an answer. At the end, who won. */
export function Prompt(props: Props): ReactNode {
  const { sight, cursor, width } = props;
  const open = question(useText(), props);
  const isTyping = draftText(cursor.draft) !== '';
  const Body = sight.finished ? Winner : Entering;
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
          <Text bold>{ellipsize(open.asked, width - 2)}</Text>
          <Box>
            {isTyping && <Field draft={cursor.draft} width={width - 4} />}
            {!isTyping &&
              open.choices.map((choice, place) => {
                const chosen = place === cursor.answer;
                return (
                  <Clickable key={place} presses={click('answer', place)}>
                    <Text
                      {...(chosen && badge(ACCENT))}
                    >{` ${chosen ? '▸' : ' '} ${choice} `}</Text>
                  </Clickable>
                );
              })}
          </Box>
        </Box>
      ) : (
        <Body {...props} />
      )}
    </Box>
  );
}
