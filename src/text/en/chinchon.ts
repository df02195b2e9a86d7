import type { Refusal } from '../../games/chinchon/rules/play.ts';
import { cards, the } from './chinchon-cards.ts';
import { coach } from './chinchon-coach.ts';
import { help } from './chinchon-help.ts';

export const chinchon = {
  cards,
  coach,
  help,
  hand: (number: number): string => `Hand ${number}`,
  stock: 'Stock',
  pile: 'Pile',
  run: 'run',
  set: 'set',
  loose: 'loose',
  oneLoose: 'loose',
  loosePoints: 'Loose points',
  taken: 'new',
  wild: 'wild',
  cut: 'cut',
  leads: 'leads',
  holds: 'Holds',
  sorts: { melds: 'Sorted by melds.', suit: 'Sorted by suit.', rank: 'Sorted by rank.' },
  reshuffled: 'The pile was shuffled into a new stock.',
  promptTake: 'Take a card: M from the stock, or P from the pile.',
  promptDiscard: 'Choose a card with ← →, and discard it with Enter.',
  canCut: (ways: string): string => `You can cut: press C on ${ways}.`,
  passUpCut: (score: string, card: string): string =>
    `Pass up a cut (${score})? Press C on ${the(card)} to cut, or Enter again to discard.`,
  enterCuts: 'Press Enter to cut.',
  noCut: 'No cut: whichever card you discard, more than one would still be loose.',
  cutGoesOver: (total: number, limit: number): string =>
    `That cut takes you to ${total}, over ${limit}. Press C or Space again to make it.`,
  pass: (name: string): string => `Pass the keyboard to ${name}.`,
  lift: 'Enter shows their cards.',
  nothingToUndo: 'Only a move that has shown nothing new can be taken back.',
  undone: 'The move is taken back.',

  rules: {
    limit: (limit: number): string => `Over ${limit} is out`,
    cutMax: (worth: number): string => `Cut with up to ${worth}`,
    anyCut: 'Cut with any card',
    wilds: { ace: 'One wild ace', jokers: 'Two jokers' },
    shortDeck: '40 cards',
    layOff: 'Laying off',
    reEntry: 'Re-entry',
    strictCut: 'Strict cuts',
  },

  turn: {
    tookStock: (name: string): string => `${name} took from the stock`,
    tookPile: (name: string, card: string): string => `${name} took ${the(card)} from the pile`,
    threw: (card: string): string => `and threw ${the(card)}`,
    cutWith: (card: string): string => `and cut with ${the(card)}`,
    brief: {
      stock: 'From stock',
      pile: (card: string): string => `Took ${card}`,
      threw: (card: string): string => `threw ${card}`,
      cutWith: (card: string): string => `cut with ${card}`,
    },
  },

  refusals: {
    takeFirst: 'Take a card first: M from the stock, or P from the pile.',
    alreadyTaken: 'You have taken your card. Now discard one.',
    notInHand: 'That card is not in your hand.',
    tooManyLoose: 'No cut: without that card, more than one would still be loose.',
    looseTooHigh: 'No cut: your loose card would be worth more than this table allows.',
    firstTurn: 'No cut: at this table nobody cuts on their first turn of a hand.',
    overLimit: 'No cut: at this table nobody may cut so as to go over the limit.',
    answerFirst: 'First say whether you come back in.',
    notAsked: 'Nobody is being asked to come back in.',
    handOver: 'This hand is over.',
    handNotOver: 'This hand is still being played.',
    matchOver: 'The match is over.',
  } satisfies Record<Refusal, string>,

  showdown: {
    thisHand: 'This hand',
    cuts: (name: string): string => `${name} cuts.`,
    kinds: {
      chinchon: (_: string): string => 'Chinchón! A run of seven.',
      oneWild: (score: string): string => `A run of seven with one wild: ${score}.`,
      twoWilds: (score: string): string => `A run of seven with two wilds: ${score}.`,
      allMelded: (score: string): string => `All seven melded: ${score}.`,
    },
    oldMinusTen: "All seven melded: −10, and by this match's old scoring nobody pays.",
    laidOff: 'laid off',
    laysOff: (cards: string, name: string, meld: string): string =>
      `Lays off ${cards} on ${name}'s ${meld}.`,
    over: (name: string, total: number, limit: number): string =>
      `${name} is over ${limit}, with ${total}.`,
    back: (name: string, total: string): string => `${name} comes back at ${total}.`,
    tied: 'The lowest totals are over the limit and level, so another hand is played.',
  },

  reEntry: {
    question: (name: string, total: number, back: string): string =>
      `${name} is over, with ${total}. Come back in at ${back}?`,
    comeBack: 'Come back in',
    leave: 'Stay out',
  },

  sheet: {
    title: 'Score sheet',
    hand: 'Hand',
    points: 'Points',
    cutMark: 'cut',
    out: 'out',
    back: 'back in',
    outIn: (hand: number): string => `Out since hand ${hand}`,
    empty: 'No hand has been scored yet.',
  },

  log: {
    title: "This hand's turns",
    columns: ['Player', 'Took', 'Threw'],
    turnedUp: (card: string): string => `Turned up: ${card}`,
    restocked: 'The pile was reshuffled',
    fits: 'It is all on screen.',
  },

  spoken: {
    hand: 'Your hand',
    youTook: (card: string): string => `You took ${the(card)}.`,
    chosen: (what: string): string => `Chosen: ${what}.`,
    earlierHands: "Hands already read out stay in the lines above, so please don't read back.",
  },

  cli: {
    unknownCard: (word: string): string =>
      `“${word}” is not a card. Write them like 7h, K♦, 12b or joker.`,
    mixedDecks: (spanish: string, french: string): string =>
      `“${spanish}” is a Spanish card and “${french}” a French one. Use one deck.`,
    notInShortDeck: (word: string): string =>
      `“${word}” is not in the deck of 40: it has no 8 or 9.`,
    noJokers: (word: string): string => `“${word}” is not in this deck. Add --wilds jokers.`,
    repeatedCard: (word: string): string => `“${word}” comes more often than the deck holds it.`,
    cardCount: (count: number): string => `Give seven or eight cards, not ${count}.`,
    ontoCount: (count: number): string => `--onto goes with seven cards, not ${count}.`,
    ontoOff: "--onto doesn't go with --lay-off off.",
    notAMeld: (cards: string): string => `“${cards}” in --onto is not a meld. Put / between melds.`,

    discard: (card: string): string => `Discard ${the(card)}.`,
    melds: 'Melds',
    laidOff: 'Laid off',
    mayCut: 'This hand may cut.',
    cutScores: (score: string): string => `That scores ${score}.`,
    tooManyLoose: 'This hand may not cut: more than one card is loose.',
    looseTooHigh: (worth: number): string =>
      `This hand may not cut: its loose card is worth more than ${worth}.`,
  },

  keys: {
    stock: ['stock', 'Take from the stock'],
    pile: ['pile', 'Take from the pile'],
    take: ['take', 'Choose the stock or the pile, and take from it'],
    card: ['card', 'Choose a card'],
    discard: ['discard', 'Discard the chosen card'],
    cut: ['cut', 'Discard the chosen card and cut; Space does too'],
    sort: ['sort', 'Sort by melds, suit or rank'],
    sheet: ['sheet', 'Show the score sheet'],
    log: ['turns', 'Show every turn of this hand'],
    deal: ['next hand', 'Deal the next hand'],
    reveal: ['show my cards', 'Open the curtain'],
    showdown: ['show the hands', 'Go on to the showdown'],
    answer: ['answer', 'Choose whether to come back in, and say so'],
    scroll: ['scroll', 'Show earlier or later lines'],
  },
};
