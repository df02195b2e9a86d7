// The dice pad's rules: the scorecards of a game that is played with real dice.

import type { Outcome } from '../../../core/game.ts';
import { best } from '../../../core/lists.ts';
import { memoize } from '../../../core/memo.ts';
import { isSeatMove, MOST_CHANGES, type SeatMove } from '../../../core/pad.ts';
import { type Dice, everyHand } from '../rules/dice.ts';
import {
  type Board,
  emptyBoard,
  isOver,
  newTurn,
  outcome,
  playingSeats,
  type Turn,
} from '../rules/play.ts';
import { isServed, type RulesId, rulesOf } from '../rules/rule-sets.ts';
import type { BoxId, BoxRule } from '../rules/rules.ts';
import {
  type BoxScore,
  boxesDue,
  boxRule,
  countFilled,
  emptyCard,
  gainOf,
  jokerIn,
  legalBoxes,
  openBoxes,
  possiblePoints,
  type Scorecard,
  score,
  write,
} from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';
import type { Mend, PadMove, PointsEntry } from './moves.ts';

/** What was typed for a box. It is kept, so that the box can be scored again after a mend. */
type Typed = PointsEntry | { readonly box: BoxId; readonly dice: Dice; readonly rollsLeft: number };

interface PadTurn extends Turn {
  readonly typed: Typed;
}

export interface Pad extends Board {
  readonly turns: readonly PadTurn[];
  readonly turnOf: number;
  readonly dropped: readonly number[];
  /** The box that has just been emptied, by its seat and its place among the turns. */
  readonly erased?: { readonly seat: number; readonly place: number };
  /** How many mends and changes of players there have been. */
  readonly changeCount: number;
}

export type PadView = View & Pad;

export type DicePadRefusal =
  | 'noDice'
  | 'boxTaken'
  | 'boxOpen'
  | 'joker'
  | 'topDown'
  | 'noSuchRoll'
  | 'noSuchPoints'
  | 'noBonus'
  | 'bonusDue'
  | 'gameOver'
  | 'cardFull'
  | 'notPlaying'
  | 'lastPlayer'
  | 'tooManyChanges';

export function startPad(rulesId: RulesId, seats: number): Pad {
  return { ...emptyBoard(rulesId, seats), turns: [], turnOf: 0, dropped: [], changeCount: 0 };
}

const handsOf = memoize(everyHand);

const jokerAllows = (card: Scorecard, dice: Dice, box: BoxRule): boolean =>
  !jokerIn(card, dice) || legalBoxes(card, dice).includes(box);

/**
 * Whether a top-down card bars this open box. Filled boxes aren't checked, so emptying a box leaves
 * those below it valid.
 */
const isOutOfOrder = (card: Scorecard, box: BoxId): boolean =>
  openBoxes(card).includes(box) && !boxesDue(card).some(({ id }) => id === box);

/**
 * Every score that some dice would make in an open box, the lowest first and those with a bonus
 * last.
 */
export function possibleScores(card: Scorecard, box: BoxId): BoxScore[] {
  const distinct = new Map<number, BoxScore>();
  for (const rule of rulesOf(card.rulesId).boxes.filter(({ id }) => id === box)) {
    for (const dice of handsOf(5)) {
      if (!jokerAllows(card, dice, rule)) continue;
      for (const served of [false, true]) {
        const entry = score(card, dice, rule, served);
        distinct.set(gainOf(entry), entry);
      }
    }
  }
  return [...distinct.values()].sort((a, b) => gainOf(a) - gainOf(b));
}

function scoreOf(card: Scorecard, typed: Typed): BoxScore | DicePadRefusal {
  const { box } = typed;
  if (!openBoxes(card).includes(box)) return 'boxTaken';
  if ('dice' in typed) {
    if (typed.dice.length === 0) return 'noDice';
    const rule = boxRule(card.rulesId, box);
    if (!jokerAllows(card, typed.dice, rule)) return 'joker';
    return score(card, typed.dice, rule, isServed(card.rulesId, typed.rollsLeft));
  }
  const paying = possibleScores(card, box).filter(({ points }) => points === typed.points);
  const entry = paying.find(({ bonus }) => bonus > 0 === typed.bonus);
  if (entry) return entry;
  if (paying.length > 0) return typed.bonus ? 'noBonus' : 'bonusDue';
  return possiblePoints(card, box).includes(typed.points) ? 'joker' : 'noSuchPoints';
}

/** Whose turn it is: the first seat with the fewest boxes, so that a latecomer catches up. */
export const dueSeat = (pad: Pad): number =>
  best(playingSeats(pad), (seat) => -countFilled(pad.cards[seat]));

/** A move names its seat only if it isn't that seat's turn. */
export const namedSeat = (pad: Pad, seat: number): number | undefined =>
  seat === dueSeat(pad) ? undefined : seat;

/** Passes the turn to the due seat, unless the seat to move has dice and a box left for them. */
function passedOn(pad: Pad): Pad {
  const isRolling = pad.dice.length > 0 && openBoxes(pad.cards[pad.turnOf]).length > 0;
  return isRolling ? pad : { ...pad, ...newTurn(pad.cards[0].rulesId), turnOf: dueSeat(pad) };
}

