// A turn on a guest's page: the host's view, plus what the player has tapped since it came.

import { isOwnTurn, type TableView } from '../../../live/table-view.ts';
import { type Hint, hintIn, type TutorVerdict, tutorIn } from '../../../page/coaching.ts';
import { choose, type PageState, play, shownExercise } from '../../../page/store.ts';
import type { Advice } from '../coach/advice.ts';
import type { ChinchonVerdict } from '../coach/judge.ts';
import { type Card, type Cards, formatCard, without } from '../rules/cards.ts';
import type { Cut } from '../rules/cut.ts';
import { formatMove, type Move, parseMove, type Source } from '../rules/match.ts';
import { isInPlay, type View } from '../rules/view.ts';
import { isLooking } from '../table/curtain.ts';

interface Chosen {
  readonly source?: Source;
  readonly card?: Card;
}

export interface PageTurn extends Hint<Advice> {
  readonly table: TableView<View>;
  /** A card that has been discarded lies on the pile at once, before the host has answered. */
  readonly hand: Cards;
  readonly pile: Cards;
  readonly source: Source | undefined;
  readonly card: Card | undefined;
  /** What this screen can choose now, even while the host is out of reach. */
  readonly step: 'take' | 'discard' | undefined;
  /** It is the turn of someone on this screen, who has yet to ask for their cards. */
  readonly isCurtained: boolean;
  /** The cut that discards the chosen card or, if that makes none, the best. */
  readonly cut: Cut | undefined;
  readonly advised: Move | undefined;
  readonly tutor: TutorVerdict<View, Move, ChinchonVerdict> | undefined;
}

/**
 * The source or the card that a move uses. A move doesn't say which of the two jokers it means, so
 * the card is looked up in the hand.
 */
export function choiceFor(move: Move | undefined, { hand }: View): Chosen {
  if (move?.type === 'take') return { source: move.from };
  if (!move || !('card' in move)) return {};
  return { card: hand.find((card) => formatCard(card) === formatCard(move.card)) };
}

export function turnIn(table: TableView<View>, state: PageState): PageTurn {
  const { view } = table;
  const { phase, cuts } = view;
  const isChoosing = isLooking(table);
  const exercise = shownExercise(state);
  // In an exercise, the move that was made takes the place of a choice.
  const made = parseMove(exercise?.move ?? '');
  const chosen = made ? choiceFor(made, view) : (state.chosen as Chosen);
  const { source, card }: Chosen = isChoosing ? chosen : {};
  const thrown = !exercise && state.sent?.startsWith('discard') ? card : undefined;
  const hint = hintIn<Advice>(state, isChoosing);
  const isFree = isChoosing && !made && !state.sent;
  return {
    ...hint,
    table,
    hand: thrown === undefined ? view.hand : without(view.hand, thrown),
    pile: thrown === undefined ? view.pile : [...view.pile, thrown],
    source,
    card,
    step: isFree && (phase.name === 'take' || phase.name === 'discard') ? phase.name : undefined,
    isCurtained: isInPlay(view) && isOwnTurn(table) && !isChoosing,
    cut: cuts.find((each) => each.card === card) ?? cuts[0],
    advised:
      typeof hint.advice === 'object'
        ? hint.advice.move
        : (exercise?.verdict as ChinchonVerdict | undefined)?.best,
    tutor: tutorIn(state),
  };
}

export const chooseSource = (source: Source): void => choose<Chosen>({ source });

export const chooseCard = (card: Card): void => choose<Chosen>({ card });

/** Chooses what the hint takes or discards. The move is still the player's to make. */
export function followHint({ advised, table, step }: PageTurn): void {
  if (step) choose<Chosen>(choiceFor(advised, table.view));
}

export function playMove(move: Move): void {
  if ('card' in move) chooseCard(move.card);
  play(formatMove(move));
}
