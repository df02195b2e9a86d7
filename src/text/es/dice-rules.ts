import type { diceRules as english } from '../en/dice-rules.ts';

export const diceRules: typeof english = {
  boxes: {
    ones: 'Unos',
    twos: 'Doses',
    threes: 'Treses',
    fours: 'Cuatros',
    fives: 'Cincos',
    sixes: 'Seises',
    'three-of-a-kind': '3 de una clase',
    'four-of-a-kind': '4 de una clase',
    'full-house': 'Full House',
    'small-straight': 'Escalera pequeña',
    'large-straight': 'Escalera grande',
    yahtzee: 'Yahtzee',
    chance: 'Chance',
  },
  needs: {
    'three-of-a-kind': 'tres iguales',
    'four-of-a-kind': 'cuatro iguales',
    'full-house': 'trío y pareja',
    'small-straight': 'cuatro seguidos',
    'large-straight': 'cinco seguidos',
    yahtzee: 'cinco iguales',
    chance: 'lo que sea',
  },
  ruleSets: {
    hackahtzee: {
      name: 'Hackahtzee',
      meaning: 'El bono de arriba pide más de 63. No hay comodín.',
      title: 'Hackahtzee',
      cheer: '¡ Y A H T Z E E !',
    },
    official: {
      name: 'Oficiales',
      meaning: 'El bono de arriba pide 63. El segundo Yahtzee es comodín forzado.',
      title: 'Hackahtzee',
      cheer: '¡ Y A H T Z E E !',
      help: [
        '',
        '# El comodín forzado',
        'Con la casilla Yahtzee ocupada, cinco iguales van a su casilla de arriba. Si no está libre van a una de abajo, y el full y las escaleras puntúan. Si tampoco queda ninguna, se anota un cero arriba.',
      ],
    },
  },
  terms: {
    upper: (face) => `cada dado con un ${face} vale ${face}`,
    sum: 'suma de los dados',
    served: (paid, served) => `${paid}, servido ${served}`,
    sentence: (box, terms) => `${box} – ${terms}.`,
  },
  help: {
    play: (boxes) => [
      '# De qué se trata',
      `Rellena las ${boxes} casillas de tu hoja, una por turno, y suma cuanto puedas. En solitario hay que superar un objetivo; entre varios gana el mayor total.`,
      '',
      '# Un turno',
      'Lanza cinco dados con L o Espacio. Puedes lanzar dos veces más, y antes de cada tiro fijar o soltar dados: con 1-5, o con ← → y Enter.',
      'Después pulsa Tab, elige una casilla libre y anota con Enter. Si los dados no encajan en ella, se anota un cero. La hoja muestra entre paréntesis lo que daría cada casilla. La que más da ahora no siempre es la que conviene.',
      '',
      '# El entrenador',
      'H muestra la jugada que más veces gana y A la aplica. U deshace una casilla. Las partidas con esas ayudas no cuentan como mejor marca.',
      'La probabilidad de ganar supone el mejor juego de aquí en adelante, y no es una pista. C la oculta o la muestra.',
    ],
    boxesTitle: 'Casillas',
    upper: 'Unos a Seises|la suma de los dados de esa cara',
    upperBonus: (points, at) =>
      `Bono de arriba|${points} si de Unos a Seises sumas ${at}; tres de cada dan 63`,
    yahtzeeBonus: (points) =>
      `Bono de Yahtzee|${points} por cada cinco iguales con 50 ya en Yahtzee`,
  },
};
