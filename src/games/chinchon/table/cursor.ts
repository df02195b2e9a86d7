import type { TableView } from '../../../live/table-view.ts';
import type { CoachAnswer } from '../../../store/binding.ts';
import type { LastStep, TableContext, TableProps } from '../../../store/table/spec.ts';
import type { Advice, OtherMove } from '../coach/advice.ts';
import type { Card } from '../rules/cards.ts';
import type { Move, Source } from '../rules/match.ts';
import { isInPlay, type View } from '../rules/view.ts';
import { startingCard } from './hand.ts';

/** A card that is being moved along the hand. Until it `isHeld`, it is only being chosen. */
export interface Moving {
  readonly card: Card;
  readonly isHeld: boolean;
}

export interface Cursor {
  /** What the player has chosen. Until they choose, the cursor rests on what any hint advises. */
  readonly source: Source | undefined;
  readonly card: Card | undefined;
  readonly moving: Moving | undefined;
  /** The answer about re-entry that Enter would give. */
  readonly comesBack: boolean;
  /** The player to move has opened the curtain. */
  readonly lifted: boolean;
  /** The player has been warned that discarding this card to cut takes them over the limit. */
  readonly warnedOf: Card | undefined;
  /**
   * The player has been asked, this turn, whether they mean to pass up a cut with no loose card.
   */
  readonly askedToCut: boolean;
  /**
   * Someone who isn't at this keyboard has just cut. The table stays up for a moment before the
   * showdown.
   */
  readonly cutOnShow: boolean;
  readonly advice: CoachAnswer<Advice>;
  /** The next best moves, which a second press of H asks for. */
  readonly others: CoachAnswer<readonly OtherMove[]>;
}

export type ChinchonContext = TableContext<Move, View, Cursor>;

export type ChinchonProps = TableProps<View, Cursor>;

export const FRESH: Cursor = {
  source: undefined,
  card: undefined,
  moving: undefined,
  comesBack: true,
  lifted: false,
  warnedOf: undefined,
  askedToCut: false,
  cutOnShow: false,
  advice: undefined,
  others: undefined,
};

/**
 * The curtain stays open through a take, and closes when the turn ends or a discard is taken back.
 * A card that is being moved stays held while the others play.
 */
export function cursorFor(
  { view, seats, pace }: TableView<View>,
  last?: LastStep<Move, Cursor>,
): Cursor {
  if (!last || pace === 'playingOut') return FRESH;
  const { type, seat, move, cursor } = last;
  const fresh = isInPlay(view) ? { ...FRESH, moving: cursor.moving } : FRESH;
  if (move.type === 'take') return { ...fresh, lifted: cursor.lifted };
  if (type === 'undo') return fresh;
  const byAnother = seat !== undefined && !seats.includes(seat);
  const cutOnShow = move.type === 'cut' ? byAnother : move.type === 'reEntry' && cursor.cutOnShow;
  return { ...fresh, cutOnShow };
}

export const advisedMove = ({ advice }: Cursor): Move | undefined =>
  typeof advice === 'object' ? advice.move : undefined;

export function chosenSource(cursor: Cursor): Source {
  const advised = advisedMove(cursor);
  return cursor.source ?? (advised?.type === 'take' ? advised.from : 'stock');
}

/** The card under the cursor: the hint's or else a loose one, until the player chooses another. */
export function chosenCard(view: View, cursor: Cursor): Card | undefined {
  if (cursor.moving) return cursor.moving.card;
  const advised = advisedMove(cursor);
  return cursor.card ?? (advised && 'card' in advised ? advised.card : startingCard(view));
}

/** Re-entry has no other moves to compare, because accepting is always right. */
export const isComparing = ({ table, cursor, comparing = false }: ChinchonProps): boolean =>
  comparing && isInPlay(table.view) && advisedMove(cursor) !== undefined;

/** Enter cuts, instead of discarding, if the hint is to cut and the player hasn't chosen a card. */
export const enterCuts = (cursor: Cursor): boolean =>
  cursor.card === undefined && advisedMove(cursor)?.type === 'cut';

export function isCurtained({ table: { view }, ownTurn }: ChinchonProps): boolean {
  return isInPlay(view) && ownTurn && view.seat === undefined;
}

/** Whether the person who is looking at the table has a move to make. */
export function isChoosing({ table: { view, toMove }, cursor, ownTurn }: ChinchonProps): boolean {
  return !cursor.cutOnShow && ownTurn && view.seat === toMove;
}
