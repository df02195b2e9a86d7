import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { isPerson } from '../../src/core/players.ts';
import { lastLine, seenTurns, type View } from '../../src/games/chinchon/rules/view.ts';
import { type Cursor, isChoosing } from '../../src/games/chinchon/table/cursor.ts';
import { fullNames } from '../../src/games/chinchon/words/cards.ts';
import { hint } from '../../src/games/chinchon/words/hint.ts';
import {
  consequences,
  cutSentence,
  headline,
  reEntryQuestion,
} from '../../src/games/chinchon/words/showdown.ts';
import { turnSentence } from '../../src/games/chinchon/words/turns.ts';
import { click } from '../../src/store/binding.ts';
import { namesOf, wrap } from '../../src/words/format.ts';
import { Clickable } from '../Clickable.tsx';
import { CoachSays } from '../CoachSays.tsx';
import { Confetti } from '../Confetti.tsx';
import { ACCENT, badge, seatColor, seatMark } from '../colors.ts';
import { useText } from '../context.ts';
import type { TableProps } from '../face.tsx';
import { useCardStyle } from './style.ts';

interface Props extends TableProps<View, Cursor> {
  readonly width: number;
  readonly height: number;
}

function ReEntry({ sight, cursor, width }: Props): ReactNode {
  const text = useText();
  const { view, players, hinting } = sight;
  const { comesBack, advice } = cursor;
  const { comeBack, leave } = text.chinchon.reEntry;
  const named = fullNames(text, useCardStyle(view.options).suits);
  const choosing = isChoosing(sight, cursor);
  const coached = hint(text, view, advice, named).join(' ');
  return (
    <>
      <Text bold>{reEntryQuestion(text, namesOf(text, players), view)}</Text>
      {choosing && (
        <Box columnGap={3}>
          {[comeBack, leave].map((answer, place) => {
            const chosen = comesBack === (place === 0);
            return (
              <Clickable key={place} presses={click('answer', place)}>
                <Text {...(chosen && badge(ACCENT))}>{` ${chosen ? '▸' : ' '} ${answer} `}</Text>
              </Clickable>
            );
          })}
        </Box>
      )}
      {choosing && hinting && <CoachSays words={coached} width={width} />}
    </>
  );
}

/** Who cut or who won, and what came of it. Where lines are short, the cutting move gives way. */
export function ShowdownHeading(props: Props): ReactNode {
  const { sight, width, height } = props;
  const text = useText();
  const { view, players, badges } = sight;
  const { phase } = view;
  const names = namesOf(text, players);
  const named = fullNames(text, useCardStyle(view.options).suits);
  const seat = phase.name === 'over' ? phase.winner : lastLine(view).cutter;
  const cheer = `${seatMark(badges[seat])} ${headline(text, names, view)}`;
  const turn = seenTurns(view).at(-1);
  const move = turn ? turnSentence(text, names[turn.seat], turn, named) : '';
  const outcome = [cutSentence(text, view), ...consequences(text, names, view)].filter(Boolean);
  const told = outcome.length > 0 ? wrap(outcome.join(' '), width) : [];
  const all = [...wrap(move, width), ...told];
  const lines = all.length < height ? all : told.slice(0, height - 1);
  const top = phase.name === 'reEntry' ? 0 : (height - 1 - lines.length) >> 1;
  return (
    <Box flexDirection="column" alignItems="center" width={width} paddingTop={top}>
      {phase.name === 'over' && isPerson(players[seat]) ? (
        <Confetti cheer={cheer} width={Math.min(width, 60)} />
      ) : (
        <Text {...badge(seatColor(badges[seat]))}> {cheer} </Text>
      )}
      {phase.name === 'reEntry' ? (
        <ReEntry {...props} />
      ) : (
        lines.map((line, row) => <Text key={row}>{line}</Text>)
      )}
    </Box>
  );
}
