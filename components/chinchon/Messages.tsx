import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize } from '../../src/core/text.ts';
import { seenTurns } from '../../src/games/chinchon/rules/view.ts';
import {
  type ChinchonProps,
  enterCuts,
  isChoosing,
  isComparing,
} from '../../src/games/chinchon/table/cursor.ts';
import { fullNames, type Naming } from '../../src/games/chinchon/words/cards.ts';
import { otherMoveSentences } from '../../src/games/chinchon/words/hint.ts';
import { prompt, turnSentence } from '../../src/games/chinchon/words/turns.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { wrap } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { bad, block, bold, coachLines, good, seatColor, seatMark } from '../paint.ts';
import { whoseTurn } from '../turn.ts';
import { useCardStyle } from './card-style.ts';
import { aboutCutting, coachSentence, movingPrompt } from './narration.ts';
import type { SeatInfo } from './seats.ts';

interface Props extends ChinchonProps {
  readonly players: readonly SeatInfo[];
  readonly width: number;
  readonly height: number;
}

/** What the coach says, and then what to do. */
function saidLines(text: Words, props: Props, named: Naming): string[] {
  const { table, cursor, hinting, players, width } = props;
  const { view } = table;
  const said = coachSentence(text, props, named);
  const coached = said ? coachLines(text, said, width) : [];
  if (cursor.moving)
    return wrap(movingPrompt(text, cursor.moving), width).map((line) => bold(line));
  if (!isChoosing(props)) {
    const turn = seenTurns(view).at(-1);
    const told = wrap(turn ? turnSentence(text, players[turn.seat].name, turn, named) : '', width);
    return cursor.cutOnShow ? told.map((line) => bold(line)) : [...coached, ...told];
  }
  if (hinting) {
    const others = isComparing(props) ? otherMoveSentences(text, view, cursor.others, named) : [];
    return [...coached, ...others.flatMap((sentence) => wrap(sentence, width))];
  }
  return [...coached, ...wrap(prompt(text, view), width).map((line) => (said ? bold(line) : line))];
}

/** Beside the piles: whose turn it is, what to do or what the coach says, and any way to cut. */
export function Messages(props: Props): ReactNode {
  const { table, cursor, players, width, height } = props;
  const { view } = table;
  const { cutOnShow, warnedOf, askedToCut } = cursor;
  const text = useText();
  const named = fullNames(text, useCardStyle(view.options).suits);
  const cut = aboutCutting(text, view, cursor, named);
  const isWarning = warnedOf !== undefined || (askedToCut && !enterCuts(cursor));
  const cutting = cut ? wrap(cut, width).map((line) => (isWarning ? bad : good).bold(line)) : [];
  const lines = [...saidLines(text, props, named).slice(0, height - cutting.length), ...cutting];
  const spare = height - lines.length;
  const mover = players.find(({ toMove }) => toMove) ?? players[0];
  const banner = cutOnShow ? chinchonWords(text).showdown.cuts(mover.name) : whoseTurn(text, table);
  return (
    <Box flexDirection="column" {...{ width, height }} paddingTop={Math.max(0, spare - 2) >> 1}>
      {spare > 0 && (
        <Box marginBottom={Number(spare > 2)}>
          <Lines>
            {block(seatColor(mover.badge))(
              ` ${ellipsize(`${seatMark(mover.badge)} ${banner}`, width - 2)} `,
            )}
          </Lines>
        </Box>
      )}
      <Lines>{lines}</Lines>
    </Box>
  );
}
