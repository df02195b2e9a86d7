import type { TextProps } from 'ink';

/** Only these of the sixteen colours read well as text on both dark and light backgrounds. */
export const ACCENT = 'magenta';
export const ICE = 'cyan';
export const GOOD = 'green';
export const BAD = 'red';

const SEAT_COLORS = [ACCENT, GOOD, ICE, BAD, 'blue', 'yellow'];

/** A block of colour. It is inverse text, so that it is still a block with no colour. */
export function badge(color: string): TextProps {
  const isDark = color === ACCENT || color === BAD || color === 'blue';
  return { inverse: true, color, backgroundColor: isDark ? 'whiteBright' : 'black' };
}

export const seatColor = (seat: number): string => SEAT_COLORS[seat];
