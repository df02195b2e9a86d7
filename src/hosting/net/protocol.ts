// What the host, `join` and the page must agree on. It imports nothing, to keep the page small.

/** A change that an older `join` or host would misread needs a new number. */
export const PROTOCOL = 2;

export const LIMITS = {
  /** Guests' screens at one table. Someone who has a seat, or asks for one, always gets in. */
  screens: 12,
  /** People who share one screen. */
  sharing: 4,
  /** Screens that have yet to give a name, which are counted apart. */
  nameless: 12,
  /** Connections that have yet to show a code or a key. The oldest makes way for a new one. */
  atTheDoor: 32,
  guestMessageBytes: 4096,
  /** The frames that one message may come in. */
  fragments: 16,
  hostMessageBytes: 1024 * 1024,
  /** A guest may send this many keys at once, and then `keysPerSecond`. */
  keysAtOnce: 400,
  keysPerSecond: 50,
  /** Characters in one paste. `join` cuts a longer one short. */
  pasted: 32,
  /** Cards in an order that a page has put them in. */
  cardsInHand: 32,

  /** A larger window is drawn as if it had this size. */
  columns: 300,
  rows: 100,
  /** Output that a guest hasn't read. Past it they are dropped, to come back to a whole frame. */
  unreadBytes: 256 * 1024,
} as const;

/** How often the host checks that each guest is still there, in milliseconds. */
export const HEARTBEAT = 4000;

/** Why the host ends a connection. */
export const FAREWELLS = [
  'wrongCode',
  'full',
  'version',
  'nonsense',
  'fault',
  'removed',
  'declined',
  'replaced',
  'closed',
  'left',
  'paused',
  'tooFast',
] as const;
export type Farewell = (typeof FAREWELLS)[number];

/** A guest's end gives up on a host that has been silent for this many milliseconds. */
export const SILENCE = 3 * HEARTBEAT;

/** Between two tries to connect, in milliseconds. */
export const RETRY_PAUSE = 500;

/** After this many milliseconds of trying, a guest is told that the table may have closed. */
export const LONG_WAIT = 30_000;

/** For this many milliseconds after a request for a seat appears, a press may be an accident. */
export const TIME_TO_NOTICE = 1000;

export const isWorthRetrying = (why: Farewell): why is 'paused' | 'tooFast' =>
  why === 'paused' || why === 'tooFast';

/** After one of these, a guest doesn't try again. */
export type LastFarewell = Exclude<Farewell, 'paused' | 'tooFast'>;
