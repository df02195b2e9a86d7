import type { GameWords } from '../../core/language.ts';
import type { Words } from '../words.ts';
import { chinchonGame } from './chinchon-game.ts';

export const chinchonPadGame: GameWords = {
  ...chinchonGame,
  title: 'Libreta de Chinchón',
  about: '¿Juegas con cartas de verdad? Lleva los puntos y cuenta cada mano.',
  commands: { '': 'Anota una partida con cartas de verdad' },
};

export const chinchonPad: Words['chinchonPad'] = {
  space: 'Espacio',
  laidOff: 'acomoda',
  cuts: 'corta',
  inCards: (points) => `${points} en cartas`,
  climb: 'Totales después de cada mano',
  prompts: {
    entry: (name) => `Puntos o cartas de ${name}`,
    example: (cards) => `Escribe puntos, como 12, −10 o 7+3+12, o siete cartas: ${cards} …`,
    marked: (name) => `Esta mano la cortó ${name}. Espacio quita la marca.`,
    total: (name, total) => `Con eso ${name} llega a ${total}.`,
    counted: (count) => `${count} de 7 cartas.`,
    loose: (points) => `Las sueltas suman ${points}.`,
    beforeLayingOff: (points) => `Las sueltas suman ${points}, antes de acomodar.`,
    cutScores: (score) => `Si cortó, anota ${score}.`,
    wins: (name) => `¡Chinchón! Con Enter gana ${name}.`,
    sum: (points) => `Suma ${points}.`,
    commands: {
      u: 'Enter deshace la última anotación. O sigue escribiendo.',
      n: 'Enter abre los nombres. O sigue escribiendo.',
      q: 'Enter sale del juego. O sigue escribiendo.',
      i: 'Enter cambia el idioma. O sigue escribiendo.',
    },
    whoCut: '¿Quién cortó?',
    whoseChinchon: '¿Quién hizo chinchón?',
  },
  refusals: {
    tooManyLoose: 'Con esas cartas no se corta: hay más de una suelta.',
    looseTooHigh: 'Eso no es un corte: la carta suelta vale más de lo que admite esta mesa.',
    noSuchCut: 'Eso no es un corte: ninguna carta vale eso.',
    overLimit: 'Eso no es un corte: en esta mesa nadie corta si con ello se pasa del límite.',
    twoCutters: 'Esta mano la cortó otra persona, y solo quien corta baja de cero.',
    nobodyCuts: 'Ninguna de estas manos puede cortar. Revisa las cartas o escribe los puntos.',
    answerFirst: 'Primero responde a la pregunta, con ← → y Enter.',
  },
  notices: {
    tooMany: (most) => `Ninguna mano suma tanto: con esta baraja el máximo es ${most}.`,
    noSuchMinus: (scores) => `Por debajo de cero, una mano solo puede anotar ${scores}.`,
    unknownCard: (word) => `«${word}» no es un número entero ni una carta, como 7o o K♦.`,
    mixedDecks: (spanish, french) =>
      `«${spanish}» es española y «${french}» francesa. Usa una baraja.`,
    notInDeck: (word) => `«${word}» no está en la baraja de esta mesa.`,
    repeatedCard: (word) => `«${word}» aparece más veces que en la baraja.`,
    shownTwice: (card) => `Otra persona ya mostró esta carta: ${card}.`,
    cardCount: (count) => `Una mano tiene siete cartas, y ahí hay ${count}.`,
    noCutter: 'Anotado, aunque ninguno de esos puntos es de un corte. U y Enter deshacen.',
    typeFirst: 'Primero escribe los puntos o las cartas, o elige un número con las flechas.',
    nothingTyped: 'Todavía no has escrito nada.',
    full: 'Siete cartas no ocupan tanto.',
    nothingToUndo: 'Todavía no hay nada anotado.',
    undone: 'Se deshace la última anotación.',
  },
  keys: {
    enter: ['anotar', 'Anotar sus puntos, o contar sus cartas'],
    cut: ['cortó', 'Marcar que cortó esta persona'],
    one: ['uno', 'Subir o bajar el número de uno en uno'],
    ten: ['diez', 'Bajar o subir el número de diez en diez'],
    clear: ['borrar', 'Borrar lo escrito'],
    chinchon: ['chinchón', 'Decir quién hizo chinchón'],
    choose: ['elegir', 'Elegir una respuesta'],
    answer: ['responder', 'Dar la respuesta elegida'],
    cancel: ['nadie', 'Volver a los puntos'],
    undo: ['deshacer', 'Deshacer una anotación, hasta donde quieras'],
  },
  help: {
    title: 'La libreta',
    lines: [
      '# Después de cada mano',
      'Escribe por orden los puntos de cada cual, o una suma como 7+3+12, y pulsa Enter. O escribe sus siete cartas, como 7o 12b, rey de bastos o 7h Qs, y la libreta las cuenta. Si en la mesa se acomoda, lo hace en los juegos escritos, siempre que estén las cartas de quien cortó.',
      '',
      '# Cortes y chinchón',
      'La libreta marca quién cortó cuando los puntos lo dicen, y lo pregunta cuando las cartas dependen de ello. Si no, Espacio, antes de escribir, lo marca para los récords. Para un chinchón, pulsa Tab o escribe sus cartas.',
      '',
      '# Errores y récords',
      'Las letras son texto, así que una orden es su letra y luego Enter. U deshace una anotación, hasta donde quieras, incluso desde el resultado. Todo se guarda al momento. Una libreta cuenta en las series y en el cara a cara, pero no en las mejores marcas.',
    ],
  },
};
