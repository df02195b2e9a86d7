import type { GameWords } from '../../core/language.ts';

const ON_OFF = { on: 'Yes', off: 'No' };

export const chinchonGame: GameWords = {
  title: 'Chinchón',
  about: 'Seven cards to meld, for two to four people or computers.',
  commands: {
    '': 'Play Chinchón; one name plays the computer',
    advise: 'Score seven cards, or choose a discard from eight',
    simulate: 'Play computers against each other at Chinchón',
  },
  feats: {
    names: () => ({
      hands: 'Hands played',
      cuts: 'Cuts',
      minusTens: 'Cuts for −10',
      chinchones: 'Chinchones',
    }),
    per: 'hands',
  },
  options: {
    rules: {
      label: 'Rules',
      about: 'A named set of all the house rules',
      choices: { original: 'Original', spanish: 'Spanish', argentine: 'Argentine' },
      meanings: {
        original: '48 cards, no wilds, cut with any card',
        spanish: '40 cards, ace of coins wild, laying off',
        argentine: '48 cards, two jokers, laying off',
      },
    },
    deck: {
      label: 'Deck',
      about: 'The deck of 40 has no 8 or 9, and its three court cards are worth 10.',
      number: (cards) => `${cards} cards`,
    },
    wilds: {
      label: 'Wilds',
      about: 'The ace of coins, or jokers, can be any card in a meld. Loose, each costs 25.',
      choices: { none: 'None', ace: 'One ace', jokers: 'Two jokers' },
    },
    cutMax: {
      label: 'Cut with',
      about: "The most that the cutter's one loose card may be worth.",
      choices: { 12: 'Any card' },
      number: (worth) => `Up to ${worth}`,
    },
    limit: { label: 'Limit', about: 'Whoever goes over this total is out of the match.' },
    layOff: {
      label: 'Laying off',
      about: 'After a cut, the others may add loose cards to the melds on the table.',
      choices: ON_OFF,
    },
    reEntry: {
      label: 'Re-entry',
      about: 'Once a match, a player who goes over may come back at the highest total.',
      choices: ON_OFF,
    },
    strictCut: {
      label: 'Strict cuts',
      about: 'Nobody cuts on their first turn, or so as to go over the limit.',
      choices: ON_OFF,
    },
    suits: {
      label: 'Cards',
      about: 'The faces of the cards. The Spanish and Argentine rules bring Spanish ones.',
      choices: { auto: 'By the rules', french: 'French', spanish: 'Spanish' },
    },
    suitColors: {
      label: 'French suits',
      about: 'Red and black, or a colour for each suit.',
      number: (colors) => `${colors} colours`,
    },
    sort: {
      label: 'Sort cards by',
      about: 'The S key also changes it, at the table.',
      choices: { melds: 'Melds', suit: 'Suit', rank: 'Rank' },
    },
    opener: {
      label: 'Who opens',
      about: 'Who opens each hand after the first.',
      choices: { cutter: 'The cutter', next: 'Next seat' },
    },
  },
};
