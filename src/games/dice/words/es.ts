import type { GameWords } from '../../../core/language.ts';
import { capitalized } from '../../../words/format.ts';
import type { DiceWords } from './en.ts';
import { boxNames, ruleSetChoices } from './rule-sets.ts';

const points = (count: number): string => (count === 1 ? '1 punto' : `${count} puntos`);

const COUNTS = ['ningún', 'uno', 'dos', 'tres', 'cuatro', 'cinco'];
const FACE_NAMES = ['uno', 'dos', 'tres', 'cuatro', 'cinco', 'seis'];

/** "un solo seis", or "tres doses". */
function alike(count: number, face: number): string {
  const name = FACE_NAMES[face - 1];
  return count === 1
    ? `un solo ${name}`
    : `${COUNTS[count]} ${name}${name.endsWith('s') ? 'es' : 's'}`;
}

const reasons: DiceWords['reasons'] = {
  face: (box, count, often) =>
    `buscando ${box}, sacas ${count === 5 ? 'los cinco' : `${COUNTS[count]} o más`} ${often}`,
  pattern: (box, often) => `${box} sale ${often}`,
  fiveAlike: (bonus, often) =>
    `cinco iguales ${bonus ? `dan un bono de ${bonus}` : 'son comodín'}, y salen ${often}`,
  fallback: (score) => `; si no, ${score}`,
  sum: (box, points) => `puedes esperar unos ${points} en ${box}`,
  against: (figure, kept) =>
    `, frente ${figure.endsWith('%') ? 'al' : 'a'} ${figure} ${kept ? `fijando ${kept}` : 'sin fijar nada'}`,
  couldPayMore: (box) => `${box} puede dar más con dados más altos`,
  anotherTurn: (box) => `puedes intentar algo mejor, y volver luego a ${box}`,
  goodTry: (boxes) => `así puedes ir a por ${boxes}`,
  needs: (needed, often) => `necesitas ${points(needed)} para ganar, y llegas ${often}`,
  risk: (box) => `para ganar hay que arriesgar y buscar ${box}`,
  safe: (box) => `vas camino de ganar, y buscar ${box} es más seguro`,
  keepToWin: (box) => `para ganar, lo mejor es guardar ${box}`,
  surePoints: 'esos puntos seguros son tu mejor opción para ganar',
  wins: 'con eso ya ganas',
  earnsBonus: (bonus) => `con eso consigues el bono de ${bonus}`,
  towardBonus: (count, face) =>
    `${alike(count, face)} son un ${count > 3 ? 'gran' : 'buen'} paso hacia el bono`,
  savesForBonus: (box, lacks) =>
    `así guardas ${box} para el bono, al que le ${lacks === 1 ? 'falta' : 'faltan'} ${lacks}`,
  wastes: (box, count, face) =>
    `no gastes ${box} con ${alike(count, face)}; espera a tener tres o más`,
  saves: (box, pays, usual) => `${box} suele dar ${usual}, y no ${pays}`,
  shortOfBonus: (pays, box, total, at) =>
    `con ${pays} en ${box} sumarías ${total}, y el bono pide ${at}`,
  canWait: (box, hope) => `${box} puede esperar, y ${hope}`,
  cheap: (reason) => `ahí pierdes poco, y ${reason}`,
  neededForBonus: (box) => `si gastas ${box} ahora, te quedas sin bono`,
  setsBack: (box) => `estos dados en ${box} te alejarían más del bono`,
  isFilled: (box, hope) => `ya usaste ${box}, y ${hope}`,
  paysMore: (box, more) => `da ${more} más que ${box}`,
  forBadRoll: (box) => `así guardas ${box} para un mal tiro`,
  easier: (box) => `así guardas ${box}, que es más fácil de lograr`,
  moreUse: (box) => `así guardas ${box}, que luego te servirá más`,
  onlyBox: 'estos dados no pueden ir a otra casilla',
  paysMost: 'ninguna otra casilla da tanto',
  cheapestZero: 'nada puntúa, y ahí es donde menos cuesta un cero',
  cantImprove: 'ninguna casilla libre puede dar más',
  goodEnough: 'de media, con otro tiro no ganas nada',
  bestOnAverage: 'no hay ninguna casilla cerca, y es lo mejor de media',
  hopeless: 'ya no puede puntuar ningún tiro, así que da igual',
};

