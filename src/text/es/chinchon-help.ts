import type { Words } from '../words.ts';
import { el } from './chinchon-cards.ts';

const WILD = 'reemplaza a cualquier carta, en un juego con al menos dos que no sean comodines';

export const help: Words['chinchon']['help'] = {
  basics: {
    title: 'Chinchón',
    aimHeading: '# De qué se trata',
    aim: (limit) =>
      `Liga tus siete cartas en juegos. Las sueltas suman en tu contra, y quien pasa de ${limit} queda fuera. Gana quien quede al final.`,
    meldsHeading: '# Los juegos',
    set: (cards) => `Un grupo|tres o cuatro iguales: ${cards}`,
    run: (cards) => `Una escalera|tres o más seguidas: ${cards}`,
    ranks: {
      french: {
        48: 'El orden es A 2 3 4 5 6 7 8 9 J Q K, y valen de 1 a 12.',
        40: 'El orden es A 2 3 4 5 6 7 J Q K, y las figuras valen 10.',
      },
      spanish: {
        48: 'Oros, copas, espadas y bastos van del 1 al 12, y cada carta vale su número.',
        40: 'No hay ochos ni nueves, así que la sota (10) sigue al 7. Sota, caballo y rey valen 10.',
      },
    },
    oneMeld: 'La escalera es de un solo palo, el as va abajo y cada carta sirve para un juego.',
    turnHeading: '# Un turno',
    turn: 'Roba la carta de arriba del mazo, que está boca abajo (M), o del pozo, que está a la vista (P). Después tira una al pozo, con Enter.',
    aidsHeading: '# Si dudas',
    aids: 'H sugiere una jugada y explica por qué, y A la aplica. U deshace una jugada que no te haya mostrado nada nuevo.',
  },

  cutting: {
    title: 'Cortar',
    heading: '# El final de una mano',
    any: 'Si al tirar te queda una carta suelta o ninguna, puedes cortar: tira con C o Espacio.',
    upTo: (worth) =>
      `Si al tirar te queda una carta suelta que valga ${worth} o menos, o ninguna, puedes cortar: tira con C o Espacio.`,
    opener: {
      cutter: 'Todos muestran sus cartas y anotan, y tú abres la mano siguiente.',
      next: 'Todos muestran sus cartas y anotan. Las manos se abren por turno.',
    },
    strict: 'Nadie corta en su primer turno de la mano, ni si así se pasa del límite.',
    scoresHeading: '# Lo que vale un corte',
    oneLoose: 'Una carta suelta|cada cual suma sus propias cartas sueltas',
    minusTen: (score) => `Juegos de 3 y 4|${score} para quien corta; los demás suman sus sueltas`,
    oldMinusTen: (score) => `Juegos de 3 y 4|${score} para quien corta y 0 para su rival`,
    oldScoring: 'Esta partida conserva su regla antigua. En las nuevas, los demás sí suman.',
    chinchon: 'Escalera de siete|¡chinchón! Quien corta gana la partida',
    pureChinchon: 'Escalera de siete|sin comodín, ¡chinchón! Quien corta gana la partida',
    endHeading: '# El final de la partida',
    end: (limit) =>
      `Quien pasa de ${limit} queda fuera, aunque haya cortado; con ${limit} justos, sigue. Si se pasan a la vez todos los que quedan, gana el total más bajo.`,
  },

  variants: {
    title: 'Variantes',
    wildsHeading: '# Comodines',
    ace: (card) =>
      `Hay un comodín: ${el(card)} ${WILD}. Suelto, cuesta 25. En su propio lugar no cuenta como comodín.`,
    jokers: `Cada uno de los dos comodines ${WILD}. Suelto, cuesta 25.`,
    oneWild: (score) => `Escalera de siete|con un comodín, ${score} para quien corta`,
    twoWilds: (score) => `Escalera de siete|con dos comodines, ${score} para quien corta`,
    layOffHeading: '# Acomodar',
    layOff:
      'Tras un corte con una carta suelta, los demás, por turno, acomodan sus sueltas en los juegos ya mostrados y suman solo el resto. Es automático.',
    reEntryHeading: '# Reenganche',
    reEntry:
      'Una vez por partida, quien se pasa puede volver con el total más alto de los que siguen dentro del límite. Deben quedar al menos dos dentro.',
  },
};
