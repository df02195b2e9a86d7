import { listOf, namesOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { rangesCleared, TARGET_NAMES, type TargetRange } from '../rules/rule-set.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import type { View } from '../rules/view.ts';
import { diceWords } from './words.ts';

function soloResult(text: Words, name: string, view: View, target: number): string[] {
  const { result } = diceWords(text);
  const [total] = view.totals;
  if (total > target) return [text.common.wins(name), result.beat(total, target)];
  const { targets } = RULE_SETS[view.rules];
  const named = (range: TargetRange): string =>
    `${diceWords(text).targets[range]} (${targets[range].low}–${targets[range].high})`;
  const cleared = rangesCleared(targets, total);
  const within = TARGET_NAMES.find((each) => !cleared.includes(each) && total > targets[each].low);
  const lines = [result.missed(name), result.short(total, target)];
  if (cleared.length > 0) lines.push(result.cleared(listOf(cleared.map(named), text.common.and)));
  if (within) lines.push(result.within(named(within)));
  return cleared.length > 0 || within ? lines : [...lines, result.clearedNone(targets.easy.low)];
}

/** Who won a finished game, then how. */
export function resultLines(text: Words, players: readonly string[], view: View): string[] {
  const { result } = diceWords(text);
  const names = namesOf(text, players);
  if (view.target !== undefined) return soloResult(text, names[0], view, view.target);
  if (names.length === 1) return [result.scored(names[0], view.totals[0])];
  const winners = view.winners.map((seat) => names[seat]);
  const [top, second] = view.totals.toSorted((a, b) => b - a);
  if (winners.length > 1)
    return [result.shared, result.tied(listOf(winners, text.common.and), top)];
  return [text.common.wins(winners[0]), view.sudden ? result.sudden : result.margin(top - second)];
}
