import type { PageWords } from './en.ts';

const words: PageWords = {
  you: 'Tú',
  yourTurn: 'Te toca',
  close: 'Cerrar',
  cancel: 'Cancelar',
  back: 'Volver',
  howToLeave: 'Para dejar la mesa, abre el menú.',

  trouble: {
    connecting: 'Buscando la mesa…',
    lost: 'Se ha perdido la conexión. Reintentando…',
    paused: 'El anfitrión ha parado la partida. Esperando a que la reanude…',
    mayHaveClosed: 'Puede que la mesa haya cerrado. Reintentando…',
  },
  seatKept: 'Conservas tu puesto.',

  entrance: {
    code: 'Código',
    askForCode: 'Escribe el código del final de la dirección que muestra el anfitrión.',
    askForName: 'Escribe tu nombre para sentarte.',
    emptySeats: 'O pide uno de estos puestos:',
    submit: { join: 'Entrar', rename: 'Cambiarlo', share: 'Añadir' },
    aboutSharing: '¿Quién más juega en esta pantalla? Se usa por turnos.',
    left: 'Has dejado la mesa.',
    comeBack: 'Volver a entrar',
    takeBack: 'Jugar aquí',
    television: 'Usar esta pantalla como televisor',
  },

  menu: {
    title: 'Menú',
    rules: 'Reglas de esta mesa',
    settings: 'Ajustes',
    leave: 'Dejar la mesa',
    leaveQuestion: '¿Dejar la mesa?',
    aboutLeaving:
      'Si hay una partida en curso, conservas tu puesto. Vuelves con la misma dirección.',
    confirmLeave: 'Irme',
    stay: 'Quedarme',
  },
  aboutCoach: 'Apagado, solo habla cuando pides una pista.',
  sound: ['Sonido', 'Un aviso suave cuando te toca.'],

  lobby: {
    people: 'En la mesa',
    openSeats: (count) => (count === 1 ? '1 puesto vacío' : `${count} puestos vacíos`),
    change: 'Cambiar de juego',
    rules: 'Cómo se juega',
    start: 'Empezar',
    waitingFor: (leader = 'el anfitrión') => `Esperando a que ${leader} empiece.`,
    goOn: 'Seguir',
    toGame: 'Volver a la partida',
    toResult: 'Resultado',
    invite: 'Invitar a alguien',
    aboutInviting: 'Escanéalo con un móvil en la misma wifi, o abre la dirección.',
    qrCode: 'Código QR de la dirección',
    useRules: 'Usar estas reglas',
    level: 'Nivel',
    agree: 'Aceptar',
    refuse: 'Rechazar',
    remove: 'Quitar',
    aboutLeftOut:
      'A quien está ausente no se le reparte salvo que lo digas, y juega la de después.',
    noPage: 'Este juego solo se puede jugar en un terminal, con «hackahtzee join».',
  },
  actions: {
    rename: 'Cambiar el nombre',
    playNext: 'Jugar la siguiente partida',
    onlyWatch: 'Solo mirar la siguiente partida',
    comeBack: 'He vuelto',
    askForSeat: 'Pedir este puesto',
    dealIn: 'Incluirle de todos modos',
    leaveOut: 'Empezar sin esta persona',
    standIn: 'Que la CPU juegue este puesto',
    endStandIn: 'Parar a la CPU',
    remove: 'Quitar de la mesa',
  },

  game: {
    hint: 'Pista',
    more: 'más',
    follow: 'Elígelo por mí',
    undo: 'Deshacer',
    skip: 'Adelantar',
    aboutSeat: 'Opciones',
    playsNext: 'Estás mirando, y esperas a la siguiente partida.',
    absent: {
      away: 'No tiene conexión.',
      free: 'Ese puesto está libre.',
      standIn: 'Juega la CPU en su lugar.',
    },
    review: 'Análisis',
    rematch: 'Revancha',
  },

  keypad: { title: 'Teclado', plus: 'Más', erase: 'Borrar' },

  review: {
    mistakes: 'Errores, desde el peor',
    findIt: 'Busca la mejor jugada.',
    answer: 'Respuesta',
    toGame: 'Ir a la partida',
  },

  lesson: { first: 'Probar', next: 'Otro ejercicio', done: 'Más lecciones' },

  guide: { offer: '¿Primera vez?', start: 'Guíame', end: 'Quitar', theGuide: 'guía' },

  television: {
    scan: 'Escanea para entrar',
    takeSeat: 'Mejor, sentarme a jugar',
  },
};

export default (): PageWords => words;
