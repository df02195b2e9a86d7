import { range, sum } from '../../core/lists.ts';
import type { Outlook } from '../../dice/outlook.ts';
import { chanceOf } from '../format.ts';
import type { Words } from '../text.ts';

/** Whole percentages that add up to 100. Only a certainty reads as plain 0% or 100%. */
export function percentages(chances: readonly number[]): string[] {
  const floors = chances.map((chance) => Math.floor(chance * 100));
  const rest = (seat: number): number => chances[seat] * 100 - floors[seat];
  const raised = range(chances.length)
    .sort((a, b) => rest(b) - rest(a))
    .slice(0, 100 - sum(floors));
  const contenders = chances.filter((chance) => chance > 0).length;
  return floors.map((floor, seat) => {
    const whole = floor + Number(raised.includes(seat));
    if (whole === 0 && chances[seat] > 0) return '<1%';
    return whole === 100 && contenders > 1 ? '>99%' : `${whole}%`;
  });
}

/** A chance of winning for one seat. Short of an exact answer it is never called certain. */
export function loneChance(text: Words, chance: number, exact: boolean): string {
  return chanceOf(text, exact ? chance : Math.min(Math.max(chance, Number.MIN_VALUE), 0.99));
}

/** The chance of beating the target, as far as the coach has got with it. */
export function targetChance(text: Words, outlook: Outlook | 'failed' | undefined): string {
  if (!outlook) return text.common.thinking;
  if (outlook === 'failed' || !outlook.chances) return text.dice.noChance;
  return loneChance(text, outlook.chances[0], outlook.exact);
}
