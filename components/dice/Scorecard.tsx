// The scorecard. Every cell ends in a space or a closing bracket, so that the digits line up.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { range } from '../../src/core/lists.ts';
import { ellipsize, padEnd } from '../../src/core/text.ts';
import type { BoxRule } from '../../src/games/dice/rules/rule-set.ts';
import { type BoxId, RULE_SETS } from '../../src/games/dice/rules/rule-sets.ts';
import {
  type BoxScore,
  bonusLacks,
  type Scorecard,
  upperBonus,
  upperTotal,
  yahtzeeBonus,
} from '../../src/games/dice/rules/scorecard.ts';
import type { View } from '../../src/games/dice/rules/view.ts';
import type { AllCardsState } from '../../src/games/dice/table/card-keys.ts';
import { boxName, boxTerms, starredTotal } from '../../src/games/dice/words/boxes.ts';
import { percentages } from '../../src/games/dice/words/hint.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { click } from '../../src/store/binding.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { shortNames } from '../../src/words/names.ts';
import type { Words } from '../../src/words/words.ts';
import { ClickArea, Clickable } from '../Clickable.tsx';
import { useRoom } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { Page } from '../Page.tsx';
import {
  ACCENT,
  block,
  bold,
  dim,
  GOOD,
  good,
  highlight,
  ice,
  plain,
  seatColor,
  seatMark,
  seatPaint,
  spread,
  unpainted,
} from '../paint.ts';
import { type CardLayout, cardLayout } from './layout.ts';

interface Props {
  readonly table: TableView<View>;
  readonly layout: CardLayout;
  readonly chosen?: BoxId;
  /** Only this seat's cell of the chosen box is lit, and not the whole row. */
  readonly chosenSeat?: number;
  readonly advised?: BoxId;
  /** Each seat's chance of winning. */
  readonly chances?: readonly number[];
  /** The dice haven't come to rest, so the boxes preview nothing. */
  readonly tumbling?: boolean;
}

/** Lines of the card that change together. Those of a box have its place, for the mouse. */
interface ScorecardRow {
  readonly lines: readonly string[];
  readonly place?: number;
}

type CellOfSeat = (seat: number) => string;

/** With dice on the table, an open box previews its points, or is crossed out by the Joker. */
function boxCell(
  card: Scorecard,
  box: BoxId,
  offers: readonly BoxScore[],
  isLatest: boolean,
): string {
  const written = card.boxes[box];
  if (written !== undefined)
    return (!isLatest ? plain : written > 0 ? good.bold : bold)(`${written} `);
  const offer = offers.find((each) => each.box === box);
  if (!offer) return dim(offers.length > 0 ? '× ' : '· ');
  return offer.points > 0 ? ice.bold(`(${offer.points})`) : dim('(0)');
}

/** The bonus once it is earned or lost, and until then how far the upper boxes have come. */
function upperBonusCell(card: Scorecard): string {
  if (upperBonus(card) > 0) return good.bold(`+${upperBonus(card)} `);
  const lacks = bonusLacks(card);
  return dim(lacks ? `${upperTotal(card)}/${upperTotal(card) + lacks} ` : '– ');
}

function yahtzeeBonusCell(card: Scorecard, column: number): string {
  if (card.yahtzeeBonuses === 0) return '';
  const marked = `${'✦'.repeat(card.yahtzeeBonuses)} ${yahtzeeBonus(card)} `;
  return good(marked.length < column - 1 ? marked : `✦${yahtzeeBonus(card)} `);
}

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
  return [rule(layout, '╭┬╮', '', markCell), framed(columns(layout, '', nameCell))];
}

function boxLines(
  text: Words,
  props: Props,
  box: BoxRule<BoxId>,
  place: number,
  tall: boolean,
): string[] {
  const { table, layout, chosen, chosenSeat, advised, tumbling } = props;
  const { cards, seat, offers, turns, rules } = table.view;
  const { id } = box;
  const last = turns.at(-1);
  const label = (id === chosen ? '▸' : id === advised ? '✓' : ' ') + boxName(text, rules, id);
  const inside = columns(layout, id === advised ? good(label) : label, (owner) => {
    const isLatest = last?.seat === owner && last.box === id;
    const cell = boxCell(cards[owner], id, owner === seat && !tumbling ? offers : [], isLatest);
    if (id === chosen && owner === chosenSeat) return highlight(`▸${unpainted(cell).padStart(4)}`);
    return table.dropped.includes(owner) ? dim(unpainted(cell)) : cell;
  });
  const lit =
    id === chosen && chosenSeat === undefined
      ? block(id === advised ? GOOD : ACCENT)(unpainted(inside))
      : inside;
  const line = framed(lit, String(place + 1));
  if (!tall || box.face) return [line];
  const terms = dim(ellipsize(`   ${boxTerms(text, box)}`, layout.width - 6));
  return [line, framed(padEnd(terms, layout.width - 5))];
}

function ending(text: Words, { table: { view }, layout, chances }: Props): string[] {
  const figures = chances && chances.length > 1 ? percentages(chances) : undefined;
  return [
    framed(
      columns(layout, bold(` ${text.common.total}`), (seat) =>
        bold(`${starredTotal(view, seat)} `),
      ),
    ),
    figures
      ? rule(layout, '╰┴╯', ` ${diceWords(text).toWin} `, (seat) => ` ${figures[seat]} `)
      : rule(layout, '╰┴╯'),
  ];
}

/**
 * The card of any rule set. With room to spare, each lower box says under its name what it pays.
 */
export function cardRows(text: Words, props: Props): ScorecardRow[] {
  const { layout } = props;
  const { cards, rules } = props.table.view;
  const { boxes, upperBonus, yahtzeeBonus } = RULE_SETS[rules];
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
  // middle.
  const divider = (needs: number): string[] => (spare >= needs ? [rule(layout, '├┼┤')] : []);
  const middle = upperBonus
    ? [line(words.bonus.row(upperBonus.points, upperBonus.at), upperBonusCell)]
    : [];
  const bonuses = yahtzeeBonus ? [line(words.yahtzeeBonus, yahtzeeBonusCell)] : [];
  return [
    { lines: [...heading(text, props), ...divider(1)] },
    ...rows.slice(0, uppers),
    { lines: [...middle, ...divider(-1)] },
    ...rows.slice(uppers),
    { lines: [...bonuses, ...divider(0), ...ending(text, props)] },
  ];
}

interface RowsProps {
  readonly rows: readonly ScorecardRow[];
  /** With the card's layout, each seat's cell can be clicked apart from its row. */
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
  const { width, height } = useRoom();
  const layout = cardLayout(
    { width: Math.min(width - 1, 126), height },
    range(table.players.length),
  );
  const { ruleSets, allCards } = diceWords(text);
  return (
    <Page
      title={ruleSets[table.view.rules].title}
      table={table}
      corner={allCards}
      alignItems="center"
    >
      <CardRows rows={cardRows(text, { table, layout, chances })} />
    </Page>
  );
}
