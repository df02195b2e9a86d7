import type { LastFarewell } from '../net/protocol.ts';
import type { NameRefusal, Role } from '../table/guest-list.ts';

const is = (count: number): string => (count === 1 ? 'is' : 'are');

const words = {
  keys: {
    lobby: ['lobby', 'Go to the lobby, with the address and the guests'],
    guestLobby: ['lobby', 'See who is here, and choose your coach and language'],
    toGame: ['game', 'Go back to the game'],
    goOn: ['go on', 'Go on with the game; free seats are played here'],
    result: ['result', 'Go back to the result of the last game'],
    agree: ['agree', 'Give this guest the seat that they ask for'],
    decline: ['refuse', 'Keep the seat from this guest'],
    seat: ['give a seat', 'Seat this watcher for the next game'],
    unseat: ['only watch', 'Let this guest watch the next game'],
    standIn: ['computer', 'Let a computer play this seat until its person is back'],
    wait: ['wait instead', 'Stop the computer, and wait for this person'],
    free: ['free the seat', 'Let a guest ask for this seat'],
    playHere: ['play it here', 'Play this seat on this keyboard'],
    remove: ['remove', 'Send this guest away, and change the code'],
    close: ['close', 'Close the table and go to the menu; the game stays saved'],
    cancel: ['no', 'Leave things as they are'],
    join: ['join', 'Join the table under this name'],
    freeSeat: ['free seat', 'Take the name of a free seat, to ask for it'],
    leave: ['leave', 'Leave without joining'],
  },
  lobby: {
    title: 'Lobby',
    howToJoin: 'Guests open the address in a browser, or run',
    howToScan: 'Guests scan the code with a phone, open the address in a browser, or run',
    openSeat: 'open seat',
    addPlayer: 'Add a person or a computer',
    nobody: 'Nobody has come yet.',
    watchers: (names: string): string => `Watching: ${names}`,
    chosen: (name: string): string => `Chosen: ${name}.`,
    you: 'you',
    atTheHosts: 'with the host',
    roles: {
      host: 'on this keyboard',
      computer: 'computer',
      guest: 'guest',
      away: 'away',
      standIn: 'away; the CPU plays',
      free: 'free seat',
      asked: 'asks for this seat',
      watching: 'watching',
    } satisfies Record<Role, string>,
  },
  /** Under the host's list, for the stage that the table is at or for the row that is chosen. */
  about: {
    new: 'Guests take any open seats as they arrive. Enter starts the game.',
    television: 'With nobody at this keyboard, this screen is the table that all can see.',
    saved:
      'A guest can ask for a seat by joining under its name. Enter goes on with the game, and the seats that are still free are then played here.',
    playing: 'Anyone who joins now watches, unless they ask for a free seat.',
    finished: 'These are the players of the next game. Enter starts it.',
    away: 'They can come back by the same address, and the game waits at their turn. A computer can play until then, or you can free the seat for someone else.',
    standIn: 'The seat is theirs again as soon as they are back. The game still counts for them.',
    free: 'A guest can ask for it by joining under this name. Until then the game waits at its turn.',
    asked: 'If you agree, the seat is theirs from now on, with all that it can see.',
  },
  status: {
    away: (names: string, count: number): string => `${names} ${is(count)} away.`,
    free: (names: string): string => `Nobody is playing for ${names}.`,
    unseen: (names: string, count: number): string => `${names} ${is(count)} still looking.`,
    standIn: (names: string): string => `A computer is playing for ${names}.`,
  },
  host: {
    asks: (name: string): string => `A guest asks for ${name}’s seat.`,
    toAgree: 'A agrees, and R refuses.',
    toResume: 'The game is saved. “hackahtzee host resume” brings the guests back.',
    toAnswer: 'Answer in the lobby (Esc).',
    toChoose: 'Esc shows what you can do.',
    toDeal: 'Enter deals now.',
    watching: (names: string, count: number): string => `${names} ${is(count)} watching.`,
    toSeat: 'The lobby (Esc) can seat them for the next game.',
    tooFew: (fewest: number): string =>
      `${fewest === 1 ? 'Nobody is seated' : `This game needs ${fewest} players`}. Wait for a guest, or press Tab to add someone.`,
    startFirst: 'The players can be changed once the game has gone on.',
    removed: (name: string): string => `${name} has been removed, and the address has a new code.`,
    removeQuestion: (name: string): string =>
      `Remove ${name} from the table? The code will change.`,
    closeQuestion: 'Close the table? The game can be hosted again.',
    notRemembered: (cause: string): string => `The guests’ seats aren’t being saved: ${cause}.`,
    noNetwork: 'This computer is on no network, so no guest could reach it.',
    portInUse: (port: number): string => `Port ${port} is in use. Choose another with --listen.`,
    notHere: (host: string): string =>
      `${host} is not an address of this computer. Choose one with --listen.`,
    cannotListen: (cause: string): string => `The table can’t be opened: ${cause}.`,
  },
  guest: {
    youAre: (name: string): string => `You are ${name}.`,
    watching: 'You are watching.',
    yourTurn: 'It is your turn.',
    toGoOn: 'Press Enter when you have seen the hands.',
    asked: (name: string): string => `You have asked for ${name}’s seat. The host has to agree.`,
    hostStarts: 'The host starts the game.',
    hostStartsNext: 'The host starts the next game.',
  },
  entrance: {
    title: 'Join the table',
    name: 'Your name',
    welcome: 'Type your name, and press Enter.',
    freeSeats: 'To ask for a free seat, join under its name:',
    refusals: {
      blank: (): string => 'Type a name first.',
      computer: (name: string): string =>
        `“${name}” would pass for a computer. Choose another name.`,
      taken: (name: string): string => `“${name}” is taken at this table. Choose another name.`,
      full: (): string => 'This table is full, except for any free seat.',
    } satisfies Record<NameRefusal, (name: string) => string>,
  },
  page: {
    yourTurn: 'Your turn',
    otherActions: 'Other actions',
    connecting: 'Looking for the table…',
    lost: 'The connection is lost. Trying again…',
    paused: 'The host has stopped the game. Waiting for it to go on…',
    seatKept: 'Your seat is kept.',
    left: 'You have left the table.',
    comeBack: 'Join again',
    takeBack: 'Play here',
  },
  join: {
    badAddress: (typed: string): string =>
      `“${typed}” is not a table’s address, such as http://192.168.1.20:7000/K7M-XQ4-HRA.`,
    noTable: (place: string): string => `There is no table at ${place}.`,
    unreachable: (place: string, cause: string): string =>
      `Can’t reach a table at ${place}: ${cause}.`,
    lost: 'The connection is lost. Trying again… Press Q to leave.',
    paused: 'The host has stopped the game. Waiting for it to go on… Press Q to leave.',
    /** The last line, after the host has ended the connection. */
    endings: {
      wrongCode: 'That code is wrong. Check the address on the host’s screen.',
      full: 'That table has as many screens as it can take.',
      version: 'That table is run by another version of Hackahtzee.',
      nonsense: 'The host could not understand this program.',
      fault: 'Your screen failed on the host. Join again to go on.',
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
