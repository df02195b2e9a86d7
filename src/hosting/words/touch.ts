import type { TouchWords } from '../../core/language.ts';
import type { HostingWords } from './en.ts';

export const TOUCH_WORDS: TouchWords<HostingWords> = {
  en: {
    guest: { toGoOn: 'Go on when you have seen the hands.' },
    entrance: { welcome: 'Type your name to take a seat.' },
  },
  es: {
    guest: { toGoOn: 'Sigue cuando hayas visto las manos.' },
    entrance: { welcome: 'Escribe tu nombre para sentarte.' },
  },
};
