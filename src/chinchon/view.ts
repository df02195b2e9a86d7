import { bySuit, type Cards } from './cards.ts';
import { type Match, type Options, type Turn, totalsOf } from './rules.ts';

/** All that the player to move has seen. The seed, the stock and the other hand are not in it. */
export interface View {
  readonly options: Options;
  readonly oldScoring: boolean;
  readonly seat: number;
  /** Seven cards before taking, eight after. */
  readonly hand: Cards;
  readonly pile: Cards;
  readonly stockSize: number;
  readonly turns: readonly Turn[];
  readonly reshuffled: Cards;
  readonly totals: readonly number[];
}

export function viewOf(match: Match): View {
  const { options, oldScoring, seat, hands, pile, stock, turns, reshuffled, sheet } = match;
  return {
    options,
    oldScoring,
    seat,
    hand: hands[seat].toSorted(bySuit),
    pile,
    stockSize: stock.length,
    turns,
    reshuffled,
    totals: totalsOf(sheet),
  };
}
