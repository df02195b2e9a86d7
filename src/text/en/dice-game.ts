import type { GameWords } from '../../core/language.ts';
import { boxNames, ruleSetChoices } from '../../games/dice/words/rule-sets.ts';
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
    names: (variant) => ({
      ...boxNames(dice, variant),
      'upper-bonus': 'Upper bonus',
      'yahtzee-bonus': dice.yahtzeeBonus,
    }),
  },
  options: {
    rules: {
      label: 'Rules',
      about: 'The rule set',
      ...ruleSetChoices(dice.ruleSets),
    },
    chances: {
      label: 'Chances',
      about: "Shows each seat's chance of winning at dice. It is not a hint.",
      choices: { on: 'On', off: 'Off' },
    },
    target: {
      label: 'Target',
      about: 'You must beat a number drawn from the range. The odds are for best play.',
      choices: dice.targets,
      number: () => 'Fixed',
    },
  },
};
