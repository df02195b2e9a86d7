// The suits of both decks. Each is drawn round 0,0, about 100 high.

import type { ReactNode } from 'react';
import { type Card, isJoker, suit } from '../../../src/games/chinchon/rules/cards.ts';
import type { Suits } from '../../../src/games/chinchon/rules/options.ts';

const SWORD = (
  <g className="outlined">
    <path className="steel" d="M0-52 9-38V18H-9V-38z" />
    <path className="line" d="M0-38V16" />
    <path className="red" d="M-5 24H5V44H-5z" />
    <path className="gold" d="M-24 13Q0 22 24 13V22Q0 31-24 22z" />
    <circle className="gold" cy="46" r="7" />
  </g>
);

const CUP = (
  <g className="outlined">
    <path className="gold" d="M-7 4H7V26C7 36 26 34 28 48H-28C-26 34-7 36-7 26z" />
    <path className="red" d="M-35-36H35C35-6 20 8 0 8S-35-6-35-36z" />
    <path className="gold" d="M-39-48H39V-35H-39z" />
    <ellipse className="green" cy="19" rx="14" ry="6" />
    <path className="shine" d="M-22-26C-21-16-17-9-11-5" />
  </g>
);

const COIN = (
  <g className="outlined">
    <circle className="gold" r="47" />
    <circle className="amber" r="34" />
    <path
      className="gold"
      d="M0-28 7-16 20-20 16-7 28 0 16 7 20 20 7 16 0 28-7 16-20 20-16 7-28 0-16-7-20-20-7-16z"
    />
    <circle className="red" r="8" />
  </g>
);

const CUDGEL = (
  <g className="outlined">
    <path className="red" d="M9-14 23-26 27-18 9-2zM-7 6-20-6-24 2-6 17z" />
    <path
      className="green"
      d="M-5 50C-6 24-11-2-17-28-22-58 22-58 17-28 11-2 6 24 5 50Q0 54-5 50z"
    />
    <path className="shine" d="M-7-36C-7-26-4-16-2-8" />
    <ellipse className="gold" cx="5" cy="-27" rx="4" ry="6" />
  </g>
);

/** A joker's cap and bells. */
export const CAP = (
  <g className="outlined">
    <path className="green" d="M-30 38C-30 14-34 0-44-6-24-18-8-4-2 38z" />
    <path className="red" d="M30 38C30 14 34 0 44-6 24-18 8-4 2 38z" />
    <path className="purple" d="M-16 38C-18 4-10-20 0-36 10-20 18 4 16 38z" />
    <path className="gold" d="M-33 32H33V46H-33z" />
    <circle className="gold" cx="-43" cy="-2" r="8" />
    <circle className="gold" cy="-40" r="8" />
    <circle className="gold" cx="43" cy="-2" r="8" />
  </g>
);

const FRENCH = [
  'M0-48C14-26 42-12 42 12 42 34 14 38 4 20 5 34 9 42 17 48H-17C-9 42-5 34-4 20-14 38-42 34-42 12-42-12-14-26 0-48z',
  'M0 46C-12 24-44 6-44-20-44-48-8-52 0-24 8-52 44-48 44-20 44 6 12 24 0 46z',
  'M0-50Q16-22 38 0 16 22 0 50-16 22-38 0-16-22 0-50z',
  'M-10-7A22 22 0 1 1 10-7 22 22 0 1 1 4 18C5 34 9 42 17 48H-17C-9 42-5 34-4 18A22 22 0 1 1-10-7z',
];

/** Swords and clubs are long and thin. */
export const isLong = (card: Card, suits: Suits): boolean =>
  suits === 'spanish' && suit(card) % 3 === 0;

interface Props {
  readonly card: Card;
  readonly suits: Suits;
  /** Where its middle goes, and how high it is. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export function Emblem({ card, suits, x, y, size }: Props): ReactNode {
  const own = suits === 'spanish' ? [SWORD, CUP, COIN, CUDGEL][suit(card)] : undefined;
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 100})`}>
      {isJoker(card) ? CAP : (own ?? <path fill="currentColor" d={FRENCH[suit(card)]} />)}
    </g>
  );
}
