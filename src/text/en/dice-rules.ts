import type { BoxId, RuleSetName } from '../../games/dice/rules/rule-sets.ts';
import type { RuleSetWords } from '../../games/dice/words/rule-sets.ts';

const boxes: Record<BoxId, string> = {
  ones: 'Ones',
  twos: 'Twos',
  threes: 'Threes',
  fours: 'Fours',
  fives: 'Fives',
  sixes: 'Sixes',
  'three-of-a-kind': '3 of a kind',
  'four-of-a-kind': '4 of a kind',
  'full-house': 'Full house',
  'small-straight': 'Small straight',
  'large-straight': 'Large straight',
  yahtzee: 'Yahtzee',
  chance: 'Chance',
  straight: 'Straight',
  generala: 'Generala',
  'double-generala': 'Double generala',
};

/** For the boxes below the upper six. */
const needs: Partial<Record<BoxId, string>> = {
  'three-of-a-kind': 'three alike',
  'four-of-a-kind': 'four alike',
  'full-house': 'three alike and a pair',
  'small-straight': 'four in a row',
  'large-straight': 'five in a row',
  yahtzee: 'five alike',
  chance: 'anything',
  straight: 'five in a row (3 4 5 6 1 too)',
  generala: 'five alike',
  'double-generala': 'five alike, once Generala has scored',
};

const ruleSets: Record<RuleSetName, RuleSetWords> = {
  hackahtzee: {
    name: 'Hackahtzee',
    meaning: 'The upper bonus needs more than 63. There is no Joker.',
    title: 'Hackahtzee',
    cheer: 'Y A H T Z E E !',
  },
  official: {
    name: 'Official',
    meaning: 'The upper bonus needs 63. A second Yahtzee is a forced Joker.',
    title: 'Hackahtzee',
    cheer: 'Y A H T Z E E !',
    help: [
      '',
      '# The forced Joker',
      'Once the Yahtzee box is filled, five alike must go in their own upper box. If that is taken they go in a lower box, where full house and the straights pay in full. Failing that, an upper box takes a zero.',
    ],
  },
  generala: {
    name: 'Generala',
    meaning: "Argentina's game: eleven boxes, no bonus, and a premium for a first roll.",
    title: 'Generala',
    cheer: 'G E N E R A L A !',
    boxes: { 'four-of-a-kind': 'Poker' },
    help: [
      '# Served',
      "A turn's first roll is served. Write it at once to earn the higher figure; roll again, and the premium is gone.",
      '',
      '# The served generala',
      'With two or more players, five alike on a first roll win the game on the spot, whatever the cards hold. Such a game counts as a win, but in no mean or best score. Alone, you write them like any roll.',
    ],
  },
};

export const diceRules = {
  boxes,
  needs,
  ruleSets,
  terms: {
    upper: (face: number): string => `each die showing ${face} pays ${face}`,
    sum: 'sum of the dice',
    served: (paid: string, served: number): string => `${paid}, served ${served}`,
    sentence: (box: string, terms: string): string => `${box} – ${terms}.`,
  },
  help: {
    play: (boxes: number): string[] => [
      '# The aim',
      `Fill the ${boxes} boxes of your scorecard, one each turn, for the highest total. Alone you must beat a target; with others, the highest total wins.`,
      '',
      '# A turn',
      'Roll five dice with L or Space. You may roll twice more, and before each roll you can freeze or release any dice: with 1-5, or with ← → and Enter.',
      "Then press Tab, choose an open box and write it with Enter. If the dice don't fit a box, it takes a zero. The card previews what each box would pay, in brackets. The box that pays most now is not always the best one to use.",
      '',
      '# The coach',
      'H shows the move that wins most often, and A plays it. U takes back a box. Games with either are kept out of the best scores.',
      'The chance of winning supposes best play from here on, and is no hint. C hides it or shows it.',
    ],
    boxesTitle: 'Boxes',
    upper: 'Ones to Sixes|the dice of that face, added up',
    upperBonus: (points: number, at: number): string =>
      `Upper bonus|${points} if Ones to Sixes make ${at}; three of each make 63`,
    yahtzeeBonus: (points: number): string =>
      `Yahtzee bonus|${points} for each five alike once Yahtzee holds 50`,
  },
};
