// What a guest and the host say to each other, as JSON over a WebSocket. Neither trusts the other.

import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import type { Options } from '../../core/options.ts';
import type { OwnSettings } from '../../core/settings.ts';
import { printable } from '../../core/text.ts';
import { quietly } from '../../storage/files.ts';
import { NAME, optionsSchema } from '../../storage/schemas.ts';
import { screenSettingsSchema } from '../../storage/settings.ts';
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

// Timed by the guest's clock, so that lag can't make two keys look like a double press.
const ARRIVAL = v.object({
  at: v.pipe(v.number(), v.finite()),
  burst: v.boolean(),
  repeated: v.boolean(),
});

/** What a page can ask of the game, besides a move. `ready` says that it has seen the showdown. */
const GAME_ACTIONS = [
  'undo',
  'hint',
  'otherMoves',
  'liftCurtain',
  'ready',
  'hurry',
  'playOut',
  'rematch',
] as const;

export type GameAction = (typeof GAME_ACTIONS)[number];

/** What only a page sends. The host decides whether it may, and ignores the rest. */
const FROM_PAGE = [
  /** What is in the field for a name so far or, once it `isDone`, the name to take. */
  v.object({
    type: v.literal('name'),
    purpose: v.picklist(['join', 'rename', 'share']),
    from: v.optional(v.string()),
    typed: v.string(),
    isDone: v.boolean(),
  }),
  /** A move as a save writes it, with the `positionId` of the view that it was made in. */
  v.object({ type: v.literal('move'), move: v.string(), positionId: v.string() }),
  v.object({ type: v.picklist(GAME_ACTIONS), positionId: v.string() }),
  /** The seat's cards, in its player's own order. With none, they are sorted again. */
  v.object({
    type: v.literal('arrange'),
    order: v.pipe(v.array(v.pipe(count, v.maxValue(999))), v.maxLength(LIMITS.cardsInHand)),
  }),
  /** Asks for the review of a seat's play, in the game or the hand that has just ended. */
  v.object({ type: v.literal('review'), seat: count }),
  /** Asks for one of its mistakes: as it was made, to try again, or with the answer to a try. */
  v.object({
    type: v.literal('mistake'),
    place: count,
    stage: v.picklist(['played', 'trying', 'answered']),
  }),
  /** Asks for the list of a game's lessons, and then for one of them. */
  v.object({ type: v.literal('lessons'), game: v.optional(v.string()) }),
  v.object({ type: v.literal('lesson'), id: v.string() }),
  v.object({
    type: v.picklist(['nextDrill', 'closeLessons', 'closeReview', 'start', 'addComputer']),
  }),
  /** One of the `actions` that the lobby lists for a person. */
  v.object({ type: v.literal('person'), name: v.string(), action: v.string() }),
  v.object({ type: v.literal('answer'), name: v.string(), device: count, agrees: v.boolean() }),
  v.object({ type: v.literal('choose'), game: v.string(), options: v.unknown() }),
  v.object({ type: v.literal('takeUp'), id: v.string() }),
  v.object({ type: v.literal('settings'), settings: v.unknown() }),
] as const;

const FROM_GUEST = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    protocol: v.number(),
    name: v.optional(NAME),
    /** The terminal's size, which a page doesn't send. */
    size: v.optional(SIZE),
    settings: v.unknown(),
    page: v.optional(v.picklist(['guest', 'television'])),
  }),
  /** The answer to the host's `nonce`. */
  v.object({
    type: v.literal('proof'),
    key: hex(32),
    signature: hex(64),
    token: v.optional(hex(32)),
  }),
  v.object({ type: v.literal('input'), input: INPUT, arrival: ARRIVAL }),
  /** Besides giving the size, this asks the host to redraw the whole screen. */
  v.object({ type: v.literal('size'), size: SIZE }),
  v.object({ type: v.literal('leave') }),
  ...FROM_PAGE,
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
export type WantedStage = Extract<GuestMessage, { type: 'mistake' }>['stage'];
export type HostMessage = v.InferOutput<typeof FROM_HOST>;

export const parseGuestMessage = (text: string): GuestMessage | undefined =>
  quietly(() => v.parse(FROM_GUEST, JSON.parse(text), { abortEarly: true }));

export const parseHostMessage = (text: string): HostMessage | undefined =>
  quietly(() => v.parse(FROM_HOST, JSON.parse(text), { abortEarly: true }));

/** Picks out the settings that a guest's screen uses. If any is invalid, it returns none. */
export const screenSettings = (games: readonly Game[], settings: unknown): OwnSettings =>
  quietly(() => v.parse(screenSettingsSchema(games), settings)) ?? {};

export const parseOptions = (game: Game, options: unknown): Options | undefined =>
  quietly(() => v.parse(optionsSchema(game), options));
