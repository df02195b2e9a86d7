import { seatsFrom } from '../../../core/lists.ts';
import { bySuit, type Card, type Cards } from './cards.ts';
import { type Cut, strictRefusal, waysToCut } from './cut.ts';
import {
  heldFromPile,
  isFirstTurn,
  type Match,
  type Phase,
  type PlayedHand,
  seatToMove,
} from './match.ts';
import type { Standing } from './standings.ts';

interface SeatView extends Standing {
  /** How many cards the seat holds. */
  readonly cards: number;
  /** The cards that the seat has taken from the pile in this hand, and still holds. */
  readonly known: Cards;
}

type Public = 'options' | 'oldScoring' | 'sheet' | 'pile' | 'turnedUp' | 'turns' | 'reshuffled';

/** The table as one seat sees it, or as everybody does. No seed, stock or hidden hand is in it. */
export interface View extends Pick<Match, Public> {
  /** The seat whose view this is. */
  readonly seat: number | undefined;
  readonly toMove: number | undefined;
  /** A card from the stock shows only to the one who took it. */
  readonly phase: Phase<Card | undefined>;
  readonly seats: readonly SeatView[];
  /** Sorted by suit. */
  readonly hand: Cards;
  /** The same cards in the order that they came, the newest last. */
  readonly asTaken: Cards;
  readonly stockSize: number;
  /** The ways in which this seat may cut now, the best first. */
  readonly cuts: readonly Cut[];
}

/** The view of a seat that has a move to make. */
export interface OwnView extends View {
  readonly seat: number;
}

export function isOwnMove(view: View): view is OwnView {
  return view.seat !== undefined && view.seat === view.toMove;
}

export function view(match: Match, seat: number | undefined): View {
  const { options, oldScoring, sheet, pile, turnedUp, turns, reshuffled } = match;
  const { phase, hands, standings } = match;
  const toMove = seatToMove(match);
  const asTaken = seat === undefined ? [] : hands[seat];
  const hand = asTaken.toSorted(bySuit);
  const isHidden = phase.name === 'discard' && phase.from === 'stock' && seat !== toMove;
  return {
    options,
    oldScoring,
    sheet,
    pile,
    turnedUp,
    turns,
    reshuffled,
    seat,
    toMove,
    phase: isHidden ? { ...phase, taken: undefined } : phase,
    seats: standings.seats.map((standing, each) => ({
      ...standing,
      cards: hands[each].length,
      known: heldFromPile(match, each),
    })),
    hand,
    asTaken,
    stockSize: match.stock.length,
    cuts:
      hand.length === 8
        ? allowedCuts({ options, turns, seats: standings.seats, seat: match.seat }, hand)
        : [],
  };
}

type Cutter = Pick<OwnView, 'options' | 'turns' | 'seat'> & { readonly seats: readonly Standing[] };

/** The cuts that the rules would allow a seat, if it held these eight cards. */
export function allowedCuts({ options, turns, seats, seat }: Cutter, hand: Cards): Cut[] {
  const cutter = { total: seats[seat].total, isFirstTurn: isFirstTurn(turns, seat) };
  return waysToCut(hand, options).filter(({ score }) => !strictRefusal(options, cutter, score));
}

/** What a seat will see once it has taken the pile, which shows it nothing new. */
export function afterTakingPile(view: OwnView): OwnView {
  const { pile, seats, seat } = view;
  const taken = pile[pile.length - 1];
  const asTaken = [...view.asTaken, taken];
  const hand = asTaken.toSorted(bySuit);
  const own = { ...seats[seat], cards: hand.length, known: [...seats[seat].known, taken] };
  return {
    ...view,
    phase: { name: 'discard', taken, from: 'pile' },
    pile: pile.slice(0, -1),
    seats: seats.with(seat, own),
    hand,
    asTaken,
    cuts: allowedCuts(view, hand),
  };
}

/** A turn as everybody sees it. One that is under way has thrown nothing yet. */
export interface SeenTurn {
  readonly seat: number;
  readonly fromPile: Card | undefined;
  readonly threw?: Card;
  /** If it ended in a cut, the cutter's loose card, if any. */
  readonly cut?: { readonly loose: Card | undefined };
  readonly restocked?: boolean;
}

export const isInPlay = ({ phase }: Pick<View, 'phase'>): boolean =>
  phase.name === 'take' || phase.name === 'discard';

export const handNumber = (view: View): number => view.sheet.length + Number(isInPlay(view));

export function seenTurns(view: View): readonly SeenTurn[] {
  const { turns, phase, toMove } = view;
  if (!isInPlay(view)) {
    const { shown, cutter } = lastLine(view);
    const cut = { loose: shown[cutter]?.loose[0] };
    return turns.map((turn, place) => (place === turns.length - 1 ? { ...turn, cut } : turn));
  }
  if (phase.name !== 'discard' || toMove === undefined) return turns;
  return [...turns, { seat: toMove, fromPile: phase.from === 'pile' ? phase.taken : undefined }];
}

type LogRow = SeenTurn | 'turnedUp' | 'restocked';

/** All that everybody has seen of this hand, in order. */
export function logRows(view: View): LogRow[] {
  const rows = seenTurns(view).flatMap((turn): LogRow[] =>
    turn.restocked ? [turn, 'restocked'] : [turn],
  );
  return ['turnedUp', ...rows];
}

export const lastLine = ({ sheet }: View): PlayedHand => sheet[sheet.length - 1];

export const totalBefore = ({ sheet }: View, seat: number): number =>
  sheet.at(-2)?.totals[seat] ?? 0;

/** The seats that held cards, from the cutter on. */
export function showingOrder(view: View): number[] {
  const { cutter, shown } = lastLine(view);
  return seatsFrom(cutter, shown.length).filter((seat) => shown[seat]);
}

/** The best cut with no loose card, if any. A player is asked before passing up such a cut. */
export const bestCleanCut = ({ cuts }: View): Cut | undefined =>
  cuts.find(({ kind }) => kind !== 'oneLoose');
