import type { Reason } from '../../games/chinchon/coach/advice.ts';
import { the } from './chinchon-cards.ts';

/** Each is given the card in question, and the loose points that the move leaves or the cut's score. */
const reasons: Record<Reason, (card: string, points: string) => string> = {
  takeWild: (card) => `Take ${the(card)} from the pile: it is wild.`,
  takeMelds: (card) => `Take ${the(card)} from the pile: it goes straight into a meld.`,
  takeImproves: (card) => `Take ${the(card)} from the pile: it beats an unseen card.`,
  takeStock: (card) => `Take from the stock: it promises more than ${the(card)}.`,
  cutChinchon: (card) => `Cut with ${the(card)}: a run of seven wins the match.`,
  cutClean: (card, points) => `Cut with ${the(card)}: all seven are melded, for ${points}.`,
  cutNow: (card, points) =>
    `Cut with ${the(card)}: you score only ${points}, and nobody has time to improve.`,
  holdCut: (card) => `Discard ${the(card)} and don't cut yet: waiting is worth more.`,
  throwSpare: (card) => `Discard ${the(card)}, though melded: that brings a cut closer.`,
  throwLonely: (card) => `Discard ${the(card)}: no other loose card goes with it.`,
  throwWeakest: (card) => `Discard ${the(card)}: it promises least for what it costs.`,
  comeBack: () => 'Come back in: it costs nothing, and you can still win.',
};

export const coach = {
  reasons,
  helpers: (cards: string, unseen: number, all: number): string =>
    `Would help: ${cards} (${unseen} of ${all} unseen).`,
  thenCut: 'With it you can cut at once.',
  noHelpers: 'No one card would make a meld.',
  cutChance: (percent: number): string => `Chance to cut next turn: ${percent}%.`,
  second: (move: string, cost: string): string =>
    `Next best, ${move}, wins ${cost} fewer matches in 100.`,
  asGood: (move: string): string => `Next best, ${move}, is about as good.`,
  moves: {
    stock: 'the stock',
    pile: 'the pile',
    discard: (card: string): string => `discarding ${the(card)}`,
    cut: (card: string): string => `cutting with ${the(card)}`,
    comeBack: 'coming back',
    leave: 'staying out',
  },
};
