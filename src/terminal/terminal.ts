import { EventEmitter } from 'node:events';
import { toAscii } from './ascii.ts';
import { createPainter } from './painter.ts';

interface TerminalOptions {
  readonly color: boolean;
  readonly ascii: boolean;
  readonly mouse: boolean;
  readonly screenReader: boolean;
}

export interface Terminal {
  /** The stream that Ink writes whole frames to. */
  readonly frames: NodeJS.WriteStream;
  size(): { columns: number; rows: number };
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
/**
 * The codes that turn on, and then off: the alternate screen, a hidden cursor, no wrapping, and
 * bracketed paste.
 */
const FULL_SCREEN = [
  '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h',
  '\x1b[m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l',
];
const MOUSE = ['\x1b[?1000h\x1b[?1006h', '\x1b[?1006l\x1b[?1000l'];

export function createTerminal(
  stdin: NodeJS.ReadStream,
  stdout: NodeJS.WriteStream,
  first: TerminalOptions,
  caret: Caret = () => undefined,
): Terminal {
  let options = first;
  let modes: string[][] = [];
  let frame = '';
  let cursor = '';
  let isDue = false;
  let paint: ((frame: string) => string) | undefined;

  // Some terminals report no size at all.
  const size = (): { columns: number; rows: number } => ({
    columns: stdout.columns || 80,
    rows: stdout.rows || 24,
  });
  const plain = (text: string): string => (options.ascii ? toAscii(text) : text);

  function show(): void {
    isDue = false;
    if (!paint) return;
    const changes = paint(plain(frame));
    const place = caret();
    const next = place ? `\x1b[${place.row + 1};${place.column + 1}H${SHOW_CURSOR}` : '';
    if (changes || next !== cursor) stdout.write((cursor && HIDE_CURSOR) + changes + next);
    cursor = next;
  }

  function switchModes(wanted: string[][]): void {
    const offs = modes.filter((mode) => !wanted.includes(mode)).map(([, off]) => off);
    const ons = wanted.filter((mode) => !modes.includes(mode)).map(([on]) => on);
    modes = wanted;
    stdout.write([...offs.reverse(), ...ons].join(''));
  }

  const frames = Object.assign(new EventEmitter(), {
    // The components set their own width. This is only so large that Ink never wraps them.
    columns: 1000,
    write(latest: string): boolean {
      // One key can make React draw several times, and only the last frame is worth painting.
      if (!isDue) queueMicrotask(show);
      isDue = true;
      frame = latest;
      return true;
    },
  });

  return {
    frames: frames as unknown as NodeJS.WriteStream,
    size,
    take(next = options) {
      options = next;
      stdin.setRawMode(true);
      switchModes(options.screenReader ? [] : options.mouse ? [FULL_SCREEN, MOUSE] : [FULL_SCREEN]);
      paint = options.screenReader ? undefined : createPainter({ ...size(), color: options.color });
      setImmediate(show);
    },
    giveBack() {
      paint = undefined;
      switchModes([]);
      stdin.setRawMode(false);
    },
    say(lines) {
      for (const line of lines) stdout.write(`${plain(line)}\n`);
    },
  };
}
