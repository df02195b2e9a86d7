import type { View } from '../view.ts';

/** Points that the computer expects to gain, for each point left before the limit. */
const EDGE = 0.25;
/** How far luck can move a lead, in squared points for each point left before the limit. */
const LUCK = 30;
/** Even at the limit there is a hand to play, and it brings about this many points. */
const LAST_HAND = 6;
/** The cutter opens the next hand, which is worth this many points. */
const OPENING = 0.8;

/** The chance of winning the match once a hand has scored this much for each. */
export function chanceAfter(view: View, mine: number, theirs: number, iCut: boolean): number {
  const { options, seat, totals } = view;
  const myRoom = options.limit - totals[seat] - mine;
  const theirRoom = options.limit - totals[1 - seat] - theirs;
  const room = Math.min(myRoom, theirRoom);
  if (room < 0 && myRoom !== theirRoom) return myRoom > theirRoom ? 1 : 0;
  const ahead = Math.max(room, 0) + LAST_HAND;
  const lead = myRoom - theirRoom + EDGE * ahead + (iCut ? OPENING : -OPENING);
  // An S-curve with long tails, so that a point still counts in a match all but won or lost.
  return (1 + lead / Math.sqrt(lead * lead + LUCK * ahead)) / 2;
}
