// Estimates the chance of winning the match from the totals. A seat's "room" is how many more
// points it can take without going out.

import { seatsFrom } from '../../../core/lists.ts';
import { hasReEntry, isIn } from '../rules/standings.ts';
import type { OwnView } from '../rules/view.ts';

/** How much luck is still to come: the variance of the final lead, for each point of room left. */
const LUCK = 45;
/** A seat with no room left still has one hand to play, which counts as this much room. */
const LAST_HAND = 6;
/** What the right to come back is worth, in points, while there are players enough to use it. */
const SECOND_LIFE = 20;

/** The seats that are still in, in playing order, starting with the viewer's. */
export function roundTheTable({ seats, seat }: OwnView): number[] {
  return seatsFrom(seat, seats.length).filter((each) => isIn(seats[each]));
}

/** The room of each seat that is still in, in the order of `roundTheTable`. */
export function roomLeft(view: OwnView): number[] {
  const { seats, options } = view;
  const playing = roundTheTable(view).map((seat) => seats[seat]);
  return playing.map((standing) => {
    const mayComeBack = playing.length > 2 && hasReEntry(standing, options.reEntry);
    return options.limit - standing.total + (mayComeBack ? SECOND_LIFE : 0);
  });
}

/** The odds that one rival outlasts this seat. The chance of winning is 1 / (1 + their sum). */
export function oddsAgainst(myRoom: number, theirRoom: number): number {
  const room = Math.min(myRoom, theirRoom);
  const lead = myRoom - theirRoom;
  if (room < 0 && lead !== 0) return lead > 0 ? 0 : Infinity;
  // An S-curve with long tails, so that a point still counts in a match all but won or lost.
  const scale = Math.sqrt(lead * lead + LUCK * (Math.max(room, 0) + LAST_HAND));
  return (scale - lead) / (scale + lead);
}
