import type { ReactNode } from 'react';
import { isPerson } from '../../src/core/players.ts';
import { Icon } from './Icon.tsx';

/** The class that gives an element a player's colour. Someone with no seat has none. */
export const seatClass = (badge: number | undefined): string => `seat-${badge ?? 'none'}`;

/** A name's first letter, with any accents, or else its first emoji. */
const initialOf = (name: string): string =>
  /\p{L}\p{M}*|\p{N}/u.exec(name)?.[0].toUpperCase() ?? /\p{RI}{2}|./u.exec(name)?.[0] ?? '';

export const Avatar = ({ name, badge }: { name: string; badge: number | undefined }): ReactNode => (
  <span className={`avatar ${seatClass(badge)}`} aria-hidden="true" translate="no">
    {isPerson(name) ? initialOf(name) : <Icon name="computer" />}
  </span>
);
