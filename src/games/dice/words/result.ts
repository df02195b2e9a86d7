import type { GameRecord } from '../../../core/record.ts';
import { isGuest, type TableView } from '../../../live/table-view.ts';
import { listOf, namesOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { fittingRange, type TargetRange } from '../rules/rules.ts';
import { ranked, type View } from '../rules/view.ts';
import { diceWords } from './words.ts';

function soloResult(
  text: Words,
  name: string,
  { totals: [total] }: View,
  target: number,
  isChallenge: boolean,
): string[] {
  const { result } = diceWords(text);
  // The challenge is played against the household, so missing its target is no loss.
  if (isChallenge)
    return [result.scored(name, total), ...(total > target ? [result.beat(total, target)] : [])];
  return total > target
    ? [text.common.wins(name), result.beat(total, target)]
    : [result.missed(name), result.short(total, target)];
}

/**
 * After a lost `classic` game, the range of targets that fits the score. A guest starts no game.
 */
export function offeredTarget(table: TableView<View>): TargetRange | undefined {
  const { view, config, finished } = table;
  const isLost = finished && view.target !== undefined && view.winners.length === 0;
  if (!isLost || !view.targets || config.options.target !== 'classic' || isGuest(table))
    return undefined;
  return fittingRange(view.targets, view.totals[0]);
}

export function targetOffer(text: Words, table: TableView<View>): string | undefined {
  const range = offeredTarget(table);
  const { targets } = table.view;
  if (!range || !targets) return undefined;
  const words = diceWords(text);
  return words.result.offer(
    `${words.targets[range]} (${targets[range].low}–${targets[range].high})`,
  );
}

/** Who won a finished game, then how. */
export function resultLines(
  text: Words,
  { players, challenge }: Pick<GameRecord, 'players' | 'challenge'>,
  view: View,
): string[] {
  const { result } = diceWords(text);
  const names = namesOf(text, players);
  if (view.target !== undefined)
    return soloResult(text, names[0], view, view.target, challenge !== undefined);
  if (names.length === 1) return [result.scored(names[0], view.totals[0])];
  const winners = view.winners.map((seat) => names[seat]);
  const [top, second] = ranked(view).map((seat) => view.totals[seat]);
  if (second === undefined) return [text.common.wins(winners[0])];
  if (winners.length > 1)
    return [result.shared, result.tied(listOf(winners, text.common.and), top)];
  return [text.common.wins(winners[0]), view.sudden ? result.sudden : result.margin(top - second)];
}
