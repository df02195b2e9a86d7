import { isPerson } from '../../../core/players.ts';
import type { Save } from '../../../core/record.ts';
import type { CoachAnswer } from '../../../store/binding.ts';
import type { TableContext, TableView } from '../../../store/table/spec.ts';
import type { Advice } from '../coach/advice.ts';
import type { Card } from '../rules/cards.ts';
import { startingCard } from '../rules/hand.ts';
import { type Match, type Move, type Source, showsNothingNew } from '../rules/match.ts';
import { isIn } from '../rules/standings.ts';
import { isInPlay, type View } from '../rules/view.ts';

export interface Cursor {
  /** These two are what the player has chosen. Until then the cursor rests on any hint's choice. */
  readonly source: Source | undefined;
  readonly card: Card | undefined;
  /** The answer about re-entry that Enter would give. */
  readonly comesBack: boolean;
  /** The player to move has opened the curtain. */
  readonly lifted: boolean;
  /** The card whose cut, as they have been told, takes them over the limit. */
  readonly warnedOf: Card | undefined;
  /** They have been asked, in this turn, whether they mean to pass up a cut for −10 or better. */
  readonly askedToCut: boolean;
  /** A person has just ended their turn, and nobody has seen anything new since. */
  readonly retractable: boolean;
  /** A computer's cut is on show, ahead of the showdown. */
  readonly cutOnShow: boolean;
  readonly advice: CoachAnswer<Advice>;
}

export type ChinchonContext = TableContext<Match, Move, View, Cursor>;

type MatchSave = Save<Match, Move, View>;

/** Who made the move that led to this position, where that move ended their turn. */
function lastMover({ turns, standings, sheet }: Match, move: Move): number | undefined {
  if (move.type !== 'reEntry') return turns.at(-1)?.seat;
  const { wentOut, cameBack } = sheet[sheet.length - 1];
  const answered = move.comesBack
    ? cameBack
    : wentOut.filter((seat) => standings.seats[seat].backIn === undefined);
  return answered.at(-1);
}

export const FRESH: Cursor = {
  source: undefined,
  card: undefined,
  comesBack: true,
  lifted: false,
  warnedOf: undefined,
  askedToCut: false,
  retractable: false,
  cutOnShow: false,
  advice: undefined,
};

export function cursorFor(
  { state, record }: MatchSave,
  last?: { cursor: Cursor; move: Move },
): Cursor {
  if (!last) return FRESH;
  const { move } = last;
  if (move.type === 'take') return { ...FRESH, lifted: last.cursor.lifted };
  const mover = lastMover(state, move);
  const byPerson = mover !== undefined && isPerson(record.players[mover]);
  return {
    ...FRESH,
    retractable: byPerson && showsNothingNew(move),
    cutOnShow: move.type === 'cut' ? !byPerson : move.type === 'reEntry' && last.cursor.cutOnShow,
  };
}

export const advisedMove = ({ advice }: Cursor): Move | undefined =>
  typeof advice === 'object' ? advice.move : undefined;

export function chosenSource(cursor: Cursor): Source {
  const advised = advisedMove(cursor);
  return cursor.source ?? (advised?.type === 'take' ? advised.from : 'stock');
}

/** The card under the cursor: the hint's or else a loose one, until the player chooses another. */
export function chosenCard(view: View, cursor: Cursor): Card | undefined {
  const advised = advisedMove(cursor);
  return cursor.card ?? (advised && 'card' in advised ? advised.card : startingCard(view));
}

/** Enter cuts while the cursor rests where a hint to cut has put it. */
export const enterCuts = (cursor: Cursor): boolean =>
  cursor.card === undefined && advisedMove(cursor)?.type === 'cut';

/** One person sees their hand all the time. Of several, each sees it only with the curtain open. */
export function viewer({ state, record }: MatchSave, { lifted }: Cursor): number | undefined {
  const people = [...record.players.keys()].filter(
    (seat) => isPerson(record.players[seat]) && isIn(state.standings.seats[seat]),
  );
  const isAsked = state.phase.name === 'reEntry' && people.includes(state.seat);
  if (isAsked || (lifted && people.includes(state.seat))) return state.seat;
  return people.length === 1 ? people[0] : undefined;
}

export function isCurtained({ view, computersTurn }: TableView<View>): boolean {
  return isInPlay(view) && !computersTurn && view.seat === undefined;
}

/** Whether the person who sees the table has a move to make on it. */
export function isChoosing({ view, toMove }: TableView<View>, { cutOnShow }: Cursor): boolean {
  return !cutOnShow && toMove !== undefined && view.seat === toMove;
}
