// The host's drawing, in a terminal that fills the page. xterm.js only draws: it takes no input.

import { UnicodeGraphemesAddon } from '@xterm/addon-unicode-graphemes';
import { type ITheme, Terminal } from '@xterm/xterm';
import { MOST_ROWS, NARROW, WIDE, withoutFooter } from '../store/window.ts';
import type { Size } from '../terminal/device.ts';
import { element } from './element.ts';

export interface Drawing {
  write(bytes: string): void;
  /** Sizes the font and the grid to the room that there is now. */
  fit(): Size;
  cellAt(event: MouseEvent): { column: number; row: number } | undefined;
}

/** A cell of the font, for each pixel of its size. */
const CELL = { width: 0.602, height: 1.164 };

/** In pixels. The wide layout is used whenever its font can be `legible`. */
const FONT = { smallest: 4, legible: 13, largest: 17, step: 0.25 };

const COLORS = [
  'background',
  'foreground',
  'black',
  'red',
  'green',
  'yellow',
  'blue',
  'magenta',
  'cyan',
  'brightBlack',
  'brightWhite',
];

function theme(): ITheme {
  const style = getComputedStyle(document.documentElement);
  const property = (name: string): string => `--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`;
  return Object.fromEntries(COLORS.map((name) => [name, style.getPropertyValue(property(name))]));
}

/**
 * The page's policy allows no style sheet without its nonce, and xterm.js has no option for one. It
 * makes its sheets with `createElement`, whenever it first needs them.
 */
function giveStylesTheNonce(): void {
  const nonce = document.querySelector('script')?.nonce;
  const create = document.createElement.bind(document);
  document.createElement = (tag: string) =>
    Object.assign(create(tag), tag === 'style' && { nonce });
}

/**
 * xterm.js lays a row out as text, so an emoji or a script that the phone draws wider or narrower
 * than its cells would move all that follows. This gives each run of text the width of its cells.
 */
function holdToCells(terminal: Terminal, row: number, spans: Iterable<Element>): void {
  const line = terminal.buffer.active.getLine(row);
  let column = 0;
  for (const span of spans) {
    const first = column;
    for (let left = span.textContent.length; left > 0; ) {
      const cell = line?.getCell(column);
      left -= cell?.getChars().length || 1;
      column += cell?.getWidth() || 1;
    }
    if (span instanceof HTMLElement)
      span.style.width = `${(100 * (column - first)) / terminal.cols}%`;
  }
}

export async function createDrawing(): Promise<Drawing> {
  const [stage, holder] = [element('stage'), element('drawing')];
  // The cells are measured once, so the font has to be there first.
  await Promise.allSettled(
    ['1em Table', 'bold 1em Table'].map((font) => document.fonts.load(font)),
  );
  giveStylesTheNonce();
  const terminal = new Terminal({
    fontFamily: 'Table, monospace',
    theme: theme(),
    scrollback: 0,
    disableStdin: true,
    drawBoldTextInBrightColors: false,
    cursorInactiveStyle: 'none',
    allowProposedApi: true,
  });
  // As on the host, an emoji that is made of several is then one character, two cells wide.
  terminal.loadAddon(new UnicodeGraphemesAddon());
  terminal.open(holder);
  const rows = holder.getElementsByClassName('xterm-rows')[0];
  new MutationObserver(() =>
    [...rows.children].forEach(({ children }, row) => void holdToCells(terminal, row, children)),
  ).observe(rows, { childList: true, subtree: true });
  // As in a terminal: the alternate screen, which keeps no old lines, and no wrapping.
  terminal.write('\x1b[?1049h\x1b[?7l');
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', () => {
    terminal.options.theme = theme();
  });
  const grid = (): DOMRect =>
    (holder.querySelector('.xterm-screen') ?? holder).getBoundingClientRect();

  const fontFor = ({ columns, rows }: Size): number =>
    Math.min(
      stage.clientWidth / columns / CELL.width,
      stage.clientHeight / rows / CELL.height,
      FONT.largest,
    );

  /** How many cells of the present font the stage holds. */
  function cellsInStage(): Size {
    const { width, height } = grid();
    return {
      columns: Math.floor((stage.clientWidth * terminal.cols) / width),
      rows: Math.floor((stage.clientHeight * terminal.rows) / height),
    };
  }

  function fit(): Size {
    const [wide, narrow] = [WIDE, NARROW].map(withoutFooter);
    const layout = fontFor(wide) >= Math.min(FONT.legible, fontFor(narrow)) ? wide : narrow;
    const fits = ({ columns, rows }: Size): boolean =>
      columns >= layout.columns && rows >= layout.rows;
    // The browser rounds a cell to whole pixels, so the first font may be a little too large.
    let fontSize = Math.floor(fontFor(layout) / FONT.step) * FONT.step + FONT.step;
    do {
      fontSize = Math.max(fontSize - FONT.step, FONT.smallest);
      terminal.options.fontSize = fontSize;
    } while (!fits(cellsInStage()) && fontSize > FONT.smallest);
    const cells = cellsInStage();
    const size = {
      columns: Math.min(Math.max(cells.columns, layout.columns), layout.mostColumns),
      rows: Math.min(Math.max(cells.rows, layout.rows), MOST_ROWS),
    };
    terminal.resize(size.columns, size.rows);
    holder.style.left = `${(stage.clientWidth - grid().width) >> 1}px`;
    holder.style.top = `${(stage.clientHeight - grid().height) >> 1}px`;
    return size;
  }

  return {
    write: (bytes) => terminal.write(bytes),
    fit,
    cellAt({ clientX, clientY }) {
      const { left, top, width, height } = grid();
      const column = Math.floor(((clientX - left) / width) * terminal.cols);
      const row = Math.floor(((clientY - top) / height) * terminal.rows);
      return column >= 0 && row >= 0 ? { column, row } : undefined;
    },
  };
}
