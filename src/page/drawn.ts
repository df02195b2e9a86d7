// For a screen that the host draws: the cells that fit, and keys as a terminal would send them.

import type { GuestMessage } from '../hosting/net/messages.ts';
import type { Arrival } from '../store/binding.ts';
import { MOST_ROWS, NARROW, WIDE, withoutFooter } from '../store/window.ts';
import type { Size } from '../terminal/device.ts';
import { send } from './connection.ts';

export const isTouch = matchMedia('(pointer: coarse)').matches;

/** A cell of the font, for each pixel of its size. */
export const CELL = { width: 0.602, height: 1.164 };

/** In pixels. The wide layout is used whenever its font can be `legible`. */
const FONT = { legible: 13, largest: 17 };

export interface Area {
  readonly width: number;
  readonly height: number;
}

export const fontFor = ({ width, height }: Area, { columns, rows }: Size): number =>
  Math.min(width / columns / CELL.width, height / rows / CELL.height, FONT.largest);

const [wide, narrow] = [WIDE, NARROW].map(withoutFooter);

let size: Size = { columns: narrow.columns, rows: narrow.rows };

export const drawnSize = (): Size => size;

/** Tells the host how many cells to draw for a stage of so many pixels. */
export function fitTo(stage: Area): void {
  const isWide = fontFor(stage, wide) >= Math.min(FONT.legible, fontFor(stage, narrow));
  const layout = isWide ? wide : narrow;
  const font = fontFor(stage, layout) || 1;
  const within = (cells: number, fewest: number, most: number): number =>
    Math.min(Math.max(Math.floor(cells), fewest), most);
  size = {
    columns: within(stage.width / font / CELL.width, layout.columns, layout.mostColumns),
    rows: within(stage.height / font / CELL.height, layout.rows, MOST_ROWS),
  };
  send({ type: 'size', size });
}

export const arrivalOf = ({ timeStamp }: Pick<Event, 'timeStamp'>): Arrival => ({
  at: timeStamp,
  burst: false,
  repeated: false,
});

type GuestInput = Extract<GuestMessage, { type: 'input' }>['input'];

const NAMED =
  /^(?:Arrow)?(Up|Down|Left|Right|Enter|Tab|Escape|Backspace|Delete|Home|End|PageUp|PageDown)$/;

/** The browser keeps its own chords, and Shift+Tab, which is the way to the buttons. */
export function inputFor(event: KeyboardEvent): GuestInput | undefined {
  const { key, shiftKey, target } = event;
  const isChord =
    (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  const worksButton = target instanceof HTMLButtonElement && ['Enter', ' ', 'Tab'].includes(key);
  if (isChord || worksButton || (shiftKey && key === 'Tab')) return undefined;
  const name = NAMED.exec(key)?.[1];
  if (name) return { type: 'key', name };
  return /^[^\p{C}]$/u.test(key) ? { type: 'text', text: key } : undefined;
}
