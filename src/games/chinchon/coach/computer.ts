import { best } from '../../../core/lists.ts';
import type { Level } from '../../../core/players.ts';
import { arrange, bestSplit } from '../rules/arrange.ts';
import { common, minus, size, WILDS } from '../rules/card-set.ts';
import { byRank, type Card, type Cards, without } from '../rules/cards.ts';
import { deckFor } from '../rules/deck.ts';
import { COME_BACK, type Move, PILE, STOCK } from '../rules/match.ts';
import type { ChinchonOptions } from '../rules/options.ts';
import { allowedCuts, type OwnView, type View } from '../rules/view.ts';
import { hardMove } from './hard.ts';
import { outs } from './quick-hand.ts';
import { ownLuck, ownView, safeCuts } from './seat.ts';

/** Leaves the fewest loose points and, of two ways to do so, the more outs. It is never a wild. */
export function greedyDiscard(hand: Cards, options: ChinchonOptions): Card {
  const deck = deckFor(options);
  const held = deck.set(hand);
  return best(deck.list(minus(held, WILDS), hand), (card) => {
    const { loose } = bestSplit(deck, minus(held, deck.single[card]));
    return size(common(outs(loose), deck.all)) - 100 * deck.points(loose);
  });
}

function isWanted(view: OwnView, offered: Card): boolean {
  const { hand, options } = view;
  const eight = [...hand, offered];
  if (deckFor(options).isWild(offered)) return true;
  const [cut] = safeCuts(view, allowedCuts(view, eight));
  const card = cut?.card ?? greedyDiscard(eight, options);
  const { loose, points } = cut ?? arrange(without(eight, card), options);
  if (card === offered || loose.includes(offered)) return false;
  return cut !== undefined || points < arrange(hand, options).points;
}

/** The greedy player: takes the pile only into a meld, keeps the fewest points, cuts at once. */
export function normalMove(view: OwnView): Move {
  const { hand, pile, options } = view;
  if (hand.length === 7) return isWanted(view, pile[pile.length - 1]) ? PILE : STOCK;
  const [cut] = safeCuts(view, view.cuts);
  return cut
    ? { type: 'cut', card: cut.card }
    : { type: 'discard', card: greedyDiscard(hand, options) };
}

/** One decision in this many is an oversight. */
const OVERSIGHT = 4;

/** Means to play as `normal` does, but may overlook the pile, or cling to its highest card. */
export function easyMove(view: OwnView): Move {
  const { hand, options } = view;
  const move = normalMove(view);
  if (move.type === 'cut' || ownLuck(view)(1, OVERSIGHT) > 1) return move;
  if (move.type === 'take') return STOCK;
  const loose = arrange(hand, options).loose.filter((card) => !deckFor(options).isWild(card));
  const card = loose.sort(byRank).at(-2);
  return card === undefined ? move : { type: 'discard', card };
}

export const LEVELS: readonly Level[] = ['easy', 'normal', 'hard'];

/** No flag seats a `master` here, but an edited save can. */
const PLAYERS = { easy: easyMove, normal: normalMove, hard: hardMove, master: hardMove };

/** In rounds of the table. */
const STALEMATE = { after: 60, every: 30, lasts: 4 };

export function chooseMove(level: Level, view: View): Move {
  return playAs(PLAYERS[level], ownView(view));
}

/** What every computer does, around its own way of taking and discarding. */
export function playAs(player: (view: OwnView) => Move, view: OwnView): Move {
  // Whoever leaves can't win, so there is nothing to weigh.
  if (view.phase.name === 'reEntry') return COME_BACK;
  const move = player(view);
  if (!isStalemate(view)) return move;
  if (move.type === 'take') return STOCK;
  const [cut] = safeCuts(view, view.cuts);
  return cut
    ? { type: 'cut', card: cut.card }
    : { type: 'discard', card: view.hand[ownLuck(view)(0, 7)] };
}

/** The others may hold every card that a hand needs. Only breaking the hand up gets past that. */
function isStalemate({ turns, seats }: View): boolean {
  const rounds = turns.length / seats.filter(({ cards }) => cards > 0).length;
  return rounds >= STALEMATE.after && rounds % STALEMATE.every < STALEMATE.lasts;
}
