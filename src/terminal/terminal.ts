import { EventEmitter } from 'node:events';
import { toAscii } from './ascii.ts';
import type { Device, Modes } from './device.ts';
import { createPainter } from './painter.ts';

interface TerminalOptions extends Modes {
  readonly color: boolean;
  readonly ascii: boolean;
}

export interface Terminal {
  /** The stream that Ink writes whole frames to. */
  readonly frames: NodeJS.WriteStream;
  /**
   * Puts the terminal in raw mode and full screen, and paints the latest frame in full. It can be
   * called again to repaint.
   */
  take(options?: TerminalOptions): void;
  giveBack(): void;
  say(lines: readonly string[]): void;
}

/** Where text is being typed, counted from 0. An input method opens at the cursor. */
type Caret = () => { column: number; row: number } | undefined;

const [HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[?25l', '\x1b[?25h'];

export function createTerminal(device: Device, first: TerminalOptions, caret: Caret): Terminal {
  let options = first;
  let frame = '';
  let cursor = '';
  let paint: ((frame: string) => string) | undefined;

  const plain = (text: string): string => (options.ascii ? toAscii(text) : text);

  function show(): void {
    if (!paint) return;
    const changes = paint(plain(frame));
    const place = caret();
    const next = place ? `\x1b[${place.row + 1};${place.column + 1}H${SHOW_CURSOR}` : '';
    if (changes || next !== cursor) device.write((cursor && HIDE_CURSOR) + changes + next);
    cursor = next;
  }

  /** A text field that has just opened has no caret until React has finished. */
  function showLateCaret(): void {
    if (!cursor && caret()) show();
  }

  const frames = Object.assign(new EventEmitter(), {
    // The components set their own width. This is only so large that Ink never wraps them.
    columns: 1000,
    write(latest: string): boolean {
      frame = latest;
      // React draws all of a hosted table's screens in one go, and this one needn't wait for the
      // rest.
      show();
      queueMicrotask(showLateCaret);
      return true;
    },
  });

  return {
    frames: frames as unknown as NodeJS.WriteStream,
    take(next = options) {
      options = next;
      device.setModes(options);
      paint = options.screenReader
        ? undefined
        : createPainter({ ...device.size(), color: options.color });
      setImmediate(show);
    },
    giveBack() {
      paint = undefined;
      device.setModes(undefined);
    },
    say(lines) {
      if (lines.length > 0) device.write(`${plain(lines.join('\n'))}\n`);
    },
  };
}
