import type { Text } from '../words.ts';

export const chinchon: Text['chinchon'] = {
  hand: (number) => `Mano ${number}`,
  limit: (limit) => `Pierde quien pase de ${limit}`,
  cutMax: (worth) => `Se corta con ${worth} o menos`,
  stock: 'Mazo',
  pile: 'Pozo',
  run: 'escalera',
  set: 'grupo',
  loose: 'sueltas',
  loosePoints: 'Puntos sin ligar',
  taken: 'nueva',
  sorts: {
    melds: 'Ordenadas por juegos.',
    suit: 'Ordenadas por palo.',
    rank: 'Ordenadas por número.',
  },
  tookStock: (name) => `${name} robó del mazo`,
  tookPile: (name, card) => `${name} robó ${card} del pozo`,
  threw: (card) => ` y tiró ${card}`,
  reshuffled: 'El pozo se ha barajado y es el nuevo mazo.',
  promptTake: 'Roba una carta: M del mazo o P del pozo.',
  promptDiscard: 'Elige una carta con ← → y tírala con Enter.',
  canCut: (cards) => `Puedes cortar: pulsa C sobre ${cards}.`,
  noCut: 'No puedes cortar: tires la que tires, te quedaría más de una carta suelta.',
  curtain: (name) => `Pasa el teclado a ${name}. Enter descubre sus cartas.`,

  refusals: {
    takeFirst: 'Primero roba una carta: M del mazo o P del pozo.',
    alreadyTaken: 'Ya has robado. Ahora tira una carta.',
    notInHand: 'Esa carta no está en tu mano.',
    tooManyLoose: 'No puedes cortar: sin esa carta te quedaría más de una suelta.',
    looseTooHigh: 'No puedes cortar: tu carta suelta valdría más de lo que permite la mesa.',
    handOver: 'Esta mano ha terminado.',
    handNotOver: 'Esta mano sigue en juego.',
    matchOver: 'La partida ha terminado.',
  },

  reasons: {
    takeMelds: (card) => `Roba ${card} del pozo: entra directo en un juego.`,
    takeImproves: (card) =>
      `Roba ${card} del pozo: le viene mejor a tu mano que una carta a ciegas.`,
    takeStock: (card) => `Roba del mazo: una carta a ciegas promete más que ${card}.`,
    cutChinchon: (card) => `Corta con ${card}: una escalera de siete gana la partida.`,
    cutClean: (card) => `Corta con ${card}: tienes las siete ligadas, y eso resta 10.`,
    cutNow: (card, points) =>
      `Corta con ${card}: solo sumas ${points} y tu rival se queda sin tiempo de mejorar.`,
    holdCut: (card) =>
      `Tira ${card} y no cortes aún: con estas cartas y este tanteo compensa esperar.`,
    throwSpare: (card) => `Tira ${card}: renunciar a esa carta ligada te acerca al corte.`,
    throwLonely: (card) => `Tira ${card}: no combina con ninguna otra carta suelta.`,
    throwWeakest: (card) => `Tira ${card}: para lo que puede costarte, es la más difícil de ligar.`,
  },

  showdown: {
    thisHand: 'Esta mano',
    cuts: (name) => `Corta ${name}.`,
    chinchon: '¡Chinchón! Escalera de siete.',
    clean: (cutter, other) => `Las siete ligadas: −10 para ${cutter} y nada para ${other}.`,
    over: (name, total, limit) => `${name} pasa de ${limit}, con ${total}.`,
    tied: 'Empate por encima del límite: se juega otra mano.',
  },

  sheet: {
    title: 'Tanteo',
    hand: 'Mano',
    cutter: 'Cortó',
    empty: 'Todavía no se ha anotado ninguna mano.',
  },

  spoken: {
    ranks: ['as', '2', '3', '4', '5', '6', '7', '8', '9', 'jota', 'reina', 'rey'],
    suits: ['picas', 'corazones', 'diamantes', 'tréboles'],
    card: (rank, suit) => `${rank} de ${suit}`,
    hand: 'Tu mano',
    youTook: (card) => `Has robado: ${card}.`,
    chosen: (what) => `Selección: ${what}.`,
  },

  cli: {
    unknownCard: (word) => `«${word}» no es una carta. Escríbelas como 7h, As o K♦.`,
    repeatedCard: (card) => `${card} aparece dos veces en la mano.`,
    cardCount: (count) => `Indica siete u ocho cartas, no ${count}.`,

    discard: (card) => `Tira ${card}.`,
    melds: 'Juegos',
    mayCut: 'Con esta mano se puede cortar.',
    allMelded: 'Con las siete ligadas, resta 10.',
    mayNotCut: 'Con esta mano no se puede cortar: hay más de una carta suelta.',
  },
  keys: {
    stock: ['mazo', 'Robar del mazo'],
    pile: ['pozo', 'Robar del pozo'],
    take: ['robar', 'Elegir el mazo o el pozo, y robar de ahí'],
    card: ['carta', 'Elegir una carta'],
    discard: ['tirar', 'Tirar la carta elegida'],
    cut: ['cortar', 'Tirar la carta elegida y cortar'],
    sort: ['orden', 'Ordenar por juegos, palo o número'],
    sheet: ['tanteo', 'Ver el tanteo mano a mano'],
    deal: ['otra mano', 'Repartir la siguiente mano'],
    reveal: ['ver mis cartas', 'Abrir el telón'],
    scroll: ['mover', 'Ver las manos anteriores o las siguientes'],
  },
  help: [
    {
      title: 'Chinchón',
      lines: [
        '# De qué se trata',
        'Liga tus siete cartas en juegos. Las que quedan sueltas suman en tu contra, y quien pasa de 100 pierde la partida.',
        '',
        '# Los juegos',
        'Un grupo|tres o cuatro del mismo número: 7♠ 7♥ 7♦',
        'Una escalera|tres o más seguidas del mismo palo: 8♣ 9♣ J♣',
        'El orden es A 2 3 4 5 6 7 8 9 J Q K, y valen de 1 a 12. No hay diez, el as va abajo y cada carta sirve para un solo juego.',
        '',
        '# Un turno',
        'Roba la carta de arriba del mazo, que está boca abajo (M), o del pozo, que está a la vista (P). Después tira una al pozo, con Enter.',
      ],
    },
    {
      title: 'Cortar',
      lines: [
        '# El final de una mano',
        'Si al tirar te queda como mucho una carta suelta, puedes cortar: tírala con C. Se muestran y se anotan las dos manos, y tú abres la siguiente.',
        '',
        '# Lo que vale un corte',
        'Una carta suelta|cada cual suma sus propias cartas sueltas',
        'Juegos de 3 y 4|−10 para quien corta y 0 para su rival',
        'Escalera de siete|¡chinchón! Quien corta gana la partida',
        '',
        '# El final de la partida',
        'Pasar del límite es perder, también para quien corta; si lo igualas, sigues. Si se pasan los dos, gana el total más bajo.',
        '',
        'H sugiere una jugada y explica por qué, y A la aplica.',
      ],
    },
  ],
};
