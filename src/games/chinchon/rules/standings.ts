// What follows from each hand's scores: who goes out, who comes back and who wins. Nothing here
// needs the cards, so the pad uses it too.
import { range } from '../../../core/lists.ts';
import type { ChinchonOptions } from './options.ts';

export interface Standing {
  readonly total: number;
  /** The number of the hand in which the seat went out, from 1. */
  readonly outIn: number | undefined;
  /** The number of the hand after which the seat last came back. */
  readonly backIn: number | undefined;
}

export interface Standings {
  readonly hands: number;
  readonly seats: readonly Standing[];
  /** The seats that went over and have yet to say whether they come back, in the order asked. */
  readonly asked: readonly number[];
  readonly winner: number | undefined;
}

/** The totals after a hand, and who went out or came back in it. */
export interface HandTotals {
  /** After any re-entry. */
  readonly totals: readonly number[];
  /** These two are lists of seat numbers. */
  readonly wentOut: readonly number[];
  readonly cameBack: readonly number[];
}

export const isIn = ({ outIn }: Standing): boolean => outIn === undefined;

/**
 * Whether a score takes a total over the limit. A total can already be over it, in a hand that
 * breaks a tie, and then this is false.
 */
export function goesOver(total: number, score: number, limit: number): boolean {
  return total <= limit && total + score > limit;
}

/** Whether a seat still has the right to come back, should enough others be within the limit. */
export const hasReEntry = (
  { backIn }: Pick<Standing, 'backIn'>,
  rule: ChinchonOptions['reEntry'],
): boolean => rule === 'always' || (rule === 'on' && backIn === undefined);

/** Re-entry is offered only if two of those who are in have totals within the limit. */
export const areTwoWithin = (totals: readonly number[], limit: number): boolean =>
  totals.filter((total) => total <= limit).length >= 2;

export const lastOneIn = (seats: readonly Standing[]): number | undefined =>
  seats.filter(isIn).length === 1 ? seats.findIndex(isIn) : undefined;

export function startStandings(seats: number): Standings {
  const fresh = { total: 0, outIn: undefined, backIn: undefined };
  return { hands: 0, seats: range(seats).map(() => fresh), asked: [], winner: undefined };
}

/**
 * The standings after a hand. `scores` has one item for each seat, with `null` for a seat that is
 * out.
 */
export function afterHand(
  before: Standings,
  scores: readonly (number | null)[],
  { limit, reEntry }: Pick<ChinchonOptions, 'limit' | 'reEntry'>,
): Standings {
  const hands = before.hands + 1;
  const totals = before.seats.map(({ total }, seat) => total + (scores[seat] ?? 0));
  const playing = totals.filter((_, seat) => isIn(before.seats[seat]));
  const mostToStay = Math.max(limit, Math.min(...playing));

  const asked: number[] = [];
  const seats = before.seats.map(({ outIn, backIn }, seat) => {
    const total = totals[seat];
    if (outIn !== undefined || total <= mostToStay) return { total, outIn, backIn };
    if (!areTwoWithin(playing, limit) || !hasReEntry({ backIn }, reEntry))
      return { total, outIn: hands, backIn };
    asked.push(seat);
    return { total, outIn, backIn };
  });
  return { hands, seats, asked, winner: lastOneIn(seats) };
}

export function afterChinchon({ hands, seats }: Standings, winner: number): Standings {
  return { hands: hands + 1, seats, asked: [], winner };
}

/**
 * The total at which a player comes back, or joins late: the highest among those within the limit.
 */
export function reEntryTotal({ seats, asked }: Standings): number {
  const within = seats.filter((standing, seat) => isIn(standing) && !asked.includes(seat));
  return Math.max(...within.map(({ total }) => total));
}

/** The first of the seats asked comes back, or goes out. */
export function afterAnswer(before: Standings, comesBack: boolean): Standings {
  const { hands, seats } = before;
  const [seat, ...asked] = before.asked;
  const change = comesBack ? { total: reEntryTotal(before), backIn: hands } : { outIn: hands };
  return { ...before, seats: seats.with(seat, { ...seats[seat], ...change }), asked };
}

export function handTotals({ hands, seats }: Standings): HandTotals {
  return {
    totals: totalsIn({ seats }),
    wentOut: [...seats.keys()].filter((seat) => seats[seat].outIn === hands),
    cameBack: [...seats.keys()].filter((seat) => seats[seat].backIn === hands),
  };
}

/** The first seat after this one that is still in. */
export function nextIn({ seats }: Standings, seat: number): number {
  let next = (seat + 1) % seats.length;
  while (!isIn(seats[next])) next = (next + 1) % seats.length;
  return next;
}

/** Who opens the next hand. If a pad doesn't know who cut, the seat after the last opener does. */
export function nextOpener({
  options,
  sheet,
  standings,
}: {
  readonly options: Pick<ChinchonOptions, 'opener'>;
  readonly sheet: readonly { readonly cutter?: number; readonly opener: number }[];
  readonly standings: Standings;
}): number {
  const { cutter, opener = -1 } = sheet.at(-1) ?? {};
  if (options.opener === 'next' || cutter === undefined) return nextIn(standings, opener);
  return isIn(standings.seats[cutter]) ? cutter : nextIn(standings, cutter);
}

/**
 * How many players stand above each seat. The winner is first, then those who stayed in longer,
 * then those with lower totals.
 */
export function places({ hands, seats, winner }: Standings): number[] {
  const lasted = seats.map(({ outIn }, seat) =>
    seat === winner ? hands + 2 : (outIn ?? hands + 1),
  );
  return seats.map(
    ({ total }, seat) =>
      seats.filter((other, place) => (lasted[place] - lasted[seat] || total - other.total) > 0)
        .length,
  );
}

export const totalsIn = ({ seats }: Pick<Standings, 'seats'>): number[] =>
  seats.map(({ total }) => total);

/** The seats from first to last. */
export function rankingOf(standings: Standings): number[] {
  const above = places(standings);
  return range(above.length).sort((a, b) => above[a] - above[b]);
}

/** The seats with the lowest total of those still in, unless all are level. */
export function leaders(seats: readonly Standing[]): number[] {
  const playing = [...seats.keys()].filter((seat) => isIn(seats[seat]));
  const lowest = Math.min(...playing.map((seat) => seats[seat].total));
  const leading = playing.filter((seat) => seats[seat].total === lowest);
  return leading.length < playing.length ? leading : [];
}

/** All who are left are over the limit, which happens only when they are level. They play on. */
export function isTiedOverLimit(seats: readonly Standing[], limit: number): boolean {
  const playing = seats.filter(isIn);
  return playing.length > 1 && playing.every(({ total }) => total > limit);
}
