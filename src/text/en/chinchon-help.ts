import { the } from './chinchon-cards.ts';

const WILD = 'stands for any card, in a meld with at least two that are not wild';

export const help = {
  basics: {
    title: 'Chinchón',
    aimHeading: '# The aim',
    aim: (limit: number): string =>
      `Arrange your seven cards into melds. Cards left loose count against you, and whoever goes over ${limit} is out. The last one left wins.`,
    meldsHeading: '# Melds',
    set: (cards: string): string => `A set|three or four of a rank: ${cards}`,
    run: (cards: string): string => `A run|three or more in a row: ${cards}`,
    ranks: {
      french: {
        48: 'The ranks go A 2 3 4 5 6 7 8 9 J Q K, worth 1 to 12.',
        40: 'The ranks go A 2 3 4 5 6 7 J Q K, and J, Q and K are worth 10 each.',
      },
      spanish: {
        48: 'Coins, cups, swords and clubs go from 1 to 12, each card worth its number.',
        40: 'Coins, cups, swords and clubs have no 8 or 9, so the 10 follows the 7. The 10, 11 and 12 are worth 10 each.',
      },
    },
    oneMeld: 'A run is of one suit, the ace is low, and a card serves in only one meld.',
    turnHeading: '# A turn',
    turn: 'Take the top card of the face-down stock (M) or of the face-up pile (P). Then discard one card onto the pile, with Enter.',
    aidsHeading: '# If in doubt',
    aids: 'H suggests a move and says why, and A plays it. U takes back a move that has shown you nothing new.',
  },

  cutting: {
    title: 'Cutting',
    heading: '# Ending a hand',
    any: 'If your discard leaves at most one card loose, you may cut: discard it with C or Space.',
    upTo: (worth: number): string =>
      `If your discard leaves at most one card loose, worth ${worth} or less, you may cut: discard it with C or Space.`,
    opener: {
      cutter: 'Every hand is then shown and scored, and you open the next.',
      next: 'Every hand is then shown and scored. Players take turns to open.',
    },
    strict: 'Nobody cuts on their first turn of a hand, or so as to go over the limit.',
    scoresHeading: '# What a cut scores',
    oneLoose: 'One card loose|each player adds their own loose cards',
    minusTen: (score: string): string =>
      `Melds of 3 and 4|${score} for the cutter; the others add their loose cards`,
    oldMinusTen: (score: string): string =>
      `Melds of 3 and 4|${score} for the cutter, and 0 for the other`,
    oldScoring: 'This match keeps its old scoring. In a new one the others pay after a −10.',
    chinchon: 'A run of seven|chinchón! The cutter wins the match',
    pureChinchon: 'A run of seven|with no wild, chinchón! The cutter wins the match',
    endHeading: '# Ending the match',
    end: (limit: number): string =>
      `Whoever goes over ${limit} is out, even the cutter; exactly ${limit} plays on. If all who are left go over at once, the lowest total wins.`,
  },

  variants: {
    title: 'Variants',
    wildsHeading: '# Wilds',
    ace: (card: string): string =>
      `One card is wild: ${the(card)} ${WILD}. Left loose, it costs 25. In its own place it is no wild.`,
    jokers: `Each of the two jokers ${WILD}. Left loose, it costs 25.`,
    oneWild: (score: string): string => `Run of 7, one wild|${score} for the cutter`,
    twoWilds: (score: string): string => `Run of 7, two wilds|${score} for the cutter`,
    layOffHeading: '# Laying off',
    layOff:
      'After a cut with a loose card, the others in turn add loose cards to any meld already shown, and pay only for the rest. The game does it for you.',
    reEntryHeading: '# Re-entry',
    reEntry:
      'Once a match, a player who goes over may come back, at the highest total still within the limit. At least two players must be within it.',
  },
};
