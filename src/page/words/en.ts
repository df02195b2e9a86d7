const words = {
  you: 'You',
  yourTurn: 'Your turn',
  close: 'Close',
  cancel: 'Cancel',
  back: 'Back',
  howToLeave: 'To leave the table, open the menu.',

  trouble: {
    connecting: 'Looking for the table…',
    lost: 'The connection is lost. Trying again…',
    paused: 'The host has stopped the game. Waiting for it to go on…',
    mayHaveClosed: 'The table may have closed. Still trying…',
  },
  seatKept: 'Your seat is kept.',

  entrance: {
    code: 'Code',
    askForCode: 'Type the code that ends the address on the host’s screen.',
    askForName: 'Type your name to take a seat.',
    emptySeats: 'Or ask for one of these seats:',
    submit: { join: 'Join', rename: 'Change it', share: 'Add' },
    aboutSharing: 'Who else plays on this screen? You take turns with it.',
    left: 'You have left the table.',
    comeBack: 'Join again',
    takeBack: 'Play here',
    television: 'Use this screen as a television',
  },

  menu: {
    title: 'Menu',
    rules: 'Rules of this table',
    settings: 'Settings',
    leave: 'Leave the table',
    leaveQuestion: 'Leave the table?',
    aboutLeaving: 'If a game is under way, your seat is kept. The same address brings you back.',
    confirmLeave: 'Leave',
    stay: 'Stay',
  },
  aboutCoach: 'Off, it speaks only when you ask for a hint.',
  sound: ['Sound', 'A soft chime when it is your turn.'],

  lobby: {
    people: 'At the table',
    openSeats: (count: number): string => (count === 1 ? '1 open seat' : `${count} open seats`),
    change: 'Change the game',
    rules: 'How to play',
    start: 'Start',
    waitingFor: (leader = 'the host'): string => `Waiting for ${leader} to start a game.`,
    goOn: 'Go on',
    toGame: 'Back to the game',
    toResult: 'Result',
    invite: 'Invite someone',
    aboutInviting: 'Scan this with a phone on the same Wi-Fi, or open the address.',
    qrCode: 'QR code of the address',
    useRules: 'Use these rules',
    level: 'Level',
    agree: 'Agree',
    refuse: 'Refuse',
    remove: 'Remove',
    aboutLeftOut: 'Someone who is away isn’t dealt in unless you say so, and plays the game after.',
    noPage: 'This game can be played only in a terminal, with “hackahtzee join”.',
  },
  actions: {
    rename: 'Change the name',
    playNext: 'Play the next game',
    onlyWatch: 'Only watch the next game',
    comeBack: 'I’m back',
    askForSeat: 'Ask for this seat',
    dealIn: 'Deal them in all the same',
    leaveOut: 'Start without them',
    standIn: 'Let a computer play this seat',
    endStandIn: 'Stop the computer',
    remove: 'Remove from the table',
  },

  game: {
    hint: 'Hint',
    more: 'more',
    follow: 'Choose this for me',
    undo: 'Undo',
    skip: 'Skip ahead',
    aboutSeat: 'Options',
    playsNext: 'You are watching, and waiting for the next game.',
    absent: {
      away: 'They are not connected.',
      free: 'Nobody has that seat.',
      standIn: 'A computer plays for them.',
    },
    review: 'Review',
    rematch: 'Rematch',
  },

  keypad: { title: 'Keypad', plus: 'Plus', erase: 'Erase' },

  review: {
    mistakes: 'Mistakes, the worst first',
    findIt: 'Find the best move.',
    answer: 'Answer',
    toGame: 'Go to the game',
  },

  lesson: { first: 'Try one', next: 'Next drill', done: 'More lessons' },

  guide: { offer: 'First game?', start: 'Guide me', end: 'End', theGuide: 'guide' },

  television: {
    scan: 'Scan to join',
    takeSeat: 'Take a seat instead',
  },
};

/** English sets the shape, so a message that another language lacks is a type error. */
export type PageWords = typeof words;

export default (): PageWords => words;
