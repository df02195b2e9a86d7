import type { TouchWords } from '../../core/language.ts';
import type { HostingWords } from './en.ts';

export const TOUCH_WORDS: TouchWords<HostingWords> = {
  en: {
    about: {
      leftOut: 'Someone who is away isn’t dealt in unless you say so, and plays the game after.',
    },
    host: {
      toAgree: 'Do you agree?',
      toAnswer: 'Answer in the lobby.',
      toChoose: 'The lobby shows what you can do.',
      toDeal: 'You can deal now.',
    },
    guest: {
      toGoOn: 'Go on when you have seen the hands.',
      toAsk: 'The lobby has a free seat.',
      stoodIn: (name) => `A computer is playing for ${name}.`,
    },
  },
  es: {
    about: {
      leftOut: 'A quien está ausente no se le reparte salvo que lo digas, y juega la de después.',
    },
    host: {
      toAgree: '¿Aceptas?',
      toAnswer: 'Responde en la sala.',
      toChoose: 'La sala muestra qué hacer.',
      toDeal: 'Puedes repartir ya.',
    },
    guest: {
      toGoOn: 'Sigue cuando hayas visto las manos.',
      toAsk: 'En la sala hay un puesto libre.',
      stoodIn: (name) => `La CPU juega por ${name}.`,
    },
  },
};
