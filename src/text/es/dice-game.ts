import type { GameWords } from '../../core/language.ts';
import { boxNames, ruleSetChoices } from '../../games/dice/words/rule-sets.ts';
import { dice } from './dice.ts';

export const diceGame: GameWords = {
  title: 'Hackahtzee',
  about: 'Cinco dados y una hoja de puntos. En solitario o hasta seis jugadores.',
  commands: {
    '': 'Juega a Hackahtzee',
    advise: 'Aconseja con dados de verdad, como 33345',
    simulate: 'Enfrenta a las CPU al Hackahtzee',
  },
  feats: {
    names: (variant) => ({
      ...boxNames(dice, variant),
      'upper-bonus': 'Bono de arriba',
      'yahtzee-bonus': dice.yahtzeeBonus,
    }),
  },
  options: {
    rules: {
      label: 'Reglas',
      about: 'Las reglas del juego',
      ...ruleSetChoices(dice.ruleSets),
    },
    chances: {
      label: 'Probabilidades',
      about: 'Muestra la probabilidad de ganar de cada cual a los dados. No es una pista.',
      choices: { on: 'Sí', off: 'No' },
    },
    target: {
      label: 'Objetivo',
      about: 'Hay que superar un número de ese intervalo. Probabilidad con juego óptimo.',
      choices: dice.targets,
      number: () => 'Exacto',
    },
  },
};
