import type { Reason } from '../../chinchon/coach.ts';
import type { Refusal } from '../../chinchon/rules.ts';

export const chinchon = {
  hand: (number: number): string => `Hand ${number}`,
  limit: (limit: number): string => `Over ${limit} loses`,
  cutMax: (worth: number): string => `Cut with up to ${worth}`,
  stock: 'Stock',
  pile: 'Pile',
  run: 'run',
  set: 'set',
  loose: 'loose',
  loosePoints: 'Loose points',
  taken: 'new',
  sorts: { melds: 'Sorted by melds.', suit: 'Sorted by suit.', rank: 'Sorted by rank.' },
  tookStock: (name: string): string => `${name} took from the stock`,
  tookPile: (name: string, card: string): string => `${name} took ${card} from the pile`,
  threw: (card: string): string => ` and threw ${card}`,
  reshuffled: 'The pile was shuffled into a new stock.',
  promptTake: 'Take a card: M from the stock, or P from the pile.',
  promptDiscard: 'Choose a card with ← →, and discard it with Enter.',
  canCut: (cards: string): string => `You can cut: press C on ${cards}.`,
  noCut: 'No cut: whichever card you discard, more than one would still be loose.',
  curtain: (name: string): string => `Pass the keyboard to ${name}. Enter shows their cards.`,

  refusals: {
    takeFirst: 'Take a card first: M from the stock, or P from the pile.',
    alreadyTaken: 'You have taken your card. Now discard one.',
    notInHand: 'That card is not in your hand.',
    tooManyLoose: 'No cut: without that card, more than one would still be loose.',
    looseTooHigh: 'No cut: your loose card would be worth more than this table allows.',
    handOver: 'This hand is over.',
    handNotOver: 'This hand is still being played.',
    matchOver: 'The match is over.',
  } satisfies Record<Refusal, string>,

  /** Each is given the card in question, and the loose points that the move leaves. */
  reasons: {
    takeMelds: (card) => `Take ${card} from the pile: it goes straight into a meld.`,
    takeImproves: (card) =>
      `Take ${card} from the pile: it suits your hand better than an unseen card would.`,
    takeStock: (card) => `Take from the stock: an unseen card promises more than ${card}.`,
    cutChinchon: (card) => `Cut with ${card}: a run of seven wins the match.`,
    cutClean: (card) => `Cut with ${card}: all seven are melded, which scores −10.`,
    cutNow: (card, points) =>
      `Cut with ${card}: you score only ${points}, and the other hand has no time to improve.`,
    holdCut: (card) =>
      `Discard ${card} and don't cut yet: with these cards and totals, waiting is worth more.`,
    throwSpare: (card) => `Discard ${card}: giving up that melded card brings a cut closer.`,
    throwLonely: (card) => `Discard ${card}: no other loose card goes with it.`,
    throwWeakest: (card) =>
      `Discard ${card}: for what it could cost, it is the least likely to meld.`,
  } satisfies Record<Reason, (card: string, points: number) => string>,

  showdown: {
    thisHand: 'This hand',
    cuts: (name: string): string => `${name} cuts.`,
    chinchon: 'Chinchón! A run of seven.',
    clean: (cutter: string, other: string): string =>
      `All seven melded: −10 for ${cutter}, and nothing for ${other}.`,
    over: (name: string, total: number, limit: number): string =>
      `${name} is over ${limit}, with ${total}.`,
    tied: 'Both are over the limit and level, so another hand is played.',
  },

  sheet: {
    title: 'Score sheet',
    hand: 'Hand',
    cutter: 'Cut by',
    empty: 'No hand has been scored yet.',
  },

  spoken: {
    ranks: ['ace', '2', '3', '4', '5', '6', '7', '8', '9', 'jack', 'queen', 'king'],
    suits: ['spades', 'hearts', 'diamonds', 'clubs'],
    card: (rank: string, suit: string): string => `${rank} of ${suit}`,
    hand: 'Your hand',
    youTook: (card: string): string => `You took the ${card}.`,
    chosen: (what: string): string => `Chosen: ${what}.`,
  },

  cli: {
    unknownCard: (word: string): string => `“${word}” is not a card. Write them like 7h, As or K♦.`,
    repeatedCard: (card: string): string => `${card} is in the hand twice.`,
    cardCount: (count: number): string => `Give seven or eight cards, not ${count}.`,

    discard: (card: string): string => `Discard ${card}.`,
    melds: 'Melds',
    mayCut: 'This hand may cut.',
    allMelded: 'With all seven melded, that scores −10.',
    mayNotCut: 'This hand may not cut: more than one card is loose.',
  },
  keys: {
    stock: ['stock', 'Take from the stock'],
    pile: ['pile', 'Take from the pile'],
    take: ['take', 'Choose the stock or the pile, and take from it'],
    card: ['card', 'Choose a card'],
    discard: ['discard', 'Discard the chosen card'],
    cut: ['cut', 'Discard the chosen card and cut'],
    sort: ['sort', 'Sort by melds, suit or rank'],
    sheet: ['sheet', 'Show the score sheet'],
    deal: ['next hand', 'Deal the next hand'],
    reveal: ['show my cards', 'Open the curtain'],
    scroll: ['scroll', 'Show earlier or later hands'],
  },
  help: [
    {
      title: 'Chinchón',
      lines: [
        '# The aim',
        'Arrange your seven cards into melds. Cards left loose count against you, and whoever goes over 100 loses the match.',
        '',
        '# Melds',
        'A set|three or four of one rank: 7♠ 7♥ 7♦',
        'A run|three or more in a row in one suit: 8♣ 9♣ J♣',
        'The ranks go A 2 3 4 5 6 7 8 9 J Q K, worth 1 to 12. There is no ten, the ace is low, and a card serves in only one meld.',
        '',
        '# A turn',
        'Take the top card of the face-down stock (M) or of the face-up pile (P). Then discard one card onto the pile, with Enter.',
      ],
    },
    {
      title: 'Cutting',
      lines: [
        '# Ending a hand',
        'If your discard leaves at most one card loose, you may cut: discard it with C. Both hands are then shown and scored, and you open the next one.',
        '',
        '# What a cut scores',
        'One card loose|each player adds their own loose cards',
        'Melds of 3 and 4|−10 for the cutter, and 0 for the other',
        'A run of seven|chinchón! The cutter wins the match',
        '',
        '# Ending the match',
        'Going over the limit loses, even for the cutter; landing on it plays on. If both go over, the lower total wins.',
        '',
        'H suggests a move and says why, and A plays it.',
      ],
    },
  ],
};