const principles: DiceWords['principles'] = (traits) => ({
  'three-first': {
    name: 'Primero el trío',
    says: 'en el primer tiro, tres iguales valen más que un full',
    more: `Si su casilla de arriba está libre, fija los tres y lanza la pareja. En ${traits.hasFourRolls ? 'tres' : 'dos'} tiros puede salir un cuarto o un quinto, y el full ya volverá.`,
  },
  'hard-box': {
    name: 'Lo difícil',
    says: `si tienes ${traits.hard}, anótalo`,
    more: 'Cuesta lograrlos, así que anótalos aunque otra casilla dé algo más. Sigue lanzando solo si un dado suelto aún puede mejorarlos.',
  },
  'four-in-a-row': {
    name: 'Cuatro seguidos',
    says: 'fíjalos y busca la escalera',
    more: traits.hasShortStraight
      ? 'Ya son escalera pequeña, y con un dado más serán la grande. Si solo te sirve un número, suele ser mejor una pareja.'
      : 'Si te sirven los dos extremos, cada tiro da la escalera una vez de cada tres. Si solo te sirve un número, es mejor una pareja.',
  },
  'two-pairs': {
    name: 'Las dos parejas',
    says: `si te queda un tiro, fija las dos${traits.pairsAddUp ? ' cuando sean altas' : ''}`,
    more: 'El último dado da el full una vez de cada tres. Con dos tiros por delante, una sola pareja aún puede crecer más.',
  },
  'most-alike': {
    name: 'Lo más repetido',
    says: 'fija el número que más se repite; si empatan, el mayor',
    more: 'Los dados iguales llenan su casilla de arriba, y pueden llegar a ser cuatro o cinco. Lanza todos los demás, aunque sean altos.',
  },
  'open-box': {
    name: 'Casillas libres',
    says: 'fija dados para una casilla que aún te falte',
    more: 'Una pareja sirve de poco si su casilla ya está llena. Empieza por un número con la casilla libre, aunque sea con un dado, y mejor si es alto.',
  },
  'no-pair': {
    name: 'Sin buena pareja',
    says: 'fija el comienzo de una escalera',
    more: 'Si ningún número te sirve arriba, fija uno de cada que encaje en una escalera. Los del medio caben en más escaleras que el 1 o el 6.',
  },
  'high-dice': {
    name: 'Dados altos',
    says: 'fíjalos para una casilla que sume los dados',
    more: 'Un dado que se lanza da tres y medio, de media. Así que fija los 5 y los 6, y antes del último tiro también los 4.',
  },
  'three-of-each': {
    name: 'Tres de cada',
    says: `con tres de cada número${traits.needsOneMore ? ', y un dado más,' : ''} ganas el bono`,
    more: `Anota tres o más iguales en su casilla de arriba, aunque otra dé más ahora. El bono de ${traits.bonus} lo compensa.`,
  },
  'usual-score': {
    name: 'Supera lo normal',
    says: 'elige la casilla donde más superes sus puntos de siempre',
    more: 'Si una casilla suele dar 13, con 20 la superas por 7. Eso es mejor que 24 en otra que suele dar 22.',
  },
  'late-zero': {
    name: 'Cero al final',
    says: 'cuando quede poco, renuncia a lo más difícil',
    more: `Cinco iguales salen solo en un turno de cada ${traits.hasFourRolls ? 'diez' : 'veinte'}. Con pocos turnos, un cero ahí cuesta menos que estropear una casilla que aún puedes llenar bien.`,
  },
  'bad-roll': {
    name: 'Mal tiro',
    says: 'ponlo donde menos pierdas',
    more:
      (traits.ends
        ? `${traits.ends[0]} suele dar 2, así que un cero ahí solo pierde 2. Un cero en ${traits.ends[1]} pierde mucho más.`
        : 'Un cero pierde lo que suele dar su casilla, así que ponlo en una que dé poco.') +
      (traits.bonus ? ' Guarda los números altos para el bono.' : ''),
  },
});

const moreRolls = (rolls: number): string => `${COUNTS[rolls - 1]} veces más`;

const guide: DiceWords['guide'] = {
  aim: 'En cada turno lanzas, y anotas los dados en una casilla. Cuando las hojas se llenan, gana el total más alto.',
  aimAlone: (target) =>
    `En cada turno lanzas, y anotas los dados en una casilla. Para ganar, tu total debe pasar de ${target}.`,
  aimHigh: (target) =>
    `En cada turno lanzas, y anotas los dados en una casilla. Casi nadie pasa de ${target}, así que intenta sumar mucho.`,
  stop: 'Puedes fijar más dados, o soltar alguno. Si estos te gustan, ya puedes anotarlos.',
  upper: (uppers, example) => `${uppers}, cada casilla suma los dados de su número. ${example}`,
  upperExample: (face, box) => `${capitalized(alike(3, face))} dan ${3 * face} en ${box}.`,
  topDown:
    'Esta hoja se llena de arriba abajo. Fija dados para la primera casilla libre, y lanza los demás.',
  lower:
    'Casi todas las demás piden una figura, como un full. Elige una casilla para ver qué pide.',
  zero: 'Los dados que no encajan en una casilla también pueden ir ahí, con un cero. A veces no queda otra.',
  made: (box, terms) => `Estos dados valen para ${box} – ${terms}.`,
  upperBonus: (points, at, uppers, threes) =>
    `Si ${uppers} sumas ${at}, ganas un bono de ${points}. Tres de cada número suman ${threes}.`,
  served: (boxes) => `El primer tiro del turno es servido. Si anotas entonces ${boxes}, da 5 más.`,
  servedWins: 'Cinco iguales en el primer tiro ganan la partida en el acto.',
  yahtzeeBonus: (points, box, holds) =>
    `Con ${holds} en tu casilla ${box}, cada vez que repitas cinco iguales ganas ${points} más.`,
  joker: (box) =>
    `Con tu casilla ${box} llena, cinco iguales son comodín. Si pasa, verás dónde pueden ir.`,
  double: (box, after) => `${box} solo puntúa cuando ya has puntuado en ${after}.`,
  keys: {
    write: 'Ahora hay que anotar. Cada casilla libre muestra lo que daría, y solo se usa una vez.',
    freeze: (rolls) =>
      `Puedes lanzar ${moreRolls(rolls)}. Los dados fijos no cambian, así que fija algunos iguales.`,
    hint: '¿Dudas? Con H, el entrenador te dice una jugada y por qué.',
    undo: '¿Anotaste mal? U lo deshace, hasta el siguiente tiro.',
    afterwards:
      'Es tu última casilla. Después, A muestra tus errores, y en el menú principal hay lecciones.',
  },
  touch: {
    write: 'Toca una casilla libre, y Anotar. Cada una muestra lo que daría, y se usa una vez.',
    freeze: (rolls) =>
      `Puedes lanzar ${moreRolls(rolls)}. Toca los dados iguales para fijarlos, y ya no cambian.`,
    hint: '¿Dudas? Con Pista, el entrenador marca una jugada y dice por qué.',
    undo: '¿Anotaste mal? Deshacer lo anula, hasta el siguiente tiro.',
    afterwards:
      'Es tu última casilla. Después, Análisis muestra tus errores, y en el menú hay lecciones.',
  },
};

