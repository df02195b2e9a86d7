import type { GameWords } from '../../../core/language.ts';
import type { ChinchonWords } from './en.ts';

/** A card that is named in words takes an article, and `7♥` doesn't. */
function el(card: string): string {
  if (!/[a-z]{4}/.test(card)) return card;
  return `${/^(sota|jota|reina)/.test(card) ? 'la' : 'el'} ${card}`;
}

const cards: ChinchonWords['cards'] = {
  the: el,
  anyUnseen: (count) => `cualquiera de ${count} cartas sin ver`,
  ace: 'as',
  joker: 'comodín',
  courts: { french: ['jota', 'reina', 'rey'], spanish: ['sota', 'caballo', 'rey'] },
  suits: {
    french: ['picas', 'corazones', 'diamantes', 'tréboles'],
    spanish: ['espadas', 'copas', 'oros', 'bastos'],
  },
  of: (rank, suit) => `${rank} de ${suit}`,
};

const principles: ChinchonWords['principles'] = (hasWilds) => ({
  'pile-for-meld': {
    name: 'Mazo o pozo',
    says: `roba del pozo solo para ligar o cortar${hasWilds ? ', o si es comodín' : ''}`,
    more: 'Si la carta del pozo liga, róbala. Una que solo hace pareja rara vez vale un turno, y enseña a los demás qué juntas.',
  },
  'cut-at-once': {
    name: 'Corta pronto',
    says: 'corta en cuanto puedas, antes de que liguen los demás',
    more: 'Los demás pagan todas sus sueltas, y cada turno que esperas les deja ligar más. Hasta puede que alguien corte antes que tú.',
  },
  'dead-pair': {
    name: 'Parejas muertas',
    says: 'rompe una pareja si ya salieron las cartas que necesita',
    more: 'Mira lo que se tira y lo que se roba. Cuando ya has visto todas las cartas que ligarían una pareja, solo son dos sueltas.',
  },
  'keep-low': {
    name: 'Cartas bajas',
    says: 'guarda ases, doses y treses, y rompe una pareja floja',
    more: 'Una carta baja cuesta poco si alguien corta, y es la mejor suelta para cortar tú. Una pareja es floja si es alta y pocas cartas la ligan.',
  },
  'lonely-card': {
    name: 'Carta sola',
    says: 'tira la más alta que no combine con nada',
    more: 'Dos cartas son pareja si con una más ligan: el mismo número, o cercanas del mismo palo. Guárdalas, aunque sean altas.',
  },
  'high-pair': {
    name: 'Parejas altas',
    says: 'si todas tus sueltas combinan, tira la más alta',
    more: 'Alguna hay que tirar, y una pareja alta no liga más a menudo que una baja. Solo cuesta más si alguien corta.',
  },
});

