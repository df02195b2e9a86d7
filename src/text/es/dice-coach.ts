import type { diceCoach as english } from '../en/dice-coach.ts';

export const diceCoach: typeof english = {
  coach: {
    freeze: (faces) => `Fija ${faces} y lanza`,
    freezeMarked: (dice) =>
      `Fija solo ${dice === 1 ? 'el dado marcado' : 'los dados marcados'} y lanza`,
    rollAll: 'Vuelve a lanzar los cinco',
    write: (gain, box) => `Anota ${gain} en ${box}`,
    kept: (faces) => `fijar ${faces}`,
    keptNone: 'lanzar todos',
    goingFor: (goals) => `, buscando ${goals}`,
    expect: (points) => `Puntuación final esperada: ${points}.`,
    standing: {
      behind: (points) => `Pierdes por ${points}`,
      ahead: (points) => `Ganas por ${points}`,
      laggingCard: 'Vas camino de perder',
      betterCard: 'Vas camino de ganar',
      short: (points) => (points === 1 ? 'Te falta 1' : `Te faltan ${points}`),
      onCourse: 'Vas camino del objetivo',
    },
    need: (box) => `necesitas ${box}`,
    risk: 'así que arriesga',
    safe: 'así que asegura',
    gambit: (plan, chance, otherwise) =>
      `${plan}: ${chance} de ganar, frente a ${otherwise} jugando a sumar.`,
    shadeBetter: 'Gana un poco más a menudo que jugar a sumar.',
    forPoints: (play) => `Para sumar: ${play}.`,
    units: { points: 'puntos', chance: 'de ganar' },
    asGood: 'da igual',
    noBook: 'El libro del entrenador falta o está dañado: al principio solo busca puntos.',
  },

  review: {
    title: 'Análisis',
    opening: 'al empezar',
    luck: 'suerte',
    lost: 'decisiones',
    final: 'resultado',
    soFar: 'esperado ahora',
    forTarget: (points) => `De ellos, ${points} se fueron en jugar a ganar, y con razón.`,
    course: 'Puntuación final esperada, ronda a ronda',
    costliest: 'Las decisiones más caras',
    columns: ['Ronda', 'Dados', 'Jugada', 'Mejor', 'Puntos'],
    onPointsAlone: 'Por puntos; tu jugada pudo convenir para ganar.',
    flawless: 'Ningún error. El entrenador no tiene nada que añadir.',
  },

  cli: {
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
    chance: 'De ganar',
    cost: 'Coste',
    toBeat: (target, chance) => `Probabilidad de superar ${target}: ${chance}.`,
    toWin: (chance) => `Probabilidad de ganar: ${chance}.`,
  },
};
