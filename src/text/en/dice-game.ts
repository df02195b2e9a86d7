import type { GameWords } from '../shapes.ts';
import { dice } from './dice.ts';

export const diceGame: GameWords = {
  title: 'Hackahtzee',
  about: 'Five dice and a scorecard. Alone, or with up to five others.',
  commands: {
    '': 'Play Hackahtzee',
    advise: 'Coach a game with real dice, such as 33345',
    simulate: 'Play computers against each other at Hackahtzee',
  },
  feats: {
    names: { ...dice.boxes, 'upper-bonus': 'Upper bonus', 'yahtzee-bonus': dice.yahtzeeBonus },
  },
  options: {
    rules: {
      label: 'Rules',
      about: 'The rule set',
      choices: { hackahtzee: 'Hackahtzee', official: 'Official' },
      meanings: {
        hackahtzee: 'The upper bonus needs more than 63. There is no Joker.',
        official: 'The upper bonus needs 63. A second Yahtzee is a forced Joker.',
      },
    },
    chances: {
      label: 'Chances',
      about: "Shows each seat's chance of winning at dice. It is not a hint.",
      choices: { on: 'On', off: 'Off' },
    },
    target: {
      label: 'Target',
      about: 'You must beat a number drawn from the range. The odds are for best play.',
      choices: { easy: 'Easy', normal: 'Normal', hard: 'Hard', classic: 'Classic' },
      number: () => 'Fixed',
    },
  },
};
