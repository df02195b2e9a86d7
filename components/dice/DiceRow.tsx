import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Board } from '../../src/games/dice/rules/play.ts';
import { SLOTS } from '../../src/games/dice/rules/play.ts';
import { isTumbling } from '../../src/store/animation.ts';
import { click } from '../../src/store/binding.ts';
import { center } from '../../src/words/format.ts';
import { Clickable } from '../Clickable.tsx';
import { ACCENT, badge, GOOD, ICE } from '../colors.ts';
import { useGame, useText } from '../context.ts';
import { useSolidDice } from './Die.tsx';
import { type Line, Lines } from './Lines.tsx';
import { type DieSize, outlinedDie, solidDie } from './pips.ts';

interface Props {
  readonly board: Pick<Board, 'dice' | 'frozen'>;
  readonly size: DieSize;
  readonly width: number;
  /** The colour of whoever has yet to roll them. */
  readonly color?: string;
  readonly chosen?: number;
  /** The slots that the coach would keep. */
  readonly advised?: readonly number[];
  /** No key works on them, so they go unnumbered. */
  readonly still?: boolean;
  /** A click on a blank die sets it, where otherwise it would roll. */
  readonly typed?: boolean;
}

/** A die's edges, the coach's mark above it, and its key and its state below. */
export const diceHeight = ({ rows }: DieSize): number => rows + 5;

export function DiceRow({
  board,
  size,
  width,
  color,
  chosen,
  advised,
  still,
  typed,
}: Props): ReactNode {
  const { dice, frozen } = board;
  const words = useText().dice;
  const solid = useSolidDice() && dice.length > 0;
  const tumble = useGame(({ animation }) => (isTumbling(animation) && animation?.framesLeft) || 0);
  const label = (text: string): string => center(text, size.width);

  const fitting = (forms: readonly string[]): string =>
    forms.find(({ length }) => length <= size.width) ?? '';

  function mark(slot: number): string {
    if (advised?.includes(slot)) return fitting(words.keep);
    return advised && frozen.includes(slot) ? fitting(words.release) : '';
  }

  function lines(slot: number): Line[] {
    const isFrozen = frozen.includes(slot);
    const spin = isFrozen ? 0 : tumble * (1 + (slot % 2) * 4);
    const face = dice[slot] ? ((dice[slot] - 1 + spin) % 6) + 1 : 0;
    return [
      [{ text: label(mark(slot)), bold: true, color: GOOD }],
      ...(solid ? solidDie(size, face, isFrozen) : outlinedDie(size, face, isFrozen, color)),
      slot === chosen
        ? [{ text: label(`▸${slot + 1}◂`), ...badge(ACCENT) }]
        : [{ text: label(still ? '' : String(slot + 1)) }],
      [{ text: label(isFrozen ? fitting(words.frozen) : ''), color: ICE }],
    ];
  }

  const gap = Math.min(Math.floor((width - 5 * size.width) / 4), Math.ceil(size.width / 4));
  return (
    <Box width={width} justifyContent="center" columnGap={gap} flexShrink={0}>
      {SLOTS.map((slot) => (
        <Clickable key={slot} presses={dice.length > 0 || typed ? click('die', slot) : 'l'}>
          <Lines lines={lines(slot)} />
        </Clickable>
      ))}
    </Box>
  );
}
