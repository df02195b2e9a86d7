// What a guest and the host say to each other, as JSON over a WebSocket. Neither trusts the other.

import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import type { Language } from '../../core/language.ts';
import type { OwnSettings } from '../../core/settings.ts';
import { printable } from '../../core/text.ts';
import { quietly } from '../../storage/files.ts';
import { NAME } from '../../storage/schemas.ts';
import { screenSettingsSchema } from '../../storage/settings.ts';
import type { Button } from '../../store/buttons.ts';
import { FAREWELLS, LIMITS } from './protocol.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const clamped = (most: number): v.GenericSchema<number> =>
  v.pipe(
    count,
    v.transform((number) => Math.min(Math.max(number, 1), most)),
  );
const hex = (bytes: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^[\da-f]+$/), v.length(2 * bytes));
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

// By the guest's own clock, so that a slow network can't make two keys look like a slip.
const ARRIVAL = v.object({
  at: v.pipe(v.number(), v.finite()),
  burst: v.boolean(),
  repeated: v.boolean(),
});

const FROM_GUEST = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    protocol: v.number(),
    name: v.optional(NAME),
    size: SIZE,
    settings: v.unknown(),
    browser: v.optional(v.object({ touch: v.boolean() })),
  }),
  /** The answer to the host's `nonce`. */
  v.object({
    type: v.literal('proof'),
    key: hex(32),
    signature: hex(64),
    token: v.optional(hex(32)),
  }),
  v.object({ type: v.literal('input'), input: INPUT, arrival: ARRIVAL }),
  /** A button goes by its name, so one that has changed meanwhile does nothing. */
  v.object({ type: v.literal('button'), name: v.string(), arrival: ARRIVAL }),
  /** What was typed in the page's field for a name. */
  v.object({ type: v.literal('name'), typed: v.string() }),
  /** What is in that field so far. */
  v.object({ type: v.literal('typing'), typed: v.string() }),
  /** It also asks for the whole screen again. */
  v.object({ type: v.literal('size'), size: SIZE }),
  v.object({ type: v.literal('leave') }),
]);

const FROM_HOST = v.variant('type', [
  /** The answer to `hello`: random text, for the guest to sign. */
  v.object({ type: v.literal('nonce'), nonce: hex(16) }),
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

/** The page's own form, which takes the place of the screen that asks for a name. */
export interface NameForm {
  readonly game: string;
  readonly request: string;
  readonly isRefusal: boolean;
  readonly label: string;
  /** What the field starts with. Left out, it is the name that this browser last had. */
  readonly usual: string | undefined;
  /** The button that sends the name. There is none while the host is being asked for a seat. */
  readonly submit: string | undefined;
  /** The button that closes the form, if anything is behind it. */
  readonly back: string | undefined;
  readonly emptySeats: readonly string[];
}

/** All that a page shows besides the drawing. */
export interface Controls {
  readonly lang: Language;
  /** The table waits for this guest, to move or to go on from a showdown. */
  readonly isOwnTurn: boolean;
  readonly buttons: readonly Button[];
  readonly form: NameForm | undefined;
}

/** A page comes from its host, and so doesn't check what that sends. */
export type PageMessage =
  | HostMessage
  | { readonly type: 'controls'; readonly controls: Controls }
  | { readonly type: 'say'; readonly lines: readonly string[] }
  /** A browser answers the socket's own pings, but doesn't tell the page of them. */
  | { readonly type: 'heartbeat' };

export const parseGuestMessage = (text: string): GuestMessage | undefined =>
  quietly(() => v.parse(FROM_GUEST, JSON.parse(text), { abortEarly: true }));

export const parseHostMessage = (text: string): HostMessage | undefined =>
  quietly(() => v.parse(FROM_HOST, JSON.parse(text), { abortEarly: true }));

/** Those of some settings that a guest's screen has. If any is not valid, there are none. */
export const screenSettings = (games: readonly Game[], settings: unknown): OwnSettings =>
  quietly(() => v.parse(screenSettingsSchema(games), settings)) ?? {};
