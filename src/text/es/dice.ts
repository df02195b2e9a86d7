import type { Words } from '../words.ts';
import { diceCoach } from './dice-coach.ts';
import { diceRules } from './dice-rules.ts';

const points = (count: number): string => (count === 1 ? '1 punto' : `${count} puntos`);

export const dice: Words['dice'] = {
  ...diceRules,
  ...diceCoach,
  targets: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil', classic: 'Clásico' },

  round: (round, of) => `Ronda ${round} de ${of}`,
  rollsLeft: (count) => (count === 1 ? 'Queda 1 tiro' : `Quedan ${count} tiros`),
  frozen: ['FIJO'],
  keep: ['▼ fija', 'fija'],
  release: ['suelta', 'quita'],
  bonus: {
    row: (points, at) => `Bono ${points} con ${at}`,
    legend: '↑↓ frente a tres de cada',
    lacks: (points, lacks, pace) =>
      `Bono de ${points}: ${lacks === 1 ? 'falta' : 'faltan'} ${lacks}, y vas ${pace} de tres de cada cara.`,
    pace: (ahead) =>
      ahead === 0 ? 'a la par' : `${Math.abs(ahead)} por ${ahead > 0 ? 'encima' : 'debajo'}`,
  },
  yahtzeeBonus: 'Bono de Yahtzee',
  target: 'Objetivo',
  targetChance: 'Prob. de superarlo',
  toWin: 'Prob. de ganar',
  noChance: 'no disponible',
  log: 'Últimos turnos',
  allCards: 'Todas las hojas',
  wrote: (points, box) => `${points} en ${box}`,
  served: (premium) => `¡Servido! Si lo anotas ya, vale ${premium} más.`,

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
    ownBox: 'Comodín forzado: cinco iguales van a su casilla de arriba mientras esté libre.',
    lowerBox:
      'Comodín forzado: su casilla de arriba está ocupada, así que van a una de abajo. El full y las escaleras puntúan.',
    upperZero:
      'Comodín forzado: su casilla y las de abajo están ocupadas, así que toca un cero arriba.',
  },

  refusals: {
    rollFirst: 'Primero lanza los dados, con L o Espacio.',
    noRollsLeft: 'No quedan tiros. Elige una casilla y pulsa Enter.',
    allFrozen: 'Los cinco dados están fijos. Suelta uno o pulsa Tab para anotar.',
    boxTaken: 'Esa casilla ya está ocupada.',
    joker: 'El comodín forzado no permite esa casilla.',
    gameOver: 'La partida ha terminado.',
  },
  notices: {
    onDice: 'Primero pulsa Tab para ir a la hoja de puntos.',
    noDie: 'Pulsa Tab para anotar estos dados, o ← → para elegir cuál fijar.',
    backToDice: 'Sin lanzar: esos números elegían casilla. Aquí, en los dados, 1-5 fijan.',
    noSuchBox: (boxes) => `Las casillas van del 1 al ${boxes}.`,
    nothingToUndo: 'Una casilla solo se puede deshacer hasta el siguiente tiro de una persona.',
    seatsChanged: 'Una casilla no se puede deshacer después de cambiar los nombres.',
    undone: (box) => `La casilla ${box} vuelve a estar libre.`,
    chances: {
      on: 'Se muestra la probabilidad de ganar. No cuenta como pista.',
      off: 'La probabilidad de ganar queda oculta. C la vuelve a mostrar.',
    },
  },

  result: {
    title: 'Resultado',
    scored: (name, total) => `${name} suma ${total}`,
    missed: (name) => `Pierde ${name}.`,
    beat: (total, target) => `${total} supera por ${total - target} el objetivo de ${target}.`,
    short: (total, target) =>
      total === target
        ? `${total} iguala el objetivo, y había que superarlo.`
        : `${total} se queda a ${target - total} del objetivo de ${target}.`,
    cleared: (ranges) => `Supera cualquier objetivo de ${ranges}.`,
    within: (range) => `Supera parte de los objetivos de ${range}.`,
    clearedNone: (lowest) => `Los objetivos más fáciles empiezan en ${lowest}.`,
    margin: (margin) => `Por ${points(margin)}.`,
    sudden: 'Cinco iguales servidos ganan en el acto.',
    shared: '¡Victoria compartida!',
    tied: (names, total) => `${names} empatan a ${total}.`,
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
    allCards: ['todas', 'Mostrar las hojas de todos'],
  },
};
