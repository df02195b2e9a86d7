// A row of the list of players: the name, who plays the seat, and that person's own settings.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import type { OptionField } from '../src/store/option-field.ts';
import { isBlank } from '../src/store/setup/seat.ts';
import {
  canReorder,
  chosenField,
  personalFields,
  playerAtRow,
  type SeatList,
} from '../src/store/setup/seat-list.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { nameOf, widestOf } from '../src/words/format.ts';
import { Clickable } from './Clickable.tsx';
import { LABEL_WIDTH, rowLabel, spokenField } from './Form.tsx';
import { Lines } from './Lines.tsx';
import { bold, dim, highlight, plain, seatMark, seatPaint } from './paint.ts';
import { TextFieldBox } from './TextField.tsx';

const NAME_COLUMN = 19;
const KIND_COLUMN = 14;

/** Each setting's column is as wide as its heading or its longest choice. */
const widthOf = ({ label, choices }: OptionField): number => widestOf([label, ...choices]) + 2;

export function SeatsHeading({ context }: { context: ScreenContext<SeatList> }): ReactNode {
  const { game, seats } = context.local;
  const fields = seats
    .map((_, row) => personalFields(context, row))
    .find(({ length }) => length > 0);
  const indent = LABEL_WIDTH + NAME_COLUMN + (game.levels.length > 0 ? KIND_COLUMN : 0);
  const labels = fields?.map((field) => field.label.padEnd(widthOf(field))) ?? [];
  return <Lines>{dim(`${' '.repeat(indent)} ${labels.join('')}`.trimEnd() || ' ')}</Lines>;
}

interface Props {
  readonly context: ScreenContext<SeatList>;
  readonly row: number;
  readonly badge?: number;
}

export function SeatRow({ context, row, badge = row }: Props): ReactNode {
  const { text, local } = context;
  const { setup } = text.common;
  const seat = local.seats[row];
  const kind = seat.level ? setup.computer : seat.isGuest ? setup.guest : setup.person;
  const focused = row === local.cursor;
  const column = focused && chosenField(context) ? local.column : undefined;
  const name = nameOf(text, playerAtRow(text, seat, row));

  return (
    <>
      <Box width={LABEL_WIDTH - 4}>
        <Lines>{rowLabel(setup.player(row + 1), LABEL_WIDTH - 4, focused)}</Lines>
      </Box>
      <Box width={4}>
        {focused &&
          canReorder(local) &&
          ['up', 'down'].map((way) => (
            <Clickable key={way} presses={click(way, row)}>
              <Lines>{dim(way === 'up' ? '↑ ' : '↓ ')}</Lines>
            </Clickable>
          ))}
      </Box>
      <Box width={NAME_COLUMN}>
        <Lines>{seatPaint(badge)(` ${seatMark(badge)} `)}</Lines>
        {focused && !seat.level && !seat.isGuest && column === undefined ? (
          <TextFieldBox draft={seat.draft} placeholder={name} />
        ) : (
          <Lines>{name}</Lines>
        )}
      </Box>
      {local.game.levels.length > 0 && (
        <Clickable presses={click('kind', row)} width={KIND_COLUMN}>
          <Lines>{(focused ? plain : dim)(isBlank(seat) ? `◂ ${kind} ▸` : `  ${kind}`)}</Lines>
        </Clickable>
      )}
      {seat.dropped && <Lines>{bold(` ${text.common.seats.dropped}`)}</Lines>}
      {personalFields(context, row).map((field, place) => {
        const chosen = `${field.choices[field.chosen]} `;
        return (
          <Clickable key={place} presses={click(`setting ${row}`, place)} width={widthOf(field)}>
            <Lines>{place === column ? highlight(`▸${chosen}`) : ` ${chosen}`}</Lines>
          </Clickable>
        );
      })}
    </>
  );
}

/** A seat's name, and the setting beside it that the cursor is on. */
export function spokenSeat(context: ScreenContext<SeatList>, row: number): string {
  const { text, local } = context;
  const name = nameOf(text, playerAtRow(text, local.seats[row], row));
  const field = row === local.cursor && chosenField(context);
  const dropped = local.seats[row].dropped ? `, ${text.common.seats.dropped}` : '';
  const seat = `${text.common.setup.player(row + 1)}: ${name}${dropped}`;
  return field ? `${seat}. ${spokenField(field)}` : seat;
}
