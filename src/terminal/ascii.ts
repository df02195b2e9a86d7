/**
 * Each ASCII character, and the drawing characters that it replaces. Each takes one column, so
 * nothing moves.
 */
const STAND_INS = {
  '+': '✓✚',
  '%': '◆',
  '@': '◉',
  '&': '◐',
  $: '◢',
  '-': '─–—−▂▃╌┄┈╴╶',
  '|': '│║╎┆┊╵╷',
  '#': '‼█▗▖▝▘▐▌▓┏┓┗┛┃▆▇',
  '=': '▄▀━═▅',
  _: '▁',
  '.': '·░…',
  ':': '▒',
  o: '○◯◇□☆▫',
  '*': '●•★✦❄▪',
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

/** For characters not listed above: any line becomes `+`, and any block or shape becomes `#`. */
function standIn(glyph: string): string {
  if (glyph >= '─' && glyph <= '╿') return '+';
  return glyph >= '▀' && glyph <= '◼' ? '#' : glyph;
}

/** Letters keep their accents: they are text, not drawing. */
export function toAscii(text: string): string {
  return text.replace(/[^\0-~]/g, (glyph) => ASCII.get(glyph) ?? standIn(glyph));
}
