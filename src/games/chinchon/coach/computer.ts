import type { Level } from '../../../core/players.ts';
import { arrange } from '../rules/arrange.ts';
import { byRank, type Card, without } from '../rules/cards.ts';
import { deckFor } from '../rules/deck.ts';
import { COME_BACK, type Move, PILE, STOCK } from '../rules/match.ts';
import { allowedCuts, type OwnView, type View } from '../rules/view.ts';
import { hardMove } from './hard.ts';
import { pupilMove } from './principles.ts';
import { ownLuck, ownView, safeCuts } from './seat.ts';
import { greedyDiscard } from './spare-card.ts';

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

/**
 * Plays as `normal` does, but now and then overlooks the pile, or throws its second highest loose
 * card.
 */
export function easyMove(view: OwnView): Move {
  const { hand, options } = view;
  const move = normalMove(view);
  if (move.type === 'cut' || ownLuck(view)(1, OVERSIGHT) > 1) return move;
  if (move.type === 'take') return STOCK;
  const loose = arrange(hand, options).loose.filter((card) => !deckFor(options).isWild(card));
  const card = loose.sort(byRank).at(-2);
  return card === undefined ? move : { type: 'discard', card };
}

/** `master` can't be chosen at Chinchón, but an edited save may name it. */
const PLAYERS = {
  easy: easyMove,
  normal: normalMove,
  pupil: pupilMove,
  hard: hardMove,
  master: hardMove,
};

/**
 * Counted in rounds of the table: when a hand first counts as stuck, how often after that, and for
 * how long.
 */
const STALEMATE = { after: 60, every: 30, lasts: 4 };

export default function chooseMove(level: Level, view: View): Move {
  return playAs(PLAYERS[level], ownView(view));
}

/**
 * Adds what all levels have in common to one level's way of playing: re-entry, and getting out of a
 * stalemate.
 */
export function playAs(player: (view: OwnView) => Move, view: OwnView): Move {
  // A player who stays out can't win, so coming back is always right.
  if (view.phase.name === 'reEntry') return COME_BACK;
  const move = player(view);
  if (!isStalemate(view)) return move;
  if (move.type === 'take') return STOCK;
  const [cut] = safeCuts(view, view.cuts);
  return cut
    ? { type: 'cut', card: cut.card }
    : { type: 'discard', card: view.hand[ownLuck(view)(0, 7)] };
}

/**
 * A hand can get stuck if each player holds cards that the others need. The computer then breaks up
 * its own hand for a few turns.
 */
function isStalemate({ turns, seats }: View): boolean {
  const rounds = turns.length / seats.filter(({ cards }) => cards > 0).length;
  return rounds >= STALEMATE.after && rounds % STALEMATE.every < STALEMATE.lasts;
}
