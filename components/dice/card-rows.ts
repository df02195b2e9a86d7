import { ellipsize } from '../../src/core/text.ts';
import type { BoxRule } from '../../src/games/dice/rules/rule-set.ts';
import { type BoxId, RULE_SETS } from '../../src/games/dice/rules/rule-sets.ts';
import type { View } from '../../src/games/dice/rules/view.ts';
import { boxName, boxTerms } from '../../src/games/dice/words/boxes.ts';
import { percentages } from '../../src/games/dice/words/hint.ts';
import type { TableView } from '../../src/store/table/spec.ts';
import type { Words } from '../../src/text/words.ts';
import { shortNames } from '../../src/words/names.ts';
import { ACCENT, badge, GOOD, seatColor, seatMark } from '../colors.ts';
import { boxCell, totalCell, upperBonusCell, yahtzeeBonusCell } from './cells.ts';
import { dim, type Line, lineWidth, type Span, spread } from './Lines.tsx';
import type { CardLayout } from './layout.ts';

export interface ScorecardProps {
  readonly sight: TableView<View>;
  readonly layout: CardLayout;
  readonly chosen?: BoxId;
  readonly advised?: BoxId;
  /** Each seat's chance of winning. */
  readonly chances?: readonly number[];
  /** The dice haven't come to rest, so the boxes preview nothing. */
  readonly tumbling?: boolean;
}

/** Lines of the card that change together. Those of a box have its place, for the mouse. */
export interface ScorecardRow {
  readonly lines: readonly Line[];
  readonly place?: number;
}

type Cells = (seat: number) => Span;

const NO_CELLS: Cells = () => ({ text: '' });

/** A label and a cell for each seat. The first cell takes whatever the rest leave. */
function columns(
  { width, seats, column }: CardLayout,
  label: Line,
  cell: Cells,
  fill?: Span,
): Line {
  const [first, ...others] = seats.map(cell);
  const rest = others.flatMap((each) => spread([], [each], column, fill));
  return spread(label, [first, ...rest], width - 5, fill);
}

const framed = (inside: Line, number = ''): Line => [
  dim('│'),
  { text: number.padStart(2) },
  dim('│'),
  ...inside,
  dim('│'),
];

function rule(layout: CardLayout, corners: string, label: Line = [], cell = NO_CELLS): Line {
  const inside =
    cell === NO_CELLS
      ? spread(label, [], layout.width - 5, dim('─'))
      : columns(layout, label, cell, dim('─'));
  return [dim(`${corners[0]}──${corners[1]}`), ...inside, dim(corners[2])];
}

function heading(
  text: Words,
  { sight: { players, badges, toMove }, layout }: ScorecardProps,
): Line[] {
  const alone = players.length === 1;
  const names = shortNames(text, players, alone ? layout.width - 7 : layout.column - 1);
  const name: Cells = (seat) => {
    const text = `${names[seat]} `;
    if (seat !== toMove || alone) return { text, bold: true };
    const padding = lineWidth([{ text }]) < layout.column ? ' ' : '';
    return { text: padding + text, ...badge(seatColor(badges[seat])) };
  };
  const mark: Cells = (seat) => ({
    text: ` ${seatMark(badges[seat])} `,
    color: seatColor(badges[seat]),
  });
  return [rule(layout, '╭┬╮', [], mark), framed(columns(layout, [], name))];
}

function boxLines(
  text: Words,
  card: ScorecardProps,
  box: BoxRule<BoxId>,
  place: number,
  tall: boolean,
): Line[] {
  const { sight, layout, chosen, advised, tumbling } = card;
  const { cards, seat, offers, turns, rules } = sight.view;
  const { id } = box;
  const last = turns.at(-1);
  const mark = id === chosen ? '▸' : id === advised ? '✓' : ' ';
  const label = { text: mark + boxName(text, rules, id), ...(id === advised && { color: GOOD }) };
  const inside = columns(layout, [label], (owner) => {
    const isFresh = last?.seat === owner && last.box === id;
    return boxCell(cards[owner], id, owner === seat && !tumbling ? offers : [], isFresh);
  });
  const lit = inside.map(({ text }) => ({ text, ...badge(id === advised ? GOOD : ACCENT) }));
  const line = framed(id === chosen ? lit : inside, String(place + 1));
  if (!tall) return [line];
  const terms = dim(ellipsize(`   ${boxTerms(text, box)}`, layout.width - 6));
  return [line, framed(spread([terms], [], layout.width - 5))];
}

function ending(text: Words, { sight: { view }, layout, chances }: ScorecardProps): Line[] {
  const total = { text: ` ${text.common.total}`, bold: true };
  const figures = chances && chances.length > 1 ? percentages(chances) : undefined;
  return [
    framed(columns(layout, [total], (seat) => totalCell(view, seat))),
    figures
      ? rule(layout, '╰┴╯', [{ text: ` ${text.dice.toWin} ` }], (seat) => ({
          text: ` ${figures[seat]} `,
        }))
      : rule(layout, '╰┴╯'),
  ];
}

/** The card of any rule set. With room to spare, each box says under its name what it pays. */
export function cardRows(text: Words, card: ScorecardProps): ScorecardRow[] {
  const { layout } = card;
  const { cards, rules } = card.sight.view;
  const { boxes, upperBonus, yahtzeeBonus } = RULE_SETS[rules];
  const { bonus } = text.dice;
  const spare = layout.height - boxes.length - 6 - Number(!!upperBonus) - Number(!!yahtzeeBonus);
  const tall = spare > boxes.length && layout.width > 42;
  const rows = boxes.map((box, place) => ({
    place,
    lines: boxLines(text, card, box, place, tall),
  }));
  const uppers = boxes.filter(({ face }) => face).length;
  const line = (label: string, cell: typeof upperBonusCell): Line =>
    framed(columns(layout, [{ text: ` ${label}` }], (seat) => cell(cards[seat], layout.column)));
  // A long card does without its dividers: the top one first, then the bottom, then the middle.
  const divider = (needs: number, label?: Line): Line[] =>
    spare >= needs ? [rule(layout, '├┼┤', label)] : [];
  const middle = upperBonus
    ? [
        line(bonus.row(upperBonus.points, upperBonus.at), upperBonusCell),
        ...divider(-1, [dim(` ${bonus.legend} `)]),
      ]
    : divider(-1);
  return [
    { lines: [...heading(text, card), ...divider(1)] },
    ...rows.slice(0, uppers),
    { lines: middle },
    ...rows.slice(uppers),
    {
      lines: [
        ...(yahtzeeBonus ? [line(text.dice.yahtzeeBonus, yahtzeeBonusCell)] : []),
        ...divider(0),
        ...ending(text, card),
      ],
    },
  ];
}
