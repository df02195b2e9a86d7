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
  upperBonus,
  upperTotal,
  YAHTZEE_BONUS,
} from '../../src/dice/scorecard.ts';
import { click } from '../../src/store/binding.ts';
import { nameOf } from '../../src/text/format.ts';
import { Clickable } from '../Clickable.tsx';
import { ACCENT, badge, GOOD, ICE, seatColor } from '../colors.ts';
import { useText } from '../context.ts';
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

const LABEL_WIDTH = 19;

function bonusMarks({ yahtzeeBonuses: count }: Card, room: number): string {
  const marks = '★'.repeat(count);
  return (
    [`${marks} ${count * YAHTZEE_BONUS}`, marks, `★×${count}`].find(
      (text) => text.length <= room,
    ) ?? ''
  );
}

export const Scorecard = memo(
  ({ players, cards, width, seat, dice = [], chosen, advised, justWritten }: Props) => {
    const text = useText();
    const names = players.map((player) => nameOf(text, player));
    const crowded = seat !== undefined && players.length > 2;
    const seats = crowded ? [seat] : range(players.length);
    const column = Math.floor((width - LABEL_WIDTH) / seats.length);
    const entries = seat !== undefined && dice.length > 0 ? legalEntries(cards[seat], dice) : [];
    const row = (
      label: string,
      cell: (card: Card, seat: number) => Cell,
      style?: TextProps,
    ): ReactNode => (
      <Line
        label={label}
        cells={seats.map((each) => cell(cards[each], each))}
        width={width}
        column={column}
        {...style}
      />
    );

    function cellIn(box: BoxId, card: Card, owner: number): Cell {
      const fresh = justWritten?.seat === owner && justWritten.box === box;
      if (card.boxes[box] !== undefined)
        return { text: `${card.boxes[box]} `, bold: true, color: fresh ? GOOD : undefined };
      if (owner !== seat || dice.length === 0) return { text: '· ', dimColor: true };
      const entry = entries.find((each) => each.box === box);
      if (!entry) return { text: '× ', dimColor: true };
      return {
        text: `(${entry.points})`,
        ...(entry.points > 0 ? { color: ICE } : { dimColor: true }),
      };
    }

    const boxRow = (box: BoxId): ReactNode => {
      const mark = box === chosen ? '▸' : box === advised ? '★' : ' ';
      const style =
        box === chosen
          ? badge(box === advised ? GOOD : ACCENT)
          : box === advised
            ? { color: GOOD, bold: true }
            : {};
      return (
        <Clickable
          key={box}
          presses={seat === undefined ? undefined : click('box', numberOf(box) - 1)}
        >
          {row(
            `${mark}${String(numberOf(box)).padStart(2)} ${text.dice.boxes[box]}`,
            (card, owner) => cellIn(box, card, owner),
            style,
          )}
        </Clickable>
      );
    };

    const heads = abbreviate(names, seats.length === 1 ? width - 4 : column - 1);
    const bonusAt = UPPER_BONUS_AT[cards[0].rules];
    const bonusOf = (card: Card): Cell => {
      if (upperBonus(card) > 0) return { text: `+${upperBonus(card)} `, bold: true, color: GOOD };
      return {
        text: column > 5 ? `${upperTotal(card)}/${bonusAt} ` : `${upperTotal(card)} `,
        dimColor: true,
      };
    };
    const nameCell = (name: string, owner: number): Cell => ({
      text: `${name} `,
      bold: true,
      color: owner < 4 ? seatColor(owner) : undefined,
    });
    const pointer =
      seats.length === 2 && seat !== undefined ? width - column * (1 - seat) - 3 : undefined;
    const share = Math.floor(width / players.length);
    const every = (cell: (owner: number) => Cell, ruled = false): ReactNode => (
      <Line
        ruled={ruled}
        label=""
        cells={range(players.length).map(cell)}
        width={width}
        column={share}
      />
    );

    return (
      <Box flexDirection="column" flexShrink={0} width={width + 2}>
        <Rule ends="╭╮" width={width} pointer={pointer} />
        {row('', (_, owner) => nameCell(crowded ? `▸ ${heads[owner]}` : heads[owner], owner))}
        {UPPER_BOXES.map(boxRow)}
        {row(`    ${text.dice.bonusAt(bonusAt)}`, bonusOf)}
        <Rule ends="├┤" width={width} />
        {LOWER_BOXES.map(boxRow)}
        {row(`    ${text.dice.yahtzeeBonus}`, (card) => ({
          text: card.yahtzeeBonuses ? `${bonusMarks(card, column - 1)} ` : '',
          color: GOOD,
        }))}
        {crowded ? (
          every((owner) => nameCell(abbreviate(names, share - 1)[owner], owner), true)
        ) : (
          <Rule ends="├┤" width={width} />
        )}
        {crowded
          ? every((owner) => ({
              text: `${owner === seat ? '▸' : ''}${totalOf(cards[owner])} `,
              bold: owner === seat,
            }))
          : row(`    ${text.common.total}`, (card) => ({ text: `${totalOf(card)} ` }), {
              bold: true,
            })}
        <Rule ends="╰╯" width={width} />
      </Box>
    );
  },
);
