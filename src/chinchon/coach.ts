import { type Card, type Cards, rankOf, suitOf, without } from './cards.ts';
import { arrange, cuttingCards, isChinchon } from './melds.ts';
import type { Move } from './moves.ts';
import type { View } from './view.ts';

/** What there is to say for a move that the coach suggests. */
export type Reason =
  | 'takeMelds'
  | 'takeImproves'
  | 'takeStock'
  | 'cutChinchon'
  | 'cutClean'
  | 'cutNow'
  | 'holdCut'
  | 'throwSpare'
  | 'throwLonely'
  | 'throwWeakest';

function isMelded(hand: Cards, card: Card): boolean {
  return !arrange(hand).loose.includes(card);
}

/** Whether one more card could join the two in a meld. */
function arePartners(a: Card, b: Card): boolean {
  return rankOf(a) === rankOf(b) || (suitOf(a) === suitOf(b) && Math.abs(a - b) <= 2);
}

export function reasonFor({ hand, pile, options }: View, move: Move): Reason {
  if (move.type === 'deal' || move.type === 'take') {
    if (move.type === 'deal' || move.from === 'stock') return 'takeStock';
    const top = pile[pile.length - 1];
    return isMelded([...hand, top], top) ? 'takeMelds' : 'takeImproves';
  }
  const left = arrange(without(hand, move.card));
  if (move.type === 'cut') {
    if (isChinchon(left)) return 'cutChinchon';
    return left.loose.length === 0 ? 'cutClean' : 'cutNow';
  }
  if (cuttingCards(hand, options.cutMax).length > 0) return 'holdCut';
  if (isMelded(hand, move.card)) return 'throwSpare';
  return left.loose.some((card) => arePartners(card, move.card)) ? 'throwWeakest' : 'throwLonely';
}