const dice: Omit<DiceWords, 'game' | 'padGame'> = {
  guide,
  principles,
  fromTheTop: {
    ownFace: {
      name: 'El número que toca',
      says: 'fija solo los dados de la casilla siguiente',
      more: 'Una casilla de arriba solo puntúa con su número. Por buenos que parezcan los demás dados, vuelve a lanzarlos.',
    },
    hardBox: 'Cuando toque esa casilla, anótala enseguida. Otro tiro solo podría estropearla.',
    mostAlike:
      'Si la casilla que toca pide dados iguales, parte de los que ya tienes. Lanza todos los demás, aunque sean altos.',
  },
  hard: {
    straight: 'escalera',
    fullHouse: 'full',
    poker: 'póker',
    fiveAlike: 'cinco iguales',
    any: 'un juego de puntos fijos',
  },
  upperBoxes: { usual: 'de Unos a Seises', own: 'arriba' },
  cheerFor: (box) => `¡${box}!`,
  straights: 'las escaleras',
  lowerBoxes: 'las casillas de abajo',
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
    straight: 'Escalera',
    generala: 'Generala',
    'double-generala': 'Generala doble',
    'one-pair': 'Pareja',
    'two-pairs': 'Doble pareja',
    yatzy: 'Yatzy',
  },
  ruleSets: {
    hackahtzee: {
      name: 'Hackahtzee',
      meaning: 'Bono de arriba con 64, y sin comodín',
      title: 'Hackahtzee',
      cheer: '¡ Y A H T Z E E !',
    },
    official: {
      name: 'Oficiales',
      meaning: 'Bono de arriba con 63, y Yahtzee comodín',
      title: 'Hackahtzee',
      cheer: '¡ Y A H T Z E E !',
    },
    generala: {
      name: 'Generala',
      meaning: 'El juego argentino: premia el primer tiro',
      title: 'Generala',
      cheer: '¡ G E N E R A L A !',
      boxes: { 'full-house': 'Full', 'four-of-a-kind': 'Póker' },
    },
    yatzy: {
      name: 'Yatzy',
      meaning: 'El juego nórdico: 15 casillas, con parejas',
      title: 'Yatzy',
      cheer: '¡ Y A T Z Y !',
      boxes: { 'three-of-a-kind': 'Trío', 'four-of-a-kind': 'Póker', 'full-house': 'Full' },
    },
  },
  needs: {
    anything: 'lo que sea',
    alike: (count) => `${COUNTS[count]} iguales`,
    alikeAndPair: (count) => (count === 2 ? 'dos parejas distintas' : 'trío y pareja'),
    inARow: (count, also) => `${COUNTS[count]} seguidos${also ? ` (o ${also})` : ''}`,
    exactly: (dice) => `justo ${dice}`,
  },
  terms: {
    upper: (face) => `cada dado con un ${face} vale ${face}`,
    points,
    all: 'suma de los cinco',
    matching: 'suma de esos dados',
    highestPair: 'suma de la pareja más alta',
    after: (box) => `, si ya puntuó ${box}`,
    served: (paid) => `, servido ${paid}`,
    sentence: (box, terms) => `${box} – ${terms}.`,
  },
  help: {
    headings: { aim: '# De qué se trata', turn: '# Un turno', coach: '# El entrenador' },
    aim: (boxes) =>
      `Rellena ${boxes === 1 ? 'la única casilla de tu hoja' : `las ${boxes} casillas de tu hoja, una por turno,`} y suma cuanto puedas. En solitario hay que superar un objetivo; entre varios gana el mayor total.`,
    turn: (rolls) =>
      `Lanza cinco dados con L o Espacio. Puedes lanzar ${moreRolls(rolls)}, y antes de cada tiro fijar o soltar dados: con 1-5, o con ← → y Enter.`,
    write: 'Después pulsa Tab, elige una casilla libre y anota con Enter.',
    whichBox:
      'Si los dados no encajan en ella, se anota un cero. La hoja muestra entre paréntesis lo que daría cada casilla. La que más da ahora no siempre es la que conviene.',
    coach:
      'H explica la jugada que más veces gana, otra H muestra las demás y A la aplica. U deshace una casilla.',
    marked: 'Con esas ayudas, la partida no cuenta como mejor marca.',
    chances:
      'La probabilidad de ganar supone el mejor juego de aquí en adelante, y no es una pista.',
    hideChances: 'C la oculta o la muestra.',
    boxesTitle: 'Casillas',
    upper: 'Unos a Seises|la suma de los dados de esa cara',
    topDown:
      'La hoja se llena de arriba abajo: cada turno va a la primera casilla libre, con un cero si los dados no encajan.',
    upperBonus: (points, at, uppers, threes) =>
      `Bono de arriba|${points} si ${uppers} sumas ${at}; tres de cada dan ${threes}`,
    yahtzeeBonus: (points, box, holds) =>
      `Bono de Yahtzee|${points} por repetir cinco iguales si ${box} tiene ${holds}`,
    anyPoints: 'puntos',
    joker: {
      forced: (box, fits) => [
        '# El comodín forzado',
        `Con la casilla ${box} ocupada, cinco iguales van a su casilla de arriba. Si no está libre van a una de abajo${fits && `, y puntúan en ${fits}`}. Si tampoco queda ninguna, se anota un cero arriba.`,
      ],
      free: (box, fits) => [
        '# El comodín libre',
        `Cinco iguales pueden ir a cualquier casilla libre.${fits && ` Si ya están ocupadas la de ${box} y la suya de arriba, puntúan también en ${fits}.`}`,
      ],
    },
    served: [
      '# Juegos servidos',
      'El primer tiro de un turno es servido. Si lo anotas enseguida vale la cifra mayor; si vuelves a lanzar, pierdes el premio.',
    ],
    servedWins: [
      '# La generala servida',
      'Entre dos o más, cinco iguales al primer tiro ganan la partida en el acto, vayan como vayan las hojas. Cuenta como victoria, pero no para la media ni la mejor marca. En solitario se anotan como cualquier tiro.',
    ],
  },
  coach: {
    keep: (faces) => `Fija ${faces} y lanza`,
    rollAll: 'Lanza los cinco',
    write: (score) => `Anota ${score}`,
    toWrite: (score) => `anotar ${score}`,
    kept: (faces) => `fijar ${faces}`,
    keptNone: 'lanzar los cinco',
    expect: (points) => `Puntuación final esperada: ${points}.`,
    usually: (box, usual) => `${box} suele dar ${usual}.`,
    usualScores: (scores) => `Lo normal: ${scores}.`,
    forPoints: 'Tienes menos del 1% de ganar, así que las pistas buscan puntos.',
    longShot: (play, chance) => `A la desesperada: ${play}, para ganar ${chance}.`,
    winsLess: '+ suma más, pero gana menos.',
    units: { points: 'puntos', chance: 'de ganar' },
    asGood: 'da igual',
    cantWin: 'no gana',
    noBook: 'Libro del entrenador ausente, dañado o antiguo: al principio busca puntos.',
    studying: (percent) => `Prob.: cálculo al ${percent}%`,
    notKept: 'Prob.: falta disco',
    noBookYet: 'Las pistas buscan puntos hasta calcular, jugando, las probabilidades.',
  },

  howOften: {
    always: 'siempre',
    percent: (percent) => `el ${percent}% de las veces`,
    oneIn: (times) => `1 vez de cada ${times}`,
  },
  reasons,

  cli: {
    flags: {
      'rolls-left': 'Tiros que quedan; si no se indica, los dados son el primer tiro',
      card: 'Las casillas ocupadas, como treses=9,chance=22',
      target: 'La puntuación a superar, en solitario',
      rival: 'La hoja de otro jugador como en --card, o none; una por rival, en orden de juego',
    },
    badDie: (word) => `«${word}» no es un dado: las caras van del 1 al 6.`,
    diceCount: (count) => `Un tiro tiene cinco dados, no ${count}.`,
    rollsWithoutDice: '--rolls-left necesita los dados que hay en la mesa.',
    badEntry: (entry, flag) => `Escribe «${entry}» en ${flag} como CASILLA=PUNTOS.`,
    unknownBox: (box) => `No hay ninguna casilla llamada «${box}».`,
    repeatedBox: (box) => `${box} aparece dos veces en la hoja.`,
    impossibleBox: (box, points) => `Ningún tiro da ${points} en ${box}.`,
    impossibleBonus: (points) => `Esta hoja no puede haber ganado ${points} en bonos de Yahtzee.`,
    fullCard: 'La hoja está completa: no queda nada que aconsejar.',
    targetAndRivals: '--target es para jugar en solitario, así que no va con --rival.',
    tooManyRivals: (count, most) =>
      `--rival aparece ${count} veces, y no puede haber más de ${most} rivales.`,
    play: 'Jugada',
    expected: 'Esperado',
    chance: 'Ganar',
    cost: 'Coste',
    toBeat: (target, chance) => `Probabilidad de superar ${target}: ${chance}.`,
    wonServed: 'Servidos, estos dados ganan la partida en el acto: no hay nada que elegir.',
    toWin: (chance) => `Probabilidad de ganar: ${chance}.`,
  },
  targets: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil', classic: 'Clásico' },

  cardFile: {
    needs:
      '"anything", {"alike": 3}, {"alike": 3, "pair": true}, {"inARow": 4} o {"exactly": [1, 1, 6, 6, 6]}',
    pays: (number) => `"all", "matching" o ${number}`,
    fiveDice: 'cinco dados del 1 al 6',
    aBox: '{ … } con su name, needs o pays, o null para quitarla',
    boxes: '{ … } con cada casilla bajo su id',
    badId: (field) =>
      `${field} necesita otro id, de hasta 24 letras, cifras y guiones, como "suerte"`,
    notOnCard: (field, boxes) =>
      `${field} es una casilla nueva: ponle «needs» y «pays», o cambia ${boxes}`,
    upperBox: (field) =>
      `${field} no se puede cambiar, pues una casilla de arriba solo admite «name», o null`,
    faults: {
      boxes: (count, most) => `una hoja tiene de 1 a ${most} casillas, y esta tiene ${count}`,
      upperBonus: (at, most) =>
        `el bono con ${at} es inalcanzable, pues arriba se suma ${most} como mucho`,
      yahtzeeBonus: 'el bono de Yahtzee pide una casilla de cinco iguales antes de la última',
    },
  },
  editor: {
    make: ['Crear una hoja propia…', 'Cambia casillas, bonos, tiros u orden, y ponle nombre.'],
    change: [
      'Cambiar o copiar esta hoja…',
      'Con otro nombre se guarda como una segunda hoja. Una hoja que puntúa distinto tiene sus propias marcas.',
    ],
    title: 'Hoja propia',
    unnamed: 'Escribe un nombre',
    from: 'A partir de',
    aboutFrom: 'Las reglas que esta hoja modifica. Tus cambios se conservan.',
    rolls: 'Tiros',
    aboutRolls: 'Cuántas veces se pueden lanzar los dados en un turno.',
    order: 'Orden',
    orders: { free: 'Libre', 'top-down': 'De arriba abajo' },
    aboutOrders: {
      free: 'Cada turno se anota en cualquier casilla libre.',
      'top-down': 'Cada turno se anota en la primera casilla libre, y no hay comodín.',
    },
    aboutBox: 'Enter cambia esta casilla. Supr la quita de la hoja, o la repone.',
    aboutBonus: 'Enter cambia este bono. Supr lo quita de la hoja, o lo repone.',
    sameName: (name) => `Hay dos casillas llamadas «${name}». Cámbiale el nombre a una.`,
    off: 'no está en la hoja',
    none: 'no hay',
    onCard: 'En la hoja',
    yes: 'Sí',
    no: 'No',
    aboutOnCard: 'Una regla que depende de una casilla, como el comodín, se va con ella.',
    aboutBoxName: 'Escribe otro nombre, o déjalo vacío para usar el de siempre.',
    needs: 'Pide',
    aboutNeeds: 'Lo que deben mostrar los dados para puntuar aquí.',
    exactly: 'cinco dados concretos',
    dice: 'Los dados',
    aboutDice: 'Escribe las cinco caras.',
    pays: 'Da',
    fixed: 'puntos fijos',
    aboutPays: 'Lo que da la casilla cuando los dados encajan.',
    points: 'Puntos',
    aboutNumber: 'Escribe un número, o cámbialo con ← →.',
    upperBonus: 'Bono de arriba',
    at: 'Se gana con',
    aboutAt: (threes) => `La suma de arriba que lo gana. Tres de cada número suman ${threes}.`,
    aboutYahtzeeBonus: 'Por repetir cinco iguales, si su casilla tiene puntos. Con 0 no hay.',
    add: 'Añadir casilla',
    aboutAdd: 'Va al final de la hoja.',
    newBox: (number) => `Casilla nueva ${number}`,
    full: (most) => `Una hoja tiene ${most} casillas como mucho. Quita antes alguna.`,
    goesWith: (box) => `Esta casilla va con ${box}. Repón antes esa.`,
    save: 'Guardar',
    aboutSave: 'Saldrá en la lista, junto a las demás reglas.',
    expects: (points) => `Media con el mejor juego: ${points}`,
    unsaved: (key) =>
      `Hay cambios sin guardar. Repite ${key} para perderlos, o Tab para ir a Guardar.`,
    keys: {
      edit: ['cambiar', 'Cambiar la casilla o el bono'],
      done: ['listo', 'Volver a la hoja'],
      remove: ['quitar', 'Quitarlo de la hoja'],
      restore: ['reponer', 'Volver a ponerlo en la hoja'],
      add: ['añadir', 'Añadir una casilla'],
      jump: ['saltar', 'Ir a la hoja, a Guardar o de nuevo al nombre'],
      dice: ['dados', 'Escribir las cinco caras'],
    },
  },

  round: (round, of) => `Ronda ${round} de ${of}`,
  rollsLeft: (count) => ['No quedan tiros', 'Queda 1 tiro'][count] ?? `Quedan ${count} tiros`,
  frozen: ['FIJO'],
  keep: ['▼ fija', 'fija'],
  release: ['suelta', 'quita'],
  bonus: {
    name: 'Bono',
    row: (points, at) => `Bono ${points} con ${at}`,
    lacks: (bonus, lacks, uppers) =>
      `Para el bono de ${bonus} ${lacks === 1 ? 'falta' : 'faltan'} ${lacks}, ${uppers}.`,
  },
  yahtzeeBonus: 'Bono de Yahtzee',
  target: 'Objetivo',
  targetNotes: {
    range: 'A superar',
    odds: 'Probabilidad',
    unknown: 'no se sabe',
  },
  targetChance: 'Prob. de superarlo',
  toWin: 'Prob. de ganar',
  supposed: (computer) => `La probabilidad supone un juego perfecto, incluso de ${computer}.`,
  noChance: 'no disponible',
  noChanceYet: 'aún no',
  log: 'Últimos turnos',
  allCards: 'Todas las hojas',
  wrote: (points, box) => `${points} en ${box}`,
  served: (box, premium) => `¡Servido! Si lo anotas ya, ${box} vale ${premium} más.`,
  noJokerYet: (box) => `No son comodín mientras siga libre la casilla de ${box}.`,

  prompts: {
    roll: 'Pulsa L para lanzar los dados.',
    freeze: 'Fija dados con 1-5 y vuelve a lanzar con L, o pulsa Tab para anotar estos.',
    box: 'Los dados no pueden ir a esta casilla.',
    write: (gain, box) => `Enter anota ${points(gain)} en ${box}.`,
    other: 'Elige casilla con ↑ ↓ o con su número.',
    plusBonus: (bonus) => `Además gana un bono de Yahtzee de ${bonus}.`,
  },
  lastRound: {
    toWin: (name, needs) =>
      needs > 0 ? `${name} necesita ${needs} para ganar.` : `${name} ya tiene bastante para ganar.`,
    toLead: (name, needs) =>
      needs > 0
        ? `${name} necesita ${needs} para ir en cabeza.`
        : `${name} llega en cabeza al último turno.`,
  },
  joker: {
    ownBox: () => 'Comodín forzado: cinco iguales van a su casilla de arriba mientras esté libre.',
    lowerBox: (fits) =>
      `Comodín forzado: su casilla de arriba está ocupada, así que van a una de abajo.${fits && ` Puntúan en ${fits}.`}`,
    upperZero: () =>
      'Comodín forzado: su casilla y las de abajo están ocupadas, así que toca un cero arriba.',
    anyBox: (fits) => `Comodín: elige cualquier casilla libre.${fits && ` Puntúan en ${fits}.`}`,
  },

  refusals: {
    rollFirst: 'Primero lanza los dados, con L o Espacio.',
    noRollsLeft: 'No quedan tiros. Elige una casilla y pulsa Enter.',
    allFrozen: 'Los cinco dados están fijos. Suelta uno o pulsa Tab para anotar.',
    boxTaken: 'Esa casilla ya está ocupada.',
    joker: 'El comodín forzado no permite esa casilla.',
    topDown: 'Esta hoja se llena de arriba abajo: usa la primera casilla libre.',
    gameOver: 'La partida ha terminado.',
    nothingToUndo: 'Una casilla solo se puede deshacer hasta el siguiente tiro de una persona.',
    seatsChanged: 'Una casilla no se puede deshacer después de cambiar los nombres.',
  },
  notices: {
    onDice: 'Primero pulsa Tab para ir a la hoja de puntos.',
    noDie: 'Pulsa Tab para anotar estos dados, o ← → para elegir cuál fijar.',
    backToDice: 'Sin lanzar: esos números elegían casilla. Aquí, en los dados, 1-5 fijan.',
    noSuchBox: (boxes) => `Las casillas van del 1 al ${boxes}.`,
    undone: (box) => `La casilla ${box} vuelve a estar libre.`,
    chances: {
      on: 'Se muestra la probabilidad de ganar. No cuenta como pista.',
      off: 'La probabilidad de ganar queda oculta. C la vuelve a mostrar.',
    },
  },

  result: {
    scored: (name, total) => `${name} suma ${total}.`,
    missed: (name) => `Pierde ${name}.`,
    beat: (total, target) => `${total} supera por ${total - target} el objetivo de ${target}.`,
    short: (total, target) =>
      total === target
        ? `${total} iguala el objetivo, y había que superarlo.`
        : `${total} se queda a ${target - total} del objetivo de ${target}.`,
    offer: (range) => `Pulsa T para jugar con un objetivo a tu medida: ${range}.`,
    coach: (total) => `Con los mismos dados, el entrenador hace ${total}.`,
    margin: (margin) => `Por ${points(margin)}.`,
    sudden: 'Cinco iguales servidos ganan en el acto.',
    shared: '¡Victoria compartida!',
    tied: (names, total) => `${names} empatan a ${total}.`,
  },

  page: {
    roll: 'Lanzar',
    left: (rolls) => (rolls === 0 ? 'sin tiros' : rolls === 1 ? 'queda 1' : `quedan ${rolls}`),
    write: 'Anotar',
    noBox: 'elige casilla',
    inBox: (box) => `en ${box}`,
    die: (number, face) => `Dado ${number}${face ? `: ${face}` : ''}`,
    marks: { frozen: 'Fijo', keep: 'Tócalo', best: 'Fijar', release: 'Soltar' },
    cardOf: (name) => `Hoja de ${name}`,
    ownCard: 'Tu hoja',
    bonusSoFar: (upper, at) => `${upper} de ${at}`,
    bonusLost: 'ya no llega',
    wrote: (name, score) => `${name} anotó ${score}.`,
    youWrote: (score) => `Anotaste ${score}.`,
    prompts: {
      roll: 'Lanza los dados.',
      freeze: 'Toca dados para fijarlos, o elige una casilla.',
      box: 'Elige una casilla para estos dados.',
      allFrozen: 'Los cinco están fijos. Suelta uno o elige una casilla.',
      noFit: 'Estos no valen.',
      canRoll: 'Aún puedes tirar.',
      withBonus: (bonus) => `Cualquier casilla suma un bono de ${bonus}.`,
    },
    help: {
      turn: (rolls) =>
        `Lanza cinco dados. Puedes lanzar ${moreRolls(rolls)}, y antes de cada tiro tocar los dados para fijarlos o soltarlos.`,
      write: 'Después toca una casilla libre, y anota con el botón de abajo.',
      whichBox:
        'Si los dados no encajan en una casilla, se anota un cero. Cada casilla libre muestra lo que daría. La que más da ahora no siempre es la que conviene usar.',
      coach:
        'Pista marca y explica la jugada que más veces gana. Tócala otra vez para ver las demás. Deshacer libera una casilla hasta que lance el siguiente.',
      hideChances: 'Sale junto a cada nombre, y se oculta en los ajustes.',
    },
    pad: {
      addDie: (face) => `Añadir un ${face}`,
      rolls: ['1.er tiro', '2.º tiro', '3.er tiro', '4.º tiro'],
      served: 'servido',
      points: 'Puntos',
      mend: 'Corregir',
      noDice: 'sin dados',
      winsServed: 'generala servida',
      bonus: (points) => `Bono +${points}`,
      noScore: 'Dejar libre',
      empty: 'Vaciar esta casilla',
      was: (points) => `Ahora tiene ${points}.`,
      prompts: {
        dice: 'Tira tus dados y toca las cinco caras.',
        chosen: 'Un toque en un dado lo quita.',
        points: 'Toca las caras, o da sus puntos.',
        filled: 'Corregir cambia esta casilla.',
      },
      help: {
        title: 'La libreta',
        lines: [
          '# Con los dados',
          'Toca las cinco caras que salieron. Cada casilla libre muestra entonces lo que daría: toca una y anota. Un toque en un dado lo quita.',
          'El botón junto a los dados dice qué tiro son. Importa para la pista, y para un juego servido en la Generala.',
          '# Solo con los puntos',
          'Toca una casilla, luego Puntos, y escribe lo que da o una suma como 6+6+5.',
          '# Errores',
          'Toca una casilla ocupada, y Corregir. Las posteriores se cuentan de nuevo, y la libreta avisa antes si alguna cambia.',
          'Anotas en tu hoja y en tu turno. El anfitrión y quien dirige pueden anotar en cualquier hoja, en cualquier momento, y deshacer.',
        ],
      },
    },
  },

  spoken: {
    dice: (faces) => `Dados: ${faces}.`,
    frozen: (dice) => `Fijos: ${dice}.`,
    marked: (dice) => `Marcados: ${dice}.`,
    chosen: (die) => `Elegido: ${die}.`,
    die: (number, face) => `dado ${number}, un ${face}`,
    open: 'libre',
    wouldPay: (gain) => `libre, daría ${gain}`,
  },

  keys: {
    roll: ['lanzar', 'Lanzar los dados libres (también R o Espacio)'],
    freeze: ['fijar', 'Fijar o soltar un dado'],
    die: ['dado', 'Elegir un dado'],
    freezeChosen: ['fijarlo', 'Fijar o soltar el dado elegido'],
    card: ['hoja', 'Ir a la hoja de puntos'],
    dice: ['dados', 'Volver a los dados'],
    box: ['casilla', 'Elegir casilla: 1 y enseguida 0 es la 10'],
    write: ['anotar', 'Anotar los dados en la casilla elegida'],
    undo: ['deshacer', 'Deshacer una casilla, hasta que lance una persona'],
    chances: ['probabilidad', 'Mostrar u ocultar la probabilidad de ganar'],
    fittingTarget: ['otro objetivo', 'Jugar otra, con un objetivo a tu medida (también →)'],
    allCards: ['todas', 'Mostrar las hojas de todos'],
  },
  verdicts: {
    chances: 'Probabilidad de ganar tras cada ronda',
    expected: 'Puntuación final esperada tras cada ronda',
    round: 'Ronda',
    held: 'Dados',
    luck: {
      good: (gain) => `Los dados ayudaron: la suerte sumó unos ${points(gain)}.`,
      bad: (loss) => `Los dados no ayudaron: la suerte restó unos ${points(loss)}.`,
      even: 'Los dados se portaron como de costumbre.',
    },
  },
  pad: {
    title: (game) => `Libreta de ${game}`,
    prompts: {
      dice: 'Escribe los cinco dados y pulsa Enter.',
      orPoints: 'O pulsa Tab para escribir los puntos de una casilla.',
      newDice: 'Escribe los dados que hay ahora, o pulsa Tab para anotar estos.',
      enter: 'Enter pone estos dados en la mesa.',
      served: 'Son servidos.',
      box: (box) => `Enter pide los puntos de ${box}.`,
      points: (box, digits) => `Puntos en ${box}: ${digits}`,
      takes: (points) => `Admite ${points}.`,
      bonus: 'Si fueron cinco iguales, B suma el bono de Yahtzee.',
      rolls: '¿Quedan tiros? Dilo con ← →.',
      made: (points) => `Y anota ${points}, y X un cero.`,
      mending: (name) => `Corregir la hoja de ${name}`,
      mendPoints: (box, was, digits) => `En ${box} hay ${was}. Cambiar a: ${digits}`,
      mend: 'Elige una casilla con las flechas y escribe sus puntos. Supr la vacía.',
      outOfTurn: (name) => `Esta anotación va fuera de turno: le toca a ${name}.`,
      catchingUp: (name, turns) => `A ${name} le faltan ${turns} turnos para ponerse al día.`,
      reRoll: '¿Otro tiro? Escribe los dados.',
    },
    refusals: {
      noDice: 'Primero escribe los cinco dados y pulsa Enter.',
      noSuchPoints: 'No hay dados que den eso en esta casilla.',
      noBonus: 'Cinco iguales no dan eso aquí, así que no lleva bono de Yahtzee.',
      bonusDue: 'Solo cinco iguales dan eso aquí, así que lleva bono de Yahtzee.',
      boxOpen: 'Esa casilla ya está vacía.',
      cardFull: 'Ese jugador ya tiene la hoja llena.',
      notPlaying: 'Ese jugador se fue. Con N puede volver.',
      lastPlayer: 'Alguien tiene que jugar.',
    },
    effects: {
      wins: (names, count) => `Entonces ${count === 1 ? 'gana' : 'ganan'} ${names}.`,
      becomes: (box, points) => `¿Cambiar ${box} a ${points}?`,
      emptied: (box) => `¿Vaciar ${box}?`,
      impossible: (score) => `Ya no es posible ${score}, así que esa casilla queda libre.`,
      points: (box, points) => `${box} pasa a valer ${points}.`,
      earnsBonus: (box) => `${box} pasa a llevar bono de Yahtzee.`,
      losesBonus: (box) => `${box} pierde su bono de Yahtzee.`,
    },
    notices: {
      impossible: (box, points, taken) => `${box} no admite ${points}, solo ${taken}.`,
      filled: 'Esa casilla ya está ocupada. M la corrige.',
      mended: (name, box, points) => `${name} tiene ahora ${points} en ${box}. U lo deshace.`,
      erased: (name, box) => `${name} tiene libre ${box}. Anota en la buena, o pulsa Esc.`,
      noSuchFace: 'Un dado marca de 1 a 6.',
      fiveDice: (count) =>
        count === 0 ? 'Primero escribe los cinco dados.' : `Son cinco dados, y llevas ${count}.`,
      fiveAlready: 'Solo hay cinco dados. Retroceso corrige uno.',
      nothingTyped: 'Todavía no has escrito nada.',
      noPoints: 'Primero escribe los puntos, o elígelos con ↑ ↓.',
      tooLong: 'Ninguna casilla admite tanto. Retroceso corrige una cifra.',
      noBonusHere: 'Ahora no se puede ganar un bono de Yahtzee en esta casilla.',
      served: 'Servidos: estos dados son el primer tiro del turno.',
      notServed: 'Estos dados no son servidos.',
      noPremium: 'Esta casilla no vale más por ser servida.',
      noServed: 'Aquí el servido no puntúa. En la hoja, ← → dicen cuántos tiros quedan.',
      nothingToUndo: 'Todavía no hay nada anotado.',
      diceUndone: 'Se retiran los dados.',
    },
    spoken: {
      typed: (faces) => `Escrito: ${faces}.`,
      blank: 'vacío',
      die: (number) => `En el dado ${number}.`,
    },
    keys: {
      type: ['dados', 'Escribir un dado; Retroceso lo corrige'],
      enter: ['listo', 'Poner estos dados en la mesa'],
      face: ['cara', 'Girar el dado elegido'],
      noDice: ['puntos', 'Ir a la hoja sin dados, para escribir los puntos'],
      newDice: ['dados', 'Ir a los dados, para escribir otros'],
      rolls: ['tiros', 'Decir cuántos tiros quedan'],
      served: ['servido', 'Marcar los dados como primer tiro del turno'],
      points: ['puntos', 'Escribir los puntos de esta casilla'],
      number: ['puntos', 'Escribir los puntos, o recorrer los posibles'],
      write: ['anotar', 'Anotar estos puntos en la casilla'],
      bonus: ['bono', 'Poner o quitar el bono de Yahtzee'],
      made: (points) => [
        `anotar ${points}`,
        `Anotar ${points}, lo que vale esta casilla si se logra`,
      ],
      zero: ['tachar', 'Anotar un cero en esta casilla'],
      erase: ['vaciar', 'Vaciar esta casilla'],
      otherSeat: ['fuera de turno', 'Anotar un turno del siguiente jugador'],
      otherBox: ['otra casilla', 'Elegir otra casilla'],
      undo: ['deshacer', 'Deshacer una anotación, hasta donde quieras'],
    },
    help: {
      title: 'La libreta',
      dice: [
        '# Con los dados',
        'Escribe los cinco dados, como 33345, y pulsa Enter. La hoja muestra lo que daría cada casilla: elige una y pulsa Enter. Unos dados nuevos sustituyen a los anteriores.',
        'Para pedir consejo, di con ← → cuántos tiros quedan y pulsa H.',
      ],
      served: 'S marca los dados como servidos, si son el primer tiro del turno.',
      points: [
        '# Solo con los puntos',
        'Pulsa Tab, elige una casilla, pulsa Enter y escribe sus puntos o una suma como 6+6+5.',
      ],
      bonus: 'B les suma un bono de Yahtzee.',
      joker: 'Con un comodín, escribe lo que da y suma el bono si corresponde.',
      fixed: 'En una casilla de valor fijo, Y anota ese valor y X un cero.',
      changes: {
        title: 'Cambios',
        lines: [
          '# Errores',
          'M corrige cualquier casilla, incluso desde el resultado: elígela con las flechas o con un clic y escribe sus puntos. Las casillas posteriores se cuentan de nuevo y, si alguna cambia, la libreta pregunta antes. U deshace una anotación o un cambio, hasta donde quieras.',
          '',
          '# Jugadores',
          'P anota un turno de otro jugador, fuera de turno. N añade o retira a un jugador. Quien llega tarde recupera los turnos que se perdió.',
          '',
          '# Récords',
          'Todo se guarda al momento. Una libreta cuenta en las series y en el cara a cara, pero no en las mejores marcas.',
        ],
      },
    },
  },
};

