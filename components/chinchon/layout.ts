// How a window is shared out. Larger windows get larger cards, and then the hand's log.

import { isNarrow, type Room } from '../../src/store/window.ts';
import { type CardSize, SIZES } from './PlayingCard.tsx';

interface TableLayout {
  readonly size: CardSize;
  readonly width: number;
  /** These two are 0 where there is no room for them. */
  readonly logWidth: number;
  readonly fanHeight: number;
}

const NARROWEST = 78;
const LOG = { narrowest: 35, widest: 48 };

/** There is a blank column between two groups. */
const handWidth = (size: CardSize, cards: number, groups: number): number =>
  cards * (SIZES[size].width + SIZES[size].gap) + groups - 1;

export function tableLayout({ width, height }: Room): TableLayout {
  // The lines left over after two rows of cards, the rivals, a name, labels and some space.
  const spare = (size: CardSize): number => height - 2 * SIZES[size].height - 10;
  const fits = (size: CardSize): boolean => spare(size) >= 0 && handWidth(size, 8, 3) <= width;
  const size = (['large', 'medium'] as const).find(fits) ?? 'small';
  const beside = width - Math.max(NARROWEST, handWidth(size, 8, 3)) - 2;
  const logWidth = beside >= LOG.narrowest ? Math.min(beside, LOG.widest) : 0;
  return {
    size,
    width: logWidth > 0 ? width - logWidth - 2 : width,
    logWidth,
    fanHeight: spare(size) >= 11 ? 6 : spare(size) >= 3 ? 3 : 0,
  };
}

interface NarrowLayout {
  readonly size: CardSize;
  /** How many cards of the hand lie in a row, and the lines that all its rows take. */
  readonly inRow: number;
  readonly handHeight: number;
  /** The lines of each rival's place. */
  readonly placeHeight: number;
  /** The lines left for the piles and the messages, which go under the piles if there is room. */
  readonly middle: number;
  readonly pileSize: CardSize;
  readonly isStacked: boolean;
}

/** The lines for whose turn it is and the longest hint, across a narrow window. */
const NARROW_TALK = 7;

/** From the top: the `rivals`, the piles, and the hand, if this screen has one. */
export function narrowLayout({ height }: Room, rivals: number, hasHand: boolean): NarrowLayout {
  const placeHeight = rivals === 1 || height >= 28 + 3 * rivals ? 3 : 2;
  const above = height - rivals * placeHeight;
  const rowOf = (size: CardSize): number => SIZES[size].height + 2;
  const stacked = (size: CardSize): number => SIZES[size].height + 1 + NARROW_TALK;
  const isLarge = above - 1 - 2 * rowOf('medium') >= stacked('medium');
  const handHeight = isLarge ? 2 * rowOf('medium') : rowOf('slim');
  const middle = above - (hasHand ? 1 + handHeight : 0);
  const pileSize = (['medium', 'small'] as const).find((size) => stacked(size) <= middle) ?? 'slim';
  return {
    size: isLarge ? 'medium' : 'slim',
    inRow: isLarge ? 4 : 8,
    handHeight,
    placeHeight,
    middle,
    pileSize,
    isStacked: pileSize !== 'slim',
  };
}

interface ShowdownLayout {
  readonly size: CardSize;
  readonly columns: number;
  /** The width of one hand's place. */
  readonly width: number;
  /** The lines between two rows of hands, and those that are left over. */
  readonly gap: number;
  readonly air: number;
}

/** The largest cards at which all the hands of a showdown fit, in one column or two. */
export function showdownLayout(room: Room, hands: number): ShowdownLayout {
  const sizes: CardSize[] = isNarrow(room) ? ['slim', 'bare'] : ['large', 'medium', 'small'];
  const layouts = sizes.flatMap((size) => [1, 2].map((columns) => ({ size, columns })));
  const fits = ({ size, columns }: (typeof layouts)[number]): boolean =>
    columns * (handWidth(size, 7, 1) + 3) <= room.width &&
    Math.ceil(hands / columns) * (SIZES[size].height + 2) <= room.height;
  const { size, columns } = layouts.find(fits) ?? {
    size: isNarrow(room) ? 'slimTile' : 'tile',
    columns: 1,
  };
  const rows = Math.ceil(hands / columns);
  const spare = room.height - rows * (SIZES[size].height + 2);
  const gap = Math.min(2, Math.floor(spare / Math.max(1, rows - 1)));
  const widest = Math.max(NARROWEST, handWidth(size, 7, 5) + 4);
  const width = Math.min(Math.floor(room.width / columns), widest);
  return { size, columns, width, gap, air: spare - gap * (rows - 1) };
}
