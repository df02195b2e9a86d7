import type { TouchWords } from '../../core/language.ts';
import type { HostingWords } from './en.ts';

export const TOUCH_WORDS: TouchWords<HostingWords> = {
  en: {
    about: {
      new: 'Guests take any open seats as they arrive, and stay from game to game.',
      saved:
        'A guest can ask for a seat by joining under its name. The host plays any that stay free.',
      playing:
        'Anyone who joins now plays the next game. Tap a name to let a computer play for them.',
      finished: 'These are the players of the next game.',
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
    nameForm: {
      requests: { join: 'Type your name to take a seat.', rename: 'Type your new name.' },
    },
  },
  es: {
    about: {
      new: 'Los invitados se sientan según llegan, y se quedan de una partida a otra.',
      saved:
        'Para pedir un puesto hay que entrar con su nombre. Los libres los juega el anfitrión.',
      playing:
        'Quien entre ahora juega la siguiente. Toca un nombre para que la CPU juegue su puesto.',
      finished: 'Estos son los jugadores de la siguiente partida.',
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
    nameForm: {
      requests: { join: 'Escribe tu nombre para sentarte.', rename: 'Escribe tu nuevo nombre.' },
    },
  },
};