function enter(pad: Pad, seat: number, typed: Typed): Pad | DicePadRefusal {
  if (isOutOfOrder(pad.cards[seat], typed.box)) return 'topDown';
  const entry = scoreOf(pad.cards[seat], typed);
  if (typeof entry === 'string') return entry;
  return passedOn({
    ...pad,
    cards: pad.cards.with(seat, write(pad.cards[seat], entry)),
    turns: [...pad.turns, { seat, ...entry, typed }],
    erased: undefined,
    ...(seat === pad.turnOf && newTurn(pad.cards[0].rulesId)),
  });
}

/**
 * The turn that a mend to a box changes. An open box stands in for the one just emptied, so that
 * points written in the wrong box keep their turn.
 */
export function mendPlace({ turns, erased }: Pad, seat: number, box: BoxId): number | undefined {
  const place = turns.findIndex((turn) => turn.seat === seat && turn.box === box);
  return place >= 0 ? place : erased?.seat === seat ? erased.place : undefined;
}

/** A seat's card as it was before a turn. */
export function cardBefore({ cards, turns }: Pad, seat: number, place: number): Scorecard {
  const earlier = turns.slice(0, place).filter((turn) => turn.seat === seat);
  return earlier.reduce(write, emptyCard(cards[seat].rulesId));
}

/** Scores a box again after an earlier one was mended, adding or dropping its bonus as needed. */
function scoreAgain(card: Scorecard, typed: Typed): BoxScore | DicePadRefusal {
  const entry = scoreOf(card, typed);
  const isBonusWrong = 'bonus' in typed && (entry === 'noBonus' || entry === 'bonusDue');
  return isBonusWrong ? scoreOf(card, { ...typed, bonus: !typed.bonus }) : entry;
}

/** Changes a box, and scores the seat's later boxes again. One that is no longer possible opens. */
function mend(pad: Pad, move: Mend): Pad | DicePadRefusal {
  const { seat, box } = move;
  const place = mendPlace(pad, seat, box);
  const isFilled = Object.hasOwn(pad.cards[seat]?.boxes ?? {}, box);
  if (place === undefined || (move.type === 'erase' && !isFilled)) return 'boxOpen';
  if (isOutOfOrder(pad.cards[seat], box)) return 'topDown';
  let card = cardBefore(pad, seat, place);
  const turns = pad.turns.slice(0, place);
  function add(entry: BoxScore, typed: Typed): void {
    card = write(card, entry);
    turns.push({ seat, ...entry, typed });
  }
  if (move.type === 'mend') {
    const typed = { box, points: move.points, bonus: move.bonus };
    const entry = scoreOf(card, typed);
    if (typeof entry === 'string') return entry;
    add(entry, typed);
  }
  for (const turn of pad.turns.slice(place + Number(isFilled))) {
    const entry = turn.seat === seat && scoreAgain(card, turn.typed);
    if (!entry) turns.push(turn);
    else if (typeof entry !== 'string') add(entry, turn.typed);
  }
  const erased = move.type === 'erase' ? { seat, place } : undefined;
  return { ...pad, turns, erased, cards: pad.cards.with(seat, card) };
}

function reseat(pad: Pad, move: SeatMove): Pad | DicePadRefusal {
  const { cards, dropped, turnOf } = pad;
  if (isOver(pad)) return 'gameOver';
  if (move.type === 'addSeat') return { ...pad, cards: [...cards, emptyCard(cards[0].rulesId)] };
  if (move.type === 'return')
    return { ...pad, dropped: dropped.filter((seat) => seat !== move.seat) };
  if (!playingSeats(pad).includes(move.seat)) return 'notPlaying';
  if (playingSeats(pad).length === 1) return 'lastPlayer';
  return {
    ...pad,
    dropped: [...dropped, move.seat],
    ...(move.seat === turnOf && newTurn(pad.cards[0].rulesId)),
  };
}

function change(pad: Pad, move: Mend | SeatMove): Pad | DicePadRefusal {
  if (pad.changeCount >= MOST_CHANGES) return 'tooManyChanges';
  const next = isSeatMove(move) ? reseat(pad, move) : mend(pad, move);
  return typeof next === 'string' ? next : passedOn({ ...next, changeCount: pad.changeCount + 1 });
}

export function writesFor(pad: Pad, move: PadMove): number {
  if (move.type === 'write') return pad.turnOf;
  return ('seat' in move ? move.seat : undefined) ?? dueSeat(pad);
}

export function playPad(pad: Pad, move: PadMove): Pad | DicePadRefusal {
  if (isSeatMove(move) || move.type === 'mend' || move.type === 'erase') return change(pad, move);
  if (isOver(pad)) return 'gameOver';
  const { dice, rollsLeft } = pad;
  const seat = writesFor(pad, move);
  if (move.type === 'write') return enter(pad, seat, { box: move.box, dice, rollsLeft });
  if (!playingSeats(pad).includes(seat)) return 'notPlaying';
  if (move.type === 'score')
    return enter(pad, seat, { box: move.box, points: move.points, bonus: move.bonus });
  if (openBoxes(pad.cards[seat]).length === 0) return 'cardFull';
  const left = rulesOf(pad.cards[seat].rulesId).rolls - move.roll;
  return left < 0 ? 'noSuchRoll' : { ...pad, dice: move.dice, rollsLeft: left, turnOf: seat };
}

/** A player alone has no target on a pad, and so nothing to win. */
export function padOutcome(pad: Pad): Outcome {
  return { ...outcome(pad), ...(pad.cards.length === 1 && { winners: [] }) };
}
