import { Box } from 'ink';
import type { ReactNode } from 'react';
import {
  type EntranceState,
  entranceRequest,
  freeSeats,
} from '../../src/hosting/screens/entrance.ts';
import { headingOf } from '../../src/hosting/screens/lobby.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { nameIn } from '../../src/store/setup/seat.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { listOf, wrap } from '../../src/words/format.ts';
import { useRoom } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { ListRows } from '../Lists.tsx';
import { Page } from '../Page.tsx';
import { ACCENT, accent, bad, plain } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { TextFieldBox } from '../TextField.tsx';

export function Entrance({
  context: { text, local },
}: {
  context: ScreenContext<EntranceState>;
}): ReactNode {
  const { entrance } = hostingWords(text);
  const free = freeSeats(local);
  const name = nameIn(local.seat);
  const { width } = useRoom();
  return (
    <Page title={headingOf(text, local).title} corner={entrance.title} centered>
      <Lines>
        {wrap(entranceRequest(text, local), width).map((line) =>
          (local.refused ? bad.bold : plain)(line),
        )}
      </Lines>
      <Box borderStyle="round" borderColor={ACCENT} paddingX={1} width={34} marginY={1}>
        <Lines>{accent.bold(`${entrance.name}  `)}</Lines>
        <TextFieldBox draft={local.seat.draft} placeholder={name} />
      </Box>
      {free.length > 0 && <Lines>{wrap(entrance.freeSeats, width)}</Lines>}
      <Box flexDirection="column" marginTop={1}>
        <ListRows lines={free} cursor={free.indexOf(name)} height={free.length} />
      </Box>
    </Page>
  );
}

export function narrateEntrance({ text, local }: ScreenContext<EntranceState>): Narration {
  const { entrance } = hostingWords(text);
  const free = freeSeats(local);
  return {
    news: [
      `${headingOf(text, local).title}. ${entrance.title}.`,
      entranceRequest(text, local),
      free.length > 0 && `${entrance.freeSeats} ${listOf(free, text.common.or)}.`,
      `${entrance.name}: ${nameIn(local.seat)}`,
    ],
  };
}
