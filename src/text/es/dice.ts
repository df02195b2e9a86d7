import type { Text } from '../words.ts';

const points = (count: number): string => (count === 1 ? '1 punto' : `${count} puntos`);

export const dice: Text['dice'] = {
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
  rules: {
    hackahtzee: ['Hackahtzee', 'El bono de arriba pide más de 63. No hay comodín.'],
    official: ['Oficiales', 'El bono de arriba pide 63. El segundo Yahtzee es comodín forzado.'],
  },
  targets: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil', classic: 'Clásico' },
  exactTarget: 'Exacto',

  round: (round, of) => `Ronda ${round} de ${of}`,
  rollsLeft: (count) => (count === 1 ? 'Queda 1 tiro' : `Quedan ${count} tiros`),
  frozen: 'FIJO',
  keep: 'fija',
  bonusAt: (points) => `Bono con ${points}`,
  yahtzeeBonus: 'Bono de Yahtzee',
  target: 'Objetivo',
  chance: 'Probabilidad de ganar',
  noCoach: 'no disponible',
  wrote: (points, box) => `${points} en ${box}`,
  yahtzee: '¡ Y A H T Z E E !',
  promptRoll: 'Pulsa L para lanzar los dados.',
  promptFreeze: 'Fija dados con 1-5 y vuelve a lanzar con L, o pulsa Tab para anotar estos.',
  promptBox: 'Elige casilla con ↑ ↓ o con su número, y anota con Enter.',
  promptWrite: (gain, box) => `Enter anota ${points(gain)} en ${box}.`,
  promptOther: 'Elige otra casilla con ↑ ↓ o con su número.',
  plusBonus: 'Además gana un bono de Yahtzee de 100.',
  joker: {
    ownBox: 'Comodín forzado: cinco iguales van a su casilla de arriba mientras esté libre.',
    lowerBox:
      'Comodín forzado: su casilla de arriba está ocupada, así que van a una de abajo. El full y las escaleras puntúan.',
    upperZero:
      'Comodín forzado: su casilla y las de abajo están ocupadas, así que toca un cero arriba.',
  },

  refusals: {
    rollFirst: 'Primero lanza los dados, con L.',
    noRollsLeft: 'No quedan tiros. Elige una casilla y pulsa Enter.',
    allFrozen: 'Los cinco dados están fijos. Suelta uno o pulsa Tab para anotar.',
    boxTaken: 'Esa casilla ya está ocupada.',
    joker: 'El comodín forzado no permite esa casilla.',
    gameOver: 'La partida ha terminado.',
  },
  onDice: 'Primero pulsa Tab para ir a la hoja de puntos.',
  noSuchBox: 'Las casillas van del 1 al 13.',
  nothingToUndo: 'Una casilla solo se puede deshacer hasta el siguiente tiro.',
  undone: (box) => `La casilla ${box} vuelve a estar libre.`,
  noTarget: 'Con dos o más jugadores no hay objetivo.',

  coach: {
    freeze: (faces) => `Fija ${faces} y lanza`,
    rollAll: 'Vuelve a lanzar los cinco',
    write: (gain, box) => `Anota ${gain} en ${box}`,
    kept: (faces) => `fijar ${faces}`,
    keptNone: 'lanzar los cinco',
    goingFor: (goals) => `, buscando ${goals}`,
    expect: (points) => `Puntuación final esperada: ${points}.`,
    forTarget: (play) => `Va por el objetivo. Por puntos: ${play}.`,
    cost: (points) => `−${points} puntos`,
    asGood: 'da igual',
    next: 'Otras opciones',
  },

  result: {
    title: 'Resultado',
    missed: (name) => `Pierde ${name}.`,
    beat: (total, target) => `${total} supera por ${total - target} el objetivo de ${target}.`,
    short: (total, target) =>
      total === target
        ? `${total} iguala el objetivo, y había que superarlo.`
        : `${total} se queda a ${target - total} del objetivo de ${target}.`,
    cleared: (ranges) => `Supera cualquier objetivo de ${ranges}.`,
    within: (range) => `Supera parte de los objetivos de ${range}.`,
    clearedNone: 'Los objetivos más fáciles empiezan en 150.',
    margin: (margin) => `Por ${points(margin)}.`,
    shared: '¡Victoria compartida!',
    tied: (names, total) => `${names} empatan a ${total}.`,
    share: 'Para compartir (se imprime al salir):',
    practice: 'Esta es de práctica: solo cuenta el primer intento.',
  },

  review: {
    title: 'Análisis',
    opening: 'al empezar',
    luck: 'suerte',
    lost: 'decisiones',
    final: 'resultado',
    soFar: 'esperado ahora',
    forTarget: (points) => `De ellos, ${points} se fueron en jugar por el objetivo, y con razón.`,
    course: 'Puntuación final esperada, ronda a ronda',
    costliest: 'Las decisiones más caras',
    columns: ['Ronda', 'Dados', 'Jugada', 'Mejor', 'Coste'],
    onPointsAlone: 'Por puntos; tu jugada pudo convenir al objetivo.',
    flawless: 'Ningún error. El entrenador no tiene nada que añadir.',
  },

  spoken: {
    dice: (faces) => `Dados: ${faces}.`,
    frozen: (dice) => `Fijos: ${dice}.`,
    die: (number, face) => `dado ${number}, un ${face}`,
    open: 'libre',
    wouldPay: (gain) => `libre, daría ${gain}`,
  },

  keys: {
    roll: ['lanzar', 'Lanzar los dados libres (también R o Espacio)'],
    freeze: ['fijar', 'Fijar o soltar un dado'],
    scorecard: ['hoja', 'Ir a la hoja de puntos'],
    dice: ['dados', 'Volver a los dados'],
    box: ['casilla', 'Elegir casilla: 1 y luego 2 es la 12'],
    write: ['anotar', 'Anotar los dados en la casilla elegida'],
  },
  help: [
    {
      title: 'Hackahtzee',
      lines: [
        '# De qué se trata',
        'Rellena las 13 casillas de tu hoja, una por turno, y suma cuanto puedas. En solitario hay que superar un objetivo; entre varios gana el mayor total.',
        '',
        '# Un turno',
        'Lanza cinco dados con L. Puedes lanzar dos veces más, y antes de cada tiro fijar con 1-5 los dados que quieras guardar, o soltarlos.',
        'Después pulsa Tab, elige una casilla libre y anota con Enter. Si los dados no encajan en ella, se anota un cero. La hoja muestra entre paréntesis lo que daría cada casilla.',
        '',
        '# El entrenador',
        'H muestra la mejor jugada y A la aplica. U deshace una casilla. Las partidas con esas ayudas no cuentan como mejor marca.',
      ],
    },
    {
      title: 'Casillas',
      lines: [
        'Unos a Seises|la suma de los dados de esa cara',
        '3 o 4 de una clase|con tantos iguales, la suma de los cinco dados',
        'Full House|tres de una cara y dos de otra: 25',
        'Escalera pequeña|cuatro caras seguidas: 30',
        'Escalera grande|cinco caras seguidas: 40',
        'Yahtzee|cinco iguales: 50',
        'Chance|la suma de los dados, sean cuales sean',
        '',
        'Bono de arriba|35 si de Unos a Seises sumas 64 (oficiales: 63)',
        'Bono de Yahtzee|100 por cada cinco iguales con 50 ya en Yahtzee',
        '',
        '# El comodín forzado, solo con las reglas oficiales',
        'Con la casilla Yahtzee ocupada, cinco iguales van a su casilla de arriba. Si no está libre van a una de abajo, y el full y las escaleras puntúan. Si tampoco queda ninguna, se anota un cero arriba.',
      ],
    },
  ],
};
