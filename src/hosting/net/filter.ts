import { ESCAPE_SEQUENCE, printable } from '../../core/text.ts';

/** Colour and weight, a move of the cursor, erasing the line or the screen, a new line, the bell. */
const FOR_A_SCREEN = /^(\x1b\[[\d;]{0,40}m|\x1b\[(\d{1,4}(;\d{1,4})?)?H|\x1b\[[012]?[JK]|\n|\x07)$/;
/** A screen reader's lines go where the shell's do, so nothing there may be drawn over. */
const FOR_A_READER = /^[\n\x07]$/;

const CONTROL = new RegExp(`(${ESCAPE_SEQUENCE.source}|\n|\x07)`);

/**
 * What a host has sent, without anything else that a terminal would obey. No escape is let through
 * unless its whole sequence is, so none can be put together from two messages.
 */
export function harmless(bytes: string, screenReader: boolean): string {
  const allowed = screenReader ? FOR_A_READER : FOR_A_SCREEN;
  return bytes
    .split(CONTROL)
    .map((part, index) => (index % 2 === 0 ? printable(part) : allowed.test(part) ? part : ''))
    .join('');
}
