// How a window is shared out. Larger windows get larger cards, and then the hand's log.

import type { Room } from '../../src/store/state.ts';
import { SIZES, type Size } from './PlayingCard.tsx';

interface TableLayout {
  readonly size: Size;
  readonly width: number;
  /** These two are 0 where there is no room for them. */
  readonly logWidth: number;
  readonly fanHeight: number;
}

const NARROWEST = 78;
const LOG = { narrowest: 35, widest: 48 };

/** Each card has a blank column after it, and there is one more between two groups. */
const handWidth = (size: Size, cards: number, groups: number): number =>
  cards * (SIZES[size].width + 1) + groups - 1;

export function tableLayout({ width, height }: Room): TableLayout {
  // The lines left over after two rows of cards, the rivals, a name, labels and some space.
  const spare = (size: Size): number => height - 2 * SIZES[size].height - 10;
  const fits = (size: Size): boolean => spare(size) >= 0 && handWidth(size, 8, 3) <= width;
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

interface ShowdownLayout {
  readonly size: Size;
  readonly columns: number;
  /** The width of one hand's place. */
  readonly width: number;
  /** The lines between two rows of hands, and those that are left over. */
  readonly gap: number;
  readonly air: number;
}

/** The largest cards at which all the hands of a showdown fit, in one column or two. */
export function showdownLayout(room: Room, hands: number): ShowdownLayout {
  const layouts = (['large', 'medium', 'small'] as const).flatMap((size) =>
    [1, 2].map((columns) => ({ size, columns })),
  );
  const fits = ({ size, columns }: (typeof layouts)[number]): boolean =>
    columns * (handWidth(size, 7, 1) + 3) <= room.width &&
    Math.ceil(hands / columns) * (SIZES[size].height + 2) <= room.height;
  const { size, columns } = layouts.find(fits) ?? ({ size: 'tile', columns: 1 } as const);
  const rows = Math.ceil(hands / columns);
  const spare = room.height - rows * (SIZES[size].height + 2);
  const gap = Math.min(2, Math.floor(spare / Math.max(1, rows - 1)));
  const widest = Math.max(NARROWEST, handWidth(size, 7, 5) + 4);
  const width = Math.min(Math.floor(room.width / columns), widest);
  return { size, columns, width, gap, air: spare - gap * (rows - 1) };
}
