import { Box } from 'ink';
import type { ReactNode } from 'react';
import { titleOf } from '../../src/hosting/lobby/place.ts';
import {
  formRequest,
  type NameFormState,
  seatAskedFor,
  seatsOnOffer,
} from '../../src/hosting/screens/name-form.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { nameIn } from '../../src/store/setup/seat.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { listOf, wrap } from '../../src/words/format.ts';
import { useRoom } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { ListRows } from '../Lists.tsx';
import { ACCENT, accent, bad, plain } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';
import { TextFieldBox } from '../TextField.tsx';

export function NameForm({
  context: { text, local },
}: {
  context: ScreenContext<NameFormState>;
}): ReactNode {
  const { nameForm } = hostingWords(text);
  const seats = seatsOnOffer(local);
  const name = nameIn(local.seat);
  const { width } = useRoom();
  return (
    <ScreenLayout
      title={titleOf(text, local.hostedTable)}
      corner={nameForm.titles[local.purpose]}
      centered
    >
      <Lines>
        {wrap(formRequest(text, local), width).map((line) =>
          (local.refused ? bad.bold : plain)(line),
        )}
      </Lines>
      {!seatAskedFor(local) && (
        <Box borderStyle="round" borderColor={ACCENT} paddingX={1} width={34} marginY={1}>
          <Lines>{accent.bold(`${nameForm.labels[local.purpose]}  `)}</Lines>
          <TextFieldBox draft={local.seat.draft} placeholder={name} />
        </Box>
      )}
      {seats.length > 0 && <Lines>{wrap(nameForm.emptySeats, width)}</Lines>}
      <Box flexDirection="column" marginTop={1}>
        <ListRows lines={seats} cursor={seats.indexOf(name)} height={seats.length} />
      </Box>
    </ScreenLayout>
  );
}

export function narrateNameForm({ text, local }: ScreenContext<NameFormState>): Narration {
  const { nameForm } = hostingWords(text);
  const seats = seatsOnOffer(local);
  return {
    news: [
      `${titleOf(text, local.hostedTable)}. ${nameForm.titles[local.purpose]}.`,
      formRequest(text, local),
      seats.length > 0 && `${nameForm.emptySeats} ${listOf(seats, text.common.or)}.`,
      !seatAskedFor(local) && `${nameForm.labels[local.purpose]}: ${nameIn(local.seat)}`,
    ],
  };
}