const coach: ChinchonWords['coach'] = {
  reasons: {
    cut: {
      chinchon: () => 'una escalera de siete es chinchón, y gana la partida',
      allMelded: (score) => `tienes las siete ligadas, y anotas ${score}`,
      oneLoose: (score) => `sumas ${score}, y los demás pagan ya todas sus sueltas`,
    },
    takeToCut: {
      chinchon: () => 'luego cortas con chinchón, y ganas la partida',
      allMelded: (score) => `luego cortas con las siete ligadas, y anotas ${score}`,
      oneLoose: (score) => `luego puedes cortar, sumando ${score} por una suelta`,
    },
    cutNextTurn: {
      chinchon: () => 'te queda un chinchón, para ganar en el próximo turno',
      allMelded: (score) => `ligas las siete, para cortar con ${score} en el próximo turno`,
      oneLoose: () => 'te queda una sola suelta, y podrás cortar en el próximo turno',
    },
    forChinchon: (cards) => `vas a por el chinchón, y lo harías con ${cards}`,
    forAllMelded: (cards, score) => `con ${cards} ligarías las siete y anotarías ${score}`,
    forLowerCut: (cards) => `con ${cards} cortarías con menos`,
    forCut: (cards) => `así podrás cortar si te llega ${cards}`,
    forMeld: (cards) => `así conservas la opción de ligar con ${cards}`,
    waits: (hope) => `conviene esperar, pues ${hope}`,
    makes: {
      set: (length) => `así tienes un grupo de ${length}`,
      run: (length) => `así tienes una escalera de ${length}`,
    },
    moreWays: (thrown, cards) => `te quitas ${el(thrown)}, y ligarías también con ${cards}`,
    fewWays: (other, points, lost) =>
      `cuesta ${points} más que ${el(other)}, y ${lost ? `solo renuncias a ligar con ${lost}` : 'no pierdes ninguna forma de ligar'}`,
    cheaper: (card) => `así puedes tirar ${el(card)}, que cuesta más`,
    noMeld: (card) => `${el(card)} del pozo no liga con tus cartas`,
    breaksMeld: (card) => `${el(card)} solo ligaría deshaciendo un juego que ya tienes`,
    stockIsBetter: (card) => `${el(card)} ayuda un poco, pero una carta nueva puede ayudar más`,
    notNeeded: (card) => `${el(card)} no mejoraría tu mano`,
    safer: (card) => `conviene guardar ${el(card)}, que puede servirle a quien juega después`,
    unwanted: (card) => `quien juega después tiró ${el(card)}, y es raro que quiera esta`,
    costliest: (points) => `te costaría ${points}, y ninguna otra suelta cuesta más`,
    costlyCourt: 'te costaría 10, como cualquier figura',
    fewerPoints: (points, against) =>
      `así tus puntos sin ligar quedan en ${points}, y no en ${against}`,
    wild: 'vale por cualquier carta',
    lonely: 'no liga, ni combina con otra carta suelta',
    dead: (cards, count) => `ligaría con ${cards}, pero ya ${count === 1 ? 'salió' : 'salieron'}`,
    overLimit: 'si cortas ahora, te pasas del límite',
    comeBack: 'no cuesta nada, y todavía puedes ganar',
    playedOut: 'el entrenador probó las jugadas en muchos repartos, y esta ganó más',
  },
  orders: {
    stock: 'Roba del mazo',
    pile: (card) => `Roba ${el(card)} del pozo`,
    discard: (card) => `Tira ${el(card)}`,
    cut: (card) => `Tira ${el(card)} y corta`,
    comeBack: 'Reengánchate',
  },
  moves: {
    stock: 'robar del mazo',
    pile: (card) => `robar ${el(card)}`,
    discard: (card) => `tirar ${el(card)}`,
    cut: (card) => `tirar ${el(card)} y cortar`,
    comeBack: 'reengancharte',
  },
  other: (move, cost) => `O ${move}: ${cost}.`,
  asGood: 'da igual',
  beforeJack: (rank) => `Después del ${rank} va la J.`,
  thrownSoFar: (cards) => `Entre las que ya se tiraron: ${cards}.`,
};

const WILD = 'reemplaza a cualquier carta, en un juego con al menos dos que no sean comodines';

const help: ChinchonWords['help'] = {
  basics: {
    title: 'Chinchón',
    aimHeading: '# De qué se trata',
    aim: (limit) =>
      `Liga tus siete cartas en juegos. Las sueltas suman en tu contra, y quien pasa de ${limit} queda fuera. Gana quien quede al final.`,
    meldsTitle: 'Juegos',
    meldsHeading: '# Dos clases de juego',
    set: (cards) => `Un grupo|tres o cuatro iguales: ${cards}`,
    run: (cards) => `Una escalera|tres o más seguidas: ${cards}`,
    ranks: {
      french: {
        48: 'El orden es A 2 3 4 5 6 7 8 9 J Q K, y valen de 1 a 12.',
        40: 'El orden es A 2 3 4 5 6 7 J Q K, y las figuras valen 10.',
      },
      spanish: {
        48: 'Cada palo va del as (1) a la sota (10), el caballo (11) y el rey (12). Cada carta vale su número.',
        40: 'No hay ochos ni nueves, así que la sota (10) sigue al 7. Sota, caballo y rey valen 10.',
      },
    },
    oneMeld: 'La escalera es de un solo palo, el as va abajo y cada carta sirve para un juego.',
    turnHeading: '# Un turno',
    turn: 'Roba la carta de arriba del mazo, que está boca abajo (M), o del pozo, que está a la vista (P). Después tira una al pozo, con Enter.',
    aidsHeading: '# Si dudas',
    aids: 'H sugiere una jugada y explica por qué, otra H muestra las demás y A la aplica. U deshace una jugada que no te haya mostrado nada nuevo.',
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
    allMelded: (score) => `Juegos de 3 y 4|${score} para quien corta; los demás suman sus sueltas`,
    oldAllMelded: (score) => `Juegos de 3 y 4|${score} para quien corta y 0 para su rival`,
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
    reEntry: (always) =>
      `Quien se pasa puede volver ${always ? 'siempre que quiera' : 'una vez por partida'}, con el total más alto de los que siguen dentro del límite. Deben quedar al menos dos dentro.`,
  },
};

