import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { View } from '../../src/chinchon/view.ts';
import { type Cursor, isChoosing } from '../../src/store/chinchon/cursor.ts';
import { briefNames, fullNames, shortNames } from '../../src/text/chinchon/cards.ts';
import { hint } from '../../src/text/chinchon/hints.ts';
import {
  cutOffer,
  cutWarning,
  prompt,
  seenTurns,
  turnSentence,
} from '../../src/text/chinchon/turns.ts';
import { unreadyOf, wrap } from '../../src/text/format.ts';
import { CoachSays, coachLines } from '../CoachSays.tsx';
import { BAD, badge, GOOD, seatColor, seatMark } from '../colors.ts';
import { useText } from '../context.ts';
import type { TableProps } from '../face.tsx';
import { Prose } from '../Prose.tsx';
import type { Player } from './Seat.tsx';
import { useStyle } from './style.ts';

interface Props extends TableProps<View, Cursor> {
  readonly players: readonly Player[];
  readonly width: number;
  readonly height: number;
}

/** Beside the piles: whose turn it is, what to do or what the coach says, and any way to cut. */
export function Messages({ sight, cursor, players, width, height }: Props): ReactNode {
  const text = useText();
  const { view } = sight;
  const { advice, cutOnShow, warned } = cursor;
  const { suits } = useStyle(view.options);
  const named = fullNames(text, suits);
  const listed = width > 70 ? briefNames(text, suits) : shortNames(suits);
  const choosing = isChoosing(sight, cursor);
  const mover = players.find(({ toMove }) => toMove) ?? players[0];
  const turn = seenTurns(view).at(-1);
  const told = turn ? turnSentence(text, players[turn.seat].name, turn, named) : '';
  const coached =
    choosing &&
    sight.hinting &&
    (typeof advice === 'object'
      ? hint(text, view, advice, named, listed)
      : unreadyOf(text, advice));
  const said = choosing ? prompt(text, view) : told;
  const cut = warned
    ? cutWarning(text, view, cursor.card)
    : cutOffer(text, view, view.cuts.length > 2 ? listed : named);
  const used =
    (coached ? coachLines(text, coached, width) : wrap(said, width)).length +
    (cut ? wrap(cut, width).length : 0);
  const banner = cutOnShow ? text.chinchon.showdown.cuts : text.common.turnOf;
  return (
    <Box flexDirection="column" {...{ width, height }} paddingTop={Math.max(0, height - used - 2) >> 1}>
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
          {said || ' '}
        </Prose>
      )}
      {cut && (
        <Prose bold color={warned ? BAD : GOOD} width={width}>
          {cut}
        </Prose>
      )}
    </Box>
  );
}
