// A card of either deck, face up or face down, and the small chip that stands for one in a line.

import { memo, type ReactNode, useMemo } from 'react';
import { range } from '../../../src/core/lists.ts';
import { savedOptions } from '../../../src/core/settings.ts';
import {
  type Card,
  isCourt,
  isJoker,
  rank,
  suit,
} from '../../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../../src/games/chinchon/rules/deck.ts';
import {
  type ChinchonOptions,
  DISPLAY_OPTIONS,
  type Suits,
  suitsFor,
} from '../../../src/games/chinchon/rules/options.ts';
import { cornerName, type Naming, spokenNames } from '../../../src/games/chinchon/words/cards.ts';
import { usePage, useText } from '../../page/hooks.ts';
import { type SuitStyle, suitColor } from '../suit-colors.ts';
import { COURTS, JESTER } from './courts.tsx';
import { CAP, Emblem, isLong } from './emblems.tsx';

/** How this table's cards look on this screen, and what they are called. */
export interface Look extends SuitStyle {
  readonly wilds: readonly Card[];
  readonly named: Naming;
}

export function useLook(options: ChinchonOptions): Look {
  const text = useText();
  const settings = usePage((state) => state.settings);
  const suits = suitsFor(settings, options);
  const { suitColors } = savedOptions(settings, DISPLAY_OPTIONS);
  const { wilds } = deckFor(options);
  return useMemo(
    () => ({ suits, suitColors, wilds, named: spokenNames(text, suits) }),
    [text, suits, suitColors, wilds],
  );
}

/** How many pips lie in each row, from the ace to the 9. */
const ROWS = {
  round: ['1', '11', '111', '22', '212', '222', '232', '323', '333'],
  long: ['1', '2', '3', '22', '32', '33', '43', '44', '54'],
};

/** The picture under the corner's rank and suit. */
const PICTURE = { left: 8, top: 41, width: 84, height: 102 };

function Pips({ card, suits }: { card: Card; suits: Suits }): ReactNode {
  const { left, top, width, height } = PICTURE;
  const rows = [...ROWS[isLong(card, suits) ? 'long' : 'round'][rank(card)]].map(Number);
  const across = (width - 4) / Math.max(...rows);
  const down = (height - 4) / rows.length;
  const size = 0.88 * Math.min(down, across * (isLong(card, suits) ? 2.6 : 1));
  return rows.flatMap((count, row) =>
    range(count).map((place) => (
      <Emblem
        key={`${row} ${place}`}
        {...{ card, suits, size }}
        x={left + width / 2 + (place - (count - 1) / 2) * across}
        y={top + 2 + (row + 0.5) * down}
      />
    )),
  );
}

/**
 * A Spanish card's frame tells its suit: coins have no gap, cups one, swords two and clubs three.
 */
function frameOf(card: Card): string {
  const { left, top, width, height } = PICTURE;
  const gaps = [2, 1, 0, 3][suit(card)];
  const edge = range(gaps + 1)
    .map(() => `h${(width - 7 * gaps) / (gaps + 1)}`)
    .join('m7 0');
  return `M${left} ${top}${edge}v${height}M${left} ${top}v${height}${edge}`;
}

/**
 * The rank and the suit, which must fit in the left 58% of the card, since a fan hides the rest.
 */
function Corner({ card, suits }: { card: Card; suits: Suits }): ReactNode {
  const name = cornerName(suits, card);
  if (isJoker(card))
    return (
      <text x="6" y="29" fontSize="22" textLength="52" lengthAdjust="spacingAndGlyphs">
        {name}
      </text>
    );
  const isWide = name.length > 1;
  return (
    <>
      <text x={isWide ? 3 : 7} y="33" fontSize="33" letterSpacing={isWide ? -3 : 0}>
        {name}
      </text>
      <Emblem
        {...{ card, suits }}
        x={isWide ? 49 : 44}
        y={21}
        size={isLong(card, suits) ? 32 : isWide ? 21 : 26}
      />
    </>
  );
}

function Picture({ card, suits }: { card: Card; suits: Suits }): ReactNode {
  if (isJoker(card)) return JESTER;
  if (!isCourt(card)) return <Pips {...{ card, suits }} />;
  return (
    <>
      <g className="outlined people">{COURTS[suits][rank(card) - 9]}</g>
      <Emblem
        {...{ card, suits }}
        x={80}
        y={isLong(card, suits) ? 67 : 72}
        size={isLong(card, suits) ? 44 : 22}
      />
    </>
  );
}

interface Props {
  readonly card: Card;
  readonly look: Look;
}

export const PlayingCard = memo(({ card, look }: Props): ReactNode => {
  const { suits, wilds } = look;
  const isWildAce = wilds.includes(card) && !isJoker(card);
  return (
    <svg
      className={`playing-card ${suitColor(card, look)}-suit`}
      viewBox="0 0 100 150"
      aria-hidden="true"
    >
      <rect
        className={isWildAce ? 'paper wild' : 'paper'}
        x="0.5"
        y="0.5"
        width="99"
        height="149"
        rx="9"
      />
      {suits === 'spanish' && !isJoker(card) && <path className="frame" d={frameOf(card)} />}
      <Picture {...{ card, suits }} />
      <Corner {...{ card, suits }} />
      {isWildAce && <g transform="translate(31 122) scale(0.48)">{CAP}</g>}
    </svg>
  );
});

export const CardBack = (): ReactNode => (
  <svg className="playing-card back" viewBox="0 0 100 150" aria-hidden="true">
    <rect className="paper" x="0.5" y="0.5" width="99" height="149" rx="9" />
    <rect x="6" y="6" width="88" height="138" rx="5" />
    <path d="M50 26 78 75 50 124 22 75zM50 52 63 75 50 98 37 75zM14 26V14H26M86 26V14H74M14 124V136H26M86 124V136H74" />
  </svg>
);

/** A card's corner alone. */
export const Chip = ({ card, look }: Props): ReactNode => (
  <svg className={`chip ${suitColor(card, look)}-suit`} viewBox="0 1 64 40" aria-hidden="true">
    <rect className="paper" x="0.5" y="1.5" width="63" height="39" rx="7" />
    <Corner card={card} suits={look.suits} />
  </svg>
);

/** A face-down `Chip`, for a card from the stock, which only its taker sees. */
export const BackChip = (): ReactNode => (
  <svg className="chip back" viewBox="0 1 64 40" aria-hidden="true">
    <rect className="paper" x="0.5" y="1.5" width="63" height="39" rx="7" />
    <rect x="4" y="5" width="56" height="32" rx="4" />
    <path d="M32 11 48 21 32 31 16 21z" />
  </svg>
);
