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

/** By a player's badge, which is their seat until a rematch moves them. */
export const seatColor = (badge: number): string => SEAT_COLORS[badge % SEAT_COLORS.length];

/** It goes wherever the colour does, so that no player is told by colour alone. */
export const seatMark = (badge: number): string => '●■▲◆✚◉'[badge % SEAT_COLORS.length];
