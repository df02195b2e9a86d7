export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Modes {
  readonly mouse: boolean;
  readonly screenReader: boolean;
}

/** What frames are painted on: this process's own terminal, or a guest's. */
export interface Device {
  size(): Size;
  write(bytes: string): void;
  /** Makes it ready for playing or, with no `modes`, leaves it as it was found. */
  setModes(modes: Modes | undefined): void;
}

/**
 * The codes that turn on, and then off: the alternate screen, a hidden cursor, no wrapping, and
 * bracketed paste.
 */
const FULL_SCREEN = [
  '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h',
  '\x1b[m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l',
];
const MOUSE = ['\x1b[?1000h\x1b[?1006h', '\x1b[?1006l\x1b[?1000l'];

export function localDevice(stdin: NodeJS.ReadStream, stdout: NodeJS.WriteStream): Device {
  let set: string[][] = [];
  return {
    // Some terminals report no size at all.
    size: () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 }),
    write: (bytes) => stdout.write(bytes),
    setModes(modes) {
      const wanted =
        !modes || modes.screenReader ? [] : modes.mouse ? [FULL_SCREEN, MOUSE] : [FULL_SCREEN];
      const offs = set.filter((mode) => !wanted.includes(mode)).map(([, off]) => off);
      const ons = wanted.filter((mode) => !set.includes(mode)).map(([on]) => on);
      set = wanted;
      if (modes) stdin.setRawMode(true);
      stdout.write([...offs.reverse(), ...ons].join(''));
      if (!modes) stdin.setRawMode(false);
    },
  };
}