const page: ChinchonWords['page'] = {
  take: 'Robar',
  discard: 'Tirar',
  cut: 'Cortar',
  fromStock: 'del mazo',
  stockOf: (cards) => `Mazo ${cards}`,
  emptyPile: 'vacío',
  took: 'robó',
  threw: 'tiró',
  sort: 'Ordenar',
  loosePoints: (points) => `Sueltas: ${points} pts`,
  marks: { cuts: 'corta', hint: 'la pista' },
  prompts: {
    take: 'Arrastra una carta del mazo o del pozo, o tócala y pulsa Robar.',
    discard: 'Arrastra una carta al pozo, o tócala y pulsa Tirar.',
    canCut: (card, score) => `Puedes cortar tirando ${el(card)} (${score}).`,
    aim: 'Liga grupos y escaleras, y corta con una suelta como mucho.',
    aimUpTo: (worth) =>
      `Liga grupos y escaleras, y corta con una suelta de hasta ${worth}, o sin ninguna.`,
    order: 'Mientras, puedes arrastrar tus cartas para ordenarlas.',
  },
  pass: (name) => `Pasa el móvil a ${name}.`,
  lift: (name) => `Ver las cartas de ${name}`,
  passUp: {
    title: '¿Dejas pasar un corte?',
    anyway: 'Tirar sin cortar',
  },
  goesOver: {
    title: '¿Cortas y te pasas?',
    says: (total, limit) => `Con ese corte llegas a ${total} y pasas de ${limit}.`,
    anyway: 'Cortar igual',
  },
  showdown: {
    cuts: (name) => `¡Corta ${name}!`,
    youCut: '¡Cortas tú!',
    oneLoose: (card) => `La carta suelta es ${el(card)}.`,
    loose: (sum) => `Las sueltas suman ${sum}.`,
    noneLoose: 'No queda ninguna suelta.',
    unpaid: 'En esta mano las sueltas no cuentan.',
    laidOff: (cards, owner, meld, byYou) =>
      `${byYou ? 'Acomodaste' : 'Acomodó'} ${cards} en ${owner ? `${meld === 'grupo' ? 'el' : 'la'} ${meld} de ${owner}` : `tu ${meld}`}.`,
    ready: 'Listo',
    waitingFor: (names) => `Esperando a ${names}.`,
    dealNow: 'Repartir ya',
    playOut: 'Jugar hasta el final',
    lastHand: 'Ver la última mano',
    reEntry: (total, limit, back) =>
      `Tienes ${total} y pasas de ${limit}. ¿Quieres reengancharte con ${back}?`,
    deciding: (name) => `${name} se pasó, y puede reengancharse.`,
  },
  help: {
    turn: 'Roba la carta de arriba del mazo, que está boca abajo, o del pozo, que está a la vista. Después tira una al pozo. Arrastra cada carta, o tócala y usa el botón de abajo. Puedes arrastrar tus cartas para ordenarlas, en el turno de cualquiera.',
    aids: 'Pista marca una jugada y explica por qué. Tócala otra vez para ver las demás. Puedes deshacer una jugada que no te haya mostrado nada nuevo.',
    any: 'Si al tirar te queda una carta suelta o ninguna, puedes cortar, y Cortar se ilumina.',
    upTo: (worth) =>
      `Si al tirar te queda una carta suelta que valga ${worth} o menos, o ninguna, puedes cortar, y Cortar se ilumina.`,
  },
  pad: {
    write: 'Anotar',
    pointsOf: (name) => `Puntos de ${name}`,
    didCut: 'Cortó',
    wins: (name) => `Con un chinchón, ${name} gana la partida.`,
    aboutSums: 'Escribe los puntos, o suma las sueltas con +.',
    toMend: 'Toca unos puntos para corregirlos.',
    noCutter: 'Ninguno de los puntos de esta mano sería de un corte.',
    help: {
      title: 'La libreta',
      lines: [
        '# Después de cada mano',
        'Anota por orden los puntos de cada cual. El teclado suma sus cartas sueltas, como 7+3+12.',
        '# Cortes y chinchón',
        'La libreta marca quién cortó cuando los puntos lo dicen. Si no, toca Cortó antes de anotar. Los puntos bajo cero y el chinchón tienen su propia tecla.',
        '# Errores',
        'Toca unos puntos de la hoja para corregirlos. Todo lo que sigue se calcula de nuevo, y la libreta avisa antes si cambia quién queda fuera.',
        'Anotas tus puntos, en tu turno. El anfitrión y quien dirige pueden anotar los de cualquiera, en cualquier momento, y deshacer.',
      ],
    },
  },
};

