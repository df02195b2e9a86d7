import type { GameWords } from '../../core/language.ts';
import type { PadRefusal } from '../../games/chinchon/pad/rules.ts';
import { chinchonGame } from './chinchon-game.ts';

export const chinchonPadGame: GameWords = {
  ...chinchonGame,
  title: 'Chinchón pad',
  about: 'Playing with real cards? It keeps the score, and counts a hand for you.',
  commands: { '': 'Keep the score of a match with real cards' },
};

export const chinchonPad = {
  space: 'Space',
  laidOff: 'laid off',
  cuts: 'cuts',
  inCards: (points: string): string => `${points} in cards`,
  climb: 'Totals after each hand',
  prompts: {
    entry: (name: string): string => `Points or cards for ${name}`,
    example: (cards: string): string =>
      `Type points, such as 12, −10 or 7+3+12, or seven cards: ${cards} …`,
    marked: (name: string): string => `${name} cut this hand. Space takes the mark off.`,
    total: (name: string, total: string): string => `That takes ${name} to ${total}.`,
    counted: (count: number): string => `${count} of 7 cards.`,
    loose: (points: number): string => `Loose points: ${points}.`,
    beforeLayingOff: (points: number): string => `Loose points: ${points}, before any laying off.`,
    cutScores: (score: string): string => `As a cut it scores ${score}.`,
    wins: (name: string): string => `Chinchón! Enter gives ${name} the match.`,
    sum: (points: number): string => `It adds up to ${points}.`,
    commands: {
      u: 'Enter takes back the last entry. Or go on typing.',
      n: 'Enter opens the names. Or go on typing.',
      q: 'Enter quits. Or go on typing.',
      i: 'Enter changes the language. Or go on typing.',
    },
    whoCut: 'Who cut?',
    whoseChinchon: 'Who has the chinchón?',
  },
  refusals: {
    tooManyLoose: "Those cards can't cut: more than one of them is loose.",
    looseTooHigh: "That can't be a cut: its loose card is worth more than this table allows.",
    noSuchCut: "That can't be a cut: no one card is worth that.",
    overLimit: "That can't be a cut: at this table nobody may cut so as to go over the limit.",
    twoCutters: 'Somebody else cut this hand, and only the cutter scores below zero.',
    nobodyCuts: 'None of these hands can cut. Check the cards, or type the points.',
    answerFirst: 'First answer the question, with ← → and Enter.',
  } satisfies Partial<Record<PadRefusal, string>>,
  notices: {
    tooMany: (most: number): string =>
      `No hand scores that much: the most with this deck is ${most}.`,
    noSuchMinus: (scores: string): string => `Below zero, a hand can only score ${scores}.`,
    unknownCard: (word: string): string =>
      `“${word}” is neither a whole number nor a card, such as 7h or 12b.`,
    mixedDecks: (spanish: string, french: string): string =>
      `“${spanish}” is Spanish and “${french}” French. Use one deck.`,
    notInDeck: (word: string): string => `“${word}” is not in this table's deck.`,
    repeatedCard: (word: string): string => `“${word}” comes more often than the deck holds it.`,
    shownTwice: (card: string): string => `Another player has already shown this card: ${card}.`,
    cardCount: (count: number): string => `A hand has seven cards, and that is ${count}.`,
    noCutter: 'Written, though none of those scores is a cut. U and Enter take one back.',
    typeFirst: 'Type the points or the cards first, or set a number with the arrows.',
    nothingTyped: 'Nothing has been typed yet.',
    full: 'That is longer than any seven cards.',
    nothingToUndo: 'Nothing has been entered yet.',
    undone: 'The last entry is taken back.',
  },
  keys: {
    enter: ['write', "Write this player's points, or score their cards"],
    cut: ['cut', 'Mark this player as the one who cut'],
    one: ['one', 'Raise or lower the number by one'],
    ten: ['ten', 'Lower or raise the number by ten'],
    clear: ['clear', 'Clear what is typed'],
    chinchon: ['chinchón', 'Say who has a chinchón'],
    choose: ['choose', 'Choose an answer'],
    answer: ['answer', 'Give the chosen answer'],
    cancel: ['nobody', 'Go back to the points'],
    undo: ['undo', 'Take back an entry, as far back as you like'],
  },
  help: {
    title: 'The pad',
    lines: [
      '# After each hand',
      "Type each player's points, or a sum such as 7+3+12, and press Enter, in seat order. Or type their seven cards, as 7h Qs, 7o 12b or rey de bastos, and the pad scores them. Where the table lays off, it does so on the melds that were typed, if the cutter's cards are among them.",
      '',
      '# Cuts and a chinchón',
      'The pad marks the cutter where the scores tell, and asks where cards depend on it. Otherwise Space, before the entry, marks the cutter for the records. For a chinchón, press Tab or type its cards.',
      '',
      '# Mistakes and records',
      'Letters are text, so a command is its letter and then Enter. U takes back an entry, as far back as you like, even from the result. Every entry is saved. A pad counts in series and head to head, but not in best scores.',
    ],
  },
};
