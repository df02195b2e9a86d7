import type { GameWords } from '../../core/language.ts';

const ON_OFF = { on: 'Sí', off: 'No' };

export const chinchonGame: GameWords = {
  title: 'Chinchón',
  about: 'Siete cartas que ligar, entre dos y cuatro personas o CPU.',
  commands: {
    '': 'Juega al Chinchón; con un nombre, contra la CPU',
    advise: 'Puntúa siete cartas o elige cuál tirar de ocho',
    simulate: 'Enfrenta a varias CPU en el Chinchón',
  },
  feats: {
    names: () => ({
      hands: 'Manos jugadas',
      cuts: 'Cortes',
      minusTens: 'Cortes con −10',
      chinchones: 'Chinchones',
    }),
    per: 'hands',
  },
  options: {
    rules: {
      label: 'Reglas',
      about: 'Un conjunto de reglas de la casa',
      choices: { original: 'Originales', spanish: 'Españolas', argentine: 'Argentinas' },
      meanings: {
        original: '48 cartas, sin comodín, corte libre',
        spanish: '40 cartas, as de oros comodín, se acomoda',
        argentine: '48 cartas, dos comodines, se acomoda',
      },
    },
    deck: {
      label: 'Baraja',
      about: 'La baraja de 40 no tiene ochos ni nueves, y sus figuras valen 10.',
      number: (cards) => `${cards} cartas`,
    },
    wilds: {
      label: 'Comodines',
      about: 'Un comodín hace de cualquier carta en un juego. Suelto, cuesta 25.',
      choices: { none: 'Ninguno', ace: 'As de oros', jokers: 'Dos comodines' },
    },
    cutMax: {
      label: 'Cortar con',
      about: 'Lo máximo que puede valer la carta suelta de quien corta.',
      choices: { 12: 'Cualquiera' },
      number: (worth) => `Hasta ${worth}`,
    },
    limit: { label: 'Límite', about: 'Quien pasa de este total queda fuera de la partida.' },
    layOff: {
      label: 'Acomodar',
      about: 'Tras un corte, los demás pueden añadir sus sueltas a los juegos de la mesa.',
      choices: ON_OFF,
    },
    reEntry: {
      label: 'Reenganche',
      about: 'Una vez por partida, quien se pasa puede volver con el total más alto.',
      choices: ON_OFF,
    },
    strictCut: {
      label: 'Corte estricto',
      about: 'Nadie corta en su primer turno, ni si con ello se pasa del límite.',
      choices: ON_OFF,
    },
    suits: {
      label: 'Cartas',
      about: 'El dibujo de las cartas. Las reglas regionales traen la baraja española.',
      choices: { auto: 'Según reglas', french: 'Francesas', spanish: 'Españolas' },
    },
    suitColors: {
      label: 'Palos franceses',
      about: 'Rojo y negro, o un color para cada palo.',
      number: (colors) => `${colors} colores`,
    },
    sort: {
      label: 'Ordenar por',
      about: 'La tecla S también lo cambia, en la mesa.',
      choices: { melds: 'Juegos', suit: 'Palo', rank: 'Número' },
    },
    opener: {
      label: 'Quién abre',
      about: 'Quién abre cada mano después de la primera.',
      choices: { cutter: 'Quien cortó', next: 'El siguiente' },
    },
  },
};
