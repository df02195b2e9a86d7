import { Box } from 'ink';
import type { ReactNode } from 'react';
import { chunks } from '../../src/core/lists.ts';
import { isPerson } from '../../src/core/players.ts';
import { ellipsize } from '../../src/core/text.ts';
import { lastLine, seenTurns, showingOrder } from '../../src/games/chinchon/rules/view.ts';
import { type ChinchonProps, isChoosing } from '../../src/games/chinchon/table/cursor.ts';
import { fullNames } from '../../src/games/chinchon/words/cards.ts';
import { hintSentence } from '../../src/games/chinchon/words/hint.ts';
import { handOutcome, headline, reEntryQuestion } from '../../src/games/chinchon/words/showdown.ts';
import { cutClause } from '../../src/games/chinchon/words/turns.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { isNarrow } from '../../src/store/window.ts';
import { namesOf, wrap } from '../../src/words/format.ts';
import { Confetti } from '../Confetti.tsx';
import { useRoom, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { Answers } from '../Lists.tsx';
import { block, bold, coachLines, seatColor, seatMark } from '../paint.ts';
import { SeriesGrid } from '../SeriesGrid.tsx';
import { useCardStyle } from './card-style.ts';
import { showdownLayout } from './layout.ts';
import { ScoreSheet, sheetWidth } from './ScoreSheet.tsx';
import { ShowdownHand } from './ShowdownHand.tsx';
import { usePlayers } from './seats.ts';

interface Props extends ChinchonProps {
  readonly width: number;
  readonly height: number;
}

function ReEntry(props: Props): ReactNode {
  const text = useText();
  const { table, cursor, hinting, width } = props;
  const { view, players } = table;
  const { comeBack, leave } = chinchonWords(text).reEntry;
  const named = fullNames(text, useCardStyle(view.options).suits);
  const choosing = isChoosing(props);
  const coached = hintSentence(text, view, cursor.advice, named);
  return (
    <>
      <Lines>
        {wrap(reEntryQuestion(text, namesOf(text, players), view), width).map((line) => bold(line))}
      </Lines>
      {choosing && (
        <Box columnGap={3}>
          <Answers answers={[comeBack, leave]} chosen={cursor.comesBack ? 0 : 1} />
        </Box>
      )}
      {choosing && hinting && <Lines>{coachLines(text, coached, width)}</Lines>}
    </>
  );
}

/**
 * Who cut or who won, and what came of it. If there are too few lines, the sentence about the
 * cutting move is left out.
 */
function ShowdownHeading(props: Props): ReactNode {
  const { table, width, height } = props;
  const text = useText();
  const { view, players, badges } = table;
  const { phase } = view;
  const names = namesOf(text, players);
  const named = fullNames(text, useCardStyle(view.options).suits);
  const seat = phase.name === 'over' ? phase.winner : lastLine(view).cutter;
  const cheer = ellipsize(`${seatMark(badges[seat])} ${headline(text, names, view)}`, width - 4);
  const turn = seenTurns(view).at(-1);
  const move = turn ? `${names[turn.seat]} ${cutClause(text, turn, named)}.` : '';
  const outcome = handOutcome(text, names, view).filter(Boolean);
  const told = outcome.length > 0 ? wrap(outcome.join(' '), width) : [];
  const all = [...wrap(move, width), ...told];
  const lines = all.length < height ? all : told.slice(0, height - 1);
  const top = phase.name === 'reEntry' ? 0 : (height - 1 - lines.length) >> 1;
  return (
    <Box flexDirection="column" alignItems="center" width={width} paddingTop={top}>
      {phase.name === 'over' && isPerson(players[seat]) ? (
        <Confetti
          cheer={cheer}
          paint={block(seatColor(badges[seat]))}
          width={Math.min(width, 60)}
        />
      ) : (
        <Lines>{block(seatColor(badges[seat]))(` ${cheer} `)}</Lines>
      )}
      {phase.name === 'reEntry' ? (
        <ReEntry {...props} />
      ) : (
        lines.map((line, row) => <Lines key={row}>{line}</Lines>)
      )}
    </Box>
  );
}

const SERIES_WIDTH = 41;
const MOST_SERIES_ROWS = 4;

/** The grid of a series stands beside a wide heading, and under a narrow one. */
const HEADING_HEIGHTS = {
  wide: { usual: 4, question: 5, series: 5 },
  narrow: { usual: 7, question: 7, series: 4 },
};

/**
 * Every hand open after a cut, in the order that they were shown, and the sheet if it fits beside.
 */
export function Showdown(props: ChinchonProps): ReactNode {
  const { table } = props;
  const room = useRoom();
  const { view, finished, series } = table;
  const players = usePlayers(table, false);
  const seats = showingOrder(view);
  const hasSeries = finished && series !== undefined;
  const narrow = isNarrow(room);
  const heading = hasSeries ? 'series' : view.phase.name === 'reEntry' ? 'question' : 'usual';
  const headingHeight = HEADING_HEIGHTS[narrow ? 'narrow' : 'wide'][heading];
  const seriesHeight = hasSeries && narrow ? MOST_SERIES_ROWS + 1 : 0;
  const height = room.height - headingHeight - seriesHeight;
  const { size, columns, width, gap, air } = showdownLayout({ ...room, height }, seats.length);
  const seriesGrid = hasSeries && (
    <SeriesGrid table={table} most={MOST_SERIES_ROWS} width={Math.min(room.width, 78)} />
  );
  const beside = room.width - columns * width - 4;
  return (
    <Box flexDirection="column" alignItems="center" width={room.width} paddingTop={air >> 1}>
      <Box height={headingHeight} columnGap={3} marginBottom={Math.min(air, 1)}>
        <ShowdownHeading
          {...props}
          width={Math.min(room.width - (hasSeries && !narrow ? SERIES_WIDTH : 0), 80)}
          height={headingHeight}
        />
        {!narrow && seriesGrid}
      </Box>
      {narrow && <Box height={seriesHeight}>{seriesGrid}</Box>}
      <Box columnGap={4}>
        <Box flexDirection="column" rowGap={gap}>
          {chunks(seats, columns).map((inRow, row) => (
            <Box key={row} width={columns * width}>
              {inRow.map((seat) => (
                <ShowdownHand key={seat} {...{ view, seat, players, size, width }} />
              ))}
            </Box>
          ))}
        </Box>
        {beside >= sheetWidth(players.length) && (
          <ScoreSheet table={table} lines={view.sheet} width={beside} rows={height - air - 5} />
        )}
      </Box>
    </Box>
  );
}
