import stringWidth from 'string-width';

export const ESCAPE_SEQUENCE = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;
/**
 * Control characters, direction overrides and invisible fillers. The joiners that emoji need are
 * allowed.
 */
const UNPRINTABLE =
  /[\0-\x1f\x7f-\x9f\xad\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\ufffb]/gu;
/** Splitting a long text into graphemes takes quadratic time, so no more than this is read. */
export const LONGEST_TYPED = 1000;

/** A user's text, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text
    .replace(ESCAPE_SEQUENCE, '')
    .replace(/[\t-\r]+/g, ' ')
    .replace(UNPRINTABLE, '');
}

let segmenter: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  // Starting a segmenter takes longer than drawing a frame, and Latin text needs none.
  if (/^[ -\u02ff]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** As much of the text as fits in `width` columns. */
export function clip(text: string, width: number): string {
  let clipped = '';
  for (const grapheme of graphemesOf(text.slice(0, LONGEST_TYPED))) {
    if (stringWidth(clipped + grapheme) > width) break;
    clipped += grapheme;
  }
  return clipped;
}

export function ellipsize(text: string, width: number): string {
  return stringWidth(text) <= width ? text : `${clip(text, width - 1)}…`;
}

/** What the user typed, safe and short enough to repeat in a message. */
export const quoted = (typed: string, width = 40): string =>
  ellipsize(printable(typed.slice(0, LONGEST_TYPED)), width);

const gap = (text: string, width: number): string =>
  ' '.repeat(Math.max(0, width - stringWidth(text)));
export const padEnd = (text: string, width: number): string => text + gap(text, width);
export const padStart = (text: string, width: number): string => gap(text, width) + text;
