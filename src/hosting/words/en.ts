import type { LastFarewell } from '../net/protocol.ts';
import type { NameRefusal } from '../table/names.ts';

const is = (count: number): string => (count === 1 ? 'is' : 'are');

const words = {
  keys: {
    lobby: ['lobby', 'Go to the lobby, with the people and the next game'],
    toGame: ['game', 'Go back to the game'],
    newGame: ['new game', 'Go to the game that has begun'],
    goOn: ['go on', 'Go on with the game; the host plays any free seats'],
    result: ['result', 'Go back to the result of the last game'],
    agree: ['agree', 'Give this guest the seat that they ask for'],
    decline: ['refuse', 'Keep the seat from this guest'],
    comeBack: ['I’m back', 'Take the seat back from the computer'],
    seat: ['plays', 'Let this watcher play the next game'],
    unseat: ['watches', 'Let this guest only watch'],
    dealIn: ['deal in', 'Seat this guest in the next game, even if away'],
    leaveOut: ['leave out', 'Start without this guest, unless they are back'],
    level: ['level', 'Change this computer’s level'],
    standIn: ['computer', 'Let a computer play this seat until its person is back'],
    endStandIn: ['stop CPU', 'Stop the computer, and wait for this person'],
    free: ['free seat', 'Let a guest ask for this seat'],
    playHere: ['play here', 'Play this seat on this keyboard'],
    giveLead: ['leads', 'Let this guest choose games, start them and give seats'],
    takeLead: ['stop leading', 'Take the lead back from this guest'],
    remove: ['remove', 'Send this guest away, and change the code'],
    close: ['close', 'Close the table and go to the menu; games stay saved'],
    cancel: ['no', 'Leave things as they are'],
    chooseGame: ['choose', 'Choose this game; a game’s first letter moves to it'],
    acceptRules: ['use these rules', 'Play by these rules, and go back to the lobby'],
    emptySeat: ['seat', 'Take the name of a seat, to ask for it'],
    leave: ['leave', 'Leave without joining'],
    submit: {
      join: ['join', 'Join the table under this name'],
      rename: ['change it', 'Go on under this name'],
      share: ['add', 'Seat this person at your screen'],
    },
    // The second line of each of these is also its row in the lobby.
    games: ['games', 'Change the game or its rules'],
    addPlayer: ['add', 'Add a person or a computer'],
    addComputer: ['add CPU', 'Add a computer'],
    otherAddress: ['address', 'Show another address'],
    invite: ['code', 'Show the code for joining'],
    askForSeat: ['ask for the seat', 'Ask for the free seat'],
    settings: ['settings', 'Your language, coach and cards'],
    rename: ['name', 'Change your name'],
    playNext: ['play', 'Play the next game'],
    onlyWatch: ['watch', 'Only watch the next game'],
    share: ['share', 'Share this screen with someone'],
  },
  lobby: {
    title: 'Lobby',
    howToJoin: 'Guests open this in a browser, or with “hackahtzee join”:',
    howToScan: 'Guests scan the code, or open this in a browser or with “hackahtzee join”:',
    changedRules: (rules: string): string => `${rules}, with changes`,
    openSeat: 'open seat',
    nobody: 'Nobody has come yet.',
    chosen: (row: string): string => `Chosen: ${row}.`,
    tonight: (games: number): string =>
      `Tonight: ${games} ${games === 1 ? 'game' : 'games'} played`,
    won: 'Won',
    wonOf: (won: number, played: number): string => `${won} of ${played}`,
    roles: {
      host: 'on this keyboard',
      computer: 'computer',
      guest: 'guest',
      away: 'away',
      standIn: 'the CPU plays',
      free: 'free seat',
      waiting: 'watching; next',
      watching: 'watching',
      you: 'you',
      atTheHosts: 'with the host',
      leftOut: 'away; left out',
      dealtIn: 'away; dealt in',
      movesUp: 'plays instead',
      gone: 'not here',
      leads: (role: string): string => `${role}; leads`,
    },
  },
  /** Under a leader's list, for the stage that the table is at or for the row that is chosen. */
  about: {
    new: 'Guests take any open seats as they arrive, and stay from game to game. Enter starts.',
    television:
      'Enter starts. This screen is the table that all can see. If it is across the room, L lets the chosen guest lead.',
    saved:
      'A guest can ask for a seat by joining under its name. Enter goes on, and the host plays the seats that are still free.',
    playing: 'Anyone who joins now plays the next game.',
    computerCanPlay: 'C lets a computer play for whoever is chosen.',
    finished: 'These are the players of the next game. Enter starts it.',
    leftOut:
      'Someone who is away isn’t dealt in, and plays the game after. D deals them in all the same.',
    away: 'The game waits at their turn, unless a computer plays until they are back. From another phone, they join under the same name.',
    standIn:
      'The game still counts for them. The seat is theirs again when they take it back, or connect again.',
    free: 'A watcher can ask for it, and so can anyone who joins under this name. Until then the game waits at its turn.',
    asked: 'If you agree, the seat is theirs from now on, with all that it can see.',
    nobodyHasCome: (firewall: string): string =>
      `Can’t they get in? They need the same Wi-Fi as this computer, and not a guest network, which keeps devices apart. ${firewall}`,
    firewalls: {
      linux: (port) => `The firewall (ufw or firewalld) must allow TCP port ${port}.`,
      darwin: () => 'The firewall, in System Settings > Network, must allow “node”.',
      win32: () => 'Windows Firewall must allow Node.js, and the Wi-Fi be set to Private.',
    } as Readonly<Record<string, (port: number) => string>>,
    insideWsl:
      'This address is inside WSL2, where no phone can reach it. Host from Windows itself, or set networkingMode=mirrored in .wslconfig.',
  },
  gameList: {
    title: 'Next game',
    goOnWith: (game: string): string => `Take up again: ${game}`,
    setsAside: 'The game under way will be set aside, and can be taken up again from here.',
  },
  news: {
    begun: 'A new game has begun. Come when you like, or at your turn.',
    youOpen: 'A new game has begun, and you open it. It comes up in a moment.',
    setAside: 'The game is set aside for later.',
    tooLate: 'The table changed meanwhile, so that move wasn’t made.',
    declined: 'You have not been given that seat.',
  },
  status: {
    leftOut: (names: string, count: number): string =>
      `${names} ${is(count)} away, and won’t be dealt in.`,
    wins: (tally: string): string => `Wins tonight: ${tally}.`,
    away: (names: string, count: number): string => `${names} ${is(count)} away.`,
    free: (names: string): string => `Nobody is playing for ${names}.`,
    awaited: (names: string, count: number): string => `${names} ${is(count)} not ready yet.`,
    standIn: (names: string): string => `A computer is playing for ${names}.`,
  },
  host: {
    asks: (name: string): string => `A guest asks for ${name}’s seat.`,
    watcherAsks: (watcher: string, name: string): string => `${watcher} asks for ${name}’s seat.`,
    agreed: (name: string): string => `${name}’s seat has been given to the guest who asked.`,
    toAgree: 'A agrees, and X refuses.',
    toResume: 'The game is saved. “hackahtzee host resume” brings the guests back.',
    toAnswer: 'Answer in the lobby (Esc).',
    toChoose: 'Esc shows what you can do.',
    toDeal: 'Enter deals now.',
    tooFew: (fewest: number): string =>
      `${fewest === 1 ? 'Nobody is here to play' : `This game needs ${fewest} players`}. Wait for a guest, or add a player.`,
    noComputers: 'A pad has no computers.',
    oneAddress: 'This table has only the one address.',
    startFirst: 'The players can be changed once the game has gone on.',
    removed: (name: string): string => `${name} has been removed, and the address has a new code.`,
    nobodyCalled: (name: string): string => `Nobody here is called ${name} any more.`,
    removeQuestion: (name: string): string =>
      `Remove ${name} from the table? The code will change.`,
    closeQuestion: 'Close the table? Its games stay saved.',
    notRemembered: (cause: string): string => `The guests’ seats aren’t being saved: ${cause}.`,
    noNetwork: 'This computer is on no network, so no guest could reach it.',
    portInUse: (port: number): string => `Port ${port} is in use. Choose another with --listen.`,
    notHere: (host: string): string =>
      `${host} is not an address of this computer. Choose one with --listen.`,
    cannotListen: (cause: string): string => `The table can’t be opened: ${cause}.`,
  },
  guest: {
    youAre: (names: string, _count: number): string => `You are ${names}.`,
    watching: 'You are watching.',
    waiting: 'You are watching, and next to play.',
    yourTurn: 'It is your turn.',
    toGoOn: 'Press Enter when you have seen the hands.',
    toAsk: 'The lobby (Esc) has a free seat.',
    stoodIn: (name: string): string => `A computer is playing for ${name}. B takes the seat back.`,
    asked: (name: string): string => `You have asked for ${name}’s seat. The host has to agree.`,
    hostStarts: 'The host starts the game.',
    starts: (leader: string): string => `${leader} starts the game.`,
    youLead: 'You lead.',
    noGameYet: 'The game hasn’t been started yet.',
    seatStays: 'You can give up your seat when this game is over.',
    screenFull: 'No more people can share this screen.',
    removeQuestion: (name: string): string =>
      `Take ${name} off this screen? Their seat is then free.`,
  },
  nameForm: {
    titles: { join: 'Join the table', rename: 'Your name', share: 'Share this screen' },
    requests: {
      join: 'Type your name, and press Enter.',
      rename: 'Type your new name, and press Enter.',
      share: 'Who else plays on this screen? At cards, a curtain keeps your hands apart.',
    },
    labels: { join: 'Your name', rename: 'Your name', share: 'Their name' },
    ifItIsYours: 'If it is yours, first close the game on your other screen.',
    emptySeats: 'To ask for one of these seats, give its name:',
    refusals: {
      blank: (): string => 'Type a name first.',
      computer: (name: string): string =>
        `“${name}” would pass for a computer. Choose another name.`,
      taken: (name: string): string => `“${name}” is taken at this table. Choose another name.`,
      asked: (name: string): string => `Someone has asked for ${name}’s seat already.`,
      full: (): string => 'This table is full, except for any empty seat.',
      fixed: (): string => 'An attempt at the challenge stays under its name.',
      long: (name: string): string => `That name is too long, so it will be “${name}”.`,
    } satisfies Record<NameRefusal | 'long', (name: string) => string>,
  },
  join: {
    badAddress: (typed: string): string =>
      `“${typed}” is not a table’s address, such as http://192.168.1.20:7264/K7M-XQ4-HRA.`,
    noTable: (place: string): string => `There is no table at ${place}.`,
    unreachable: (place: string, cause: string): string =>
      `Can’t reach a table at ${place}: ${cause}.`,
    lost: 'The connection is lost. Trying again… Press Q to leave.',
    paused: 'The host has stopped the game. Waiting for it to go on… Press Q to leave.',
    mayHaveClosed: 'The table may have closed. Still trying… Press Q to leave.',
    anotherTable:
      'Another table is open here, or your seat has moved. Type the code that ends the host’s address.',
    newCode: 'Code (Esc leaves):',
    /** The last line, after the host has ended the connection. */
    endings: {
      wrongCode: 'That code is wrong. Check the address on the host’s screen.',
      full: 'That table has as many screens as it can take.',
      version: 'That table is run by another version of Hackahtzee.',
      nonsense: 'The host could not understand this program.',
      fault: 'Your screen has failed. Join again to go on.',
      removed: 'The host has removed you from the table.',
      declined: 'The host has not given you that seat. To watch, join under another name.',
      replaced: 'You have joined from another window, which now has your seat.',
      closed: 'The host has closed the table.',
    } satisfies Record<Exclude<LastFarewell, 'left'>, string>,
  },
};

/** English sets the shape, so a message that another language lacks is a type error. */
export type HostingWords = typeof words;

export default (): HostingWords => words;
