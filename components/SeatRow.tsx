import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { playerIn, type SeatDraft } from '../src/store/setup/seat.ts';
import type { Words } from '../src/text/words.ts';
import { nameOf } from '../src/words/format.ts';
import { Clickable } from './Clickable.tsx';
import { seatColor, seatMark } from './colors.ts';
import { useText } from './context.ts';
import { RowLabel } from './FieldRow.tsx';
import { NameInput } from './NameInput.tsx';

export const LABEL_WIDTH = 17;

export const seatName = (text: Words, seat: SeatDraft, number: number): string =>
  nameOf(text, playerIn(seat)) || text.common.unnamed(number + 1);

interface Props {
  readonly seat: SeatDraft;
  readonly number: number;
  readonly badge?: number;
  readonly row?: number;
  readonly focused: boolean;
  /** Whether a computer may sit here. */
  readonly anyKind: boolean;
}

export function SeatRow({
  seat,
  number,
  badge = number,
  row = number,
  focused,
  anyKind,
}: Props): ReactNode {
  const text = useText();
  const { setup } = text.common;
  const name = seatName(text, seat, number);
  return (
    <>
      <RowLabel label={setup.player(number + 1)} width={LABEL_WIDTH} focused={focused} />
      <Box width={22}>
        <Text color={seatColor(badge)}> {seatMark(badge)} </Text>
        {focused && !seat.level ? (
          <NameInput draft={seat.draft} usual={name} />
        ) : (
          <Text>{name}</Text>
        )}
      </Box>
      {anyKind && (
        <Clickable presses={click('kind', row)} width={15}>
          <Text dimColor={!focused}>◂ {seat.level ? setup.computer : setup.person} ▸</Text>
        </Clickable>
      )}
    </>
  );
}
