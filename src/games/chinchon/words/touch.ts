import type { TouchWords } from '../../../core/language.ts';
import type { ChinchonWords } from './en.ts';

export const TOUCH_WORDS: TouchWords<ChinchonWords> = {
  en: {
    help: {
      basics: {
        turn: 'Take the top card of the face-down stock or of the face-up pile. Then tap one of your cards, and discard it onto the pile with the button below.',
        aids: 'Hint suggests a move and says why, More shows the others, and Apply plays it. Undo takes back a move that has shown you nothing new.',
      },
      cutting: {
        any: 'If your discard leaves at most one card loose, you may cut as you discard it.',
        upTo: (worth) =>
          `If your discard leaves at most one card loose, worth ${worth} or less, you may cut as you discard it.`,
      },
    },
    pass: (name) => `Pass the phone to ${name}.`,
    lift: 'A tap here shows their cards.',
    promptTake: 'Tap the stock or the pile, and take its card with the button.',
    promptDiscard: 'Tap a card, and then discard it.',
    promptPickUp: 'Tap the card that you want to move.',
    promptPlace: 'Tap its new place.',
    canCut: (card, score) => `You can cut, discarding ${card} (${score}).`,
    passUpCut: (score, card) =>
      `Discarding ${card} can cut (${score}). To pass that up, discard again.`,
    enterCuts: 'You can cut now.',
    cutGoesOver: (total, limit) =>
      `That cut takes you to ${total}, over ${limit}. Cut again to make it.`,
    refusals: { takeFirst: 'Take a card first, from the stock or the pile.' },
    pad: {
      prompts: {
        entry: (name) => `Points for ${name}`,
        example: () => 'Set the points with the arrow buttons.',
        pointsExample: 'Set the points with the arrow buttons.',
        aboutMending: 'Tap an entry, and edit it.',
        cameBack: (name, hand) => `${name} came back in after hand ${hand}.`,
        stayedOut: (name, hand) => `${name} stayed out after hand ${hand}.`,
        marked: (name) => `${name} cut this hand.`,
      },
      effects: {
        impossible: (name, hand) => `The entry for ${name} in hand ${hand} is now impossible.`,
        missing: (name, hand) => `${name} has no entry in hand ${hand}.`,
      },
      notices: {
        noCutter: 'Written, though none of those scores is a cut.',
        typeFirst: 'Set the points first.',
        mended: (hand) => `Hand ${hand} is mended.`,
      },
      help: {
        lines: [
          '# After each hand',
          'In your turn, set your points with the arrow buttons, by one or by ten, and write them.',
          '',
          '# Cuts and a chinchón',
          'The pad marks the cutter where the scores tell. Otherwise tap Cut before you write. A chinchón has its own button.',
        ],
      },
      changesHelp: {
        lines: [
          '# Mistakes',
          'In your turn, tap an entry of yours on the sheet to mend it. All that follows is worked out again. The host can change anything.',
        ],
      },
    },
    game: {
      options: { sort: { about: 'At the table, Sort changes it and Move moves one card.' } },
    },
  },
  es: {
    help: {
      basics: {
        turn: 'Roba la carta de arriba del mazo, que está boca abajo, o del pozo, que está a la vista. Después toca una de tus cartas y tírala al pozo con el botón de abajo.',
        aids: 'Pista sugiere una jugada y explica por qué, Más muestra las demás y Aplicar la juega. Puedes deshacer una jugada que no te haya mostrado nada nuevo.',
      },
      cutting: {
        any: 'Si al tirar te queda una carta suelta o ninguna, puedes cortar.',
        upTo: (worth) =>
          `Si al tirar te queda una carta suelta que valga ${worth} o menos, o ninguna, puedes cortar.`,
      },
    },
    pass: (name) => `Pasa el móvil a ${name}.`,
    lift: 'Un toque aquí muestra sus cartas.',
    promptTake: 'Toca el mazo o el pozo, y roba con el botón.',
    promptDiscard: 'Toca una carta y después tírala.',
    promptPickUp: 'Toca la carta que quieres mover.',
    promptPlace: 'Toca su nuevo sitio.',
    canCut: (card, score) => `Puedes cortar tirando ${card} (${score}).`,
    passUpCut: (score, card) =>
      `Tirando ${card} puedes cortar (${score}). Para dejarlo pasar, vuelve a tirar.`,
    enterCuts: 'Ya puedes cortar.',
    cutGoesOver: (total, limit) =>
      `Con ese corte llegas a ${total} y pasas de ${limit}. Para hacerlo, vuelve a cortar.`,
    refusals: { takeFirst: 'Primero roba una carta, del mazo o del pozo.' },
    pad: {
      prompts: {
        entry: (name) => `Puntos de ${name}`,
        example: () => 'Pon los puntos con las flechas.',
        pointsExample: 'Pon los puntos con las flechas.',
        aboutMending: 'Toca una anotación y edítala.',
        cameBack: (name, hand) => `${name} se reenganchó tras la mano ${hand}.`,
        stayedOut: (name, hand) => `${name} quedó fuera tras la mano ${hand}.`,
        marked: (name) => `Esta mano la cortó ${name}.`,
      },
      notices: {
        noCutter: 'Anotado, aunque ninguno de esos puntos es de un corte.',
        typeFirst: 'Primero pon los puntos.',
        mended: (hand) => `La mano ${hand} queda corregida.`,
      },
      help: {
        lines: [
          '# Después de cada mano',
          'En tu turno, pon tus puntos con las flechas, de uno en uno o de diez en diez, y anótalos.',
          '',
          '# Cortes y chinchón',
          'La libreta marca quién cortó cuando los puntos lo dicen. Si no, márcalo antes de anotar. El chinchón tiene su propio botón.',
        ],
      },
      changesHelp: {
        lines: [
          '# Errores',
          'En tu turno, toca una anotación tuya en la hoja para corregirla. Todo lo que sigue se calcula de nuevo. El anfitrión puede cambiarlo todo.',
        ],
      },
    },
    game: { options: { sort: { about: 'En la mesa puedes cambiarlo, o mover una carta.' } } },
  },
};