const guide: ChinchonWords['guide'] = {
  taking:
    'El pozo está boca arriba: roba su carta si te completa un juego. Si no, prueba suerte con el mazo.',
  cutting: (most) =>
    `Las cartas sin ligar son sueltas, y te suman puntos. Si solo te queda una${most === undefined ? '' : `, de hasta ${most},`} puedes cortar, y la mano termina.`,
  mayCut:
    'Si cortas, todos enseñan sus cartas y suman sus sueltas. Cuanto más bajo sea tu total, mejor.',
  wilds: {
    ace: 'El as de oros, o de diamantes, es comodín: en un juego vale por cualquier carta.',
    jokers: 'Hay dos comodines. En un juego, un comodín vale por cualquier carta.',
  },
  tookWild: 'Esa carta es un comodín: liga con dos cartas que combinen. Suelta, cuesta 25.',
  scores: (limit) =>
    `Tras cada mano, tus sueltas se suman a tu total. Quien pasa de ${limit} queda fuera, y gana el último que quede.`,
  cleanCuts: (off) =>
    `Si cortas sin sueltas, ${off > 0 ? `te restas ${off}` : 'no sumas nada'}. Una escalera pura de siete es chinchón, y gana la partida entera.`,
  keys: {
    melds:
      'Un juego son tres o cuatro del mismo número, o tres o más seguidas de un palo. Tira una que no encaje.',
    aim: 'Se trata de ligar tus siete cartas en juegos. En cada turno robas una carta, y luego tiras una.',
    hint: '¿Dudas? Con H, el entrenador te dice una jugada y por qué.',
    sort: 'S ordena tus cartas de otra forma, y U deshace una jugada si no has visto ninguna carta nueva.',
    afterwards:
      'Aquí termina la guía. Tras cada mano, A muestra tus errores, y en el menú principal hay lecciones.',
  },
  touch: {
    melds:
      'Un juego son tres o cuatro del mismo número, o tres o más seguidas de un palo. Arrastra al pozo una que sobre.',
    aim: 'Se trata de ligar tus siete cartas en juegos. Primero roba: arrastra una carta del mazo o del pozo.',
    hint: '¿Dudas? Con Pista, el entrenador marca una jugada y dice por qué.',
    sort: 'Arrastra tus cartas para ordenarlas. Deshacer anula una jugada si no has visto ninguna carta nueva.',
    afterwards:
      'Aquí termina la guía. Tras cada mano, Análisis muestra tus errores, y en el menú hay lecciones.',
  },
};

