// The scorecard, with a column for each seat.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { ellipsize, padEnd } from '../../src/core/text.ts';
import { rulesOf } from '../../src/games/dice/rules/rule-sets.ts';
import type { BoxRule } from '../../src/games/dice/rules/rules.ts';
import { type AllCardsState, cardPages } from '../../src/games/dice/table/scorecard-keys.ts';
import { boxName, boxTerms, ruleSetWords, starredTotal } from '../../src/games/dice/words/boxes.ts';
import { percentages, studyWords } from '../../src/games/dice/words/hint.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import { click } from '../../src/store/binding.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { isNarrow } from '../../src/store/window.ts';
import { shortNames } from '../../src/words/names.ts';
import type { Words } from '../../src/words/words.ts';
import { ClickArea, Clickable } from '../Clickable.tsx';
import { useRoom } from '../context.ts';
import { Lines } from '../Lines.tsx';
import {
  block,
  bold,
  dim,
  highlight,
  seatColor,
  seatMark,
  seatPaint,
  spread,
  unpainted,
} from '../paint.ts';
import { ScreenLayout } from '../ScreenLayout.tsx';
import {
  boxCell,
  boxLabel,
  type CardMarks,
  lit,
  upperBonusCell,
  yahtzeeBonusCell,
} from './cells.ts';
import { type CardLayout, cardLayout } from './layout.ts';

interface Props extends CardMarks {
  readonly layout: CardLayout;
  /** Only this seat's cell of the chosen box is lit, and not the whole row. */
  readonly chosenSeat?: number;
  /** Each seat's chance of winning. */
  readonly chances?: readonly number[];
}

/** A group of the card's lines. A box's group has its `place` on the card, for clicks. */
interface ScorecardRow {
  readonly lines: readonly string[];
  readonly place?: number;
}

type CellOfSeat = (seat: number) => string;

/** A label and a cell for each seat. The first cell takes whatever width the rest leave. */
function columns(
  { width, seats, column }: CardLayout,
  label: string,
  cell: CellOfSeat,
  fill?: '─',
): string {
  const [first, ...others] = seats.map(cell);
  const rest = others.map((each) => spread('', each, column, fill));
  return spread(label, first + rest.join(''), width - 5, fill);
}

const framed = (inside: string, number = ''): string =>
  `${dim('│')}${number.padStart(2)}${dim('│')}${inside}${dim('│')}`;

/** A line across the card. `joints` are its left end, its crossing and its right end. */
function rule(layout: CardLayout, joints: string, label = '', cell?: CellOfSeat): string {
  const inside = cell
    ? columns(layout, label, cell, '─')
    : spread(label, '', layout.width - 5, '─');
  return dim(`${joints[0]}──${joints[1]}`) + inside + dim(joints[2]);
}

function heading(
  text: Words,
  { table: { players, badges, toMove, dropped }, layout }: Props,
  isBrief: boolean,
): string[] {
  const alone = players.length === 1;
  const names = shortNames(text, players, alone ? layout.width - 7 : layout.column - 1);
  const nameCell: CellOfSeat = (seat) => {
    const name = `${names[seat]} `;
    if (seat !== toMove || alone) return (dropped.includes(seat) ? dim : bold)(name);
    return block(seatColor(badges[seat]))(stringWidth(name) < layout.column ? ` ${name}` : name);
  };
  const markCell: CellOfSeat = (seat) =>
    dropped.includes(seat)
      ? dim(` ${text.common.seats.dropped} `.slice(-layout.column))
      : seatPaint(badges[seat])(` ${seatMark(badges[seat])} `);
  if (isBrief) return [rule(layout, '╭┬╮', '', nameCell)];
  return [rule(layout, '╭┬╮', '', markCell), framed(columns(layout, '', nameCell))];
}

function boxLines(text: Words, props: Props, box: BoxRule, place: number, tall: boolean): string[] {
  const { table, layout, chosen, chosenSeat } = props;
  const { id } = box;
  const label = boxLabel(props, id, boxName(text, table.view.rulesId, id));
  const inside = columns(layout, label, (owner) => {
    const cell = boxCell(props, owner, id);
    if (id === chosen && owner === chosenSeat) return highlight(`▸${unpainted(cell).padStart(4)}`);
    return table.dropped.includes(owner) ? dim(unpainted(cell)) : cell;
  });
  const isLit = id === chosen && chosenSeat === undefined;
  const line = framed(isLit ? lit(props, inside) : inside, String(place + 1));
  if (!tall || box.face) return [line];
  const terms = dim(ellipsize(`   ${boxTerms(text, table.view.rulesId, box)}`, layout.width - 6));
  return [line, framed(padEnd(terms, layout.width - 5))];
}

