import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Suits } from '../../src/games/chinchon/rules/options.ts';
import { seenTurns } from '../../src/games/chinchon/rules/view.ts';
import {
  type ChinchonProps,
  enterCuts,
  isChoosing,
} from '../../src/games/chinchon/table/cursor.ts';
import {
  briefNames,
  fullNames,
  type Naming,
  typedNames,
} from '../../src/games/chinchon/words/cards.ts';
import { hint } from '../../src/games/chinchon/words/hint.ts';
import { prompt, turnSentence } from '../../src/games/chinchon/words/turns.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { wrap } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { bad, block, bold, coachLines, good, seatColor, seatMark } from '../paint.ts';
import { useCardStyle } from './card-style.ts';
import { aboutCutting } from './narration.ts';
import type { SeatInfo } from './seats.ts';

interface Props extends ChinchonProps {
  readonly players: readonly SeatInfo[];
  readonly width: number;
  readonly height: number;
}

interface Wording {
  readonly coached: string | undefined;
  readonly said: string;
  readonly cut: string;
  /** How many lines these take. */
  readonly used: number;
}

/**
 * The fullest wording that fits. It tries a line for each sentence, then one paragraph, and then
 * shorter names for the cards.
 */
function wording(text: Words, suits: Suits, props: Props): Wording {
  const {
    table: { view },
    cursor,
    hinting,
    players,
    width,
    height,
  } = props;
  const { advice } = cursor;
  const named = fullNames(text, suits);
  const choosing = isChoosing(props);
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
  const { table, cursor, players, width, height } = props;
  const { cutOnShow, warnedOf, askedToCut } = cursor;
  const isWarning = warnedOf !== undefined || (askedToCut && !enterCuts(cursor));
  const text = useText();
  const { coached, said, cut, used } = wording(text, useCardStyle(table.view.options).suits, props);
  const mover = players.find(({ toMove }) => toMove) ?? players[0];
  const banner = cutOnShow ? chinchonWords(text).showdown.cuts : text.common.turnOf;
  const told = coached
    ? coachLines(text, coached, width)
    : wrap(said, width).map((line) => (cutOnShow ? bold(line) : line));
  const cutting = cut ? wrap(cut, width).map((line) => (isWarning ? bad : good).bold(line)) : [];
  return (
    <Box
      flexDirection="column"
      {...{ width, height }}
      paddingTop={Math.max(0, height - used - 2) >> 1}
    >
      {used < height && (
        <Box marginBottom={Number(used + 1 < height)}>
          <Lines>
            {block(seatColor(mover.badge))(` ${seatMark(mover.badge)} ${banner(mover.name)} `)}
          </Lines>
        </Box>
      )}
      <Lines>{[...told, ...cutting]}</Lines>
    </Box>
  );
}
