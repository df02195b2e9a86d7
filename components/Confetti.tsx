import { Text } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../src/core/lists.ts';
import { widestOf } from '../src/words/format.ts';
import { ACCENT, badge, seatColor } from './colors.ts';
import { useGame } from './context.ts';

const FLAKES = '★ ·✦ · ★· ✦ ';

/** A cheer between two streams of confetti, which move while an animation runs. */
export function Confetti({ cheer, width }: { cheer: string; width: number }): ReactNode {
  const frame = useGame(({ animation }) => animation?.framesLeft ?? 0);
  const flakes = range(Math.max(0, (width - widestOf([cheer]) - 4) >> 1)).map((place) => (
    <Text key={place} color={seatColor((place + frame) % 4)}>
      {FLAKES[(place + 11 * frame) % FLAKES.length]}
    </Text>
  ));
  return (
    <Text>
      {flakes.toReversed()} <Text {...badge(ACCENT)}> {cheer} </Text> {flakes}
    </Text>
  );
}