function ending(text: Words, { table, layout, chances }: Props): string[] {
  const { view } = table;
  const study = studyWords(text, table);
  const figures = chances && chances.length > 1 ? percentages(chances) : undefined;
  return [
    framed(
      columns(layout, bold(` ${text.common.total}`), (seat) =>
        bold(`${starredTotal(view, seat)} `),
      ),
    ),
    figures
      ? rule(layout, '╰┴╯', ` ${diceWords(text).toWin} `, (seat) => ` ${figures[seat]} `)
      : rule(layout, '╰┴╯', study && dim(` ${study} `)),
  ];
}

/** With room to spare, each lower box says under its name what it pays. */
export function cardRows(text: Words, props: Props): ScorecardRow[] {
  const { layout } = props;
  const { cards, rulesId } = props.table.view;
  const { boxes, upperBonus, yahtzeeBonus } = rulesOf(rulesId);
  const words = diceWords(text);
  const spare = layout.height - boxes.length - 6 - Number(!!upperBonus) - Number(!!yahtzeeBonus);
  const uppers = boxes.filter(({ face }) => face).length;
  const tall = spare > boxes.length - uppers && layout.width > 42;
  const rows = boxes.map((box, place) => ({
    place,
    lines: boxLines(text, props, box, place, tall),
  }));
  const line = (label: string, cell: typeof yahtzeeBonusCell): string =>
    framed(columns(layout, ` ${label}`, (seat) => cell(cards[seat], layout.column)));
  // A card that is too long drops its dividers: first the top one, then the bottom, then the
  // middle. The longest of all has its names in its top border.
  const divider = (needs: number): string[] => (spare >= needs ? [rule(layout, '├┼┤')] : []);
  const middle = upperBonus
    ? [line(words.bonus.row(upperBonus.points, upperBonus.at), upperBonusCell)]
    : [];
  const bonuses = yahtzeeBonus ? [line(words.yahtzeeBonus, yahtzeeBonusCell)] : [];
  return [
    { lines: [...heading(text, props, spare < -2), ...divider(1)] },
    ...rows.slice(0, uppers),
    { lines: [...middle, ...(uppers > 0 && uppers < boxes.length ? divider(-1) : [])] },
    ...rows.slice(uppers),
    { lines: [...bonuses, ...divider(0), ...ending(text, props)] },
  ];
}

interface RowsProps {
  readonly rows: readonly ScorecardRow[];
  /** If this is given, each seat's cell is a click target of its own. */
  readonly cells?: CardLayout;
}

export function CardRows({ rows, cells }: RowsProps): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map(({ lines, place }, row) =>
        place === undefined ? (
          <Lines key={row}>{lines}</Lines>
        ) : (
          <Clickable key={row} presses={click('box', place)}>
            <Lines>{lines}</Lines>
            {cells?.seats.map((seat, column) => (
              <ClickArea
                key={seat}
                presses={click(`cell ${seat}`, place)}
                left={cells.width - 1 - (cells.seats.length - column) * cells.column}
                width={cells.column}
              />
            ))}
          </Clickable>
        ),
      )}
    </Box>
  );
}

export function AllCards({
  context: { text, local },
}: {
  context: ScreenContext<AllCardsState>;
}): ReactNode {
  const { table, chances } = local.now();
  const room = useRoom();
  const pages = cardPages(room, table.players.length);
  const width = isNarrow(room) ? room.width : Math.min(room.width - 1, 126);
  const layout = cardLayout({ ...room, width }, pages[local.page] ?? pages[0]);
  const { allCards } = diceWords(text);
  return (
    <ScreenLayout
      title={ruleSetWords(text, table.view.rulesId).title}
      table={table}
      corner={allCards}
      alignItems="center"
    >
      <CardRows rows={cardRows(text, { table, layout, chances })} />
    </ScreenLayout>
  );
}
