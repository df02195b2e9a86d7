import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { totalsOf } from '../../src/chinchon/rules.ts';
import { isPerson } from '../../src/core/players.ts';
import type { ChinchonScreen } from '../../src/store/state.ts';
import { arithmeticOf, verdictOf } from '../../src/text/chinchon.ts';
import { nameOf, signed } from '../../src/text/format.ts';
import { Confetti } from '../Confetti.tsx';
import { ACCENT, BAD, badge } from '../colors.ts';
import { useText } from '../context.ts';
import { Figure } from './Figure.tsx';
import { Hand } from './Hand.tsx';
import { Total } from './Total.tsx';

/** Both hands open after a cut. `seats` are the top one and the bottom one. */
export function Showdown({
  screen: { record, match },
  seats,
}: {
  screen: ChinchonScreen;
  seats: number[];
}): ReactNode {
  const text = useText();
  const { sheet, phase, hands, options } = match;
  const showdown = sheet[sheet.length - 1];
  const totals = totalsOf(sheet);
  const [headline, detail] = verdictOf(text, record, match);
  const [top, bottom] = seats.map((seat) => (
    <Box key={seat} flexDirection="column">
      <Total
        name={nameOf(text, record.players[seat])}
        seat={seat}
        total={totals[seat]}
        limit={options.limit}
        toMove={false}
      />
      <Box justifyContent="space-between" paddingRight={1}>
        <Hand cards={hands[seat]} sort="melds" sum={arithmeticOf(showdown, seat)} />
        <Figure
          label={text.chinchon.showdown.thisHand}
          figure={signed(String(showdown.scores[seat]))}
        />
      </Box>
    </Box>
  ));
  const isOver = phase.name === 'over';
  return (
    <>
      {top}
      <Box flexDirection="column" alignItems="center" height={4} paddingTop={1}>
        {isOver && isPerson(record.players[phase.winner]) ? (
          <Confetti cheer={headline} width={60} />
        ) : (
          <Text {...badge(isOver ? BAD : ACCENT)}> {headline} </Text>
        )}
        <Text>{detail}</Text>
      </Box>
      {bottom}
    </>
  );
}
