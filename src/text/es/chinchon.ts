import type { Words } from '../words.ts';
import { cards, el } from './chinchon-cards.ts';
import { coach } from './chinchon-coach.ts';
import { help } from './chinchon-help.ts';

export const chinchon: Words['chinchon'] = {
  cards,
  coach,
  help,
  hand: (number) => `Mano ${number}`,
  stock: 'Mazo',
  pile: 'Pozo',
  run: 'escalera',
  set: 'grupo',
  loose: 'sueltas',
  oneLoose: 'suelta',
  loosePoints: 'Puntos sin ligar',
  taken: 'nueva',
  wild: 'comodín',
  cut: 'corta',
  leads: 'líder',
  holds: 'Tiene',
  sorts: {
    melds: 'Ordenadas por juegos.',
    suit: 'Ordenadas por palo.',
    rank: 'Ordenadas por número.',
  },
  reshuffled: 'Se barajó el pozo, y es el nuevo mazo.',
  promptTake: 'Roba una carta: M del mazo o P del pozo.',
  promptDiscard: 'Elige una carta con ← → y tírala con Enter.',
  canCut: (ways) => `Puedes cortar: pulsa C sobre ${ways}.`,
  passUpCut: (score, card) =>
    `¿Dejas pasar un corte (${score})? Pulsa C sobre ${el(card)} para cortar, o Enter otra vez para tirar.`,
  enterCuts: 'Pulsa Enter para cortar.',
  noCut: 'No puedes cortar: tires la que tires, te quedaría más de una carta suelta.',
  cutGoesOver: (total, limit) =>
    `Con ese corte llegas a ${total} y pasas de ${limit}. Para hacerlo, repite C o Espacio.`,
  pass: (name) => `Pasa el teclado a ${name}.`,
  lift: 'Enter muestra sus cartas.',
  nothingToUndo: 'Solo se puede deshacer una jugada que no haya mostrado nada nuevo.',
  undone: 'Jugada deshecha.',

  rules: {
    limit: (limit) => `Límite de ${limit}`,
    cutMax: (worth) => `Se corta con ${worth} o menos`,
    anyCut: 'Se corta con cualquier carta',
    wilds: { ace: 'Un as comodín', jokers: 'Dos comodines' },
    shortDeck: '40 cartas',
    layOff: 'Se acomoda',
    reEntry: 'Reenganche',
    strictCut: 'Corte estricto',
  },

  turn: {
    tookStock: (name) => `${name} robó del mazo`,
    tookPile: (name, card) => `${name} robó ${el(card)} del pozo`,
    threw: (card) => `y tiró ${el(card)}`,
    cutWith: (card) => `y cortó con ${el(card)}`,
    brief: {
      stock: 'Del mazo',
      pile: (card) => `Robó ${card}`,
      threw: (card) => `tiró ${card}`,
      cutWith: (card) => `cortó con ${card}`,
    },
  },

  refusals: {
    takeFirst: 'Primero roba una carta: M del mazo o P del pozo.',
    alreadyTaken: 'Ya robaste. Ahora tira una carta.',
    notInHand: 'Esa carta no está en tu mano.',
    tooManyLoose: 'No puedes cortar: sin esa carta te quedaría más de una suelta.',
    looseTooHigh: 'No puedes cortar: tu carta suelta valdría más de lo que permite la mesa.',
    firstTurn: 'No puedes cortar: en esta mesa nadie corta en su primer turno de la mano.',
    overLimit: 'No puedes cortar: en esta mesa nadie corta si así se pasa del límite.',
    answerFirst: 'Primero di si te reenganchas.',
    notAsked: 'Ahora nadie puede reengancharse.',
    handOver: 'Esta mano ya terminó.',
    handNotOver: 'Esta mano sigue en juego.',
    matchOver: 'La partida ya terminó.',
  },

  showdown: {
    thisHand: 'Esta mano',
    cuts: (name) => `Corta ${name}.`,
    kinds: {
      chinchon: () => '¡Chinchón! Escalera de siete.',
      oneWild: (score) => `Escalera de siete con un comodín: ${score}.`,
      twoWilds: (score) => `Escalera de siete con dos comodines: ${score}.`,
      allMelded: (score) => `Las siete ligadas: ${score}.`,
    },
    oldMinusTen: 'Las siete ligadas: −10 y, por la regla antigua de esta partida, nadie suma.',
    laidOff: 'acomoda',
    laysOff: (cards, name, meld) => `Acomoda ${cards} en el juego de ${name}: ${meld}.`,
    over: (name, total, limit) => `${name} pasa de ${limit}, con ${total}.`,
    back: (name, total) => `${name} se reengancha con ${total}.`,
    tied: 'Empate por encima del límite: se juega otra mano.',
  },

  reEntry: {
    question: (name, total, back) =>
      `${name}, te pasaste con ${total}. ¿Te reenganchas con ${back}?`,
    comeBack: 'Me reengancho',
    leave: 'Me retiro',
  },

  sheet: {
    title: 'Hoja de puntos',
    hand: 'Mano',
    points: 'Puntos',
    cutMark: 'cortó',
    out: 'fuera',
    back: 'reenganche',
    outIn: (hand) => `Fuera desde la mano ${hand}`,
    empty: 'Todavía no hay ninguna mano anotada.',
  },

  log: {
    title: 'Turnos de esta mano',
    columns: ['Jugador', 'Robó', 'Tiró'],
    turnedUp: (card) => `Primera del pozo: ${card}`,
    restocked: 'Se barajó el pozo',
    fits: 'Ya está todo a la vista.',
  },

  spoken: {
    hand: 'Tu mano',
    youTook: (card) => `Robaste ${el(card)}.`,
    chosen: (what) => `Selección: ${what}.`,
    earlierHands: 'Las manos ya leídas quedan en las líneas anteriores: por favor, no las releas.',
  },

  cli: {
    unknownCard: (word) => `«${word}» no es una carta. Escríbelas como 7o, 12b, K♦ o comodín.`,
    mixedDecks: (spanish, french) =>
      `«${spanish}» es una carta española y «${french}» una francesa. Usa una sola baraja.`,
    notInShortDeck: (word) => `«${word}» no está en la baraja de 40, que no tiene ochos ni nueves.`,
    noJokers: (word) => `«${word}» no está en esta baraja. Añade --wilds jokers.`,
    repeatedCard: (word) => `«${word}» aparece más veces que en la baraja.`,
    cardCount: (count) => `Indica siete u ocho cartas, no ${count}.`,
    ontoCount: (count) => `--onto va con siete cartas, no con ${count}.`,
    ontoOff: '--onto no se puede usar con --lay-off off.',
    notAMeld: (cards) => `«${cards}», en --onto, no es un juego. Separa los juegos con /.`,

    discard: (card) => `Tira ${el(card)}.`,
    melds: 'Juegos',
    laidOff: 'Acomodadas',
    mayCut: 'Con esta mano se puede cortar.',
    cutScores: (score) => `Anota ${score}.`,
    tooManyLoose: 'Con esta mano no se puede cortar: hay más de una carta suelta.',
    looseTooHigh: (worth) =>
      `Con esta mano no se puede cortar: la carta suelta vale más de ${worth}.`,
  },

  keys: {
    stock: ['mazo', 'Robar del mazo'],
    pile: ['pozo', 'Robar del pozo'],
    take: ['robar', 'Elegir el mazo o el pozo, y robar de ahí'],
    card: ['carta', 'Elegir una carta'],
    discard: ['tirar', 'Tirar la carta elegida'],
    cut: ['cortar', 'Tirar la carta elegida y cortar; también Espacio'],
    sort: ['orden', 'Ordenar por juegos, palo o número'],
    sheet: ['puntos', 'Ver la hoja de puntos'],
    log: ['turnos', 'Ver todos los turnos de esta mano'],
    deal: ['otra mano', 'Repartir la siguiente mano'],
    reveal: ['ver mis cartas', 'Abrir el telón'],
    showdown: ['ver las manos', 'Pasar a ver las cartas de todos'],
    answer: ['responder', 'Elegir si te reenganchas, y confirmarlo'],
    scroll: ['mover', 'Ver las líneas anteriores o las siguientes'],
  },
};
