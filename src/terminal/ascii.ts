/** Each ASCII character, and the drawing characters that it stands in for, column for column. */
const STAND_INS = {
  '+': '✓✚',
  '%': '◆',
  '@': '◉',
  '-': '─–—−▂▃╌┄┈╴╶',
  '|': '│║╎┆┊╵╷',
  '#': '‼█▗▖▝▘▐▌▓┏┓┗┛┃▆▇',
  '=': '▄▀━═▅',
  _: '▁',
  '.': '·░…',
  ':': '▒',
  o: '○◯◇□☆',
  '*': '●•★✦',
  '>': '▸▶►→›',
  '<': '◂◀◄←‹',
  '^': '▲▴△↑',
  v: '▼▾▽↓',
  '~': '≈',
  x: '×✗',
  '"': '“”«»',
  "'": '‘’',
  ' ': '¡¿\xa0',
  s: '♠',
  h: '♥',
  d: '♦',
  c: '♣',
};

const ASCII = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, drawn]) => [...drawn].map((glyph) => [glyph, ascii])),
);

/** Any other line is a corner or a crossing, and any other block or shape is solid. */
function standIn(glyph: string): string {
  if (glyph >= '─' && glyph <= '╿') return '+';
  return glyph >= '▀' && glyph <= '◼' ? '#' : glyph;
}

/** Letters keep their accents: they are text, not drawing. */
export function toAscii(text: string): string {
  return text.replace(/[^\0-~]/g, (glyph) => ASCII.get(glyph) ?? standIn(glyph));
}
