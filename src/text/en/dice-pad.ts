import type { GameWords } from '../../core/language.ts';
import type { PadRefusal } from '../../games/dice/pad/rules.ts';
import { diceGame } from './dice-game.ts';

export const dicePadGame: GameWords = {
  ...diceGame,
  title: 'Dice pad',
  about: 'Playing with real dice? It keeps the cards, adds up and coaches.',
  commands: { '': 'Keep the score of a game with real dice' },
};

export const dicePad = {
  title: (game: string): string => `${game} pad`,
  prompts: {
    dice: 'Type the five dice and press Enter.',
    orPoints: "Or press Tab to type a box's points.",
    newDice: 'Type the dice as they lie now, or press Tab to score these.',
    enter: 'Enter puts these dice on the table.',
    served: 'They are served.',
    box: (box: string): string => `Enter asks for the points in ${box}.`,
    points: (box: string, digits: string): string => `Points in ${box}: ${digits}`,
    takes: (points: string): string => `It takes ${points}.`,
    bonus: 'If it was five alike, B adds the Yahtzee bonus.',
    rolls: 'Rolls left? Set them with ← →.',
    reRoll: 'Rolled again? Type the new dice.',
  },
  refusals: {
    noDice: 'Type the five dice and press Enter first.',
    noSuchPoints: 'No dice pay that in this box.',
    noBonus: 'No five alike pay that here, so it earns no Yahtzee bonus.',
    bonusDue: 'Only five alike pay that here, so it earns the Yahtzee bonus.',
  } satisfies Partial<Record<PadRefusal, string>>,
  notices: {
    impossible: (box: string, points: number, taken: string): string =>
      `${box} can't hold ${points}. It takes ${taken}.`,
    noSuchFace: 'A die shows 1 to 6.',
    fiveDice: (count: number): string =>
      count === 0
        ? 'Type the five dice first.'
        : `There are five dice, and you have typed ${count}.`,
    fiveAlready: 'There are only five dice. Backspace mends one.',
    nothingTyped: 'Nothing has been typed yet.',
    noPoints: 'Type the points first, or choose them with ↑ ↓.',
    tooLong: 'No box holds that much. Backspace mends a digit.',
    noBonusHere: 'No Yahtzee bonus can be earned in this box now.',
    served: "Served: these dice are the turn's first roll.",
    notServed: 'These dice are not served.',
    servedPoints: 'With no dice, type the points with the premium for serving included.',
    noServed: 'Serving pays nothing under these rules. On the card, ← → set the rolls left.',
    nothingToUndo: 'Nothing has been entered yet.',
    diceUndone: 'The dice are taken back.',
  },
  spoken: {
    typed: (faces: string): string => `Typed: ${faces}.`,
    blank: 'blank',
    die: (number: number): string => `On die ${number}.`,
  },
  keys: {
    type: ['dice', 'Type a die; Backspace mends one'],
    enter: ['done', 'Put these dice on the table'],
    face: ['face', 'Turn the chosen die'],
    noDice: ['points', "Go to the card with no dice, to type a box's points"],
    newDice: ['dice', 'Go to the dice, to type new ones'],
    rolls: ['rolls left', 'Say how many rolls are left'],
    served: ['served', "Mark the dice as the turn's first roll"],
    points: ['points', "Type this box's points"],
    number: ['points', 'Type the points, or go through the possible ones'],
    write: ['write', 'Write these points in the box'],
    bonus: ['bonus', 'Add or remove the Yahtzee bonus'],
    otherBox: ['other box', 'Choose another box'],
    undo: ['undo', 'Take back an entry, as far back as you like'],
  },
  help: {
    title: 'The pad',
    dice: [
      '# With the dice',
      'Type the five dice, such as 33345, and press Enter. The card previews every box: choose one and press Enter. New dice replace the old.',
      'For the coach, say with ← → how many rolls are left, and press H.',
    ],
    served: "S marks the dice as served, when they are the turn's first roll.",
    points: [
      '# With only the points',
      'Press Tab, choose a box, press Enter, and type its points.',
    ],
    bonus: 'B adds a Yahtzee bonus to them.',
    joker: 'For a Joker, type what it pays, and add the bonus if it is due.',
    rest: [
      '# Mistakes and records',
      'U takes back an entry, as far back as you like, even from the result. Every entry is saved. A pad counts in series and head to head, but not in best scores.',
    ],
  },
};
