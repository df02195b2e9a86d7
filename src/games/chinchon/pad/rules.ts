// The pad keeps notes of all that has been typed, and works out its tally from them. A mend changes
// the notes. If the tally then needs something new, it stops there to ask, and the rest waits.

import { range } from '../../../core/lists.ts';
import { isSeatMove, MOST_CHANGES, type SeatMove } from '../../../core/pad.ts';
import type { ChinchonOptions } from '../rules/options.ts';
import { isIn, lastOneIn, reEntryTotal, startStandings } from '../rules/standings.ts';
import type { HandEntry, Mend, NextMove, PadMove } from './moves.ts';
import { type EntryRefusal, playNext, seatToEnter, type Tally } from './tally.ts';

/** What has been typed for one hand. Entries and answers go by seat. */
interface HandNotes {
  /** The seats that come or go before it is dealt. */
  readonly seatChanges: readonly { readonly seat: number; readonly plays: boolean }[];
  readonly entries: Readonly<Record<number, HandEntry | undefined>>;
  readonly cutter?: number;
  readonly chinchon?: number;
  readonly comesBack: Readonly<Record<number, boolean | undefined>>;
}

export interface Pad extends Tally {
  readonly notes: readonly HandNotes[];
  /** How many seats the match began with. */
  readonly firstSeats: number;
  /** How many mends and changes of players there have been. */
  readonly changeCount: number;
}

export type ChinchonPadRefusal =
  EntryRefusal | 'notWritten' | 'notDropped' | 'finishHand' | 'tooManyChanges';

const BLANK: HandNotes = { seatChanges: [], entries: {}, comesBack: {} };

/** The seat whose answer or entry the pad is waiting for. */
export const seatDue = (pad: Tally): number | undefined =>
  pad.standings.asked.at(0) ?? seatToEnter(pad);

/** The hand that the pad's next move belongs to. */
const currentHand = ({ standings: { hands, asked } }: Tally): number =>
  hands - Number(asked.length > 0);

const isWritten = ({ entries, chinchon }: HandNotes): boolean =>
  chinchon !== undefined || Object.keys(entries).length > 0;

/** How many hands have anything written in them, whether or not the tally has got that far. */
export const handsWritten = ({ notes }: Pad): number => notes.findLastIndex(isWritten) + 1;

function withNotes(
  notes: readonly HandNotes[],
  hand: number,
  change: (before: HandNotes) => Partial<HandNotes>,
): HandNotes[] {
  const all = [...notes, ...range(Math.max(0, hand + 1 - notes.length)).map(() => BLANK)];
  return all.with(hand, { ...all[hand], ...change(all[hand]) });
}

function noted(
  notes: readonly HandNotes[],
  hand: number,
  seat: number,
  move: NextMove,
): HandNotes[] {
  return withNotes(notes, hand, ({ entries, comesBack }) => {
    if (move.type === 'reEntry') return { comesBack: { ...comesBack, [seat]: move.comesBack } };
    if ('seat' in move) return { [move.type]: move.seat };
    // Marking a cutter takes the mark off anyone else.
    const others = Object.entries(entries).map(([other, entry]) => [
      other,
      entry && move.cut ? { ...entry, cut: false } : entry,
    ]);
    return { entries: { ...Object.fromEntries(others), [seat]: move }, chinchon: undefined };
  });
}

/** What the notes hold for the pad's next move, if anything. */
export function notedMove(pad: Pad): NextMove | undefined {
  const { entries, cutter, chinchon, comesBack } = pad.notes[currentHand(pad)] ?? BLANK;
  const { asked, winner } = pad.standings;
  if (winner !== undefined) return undefined;
  const answer = comesBack[asked[0]];
  if (asked.length > 0)
    return answer === undefined ? undefined : { type: 'reEntry', comesBack: answer };
  if (chinchon !== undefined) return { type: 'chinchon', seat: chinchon };
  const seat = seatToEnter(pad);
  if (seat !== undefined) return entries[seat];
  return cutter === undefined ? undefined : { type: 'cutter', seat: cutter };
}

