import type { IBufferCell, Terminal } from '@xterm/headless';

const BACKGROUND = '#16161d';
const FOREGROUND = '#e6e3da';
const COLORS =
  '16161d e5534b 57ab5a d9b13b 4b7fe0 c061cb 39c5cf c8c8c8 6e6e6e ff7b72 7ee787 f2cc60 79c0ff d2a8ff 76e3ea ffffff'
    .split(' ')
    .map((color) => `#${color}`);

const WIDTH = 9;
const HEIGHT = 18;
const MARGIN = 14;

/** Left, top, width and height within a cell. Drawn as shapes, so that no font leaves gaps. */
const BLOCKS: Record<string, number[]> = {
  '▀': [0, 0, 1, 0.5],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 0.5, 1],
  '▘': [0, 0, 0.5, 0.5],
  '▝': [0.5, 0, 0.5, 0.5],
  '▖': [0, 0.5, 0.5, 0.5],
  '▗': [0.5, 0.5, 0.5, 0.5],
  '░': [0, 0, 1, 1, 0.25],
  '▒': [0, 0, 1, 1, 0.5],
  ...Object.fromEntries(
    [...'▁▂▃▄▅▆▇█'].map((glyph, place) => [glyph, [0, (7 - place) / 8, 1, (place + 1) / 8]]),
  ),
};

/** Paths from a cell's centre. */
const LINES: Record<string, string> = {
  '─━': 'm-4.5 0h9',
  '│┃': 'm0-9v18',
  '╭': 'm4.5 0q-4.5 0-4.5 4.5v4.5',
  '╮': 'm-4.5 0q4.5 0 4.5 4.5v4.5',
  '╰': 'm4.5 0q-4.5 0-4.5-4.5v-4.5',
  '╯': 'm-4.5 0q4.5 0 4.5-4.5v-4.5',
  '┏': 'm4.5 0h-4.5v9',
  '┓': 'm-4.5 0h4.5v9',
  '┗': 'm4.5 0h-4.5v-9',
  '┛': 'm-4.5 0h4.5v-9',
  '├': 'm0-9v18m0-9h4.5',
  '┤': 'm0-9v18m0-9h-4.5',
  '┬': 'm-4.5 0h9m-4.5 0v9',
  '┴': 'm-4.5 0h9m-4.5 0v-9',
  '┼': 'm-4.5 0h9m-4.5-9v18',
};

/** Of the colours that no theme changes, the game uses only black and white. */
const FIXED: Readonly<Record<number, string>> = { 16: '#000000', 231: '#ffffff' };

function colorsOf(cell: IBufferCell): [string, string] {
  const named = (color: number): string => COLORS[color] ?? FIXED[color];
  const ink = cell.isFgDefault() ? FOREGROUND : named(cell.getFgColor());
  const paper = cell.isBgDefault() ? BACKGROUND : named(cell.getBgColor());
  return cell.isInverse() ? [paper, ink] : [ink, paper];
}

/** The screen as SVG elements, one for each kind of mark in each style. */
export function drawScreen(terminal: Terminal): string {
  const [papers, shapes] = [new Map<string, string>(), new Map<string, string>()];
  const texts = new Map<string, { xs: number[]; glyphs: string }>();
  const shape = (attributes: string, path: string, layer = shapes): unknown =>
    layer.set(attributes, (layer.get(attributes) ?? '') + path);
  for (let row = 0; row < terminal.rows; row++) {
    for (let column = 0; column < terminal.cols; column++) {
      const cell = terminal.buffer.active.getLine(row)?.getCell(column) as IBufferCell;
      const [ink, paper] = colorsOf(cell);
      const [x, y, glyph] = [column * WIDTH, row * HEIGHT, cell.getChars()];
      const opacity = cell.isDim() ? 0.55 : 1;
      const block = ([left, top, width, height]: number[]): string =>
        `M${x + left * WIDTH} ${y + top * HEIGHT}h${width * WIDTH}v${height * HEIGHT}h${-width * WIDTH}z`;
      const line = Object.keys(LINES).find((glyphs) => glyph && glyphs.includes(glyph));
      if (paper !== BACKGROUND) shape(`fill="${paper}"`, block([0, 0, 1, 1]), papers);
      if (BLOCKS[glyph])
        shape(`fill="${ink}" opacity="${opacity * (BLOCKS[glyph][4] ?? 1)}"`, block(BLOCKS[glyph]));
      else if (line) {
        const weight = '━┃┏┓┗┛'.includes(glyph) ? 2.5 : 1.2;
        shape(
          `fill="none" stroke="${ink}" stroke-width="${weight}" opacity="${opacity}"`,
          `M${x + 4.5} ${y + 9}${LINES[line]}`,
        );
      } else if (glyph.trim()) {
        const style = `y="${y + 14}" fill="${ink}"${cell.isDim() ? ' opacity=".55"' : ''}${cell.isBold() ? ' font-weight="bold"' : ''}`;
        const text = texts.get(style) ?? { xs: [], glyphs: '' };
        texts.set(style, {
          xs: [...text.xs, x],
          glyphs: text.glyphs + glyph.replace('&', '&amp;').replace('<', '&lt;'),
        });
      }
    }
  }
  return [
    ...[...papers, ...shapes].map(([attributes, path]) => `<path ${attributes} d="${path}"/>`),
    ...[...texts].map(
      ([style, { xs, glyphs }]) => `<text x="${xs.join(' ')}" ${style}>${glyphs}</text>`,
    ),
  ].join('\n');
}

export function framed({ cols, rows }: Pick<Terminal, 'cols' | 'rows'>, content: string): string {
  const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15">
<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>
<g transform="translate(${MARGIN} ${MARGIN})">
${content}
</g>
</svg>
`;
}
