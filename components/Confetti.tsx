import type { ReactNode } from 'react';
import { range } from '../src/core/lists.ts';
import { widestOf } from '../src/words/format.ts';
import { useStoreState } from './context.ts';
import { Lines } from './Lines.tsx';
import { type Paint, seatPaint } from './paint.ts';

const FLAKES = '▪ ·▫ · ▪· ▫ ';

interface Props {
  readonly cheer: string;
  /** The colour of whoever is cheered. */
  readonly paint: Paint;
  readonly width: number;
}

/** A cheer between two streams of confetti, which move while an animation runs. */
export function Confetti({ cheer, paint, width }: Props): ReactNode {
  const frame = useStoreState(({ animation }) => animation?.framesLeft ?? 0);
  const flakes = range(Math.max(0, (width - widestOf([cheer]) - 4) >> 1)).map((place) =>
    seatPaint((place + frame) % 4)(FLAKES[(place + 11 * frame) % FLAKES.length]),
  );
  return <Lines>{[...flakes.toReversed(), ` ${paint(` ${cheer} `)} `, ...flakes].join('')}</Lines>;
}
