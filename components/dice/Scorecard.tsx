import { Box, type TextProps } from 'ink';
import { memo, type ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import { abbreviate } from '../../src/core/names.ts';
import {
  type Box as BoxId,
  type Dice,
  LOWER_BOXES,
  numberOf,
  UPPER_BOXES,
} from '../../src/dice/boxes.ts';
import type { Turn } from '../../src/dice/rules.ts';
import {
  type Scorecard as Card,
  legalEntries,
  totalOf,
  UPPER_BONUS_AT,
} from '../../src/dice/scorecard.ts';
import { click } from '../../src/store/binding.ts';
import { namesOf } from '../../src/text/format.ts';
import { Clickable } from '../Clickable.tsx';
import { ACCENT, badge, GOOD } from '../colors.ts';
import { useText } from '../context.ts';
import { boxCell, nameCell, upperBonusCell, yahtzeeBonusCell } from './cells.ts';
import { type Cell, Line, Rule } from './Line.tsx';

interface Props {
  readonly players: readonly string[];
  readonly cards: readonly Card[];
  /** Inside the border. */
  readonly width: number;
  /** Whose turn it is. A finished card has no one's, and a column for everybody. */
  readonly seat?: number;
  readonly dice?: Dice;
  readonly chosen?: BoxId;
  readonly advised?: BoxId;
  readonly justWritten?: Turn;
}

export const LABEL_WIDTH = 19;

/** Where only one player has a column, everybody's total goes along the bottom. */
function Totals({
  names,
  cards,
  seat,
  width,
}: Pick<Props, 'cards' | 'seat' | 'width'> & { names: string[] }): ReactNode {
  const column = Math.floor(width / names.length);
  const totals = cards.map((card, owner) => ({
    text: `${owner === seat ? '▸' : ''}${totalOf(card)} `,
    bold: owner === seat,
  }));
  return (
    <>
      <Line
        label=""
        cells={abbreviate(names, column - 1).map(nameCell)}
        width={width}
        column={column}
      />
      <Line label="" cells={totals} width={width} column={column} />
    </>
  );
}

export const Scorecard = memo(
  ({ players, cards, width, seat, dice, chosen, advised, justWritten }: Props) => {
    const text = useText();
    const names = namesOf(text, players);
    const crowded = seat !== undefined && players.length > 2;
    const seats = crowded ? [seat] : range(players.length);
    const column = Math.floor((width - LABEL_WIDTH) / seats.length);
    const entries = seat !== undefined && dice ? legalEntries(cards[seat], dice) : [];

    const line = (
      label: string,
      cell: (card: Card, owner: number) => Cell,
      style?: TextProps,
    ): ReactNode => (
      <Line
        label={label}
        cells={seats.map((owner) => cell(cards[owner], owner))}
        width={width}
        column={column}
        {...style}
      />
    );

    function boxLine(box: BoxId): ReactNode {
      const mark = box === chosen ? '▸' : box === advised ? '★' : ' ';
      const color = box === advised ? GOOD : ACCENT;
      const cell = (card: Card, owner: number): Cell =>
        boxCell(
          card,
          box,
          owner === seat ? entries : [],
          justWritten?.seat === owner && justWritten.box === box,
        );
      return (
        <Clickable
          key={box}
          presses={seat === undefined ? undefined : click('box', numberOf(box) - 1)}
        >
          {line(
            `${mark}${String(numberOf(box)).padStart(2)} ${text.dice.boxes[box]}`,
            cell,
            box === chosen ? badge(color) : box === advised ? { color } : {},
          )}
        </Clickable>
      );
    }

    const heads = abbreviate(names, players.length === 1 ? width : column - 1);
    const pointer =
      players.length === 2 && seat !== undefined
        ? { inset: { text: '▼' }, after: column * (1 - seat) + 2 }
        : {};
    return (
      <Box flexDirection="column" flexShrink={0} width={width + 2}>
        <Rule
          ends="╭╮"
          width={width}
          {...(crowded ? { inset: nameCell(` ▸ ${names[seat]}`, seat), after: 1 } : pointer)}
        />
        {!crowded && line('', (_, owner) => nameCell(heads[owner], owner))}
        {UPPER_BOXES.map(boxLine)}
        {line(`    ${text.dice.bonusAt(UPPER_BONUS_AT[cards[0].rules])}`, (card) =>
          upperBonusCell(card, column),
        )}
        <Rule ends="├┤" width={width} />
        {LOWER_BOXES.map(boxLine)}
        {line(`    ${text.dice.yahtzeeBonus}`, (card) => yahtzeeBonusCell(card, column))}
        <Rule ends="├┤" width={width} />
        {crowded ? (
          <Totals names={names} cards={cards} seat={seat} width={width} />
        ) : (
          line(`    ${text.common.total}`, (card) => ({ text: `${totalOf(card)} ` }), {
            bold: true,
          })
        )}
        <Rule ends="╰╯" width={width} />
      </Box>
    );
  },
);
