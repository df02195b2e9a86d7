import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Board, SLOTS } from '../../src/games/dice/rules/play.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import { isTumbling } from '../../src/store/animation.ts';
import { click } from '../../src/store/binding.ts';
import { center } from '../../src/words/format.ts';
import { Clickable } from '../Clickable.tsx';
import { useStoreState, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { good, highlight, ice, type Paint, plain } from '../paint.ts';
import { type DieSize, outlinedDie, solidDie } from './pips.ts';

interface Props {
  readonly board: Pick<Board, 'dice' | 'frozen'>;
  readonly size: DieSize;
  readonly width: number;
  /** The colour of whoever has yet to roll them. */
  readonly paint?: Paint;
  readonly chosen?: number;
  /** The slots that the coach would keep. */
  readonly advised?: readonly number[];
  /** True if no key works on the dice, so that they aren't numbered. */
  readonly still?: boolean;
  /** True on a pad, where a click on a blank die sets its face. In a game it rolls. */
  readonly typed?: boolean;
  /** A die's key and its state share a line, so the row is one line shorter than `diceHeight`. */
  readonly brief?: boolean;
}

/**
 * The lines that a die takes: its rows and two edges, the coach's mark above, and its key and state
 * below.
 */
export const diceHeight = ({ rows }: DieSize): number => rows + 5;

export function DiceRow({
  board,
  size,
  width,
  paint,
  chosen,
  advised,
  still,
  typed,
  brief,
}: Props): ReactNode {
  const { dice, frozen } = board;
  const text = useText();
  const words = diceWords(text);
  const solid = useSolidDice() && dice.length > 0;
  const tumble = useStoreState(
    ({ animation }) => (isTumbling(animation) && animation?.framesLeft) || 0,
  );
  const label = (words: string): string => center(words, size.width);

  const fitting = (forms: readonly string[]): string =>
    forms.find(({ length }) => length <= size.width) ?? '';

  function mark(slot: number): string {
    if (advised?.includes(slot)) return fitting(words.keep);
    return advised && frozen.includes(slot) ? fitting(words.release) : '';
  }

  function linesUnder(slot: number, isFrozen: boolean): string[] {
    const key = slot === chosen ? `▸${slot + 1}◂` : still ? '' : String(slot + 1);
    const paintKey = slot === chosen ? highlight : plain;
    const state = isFrozen ? fitting(words.frozen) : '';
    if (!brief) return [paintKey(label(key)), ice(label(state))];
    if (!key) return [ice(label(state))];
    return [
      (isFrozen && slot !== chosen ? ice : paintKey)(
        label(isFrozen ? `${key} ${words.frozen.at(-1)}` : key),
      ),
    ];
  }

  function lines(slot: number): string[] {
    const isFrozen = frozen.includes(slot);
    const spin = isFrozen ? 0 : tumble * (1 + (slot % 2) * 4);
    const face = dice[slot] ? ((dice[slot] - 1 + spin) % 6) + 1 : 0;
    return [
      good.bold(label(mark(slot))),
      ...(solid ? solidDie(size, face, isFrozen) : outlinedDie(size, face, isFrozen, paint)),
      ...linesUnder(slot, isFrozen),
    ];
  }

  const gap = Math.min(Math.floor((width - 5 * size.width) / 4), Math.ceil(size.width / 4));
  return (
    <Box width={width} justifyContent="center" columnGap={gap} flexShrink={0}>
      {SLOTS.map((slot) => (
        <Clickable key={slot} presses={dice.length > 0 || typed ? click('die', slot) : 'l'}>
          <Lines>{lines(slot)}</Lines>
        </Clickable>
      ))}
    </Box>
  );
}

/** Solid dice need both colour and block characters. */
export const useSolidDice = (): boolean =>
  useStoreState(({ settings }) => settings.color && !settings.ascii);
