// The people on the cards, each drawn in its place on a card of 100 by 150. They stand to the left,
// which is the part of a card that shows in a fan, and wear their suit's colour.

import type { ReactNode } from 'react';
import type { Suits } from '../../../src/games/chinchon/rules/options.ts';
import { CAP } from './emblems.tsx';

const Head = ({ x, y }: { x: number; y: number }): ReactNode => (
  <g transform={`translate(${x} ${y})`}>
    <circle className="skin" r="9" />
    <path className="features" d="M-3.5-1h0M3.5-1h0" />
    <path className="line" d="M-2.5 4q2.5 2 5 0" />
  </g>
);

/** A page on foot, with a feather in his cap. */
const JACK = (
  <>
    <path className="gold" d="M30 110H39L37 136H31zM42 110H51L50 136H44z" />
    <path className="brown" d="M22 141Q24 135 31 135H38V141zM43 135H50Q57 135 59 141H43z" />
    <path
      className="cloth"
      d="M29 75 19 92 29 102 32 97 26 91 32 84zM51 75 62 86 70 80 73 86 61 95 49 85z"
    />
    <path className="cloth" d="M29 74H52L51 95 57 114H24L30 95z" />
    <path className="gold" d="M30 93H51V98H30z" />
    <path className="white" d="M32 72H49L40.5 81z" />
    <path className="brown" d="M29 60H52Q55 70 50 73H31Q26 70 29 60z" />
    <Head x={40.5} y={64} />
    <path className="white" d="M33 54C26 54 17 52 14 44 24 42 32 46 37 52z" />
    <path className="cloth" d="M27 58C27 47 54 46 55 58 46 56 36 56 27 58z" />
  </>
);

/** A rider, on a horse that faces left. */
const KNIGHT = (
  <>
    <path className="brown" d="M83 103C94 102 94 120 90 130 87 120 86 114 81 110z" />
    <path
      className="horse"
      d="M24 66 22 58 29 63C40 66 43 84 50 97H74C86 97 87 110 83 118L85 129 83 142H76L78 130 72 121C62 124 52 124 44 121L42 142H35L35 121 23 119 21 130H14L16 113 28 109C24 101 26 93 26 87L17 93C11 95 7 90 9 85z"
    />
    <path className="brown" d="M29 62C42 62 47 80 52 96L46 94C41 82 39 70 29 66z" />
    <path className="features" d="M21 76h0" />
    <path className="gold" d="M48 97H73V113H48z" />
    <path className="cloth" d="M53 70H69L70 100 61 103 59 121H52L52 97z" />
    <path className="brown" d="M52 119H59V126H46z" />
    <path className="line" d="M14 88Q32 96 53 84" />
    <Head x={60} y={61} />
    <path className="cloth" d="M46 56Q50 54 52 49 60 43 68 49 70 54 74 56z" />
  </>
);

const QUEEN = (
  <>
    <path className="brown" d="M29 64C29 48 53 48 53 64L57 90H25z" />
    <path className="cloth" d="M51 77 62 88 70 82 73 88 61 97 48 87z" />
    <path className="cloth" d="M31 76H51L47 97C58 108 66 124 68 142H14C16 124 24 108 35 97z" />
    <path className="white" d="M41 98 51 142H31z" />
    <path className="gold" d="M34 94H48V99H34z" />
    <path className="skin" d="M34 74H48L41 84z" />
    <Head x={41} y={65} />
    <path className="gold" d="M33 57 32 50 37 53 41 46 45 53 50 50 49 57z" />
  </>
);

/** Bearded, in a tall crown and a robe to the ground. */
const KING = (
  <>
    <path className="cloth" d="M26 76H56L73 84 72 95 62 94 71 142H11L17 92z" />
    <path className="gold" d="M34 80H48L52 142H30z" />
    <path
      className="white"
      d="M11.5 135H70.5L71 142H11zM20 84C22 74 30 72 41 72S60 74 62 84C52 92 30 92 20 84z"
    />
    <Head x={41} y={67} />
    <path
      className="white"
      d="M31.5 68Q36 74 41 71 46 74 50.5 68C52 80 46 88 41 94 36 88 30 80 31.5 68z"
    />
    <path className="gold" d="M29 61 24 43 34 51 41 41 48 51 58 43 53 61z" />
    <circle className="red" cx="41" cy="55" r="2.5" />
  </>
);

export const JESTER = (
  <g className="outlined people">
    <path className="purple" d="M30 110H66L86 128 66 126 64 143 48 130 32 143 30 126 10 128z" />
    <g transform="translate(48 99) scale(2)">
      <Head x={0} y={0} />
    </g>
    <g transform="translate(48 62) scale(0.66)">{CAP}</g>
  </g>
);

/** The jack, the knight or the queen, and the king. */
export const COURTS: Readonly<Record<Suits, readonly ReactNode[]>> = {
  spanish: [JACK, KNIGHT, KING],
  french: [JACK, QUEEN, KING],
};