/**
 * A latecomer starts on the highest total still in. Someone who left comes back no lower than
 * before.
 */
function comeOrGo(pad: Pad, { seat, plays }: HandNotes['seatChanges'][number]): Pad {
  const { standings, away } = pad;
  const own = standings.seats[seat];
  if (standings.winner !== undefined || (plays ? !away.includes(seat) : !isIn(own))) return pad;
  const highest = reEntryTotal(standings);
  const hasPlayed = own.outIn !== 0;
  const change = plays
    ? { total: hasPlayed ? Math.max(highest, own.total) : highest, outIn: undefined }
    : { outIn: standings.hands };
  const seats = standings.seats.with(seat, { ...own, ...change });
  return {
    ...pad,
    standings: { ...standings, seats, winner: lastOneIn(seats) },
    away: plays ? away.filter((other) => other !== seat) : [...away, seat],
  };
}

const beforeDeal = (pad: Pad): Pad =>
  (pad.notes[pad.standings.hands] ?? BLANK).seatChanges.reduce(comeOrGo, pad);

function step(pad: Pad, move: NextMove): Pad | ChinchonPadRefusal {
  const tally = playNext(pad, move);
  if (typeof tally === 'string') return tally;
  const next = { ...pad, ...tally };
  return currentHand(next) > currentHand(pad) ? beforeDeal(next) : next;
}

/** Goes on through the notes, until they run out or hold something that is no longer possible. */
function caughtUp(from: Pad): Pad {
  for (let pad = from; ; ) {
    const move = notedMove(pad);
    const next = move && step(pad, move);
    if (typeof next !== 'object') return pad;
    pad = next;
  }
}

export function startPad(options: ChinchonOptions, firstSeats: number, seats = firstSeats): Pad {
  const standings = startStandings(seats);
  const away = range(seats).slice(firstSeats);
  // A latecomer is out of the match from before its first hand, until they join.
  const waiting = standings.seats.map((each, seat) =>
    away.includes(seat) ? { ...each, outIn: 0 } : each,
  );
  const tally = {
    options,
    standings: { ...standings, seats: waiting },
    sheet: [],
    entries: waiting.map(() => null),
    away,
  };
  return { ...tally, notes: [], firstSeats, changeCount: 0 };
}

function workedOut(pad: Pad, notes: readonly HandNotes[], seats = pad.entries.length): Pad {
  const blank = startPad(pad.options, pad.firstSeats, seats);
  return caughtUp(beforeDeal({ ...blank, notes, changeCount: pad.changeCount + 1 }));
}

/** The pad as it was when a seat's entry in a hand was due. */
export function padBefore(pad: Pad, hand: number, seat: number): Pad {
  const notes = withNotes(pad.notes.slice(0, hand + 1), hand, ({ entries }) => ({
    entries: Object.fromEntries(Object.entries(entries).filter(([other]) => Number(other) < seat)),
    chinchon: undefined,
  }));
  return workedOut(pad, notes);
}

/** Whether the tally holds a seat's answer about re-entry in a hand, or else its entry. */
export function holds(
  { sheet, entries, notes }: Pad,
  hand: number,
  seat: number,
  isAnswer: boolean,
): boolean {
  if (hand >= sheet.length) return hand === sheet.length && !isAnswer && Boolean(entries[seat]);
  const { scores, wentOut, cameBack } = sheet[hand];
  if (!isAnswer) return typeof scores[seat] === 'number';
  return [...wentOut, ...cameBack].includes(seat) && notes[hand].comesBack[seat] !== undefined;
}

function mend(pad: Pad, { hand, seat, move }: Mend): Pad | ChinchonPadRefusal {
  const isOwn = !('seat' in move) || move.seat === seat;
  if (!isOwn || !holds(pad, hand, seat, move.type === 'reEntry')) return 'notWritten';
  const next = workedOut(pad, noted(pad.notes, hand, seat, move));
  // `notedMove` returns the mend's own move only if the tally stopped there because the move is
  // impossible. Playing it then gives the refusal.
  return notedMove(next) === move ? step(next, move) : next;
}

