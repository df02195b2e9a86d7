// How much of a window a screen has, in the wide layout and in the narrow one.

export interface Window {
  readonly columns: number;
  readonly rows: number;
}

export interface Room {
  readonly width: number;
  readonly height: number;
}

interface Layout {
  /** The smallest terminal that it fits. */
  readonly columns: number;
  readonly rows: number;
  readonly mostColumns: number;
  /** The blank columns on each side. */
  readonly margin: number;
  readonly noticeLines: number;
  readonly footerLines: number;
}

export const WIDE: Layout = {
  columns: 80,
  rows: 24,
  mostColumns: 200,
  margin: 1,
  noticeLines: 1,
  footerLines: 1,
};

export const NARROW: Layout = {
  columns: 40,
  rows: 30,
  mostColumns: 60,
  margin: 0,
  noticeLines: 2,
  footerLines: 2,
};

const MOST_ROWS = 60;

export const layoutOf = ({ columns }: Window): Layout => (columns < WIDE.columns ? NARROW : WIDE);

/** The columns and rows that a screen has between its heading and its notice. */
export function roomIn(window: Window): Room {
  const { columns, rows, mostColumns, margin, noticeLines, footerLines } = layoutOf(window);
  return {
    width: Math.min(Math.max(window.columns, columns), mostColumns) - 2 * margin,
    height: Math.min(Math.max(window.rows, rows), MOST_ROWS) - 1 - noticeLines - footerLines,
  };
}

/** Whether a screen's whole room is that of the narrow layout. */
export const isNarrow = ({ width }: Room): boolean => width <= NARROW.mostColumns;

/** Wrapping may leave this many columns of a line unused. */
const RAGGED_EDGE = 8;

/** How long a status can be, and still be shown whole. */
export function statusWidth(window: Window): number {
  const { noticeLines } = layoutOf(window);
  return roomIn(window).width * noticeLines - RAGGED_EDGE * (noticeLines - 1);
}
