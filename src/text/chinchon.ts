import { byRank, type Card, showCard, without, worth } from '../chinchon/cards.ts';
import { reasonFor } from '../chinchon/coach.ts';
import { arrange, cuttingCards, isChinchon } from '../chinchon/melds.ts';
import type { Move } from '../chinchon/moves.ts';
import type { ChinchonRecord } from '../chinchon/record.ts';
import { type Match, type Showdown, totalsOf } from '../chinchon/rules.ts';
import { viewOf } from '../chinchon/view.ts';
import { listOf, namesOf, signed, tabulate } from './format.ts';
import type { Text } from './text.ts';

type CardName = (card: Card) => string;

export function hintOf(text: Text, match: Match, move: Move, named: CardName = showCard): string {
  const view = viewOf(match);
  const card = 'card' in move ? move.card : view.pile[view.pile.length - 1];
  const { points } = arrange(without(view.hand, card));
  return text.chinchon.reasons[reasonFor(view, move)](named(card), points);
}

export function promptOf({ chinchon }: Text, { phase, stock, reshuffled }: Match): string {
  const prompt = phase.name === 'take' ? chinchon.promptTake : chinchon.promptDiscard;
  return phase.name === 'take' && reshuffled.length - stock.length < 2 && reshuffled.length > 0
    ? `${chinchon.reshuffled} ${prompt}`
    : prompt;
}

/** Says which discards would cut, if any would. */
export function cutOffer(
  text: Text,
  { phase, hands, seat, options }: Match,
  named: CardName = showCard,
): string {
  const cards = phase.name === 'discard' ? cuttingCards(hands[seat], options.cutMax) : [];
  return cards.length > 0
    ? text.chinchon.canCut(listOf(cards.sort(byRank).map(named), text.common.or))
    : '';
}

/** What a seat is doing in this turn, or did in its last one. */
export function latestTurnOf(
  text: Text,
  name: string,
  match: Match,
  seat: number,
  named: CardName = showCard,
): string {
  const { tookStock, tookPile, threw } = text.chinchon;
  const took = (card: Card | undefined): string =>
    card === undefined ? tookStock(name) : tookPile(name, named(card));
  const { phase } = match;
  if (match.seat === seat && phase.name === 'discard') {
    return `${took(phase.from === 'pile' ? phase.taken : undefined)}…`;
  }
  const turn = match.turns.findLast((each) => each.seat === seat);
  return turn ? `${took(turn.fromPile)}${threw(named(turn.threw))}.` : '';
}

/** What a seat's loose cards add up to. */
export function arithmeticOf({ hands }: Showdown, seat: number): string {
  const { loose, points } = hands[seat];
  return loose.length > 1
    ? `${loose.toSorted(byRank).map(worth).join(' + ')} = ${points}`
    : String(points);
}

/** Who cut, or who won the match; then why. */
export function verdictOf(
  text: Text,
  { players }: ChinchonRecord,
  { phase, sheet, options }: Match,
): [string, string] {
  const { showdown } = text.chinchon;
  const names = namesOf(text, players);
  const { cutter, hands } = sheet[sheet.length - 1];
  const totals = totalsOf(sheet);
  const clean =
    hands[cutter].loose.length === 0 ? showdown.clean(names[cutter], names[1 - cutter]) : '';
  if (phase.name !== 'over')
    return [showdown.cuts(names[cutter]), totals[0] > options.limit ? showdown.tied : clean];
  const loser = 1 - phase.winner;
  const why = isChinchon(hands[cutter])
    ? showdown.chinchon
    : showdown.over(names[loser], totals[loser], options.limit);
  return [text.common.wins(names[phase.winner]), `${showdown.cuts(names[cutter])} ${why}`];
}

/** A heading, then a line for each hand with its scores and the running totals. */
export function sheetTable(text: Text, { players }: ChinchonRecord, { sheet }: Match): string[] {
  const words = text.chinchon.sheet;
  const names = namesOf(text, players);
  const totals = [0, 0];
  const rows = sheet.map(({ cutter, scores }, hand) => [
    String(hand + 1),
    ...scores.flatMap((score, seat) => {
      totals[seat] += score;
      return [signed(String(score)), String(totals[seat])];
    }),
    names[cutter],
  ]);
  return tabulate(
    [[words.hand, ...names.flatMap((name) => [name, text.common.total]), words.cutter], ...rows],
    'rrrrrl',
  );
}
