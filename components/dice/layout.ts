import { range } from '../../src/core/lists.ts';
import { CARDS_IN_VIEW } from '../../src/games/dice/table/scorecard-keys.ts';
import type { Room } from '../../src/store/window.ts';
import { DIE_SIZES, type DieSize, rowWidth } from './pips.ts';

export interface CardLayout extends Room {
  /** The seats that have a column, and how wide each is. */
  readonly seats: readonly number[];
  readonly column: number;
}

interface DiceLayout {
  readonly card: CardLayout;
  /** The room beside the card, for the dice and the remarks. */
  readonly side: Room;
  readonly die: DieSize;
}

/** The columns taken by the card's borders, its box numbers and its box names. */
const MARGIN = 20;

/** The narrowest column for a seat: six letters and a space. */
const NARROWEST = 7;

/** The lines to keep under the dice, for a hint, a target and a turn or two. */
const TALK = 16;

export function cardLayout({ width, height }: Room, seats: readonly number[]): CardLayout {
  const widest = Math.floor((width - MARGIN) / seats.length);
  return { width, height, seats, column: Math.min(widest > 9 ? widest - 1 : widest, 16) };
}

/** If not every seat's card fits, the ones shown include the seat in `focus`. */
export function tableLayout({ width, height }: Room, seats: number, focus: number): DiceLayout {
  const [smallest] = DIE_SIZES;
  const least = (columns: number): number => MARGIN + NARROWEST * columns;
  const columns = least(seats) + rowWidth(smallest) < width ? seats : CARDS_IN_VIEW;
  const first = focus < columns ? 0 : seats - columns;
  const share = Math.round(width * (0.34 + 0.035 * columns));
  const isRoomy = width >= 110 || columns <= 2;
  const cardWidth = Math.max(33, least(columns) + (isRoomy ? columns : 0), share);
  const side = Math.max(rowWidth(smallest), width - cardWidth - 3);
  const fits = (size: DieSize): boolean => rowWidth(size) <= side && size.rows + 2 + TALK <= height;
  return {
    card: cardLayout(
      { width: cardWidth, height },
      range(columns).map((place) => first + place),
    ),
    side: { width: side, height },
    die: DIE_SIZES.findLast(fits) ?? smallest,
  };
}