const chinchon: Omit<ChinchonWords, 'game' | 'padGame'> = {
  guide,
  principles,
  cards,
  coach,
  help,
  page,
  hand: (number) => `Mano ${number}`,
  stock: 'Mazo',
  pile: 'Pozo',
  run: 'escalera',
  set: 'grupo',
  short: { run: 'esc.', set: 'grupo', wild: 'com.', knight: 'cab.' },
  laidOff: 'acomoda',
  laidOffOn: (name) => [`acomoda en ${name}`, `en ${name}`],
  loose: 'sueltas',
  oneLoose: 'suelta',
  loosePoints: 'Puntos sin ligar',
  taken: 'nueva',
  wild: 'comodín',
  cut: 'corta',
  wins: 'gana',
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
  promptPickUp: '¿Qué carta quieres mover? Elígela con ← → y Enter, o haz clic en ella.',
  promptPlace: 'Lleva la carta con ← → y déjala con Enter, o haz clic en su nuevo sitio.',
  canCut: (card, score) => `Puedes cortar: pulsa C sobre ${el(card)} (${score}).`,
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
    cutMax: (worth) => `Corte: una suelta de hasta ${worth}`,
    cleanCut: (score) => `Corte limpio: ${score}`,
    anyCut: 'Corte: una suelta como mucho',
    wilds: { ace: 'Un as comodín', jokers: 'Dos comodines' },
    shortDeck: '40 cartas',
    layOff: 'Se acomoda',
    reEntry: { on: 'Reenganche', always: 'Reenganche libre' },
    strictCut: 'Corte estricto',
  },

  turn: {
    tookStock: (name) => `${name} robó del mazo`,
    tookPile: (name, card) => `${name} robó ${el(card)} del pozo`,
    threw: (took, card) => `${took} y tiró ${el(card)}.`,
    cut: (card, loose) =>
      `tiró ${el(card)} y cortó ${loose ? `con ${el(loose)} sin ligar` : 'con todo ligado'}`,
    brief: {
      stock: 'Robó del mazo',
      pile: (card) => `Robó ${card}`,
      threw: (card) => `tiró ${card}`,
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
    oldAllMelded: (score) =>
      `Las siete ligadas: ${score} y, por la regla antigua de esta partida, nadie suma.`,
    laysOff: (cards, name, meld) => `Acomoda ${cards} en el juego de ${name}: ${meld}.`,
    wildMoves: (card) => `El comodín se mueve, y vale por ${el(card)}.`,
    over: (name, total, limit) => `${name} pasa de ${limit}, con ${total}.`,
    back: (name, total) => `${name} se reengancha con ${total}.`,
    tooFewWithin: 'Solo hay reenganche si quedan dos sin pasarse.',
    backBefore: (name) => `${name} ya se reenganchó una vez.`,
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
    backInBrief: 'vuelve',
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
    flags: {
      onto: 'Juegos en los que acomodar, como "4c 5c 6c / 12e 12c 12o"',
    },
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

    discard: (card) => `Sin ${el(card)}, la mano suma lo mínimo:`,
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
    move: ['mover', 'Mover una carta por tu mano'],
    pickUp: ['levantar', 'Levantar la carta elegida'],
    place: ['llevar', 'Llevar la carta a otro sitio'],
    putDown: ['dejar', 'Dejar la carta aquí'],
    sheet: ['puntos', 'Ver la hoja de puntos'],
    log: ['turnos', 'Ver todos los turnos de esta mano'],
    deal: ['otra mano', 'Repartir la siguiente mano'],
    reveal: ['ver mis cartas', 'Abrir el telón'],
    showdown: ['ver las manos', 'Pasar a ver las cartas de todos'],
    answer: ['responder', 'Elegir si te reenganchas, y confirmarlo'],
    scroll: ['mover', 'Ver las líneas anteriores o las siguientes'],
  },
  verdicts: {
    totals: 'Totales tras cada mano',
    loosePoints: (hand) => `Mano ${hand}: puntos sin ligar tras cada turno`,
    round: 'Mano',
    turn: 'Turno',
    held: 'Cartas',
    inProgress: 'La mano en juego no se analiza, porque sus cartas siguen ocultas.',

    luck: {
      good: 'La suerte también ayudó, en las cartas y en el juego de los demás.',
      bad: 'La suerte no ayudó, ni en las cartas ni en el juego de los demás.',
      even: 'Las decisiones costaron más que la mala suerte.',
    },
  },
  pad: {
    cuts: 'corta',
    inCards: (points) => `${points} en cartas`,
    climb: 'Totales después de cada mano',
    deals: 'reparte',
    dealer: (name) => `Reparte ${name}`,
    joining: 'entra',
    waiting: (hands) =>
      hands === 1 ? 'Queda otra mano para después.' : `Quedan ${hands} manos más para después.`,
    prompts: {
      entry: (name) => `Puntos o cartas de ${name}`,
      example: (clean, cards) =>
        `Escribe puntos, como 12, ${clean} o 7+3+12, o siete cartas: ${cards} …`,
      points: (name) => `Puntos de ${name}`,
      pointsExample: (clean) =>
        `Escribe puntos, como 12, ${clean} o 7+3+12. Con dos barajas no se anotan cartas.`,
      mend: (hand, name, was) => `Mano ${hand}, ${name}: cambiar ${was} por`,
      aboutMending: 'Elige una anotación con las flechas y escribe lo que debería decir.',
      cameBack: (name, hand) =>
        `${name} se reenganchó tras la mano ${hand}. Con Enter queda fuera.`,
      stayedOut: (name, hand) =>
        `${name} quedó fuera tras la mano ${hand}. Con Enter se reengancha.`,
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
        m: 'Enter permite corregir una anotación. O sigue escribiendo.',
        n: 'Enter abre los jugadores. O sigue escribiendo.',
        v: 'Con lector de pantalla, Enter lee la hoja. O sigue escribiendo.',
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
      twoDecks: 'Más de cuatro juegan con dos barajas: escribe los puntos, no las cartas.',
      seatOut: 'Ese jugador ya está fuera.',
      finishHand: 'Termina antes esta mano, o la partida acabaría sin que entre quien llega.',
    },
    effects: {
      question: (hand, name, to) => `Mano ${hand}, ${name}: ¿cambiarla por ${to}?`,
      newCards: 'esas cartas',
      fates: {
        out: (name, hand) => `${name} queda fuera en la mano ${hand}.`,
        back: (name, hand) => `${name} se reengancha tras la mano ${hand}.`,
        asked: (name, hand) => `${name} se pasa en la mano ${hand}, y puede reengancharse.`,
        stays: (name, hand) => `${name} ya no se pasa en la mano ${hand}.`,
      },
      wins: (name) => `${name} gana la partida.`,
      lost: (count) =>
        count === 1
          ? 'Una anotación posterior deja de contar.'
          : `${count} anotaciones posteriores dejan de contar.`,
      impossible: (name, hand) =>
        `Lo de ${name} en la mano ${hand} ya no es posible: escríbelo de nuevo.`,
      missing: (name, hand) =>
        `Falta lo de ${name} en la mano ${hand}. Escríbelo y sigue el resto.`,
    },
    notices: {
      tooMany: (most) => `Ninguna mano suma tanto: con esta baraja el máximo es ${most}.`,
      noSuchMinus: (scores) => `Por debajo de cero, una mano solo puede anotar ${scores}.`,
      noMinus: 'En esta mesa ninguna mano baja de cero.',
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
      undone: 'Se deshace la última anotación o el último cambio.',
      mended: (hand) => `La mano ${hand} queda corregida. U y Enter lo deshacen.`,
    },
    keys: {
      enter: ['anotar', 'Anotar sus puntos, o contar sus cartas'],
      cut: ['corte', 'Marcar que cortó esta persona'],
      one: ['uno', 'Subir o bajar el número de uno en uno'],
      ten: ['diez', 'Bajar o subir el número de diez en diez'],
      clear: ['borrar', 'Borrar lo escrito'],
      chinchon: ['chinchón', 'Decir quién hizo chinchón'],
      choose: ['elegir', 'Elegir una respuesta'],
      answer: ['responder', 'Dar la respuesta elegida'],
      cell: ['anotación', 'Elegir una anotación de la hoja'],
      edit: ['editar', 'Editar lo que hay escrito ahí'],
      otherAnswer: ['otra respuesta', 'Cambiar la respuesta sobre el reenganche'],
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
        '# De cinco a ocho jugadores',
        'Juegan con dos barajas, así que se escriben los puntos y no las cartas.',
      ],
    },
    changesHelp: {
      title: 'Cambios',
      lines: [
        '# Órdenes',
        'Las letras son texto, así que una orden es su letra y luego Enter.',
        '',
        '# Errores',
        'M, o un clic en la hoja, corrige cualquier anotación, incluso desde el resultado. Todo lo que sigue se calcula de nuevo. Si cambia quién queda fuera, o una anotación posterior, la libreta pregunta antes. U deshace una anotación o un cambio, hasta donde quieras.',
        '',
        '# Jugadores',
        'N añade o retira a un jugador. Quien llega tarde empieza con el total más alto de los que siguen en juego.',
        '',
        '# Récords',
        'Todo se guarda al momento. Una libreta cuenta en las series y en el cara a cara, pero no en las mejores marcas.',
      ],
    },
  },
};

