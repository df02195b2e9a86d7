// What the coach has to say of the position on show, in any game.

import type { CoachAnswer } from '../store/binding.ts';
import { type PageState, shownExercise, shownGame } from './store.ts';

export interface Hint<Advice> {
  /** A hint is on show, or on its way. */
  readonly isHinting: boolean;
  readonly advice: CoachAnswer<Advice>;
}

/** `isChoosing` says that this screen has a move to make, and one that can be advised on. */
export function hintIn<Advice>(state: PageState, isChoosing: boolean): Hint<Advice> {
  const { settings, chosen, coaching } = state;
  const isWanted = settings.coach === true || Boolean(chosen.wantsHint);
  const isHinting = isChoosing && isWanted && !shownExercise(state);
  const isCurrent = isHinting && coaching.hintId === shownGame(state)?.hintId;
  return { isHinting, advice: isCurrent ? (coaching.hint as CoachAnswer<Advice>) : undefined };
}

/** The tutor's verdict on this screen's last decision, and the view that it was made in. */
export interface TutorVerdict<View, Move, Verdict> {
  readonly view: View;
  readonly move: Move;
  readonly verdict: Verdict;
}

export const tutorIn = <View, Move, Verdict>({
  settings,
  coaching,
}: PageState): TutorVerdict<View, Move, Verdict> | undefined =>
  settings.coach === 'tutor' ? (coaching.tutor as TutorVerdict<View, Move, Verdict>) : undefined;
