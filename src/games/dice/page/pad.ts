// The dice pad as a guest's page has it: the host's view, with the faces that have been tapped
// since.

import { isOnlooker, type TableView } from '../../../live/table-view.ts';
import { choose, type PageState, play, sendMove } from '../../../page/store.ts';
import { diceMove, formatPadMove } from '../pad/moves.ts';
import { namedSeat, type PadView } from '../pad/rules.ts';
import type { Dice } from '../rules/dice.ts';
import { isSudden, playingSeats, SLOTS } from '../rules/play.ts';
import type { BoxId } from '../rules/rules.ts';
import { type BoxScore, openBoxes } from '../rules/scorecard.ts';
import { viewBoard } from '../rules/view.ts';
import { type Coached, coachedIn } from './turn.ts';

interface Chosen {
  readonly seat?: number;
  readonly faces?: Dice;
  readonly rollsLeft?: number;
  readonly box?: BoxId;
}

export interface PadTurn extends Coached {
  /** The pad with the turn given to the seat in view, and with its faces once there are five. */
  readonly table: TableView<PadView>;
  readonly faces: Dice;
  readonly box: BoxId | undefined;
  /** What the dice would pay in that box. */
  readonly entry: BoxScore | undefined;
  /** This screen can write on the card in view. */
  readonly mayChoose: boolean;
  readonly mayTapFaces: boolean;
}

/** The pad, with the turn and these dice given to a seat. */
export function seatsTurn(pad: PadView, seat: number, dice: Dice = [], rollsLeft = 0): PadView {
  const { turns, dropped } = pad;
  return {
    ...pad,
    ...viewBoard({ ...pad, turnOf: seat, dice, rollsLeft }),
    turns,
    dropped,
    turnOf: seat,
  };
}

export function padTurnIn(table: TableView<PadView>, state: PageState): PadTurn {
  const { view } = table;
  const chosen = state.chosen as Chosen;
  const { seat = view.seat, box } = chosen;
  const isOnTable = seat === view.seat && view.dice.length > 0;
  const { faces = isOnTable ? view.dice : [], rollsLeft = isOnTable ? view.rollsLeft : 0 } = chosen;
  const shown = seatsTurn(view, seat, faces.length === SLOTS.length ? faces : [], rollsLeft);
  const mayChoose = table.seats.includes(seat) && !isOnlooker(table) && !state.sent;
  const hostHasThem =
    isOnTable && `${shown.dice} ${rollsLeft}` === `${view.dice} ${view.rollsLeft}`;
  return {
    ...coachedIn(table, state, mayChoose && hostHasThem),
    table: { ...table, view: shown },
    faces,
    box,
    entry: shown.offers.find((offer) => offer.box === box),
    mayChoose,
    mayTapFaces: mayChoose && playingSeats(view).includes(seat) && openBoxes(shown.card).length > 0,
  };
}

export const chooseSeat = (seat: number): void =>
  choose<Chosen>({ seat, faces: undefined, rollsLeft: undefined, box: undefined });

const diceText = (pad: PadView, dice: Dice, rollsLeft: number): string =>
  formatPadMove(diceMove(pad.rulesId, dice, rollsLeft, namedSeat(pad, pad.seat)));

/** Five faces go to the host at once, for the others to see, unless they would end the game. */
export function setDice({ table: { view } }: PadTurn, faces: Dice, rollsLeft: number): void {
  choose<Chosen>({ seat: view.seat, faces, rollsLeft, wantsHint: false });
  if (faces.length === SLOTS.length && !isSudden({ ...view, dice: faces, rollsLeft }))
    sendMove(diceText(view, faces, rollsLeft));
}

/** Writes the dice in the chosen box. Served dice that win the game need no box. */
export function writeDice({ table: { view }, entry }: PadTurn): void {
  // Send the dice again, in case they were tapped while the host was out of reach.
  sendMove(diceText(view, view.dice, view.rollsLeft));
  if (entry) play(formatPadMove({ type: 'write', box: entry.box }));
}