const ON_OFF = { on: 'Sí', off: 'No' };

const chinchonGame: GameWords = {
  name: 'Chinchón',
  title: 'Chinchón',
  about: 'Siete cartas que ligar, entre dos y cuatro personas o CPU.',
  commands: {
    play: 'Juega al Chinchón; con un nombre, contra la CPU',
    advise: 'Puntúa siete cartas o elige cuál tirar de ocho',
  },
  feats: {
    names: () => ({
      hands: 'Manos jugadas',
      cuts: 'Cortes',
      minusTens: 'Cortes limpios',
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
      label: 'Carta suelta',
      about: 'Lo máximo que puede valer la carta suelta de quien corta.',
      choices: { 12: 'Cualquiera' },
      number: (worth) => `Hasta ${worth}`,
    },
    limit: { label: 'Límite', about: 'Quien pasa de este total queda fuera de la partida.' },
    cleanCut: {
      label: 'Corte limpio',
      about: 'Lo que se resta de su total quien corta sin cartas sueltas.',
      choices: { 0: '0' },
      number: (off) => `−${off}`,
    },
    layOff: {
      label: 'Acomodar',
      about: 'Tras un corte, los demás pueden añadir sus sueltas a los juegos de la mesa.',
      choices: ON_OFF,
    },
    reEntry: {
      label: 'Reenganche',
      about: 'Quien se pasa puede volver con el total más alto: una vez por partida, o siempre.',
      choices: { ...ON_OFF, always: 'Siempre' },
      meanings: {
        on: 'Una vez por partida, quien se pasa puede volver con el total más alto.',
        always:
          'Quien se pasa puede volver con el total más alto, siempre que queden otros dos dentro del límite.',
      },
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
      about: 'Cómo se coloca tu mano, hasta que muevas una carta.',
      choices: { melds: 'Juegos', suit: 'Palo', rank: 'Número' },
    },
    opener: {
      label: 'Quién abre',
      about: 'Quién abre cada mano después de la primera.',
      choices: { cutter: 'Quien cortó', next: 'El siguiente' },
    },
  },
};

const chinchonPadGame: GameWords = {
  ...chinchonGame,
  title: 'Libreta de Chinchón',
  about: '¿Juegas con cartas de verdad? Lleva los puntos y cuenta cada mano.',
  latecomer: 'Quien llega tarde empieza con el total más alto de los que siguen.',
  commands: { play: 'Anota una partida con cartas de verdad' },
};

const words: ChinchonWords = { ...chinchon, game: chinchonGame, padGame: chinchonPadGame };

export default (): ChinchonWords => words;
