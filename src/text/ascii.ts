/** Each ASCII character, and the drawing characters that it stands in for, column for column. */
const STAND_INS = {
  '+': '╭╮╰╯├┤┬┴┼┌┐└┘✓',
  '-': '─–−▂▃',
  '|': '│',
  '#': '█▗▖▝▘▐▌▓┏┓┗┛┃▆▇',
  '=': '▄▀━▅',
  _: '▁',
  '.': '·░…',
  ':': '▒',
  o: '○',
  '*': '●★✦',
  '>': '▸→',
  '<': '◂←',
  '^': '▲↑',
  v: '▼↓',
  '~': '≈',
  x: '×✗',
  '"': '“”«»',
  s: '♠',
  h: '♥',
  d: '♦',
  c: '♣',
};

const ASCII = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, drawn]) => [...drawn].map((glyph) => [glyph, ascii])),
);

/** Letters keep their accents: they are text, not drawing. */
export function toAscii(text: string): string {
  return text.replace(/[^\0-~]/g, (glyph) => ASCII.get(glyph) ?? glyph);
}
