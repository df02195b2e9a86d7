import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Suits } from '../../src/games/chinchon/rules/options.ts';
import { seenTurns, type View } from '../../src/games/chinchon/rules/view.ts';
import { type Cursor, enterCuts, isChoosing } from '../../src/games/chinchon/table/cursor.ts';
import {
  briefNames,
  fullNames,
  type Naming,
  typedNames,
} from '../../src/games/chinchon/words/cards.ts';
import { hint } from '../../src/games/chinchon/words/hint.ts';
import { prompt, turnSentence } from '../../src/games/chinchon/words/turns.ts';
import type { Words } from '../../src/text/words.ts';
import { wrap } from '../../src/words/format.ts';
import { CoachSays, coachLines } from '../CoachSays.tsx';
import { BAD, badge, GOOD, seatColor, seatMark } from '../colors.ts';
import { useText } from '../context.ts';
import type { TableProps } from '../face.tsx';
import { Prose } from '../Prose.tsx';
import { aboutCutting } from './narration.ts';
import type { SeatInfo } from './Seat.tsx';
import { useCardStyle } from './style.ts';

interface Props extends TableProps<View, Cursor> {
  readonly players: readonly SeatInfo[];
  readonly width: number;
  readonly height: number;
}

interface Wording {
  readonly coached: string | undefined;
  readonly said: string;
  readonly cut: string;
  /** The lines that they take. */
  readonly used: number;
}

/** The fullest wording that fits: a sentence to a line, a paragraph, or one with cards as typed. */
function wording(
  text: Words,
  suits: Suits,
  { sight, cursor, players, width, height }: Props,
): Wording {
  const { view, hinting } = sight;
  const { advice } = cursor;
  const named = fullNames(text, suits);
  const choosing = isChoosing(sight, cursor);
  const turn = seenTurns(view).at(-1);
  const told = turn ? turnSentence(text, players[turn.seat].name, turn, named) : ' ';
  const said = choosing ? prompt(text, view) : told;
  function worded(listed: Naming, joint: string): Wording {
    const sentences = choosing && hinting ? hint(text, view, advice, named, listed) : undefined;
    const coached = sentences?.join(joint);
    const cut = aboutCutting(text, view, cursor, listed);
    const lines = coached ? coachLines(text, coached, width) : wrap(said, width);
    return { coached, said, cut, used: lines.length + (cut ? wrap(cut, width).length : 0) };
  }
  const fuller = [worded(named, '\n'), worded(named, ' '), worded(briefNames(text, suits), ' ')];
  return fuller.find(({ used }) => used < height - 1) ?? worded(typedNames(suits), ' ');
}

/** Beside the piles: whose turn it is, what to do or what the coach says, and any way to cut. */
export function Messages(props: Props): ReactNode {
  const { sight, cursor, players, width, height } = props;
  const { cutOnShow, warnedOf, askedToCut } = cursor;
  const isWarning = warnedOf !== undefined || (askedToCut && !enterCuts(cursor));
  const text = useText();
  const { coached, said, cut, used } = wording(text, useCardStyle(sight.view.options).suits, props);
  const mover = players.find(({ toMove }) => toMove) ?? players[0];
  const banner = cutOnShow ? text.chinchon.showdown.cuts : text.common.turnOf;
  return (
    <Box
      flexDirection="column"
      {...{ width, height }}
      paddingTop={Math.max(0, height - used - 2) >> 1}
    >
      {used < height && (
        <Box marginBottom={Number(used + 1 < height)}>
          <Text {...badge(seatColor(mover.badge))}>
            {` ${seatMark(mover.badge)} ${banner(mover.name)} `}
          </Text>
        </Box>
      )}
      {coached ? (
        <CoachSays words={coached} width={width} />
      ) : (
        <Prose bold={cutOnShow} width={width}>
          {said}
        </Prose>
      )}
      {cut && (
        <Prose bold color={isWarning ? BAD : GOOD} width={width}>
          {cut}
        </Prose>
      )}
    </Box>
  );
}