/** The seats that have left or are due to leave. Once the match is over, those that are `away`. */
export function droppedSeats({ notes, standings, away }: Pad): number[] {
  const changes = notes.flatMap((hand) => hand.seatChanges);
  return range(standings.seats.length).filter((seat) =>
    standings.winner === undefined
      ? changes.findLast((each) => each.seat === seat)?.plays === false
      : away.includes(seat),
  );
}

const withChange = (
  notes: readonly HandNotes[],
  hand: number,
  seat: number,
  plays: boolean,
): HandNotes[] =>
  withNotes(notes, hand, ({ seatChanges }) => ({ seatChanges: [...seatChanges, { seat, plays }] }));

/** The last hand before which a seat came or went, or −1. */
const lastChangeOf = ({ notes }: Pad, seat: number): number =>
  notes.findLastIndex(({ seatChanges }) => seatChanges.some((each) => each.seat === seat));

/** A seat that joins or returns plays from the hand after the last that has anything written. */
function bringIn(pad: Pad, seat: number): Pad {
  const notes = withChange(pad.notes, handsWritten(pad), seat, true);
  return workedOut(pad, notes, Math.max(pad.entries.length, seat + 1));
}

/** If a dropped seat returns before it has missed a whole hand, the drop is erased. */
function bringBack(pad: Pad, seat: number): Pad | ChinchonPadRefusal {
  if (!droppedSeats(pad).includes(seat)) return 'notDropped';
  const last = lastChangeOf(pad, seat);
  if (last < pad.standings.hands) return bringIn(pad, seat);
  const { seatChanges } = pad.notes[last];
  const drop = seatChanges.findLastIndex((each) => each.seat === seat);
  return workedOut(
    pad,
    pad.notes.with(last, { ...pad.notes[last], seatChanges: seatChanges.toSpliced(drop, 1) }),
  );
}

/** A dropped seat keeps all its entries, and is left out of the hands after those. */
function dropSeat(pad: Pad, seat: number): Pad | ChinchonPadRefusal {
  const { hands, seats, asked } = pad.standings;
  const isDue = seat < seats.length && (isIn(seats[seat]) || pad.away.includes(seat));
  if (!isDue || droppedSeats(pad).includes(seat)) return 'seatOut';
  const lastEntry = pad.notes.findLastIndex(({ entries }) => entries[seat]);
  const hand = Math.max(hands, lastEntry + 1, lastChangeOf(pad, seat));
  const answered = asked.includes(seat)
    ? noted(pad.notes, hands - 1, seat, { type: 'reEntry', comesBack: false })
    : pad.notes;
  const next = workedOut(pad, withChange(answered, hand, seat, false));
  const isLatecomerDue = pad.notes
    .slice(hand + 1)
    .some(({ seatChanges }) => seatChanges.some(({ plays }) => plays));
  return isLatecomerDue && next.standings.winner !== undefined ? 'finishHand' : next;
}

function change(pad: Pad, move: Mend | SeatMove): Pad | ChinchonPadRefusal {
  if (pad.changeCount >= MOST_CHANGES) return 'tooManyChanges';
  if (move.type === 'mend') return mend(pad, move);
  if (pad.standings.winner !== undefined) return 'matchOver';
  if (move.type === 'addSeat') return bringIn(pad, pad.entries.length);
  if (move.type === 'drop') return dropSeat(pad, move.seat);
  return bringBack(pad, move.seat);
}

export function playPad(pad: Pad, move: PadMove): Pad | ChinchonPadRefusal {
  if (move.type === 'mend' || isSeatMove(move)) return change(pad, move);
  const next = step(pad, move);
  if (typeof next === 'string') return next;
  return caughtUp({
    ...next,
    notes: noted(pad.notes, currentHand(pad), seatDue(pad) ?? 0, move),
  });
}
