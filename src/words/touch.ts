import type { TouchWords } from '../core/language.ts';
import type { ShellWords } from './en.ts';

export const TOUCH_WORDS: TouchWords<ShellWords> = {
  en: {
    touch: true,
    common: {
      askFirst: 'Ask for a hint first.',
      idleKey: 'That does nothing now.',
      tooSoon: 'That was a double tap, so it counted once.',
      refusals: {
        tooLateToUndo: 'It is too late to take that back.',
        tooManyChanges: 'This pad has had as many changes as it can hold.',
      },
      mendQuestion: 'Change it, or leave it as it is?',
      clearFirst: 'First write that number, or clear it.',
      settings: {
        lang: ['Language', 'It starts as that of your phone.'],
        coach: ['Coach', 'Off, it speaks only when you ask for a hint.'],
      },
    },
    review: { findIt: 'Find the best move. The saved game stays as it is.' },
  },
  es: {
    touch: true,
    common: {
      askFirst: 'Primero pide una pista.',
      idleKey: 'Eso no hace nada ahora.',
      tooSoon: 'Fue un toque doble, y contó como uno.',
      refusals: {
        tooLateToUndo: 'Ya es tarde para deshacer eso.',
        tooManyChanges: 'Esta libreta ya no admite más cambios.',
      },
      mendQuestion: '¿Lo cambias, o lo dejas como está?',
      clearFirst: 'Primero anota ese número, o bórralo.',
      settings: {
        lang: ['Idioma', 'Al empezar es el de tu móvil.'],
        coach: ['Entrenador', 'Apagado, solo habla cuando pides una pista.'],
      },
    },
    review: { findIt: 'Busca la mejor jugada. La partida no cambia.' },
  },
};
