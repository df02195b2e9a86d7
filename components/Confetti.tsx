import type { ReactNode } from 'react';
import { range } from '../src/core/lists.ts';
import { widestOf } from '../src/words/format.ts';
import { useStoreState } from './context.ts';
import { Lines } from './Lines.tsx';
import { highlight, seatPaint } from './paint.ts';

const FLAKES = '★ ·✦ · ★· ✦ ';

/** A cheer between two streams of confetti, which move while an animation runs. */
export function Confetti({ cheer, width }: { cheer: string; width: number }): ReactNode {
  const frame = useStoreState(({ animation }) => animation?.framesLeft ?? 0);
  const flakes = range(Math.max(0, (width - widestOf([cheer]) - 4) >> 1)).map((place) =>
    seatPaint((place + frame) % 4)(FLAKES[(place + 11 * frame) % FLAKES.length]),
  );
  return (
    <Lines>{[...flakes.toReversed(), ` ${highlight(` ${cheer} `)} `, ...flakes].join('')}</Lines>
  );
}