const ON_OFF = { on: 'Sí', off: 'No' };

const diceGame: GameWords = {
  name: 'Hackahtzee',
  title: 'Hackahtzee',
  about: 'Cinco dados y una hoja de puntos. En solitario o hasta seis jugadores.',
  commands: {
    play: 'Juega a Hackahtzee',
    advise: 'Aconseja con dados de verdad, como 33345',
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
    joker: {
      label: 'Comodín',
      about: 'Con las reglas oficiales, adónde van cinco iguales si Yahtzee está ocupada.',
      choices: { forced: 'Forzado', free: 'Libre' },
      meanings: {
        forced: 'Con Yahtzee ocupada, cinco iguales van a su casilla de arriba si está libre.',
        free: 'Cinco iguales van a cualquier casilla, y son comodín si están ocupadas la de Yahtzee y la suya de arriba.',
      },
    },
    double: {
      label: 'Generala doble',
      about: 'En la Generala, una casilla más da 100 por la segunda generala.',
      choices: ON_OFF,
      meanings: {
        on: 'Una casilla más da 100 por la segunda generala.',
        off: 'La hoja tiene diez casillas, y ninguna para la segunda generala.',
      },
    },
    aceStraight: {
      label: 'Escalera al as',
      about: 'En la Generala, 3 4 5 6 1 también es escalera.',
      choices: ON_OFF,
      meanings: {
        on: '3 4 5 6 1 también es escalera.',
        off: 'Las únicas escaleras son 1 2 3 4 5 y 2 3 4 5 6.',
      },
    },
    servedWins: {
      label: 'Servida gana',
      about: 'En la Generala, entre dos o más, cinco iguales al primer tiro ganan en el acto.',
      choices: ON_OFF,
      meanings: {
        on: 'Entre dos o más, cinco iguales al primer tiro ganan en el acto.',
        off: 'Cinco iguales al primer tiro se anotan como cualquier otro tiro.',
      },
    },
    chances: {
      label: 'Probabilidades',
      about: 'Muestra la probabilidad de ganar de cada cual a los dados. No es una pista.',
      choices: ON_OFF,
    },
    target: {
      label: 'Objetivo',
      about: 'Hay que superar un número de ese intervalo. Probabilidad con juego óptimo.',
      choices: dice.targets,
      number: () => 'Exacto',
    },
  },
};

const dicePadGame: GameWords = {
  ...diceGame,
  title: 'Libreta de dados',
  about: '¿Juegas con dados de verdad? Lleva las hojas, suma y aconseja.',
  latecomer: 'Quien llega tarde recupera los turnos que se perdió.',
  commands: { play: 'Anota una partida con dados de verdad' },
};

const words: DiceWords = { ...dice, game: diceGame, padGame: dicePadGame };

export default (): DiceWords => words;
