// What a guest and the host say to each other, as JSON over a WebSocket. Neither trusts the other.

import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import type { OwnSettings } from '../../core/settings.ts';
import { printable } from '../../core/text.ts';
import { quietly } from '../../storage/files.ts';
import { NAME } from '../../storage/schemas.ts';
import { screenSettingsSchema } from '../../storage/settings.ts';

/** A change that an older `join` or host would misread needs a new number. */
export const PROTOCOL = 1;

export const LIMITS = {
  /** Guests' screens at one table. Someone who has a seat always gets back in. */
  screens: 12,
  /** Connections that have yet to show a code or a token. The oldest makes way for a new one. */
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

  /** A larger window is drawn as if it had this size. */
  columns: 300,
  rows: 100,
  /** Output that a guest hasn't read. Past it they are dropped, to come back to a whole frame. */
  unreadBytes: 256 * 1024,
} as const;

/** How often the host checks that each guest is still there, in milliseconds. */
export const HEARTBEAT = 4000;

/** Why the host ends a connection. After `paused` or `tooFast`, a guest tries again. */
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

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const clamped = (most: number): v.GenericSchema<number> =>
  v.pipe(
    count,
    v.transform((number) => Math.min(Math.max(number, 1), most)),
  );
const SIZE = v.object({ columns: clamped(LIMITS.columns), rows: clamped(LIMITS.rows) });

const INPUT = v.variant('type', [
  v.object({
    type: v.literal('text'),
    text: v.pipe(
      v.string(),
      v.check(
        (text) => text !== '' && text === printable(text) && [...text].length <= LIMITS.pasted,
      ),
    ),
  }),
  v.object({ type: v.literal('key'), name: v.pipe(v.string(), v.regex(/^[A-Z][A-Za-z]{1,11}$/)) }),
  v.object({ type: v.literal('click'), column: count, row: count }),
]);

const FROM_GUEST = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    protocol: v.number(),
    name: v.optional(NAME),
    token: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
    size: SIZE,
    settings: v.unknown(),
  }),
  v.object({
    type: v.literal('input'),
    input: INPUT,
    // By the guest's own clock, so that a slow network can't make two keys look like a slip.
    arrival: v.object({
      at: v.pipe(v.number(), v.finite()),
      burst: v.boolean(),
      repeated: v.boolean(),
    }),
  }),
  /** It also asks for the whole screen again. */
  v.object({ type: v.literal('size'), size: SIZE }),
  v.object({ type: v.literal('leave') }),
]);

const FROM_HOST = v.variant('type', [
  v.object({ type: v.literal('draw'), bytes: v.string() }),
  /** The guest is at the table under this name, and gives it if they have to come back. */
  v.object({ type: v.literal('welcome'), name: NAME }),
  /** The guest has changed their settings, and brings them along if they have to come back. */
  v.object({ type: v.literal('settings'), settings: v.unknown() }),
  v.object({ type: v.literal('farewell'), why: v.picklist(FAREWELLS) }),
]);

export type GuestMessage = v.InferOutput<typeof FROM_GUEST>;
export type Hello = Extract<GuestMessage, { type: 'hello' }>;
export type HostMessage = v.InferOutput<typeof FROM_HOST>;

export const parseGuestMessage = (text: string): GuestMessage | undefined =>
  quietly(() => v.parse(FROM_GUEST, JSON.parse(text), { abortEarly: true }));

export const parseHostMessage = (text: string): HostMessage | undefined =>
  quietly(() => v.parse(FROM_HOST, JSON.parse(text), { abortEarly: true }));

/** Those of some settings that a guest's screen has. If any is not valid, there are none. */
export const screenSettings = (games: readonly Game[], settings: unknown): OwnSettings =>
  quietly(() => v.parse(screenSettingsSchema(games), settings)) ?? {};
