import type { TouchWords } from '../../../core/language.ts';
import type { DiceWords } from './en.ts';

export const TOUCH_WORDS: TouchWords<DiceWords> = {
  en: {
    help: {
      turn: 'Roll five dice. You may roll twice more, and before each roll you can tap any dice to freeze or release them.',
      write: 'Then tap an open box, and write the dice in it with the button below.',
      whichBox:
        "If the dice don't fit a box, it takes a zero. Each open box shows what it would pay. The one that pays most now is not always the best one to use.",
      coach:
        'Hint marks the move that wins most often and says why. Tap it again for the others. Undo takes back a box until the next player rolls.',
      hideChances: 'It is by each name, and the settings can hide it.',
    },
    prompts: {
      roll: 'Roll the dice.',
      freeze: 'Tap dice to freeze them and roll again, or tap a box to score these.',
      write: (gain, box) => `${box} would pay ${gain}.`,
      other: 'Tap any box to choose it.',
    },
    refusals: {
      rollFirst: 'Roll the dice first.',
      noRollsLeft: 'No rolls are left. Choose a box.',
      allFrozen: 'All five dice are frozen. Release one, or choose a box.',
    },
    notices: { chances: { off: 'The chances of winning are hidden.' } },
    pad: {
      prompts: {
        dice: 'Tap each die until it shows its face.',
        orPoints: 'Or tap a box to give its points.',
        newDice: 'Tap a die to turn it, or a box to score these.',
        enter: 'Done puts these dice on the table.',
        box: (box) => `${box} is chosen.`,
        bonus: 'If it was five alike, add the bonus.',
        rolls: 'Rolls left? Say how many.',
        made: (points) => `Made writes ${points}.`,
        mend: 'Tap a box, and give its points.',
        reRoll: 'Rolled again? Tap the dice to turn them.',
      },
      refusals: { noDice: 'Put the five dice on the table first.' },
      notices: {
        filled: 'That box is already filled. Mend changes it.',
        mended: (name, box, points) => `${name} now has ${points} in ${box}.`,
        erased: (name, box) => `${box} is empty for ${name}.`,
        fiveDice: (count) => `There are five dice, and you have set ${count}.`,
        noPoints: 'Choose the points first.',
      },
      help: {
        dice: [
          '# With the dice',
          'Tap each die until it shows its face, and then Done. The card previews every box: tap one, and write it.',
          'For the coach, say how many rolls are left, and ask for a hint.',
        ],
        served: "Served marks the dice as the turn's first roll.",
        points: ['# With only the points', 'Tap a box, then Points, and choose what it pays.'],
        bonus: 'Bonus adds a Yahtzee bonus to them.',
        joker: 'For a Joker, choose what it pays, and add the bonus if it is due.',
        fixed: 'In a box with a fixed score, Made writes that score.',
        changes: {
          lines: [
            '# Mistakes',
            'In your turn, Mend changes a box of yours. Later boxes are scored again, and if one changes the pad asks first. The host can change anything.',
          ],
        },
      },
    },
  },
  es: {
    help: {
      turn: 'Lanza cinco dados. Puedes lanzar dos veces más, y antes de cada tiro tocar los dados para fijarlos o soltarlos.',
      write: 'Después toca una casilla libre, y anota con el botón de abajo.',
      whichBox:
        'Si los dados no encajan en una casilla, se anota un cero. Cada casilla libre muestra lo que daría. La que más da ahora no siempre es la que conviene usar.',
      coach:
        'Pista marca y explica la jugada que más veces gana. Tócala otra vez para ver las demás. Deshacer libera una casilla hasta que lance el siguiente.',
      hideChances: 'Sale junto a cada nombre, y se oculta en los ajustes.',
    },
    prompts: {
      roll: 'Lanza los dados.',
      freeze: 'Toca dados para fijarlos y vuelve a lanzar, o toca una casilla para anotar.',
      write: (gain, box) => `${box} daría ${gain}.`,
      other: 'Toca una casilla para elegirla.',
    },
    refusals: {
      rollFirst: 'Primero lanza los dados.',
      noRollsLeft: 'No quedan tiros. Elige una casilla.',
      allFrozen: 'Los cinco dados están fijos. Suelta uno o elige una casilla.',
    },
    notices: { chances: { off: 'La probabilidad de ganar queda oculta.' } },
    pad: {
      prompts: {
        dice: 'Toca cada dado hasta que muestre su cara.',
        orPoints: 'O toca una casilla para dar sus puntos.',
        newDice: 'Toca un dado para girarlo, o una casilla para anotar estos.',
        enter: 'Listo pone estos dados en la mesa.',
        box: (box) => `Has elegido ${box}.`,
        bonus: 'Si fueron cinco iguales, suma el bono.',
        rolls: '¿Quedan tiros? Di cuántos.',
        made: (points) => `Si salió, se anotan ${points}.`,
        mend: 'Toca una casilla y da sus puntos.',
        reRoll: '¿Otro tiro? Toca los dados para girarlos.',
      },
      refusals: { noDice: 'Primero pon los cinco dados en la mesa.' },
      notices: {
        filled: 'Esa casilla ya está ocupada. Se puede corregir.',
        mended: (name, box, points) => `${name} tiene ahora ${points} en ${box}.`,
        erased: (name, box) => `${name} tiene libre ${box}.`,
        fiveDice: (count) => `Son cinco dados, y llevas ${count}.`,
        noPoints: 'Primero elige los puntos.',
      },
      help: {
        dice: [
          '# Con los dados',
          'Toca cada dado hasta que muestre su cara, y luego Listo. La hoja muestra lo que daría cada casilla: toca una y anota.',
          'Para pedir consejo, di cuántos tiros quedan y pide una pista.',
        ],
        served: 'Servido marca los dados como el primer tiro del turno.',
        points: ['# Solo con los puntos', 'Toca una casilla, luego Puntos, y elige lo que da.'],
        bonus: 'Bono les suma un bono de Yahtzee.',
        joker: 'Para un comodín, elige lo que da y suma el bono si corresponde.',
        fixed: 'En una casilla de valor fijo, un botón anota ese valor y otro un cero.',
        changes: {
          lines: [
            '# Errores',
            'En tu turno, Corregir cambia una casilla tuya. Las posteriores se cuentan de nuevo y, si alguna cambia, la libreta pregunta antes. El anfitrión puede cambiarlo todo.',
          ],
        },
      },
    },
  },
};
