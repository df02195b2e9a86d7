import { BADGES } from '../../../core/series.ts';
import type { TableView } from '../../../live/table-view.ts';
import { isNarrow, type Room } from '../../../store/window.ts';
import type { PadCursor } from './cursor.ts';
import type { Pad } from './rules.ts';

export const SEATS_HEIGHT = 5;
const PROMPT_HEIGHT = { wide: 4, narrow: 7 };

/** The sheet's border, its two headings and its foot. */
const SHEET_FRAME = 5;

const NARROWEST = 78;

interface PadLayout {
  /** The sheet stands beside the prompt, and not under it. */
  readonly isWide: boolean;
  /**
   * The seats' panels are left out when a small window needs their room for the series grid, and
   * while a mend waits to be confirmed.
   */
  readonly hasSeats: boolean;
  readonly promptHeight: number;
  readonly width: number;
  readonly sheetWidth: number;
  readonly seriesHeight: number;
  /** The lines under the prompt and the series. */
  readonly below: number;
  /** How many rows of the sheet fit when no cards are shown. */
  readonly rows: number;
}

/** How the window is shared out, which the keys that scroll need to know as well. */
export function padLayout(
  room: Room,
  { players, finished, series }: TableView<Pad>,
  { mending, pendingMend }: PadCursor,
): PadLayout {
  const beside = Math.max(16 * players.length + 12, 60);
  const isWide = room.width >= NARROWEST + beside;
  const seriesHeight =
    finished && series && !mending ? Math.min(series.rows.length, BADGES) + 2 : 0;
  const usual = PROMPT_HEIGHT[isNarrow(room) ? 'narrow' : 'wide'];
  const hasSeats = !pendingMend && (seriesHeight === 0 || room.height - usual > 20);
  const promptHeight = usual + (pendingMend ? SEATS_HEIGHT : 0);
  const height = room.height - (hasSeats ? SEATS_HEIGHT : 0);
  const below = height - promptHeight - seriesHeight;
  return {
    isWide,
    hasSeats,
    promptHeight,
    width: isWide ? room.width - beside : room.width,
    sheetWidth: isWide ? beside : room.width,
    seriesHeight,
    below,
    rows: (isWide ? height : below) - SHEET_FRAME,
  };
}
