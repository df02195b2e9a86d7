import type { GameWords } from '../../core/language.ts';
import type { Words } from '../words.ts';
import { diceGame } from './dice-game.ts';

export const dicePadGame: GameWords = {
  ...diceGame,
  title: 'Libreta de dados',
  about: '¿Juegas con dados de verdad? Lleva las hojas, suma y aconseja.',
  commands: { '': 'Anota una partida con dados de verdad' },
};

export const dicePad: Words['dicePad'] = {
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
    reRoll: '¿Otro tiro? Escribe los dados.',
  },
  refusals: {
    noDice: 'Primero escribe los cinco dados y pulsa Enter.',
    noSuchPoints: 'No hay dados que den eso en esta casilla.',
    noBonus: 'Cinco iguales no dan eso aquí, así que no lleva bono de Yahtzee.',
    bonusDue: 'Solo cinco iguales dan eso aquí, así que lleva bono de Yahtzee.',
  },
  notices: {
    impossible: (box, points, taken) => `${box} no admite ${points}, solo ${taken}.`,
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
    servedPoints: 'Sin dados, escribe los puntos con el premio por servido incluido.',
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
      'Pulsa Tab, elige una casilla, pulsa Enter y escribe sus puntos.',
    ],
    bonus: 'B les suma un bono de Yahtzee.',
    joker: 'Con un comodín, escribe lo que da y suma el bono si corresponde.',
    rest: [
      '# Errores y récords',
      'U deshace una anotación, hasta donde quieras, incluso desde el resultado. Todo se guarda al momento. Una libreta cuenta en las series y en el cara a cara, pero no en las mejores marcas.',
    ],
  },
};
