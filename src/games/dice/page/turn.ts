// The dice as a guest's page has them: the host's view, with what the finger has chosen since.

import { isOwnTurn, type TableView } from '../../../live/table-view.ts';
import { type Hint, hintIn, type TutorVerdict, tutorIn } from '../../../page/coaching.ts';
import { choose, type PageState, play, sendMove, shownExercise } from '../../../page/store.ts';
import type { CoachAnswer } from '../../../store/binding.ts';
import type { Advice } from '../coach/advice.ts';
import type { DiceVerdict } from '../coach/judge.ts';
import type { Outlook } from '../coach/outlook.ts';
import { formatMove, type Move, parseMove, SLOTS, withDieToggled } from '../rules/play.ts';
import type { Play } from '../rules/position.ts';
import type { BoxId } from '../rules/rules.ts';
import type { BoxScore } from '../rules/scorecard.ts';
import { slotsFor, type View } from '../rules/view.ts';

interface Chosen {
  readonly frozen?: readonly number[];
  readonly box?: BoxId;
}

/** What a game and a pad both show of the dice. */
export interface Coached extends Hint<Advice> {
  readonly table: TableView<View>;
  readonly advised: Play | undefined;
  readonly outlook: CoachAnswer<Outlook>;
}

export interface PageTurn extends Coached {
  readonly isOwn: boolean;
  readonly frozen: readonly number[];
  /** What the box that is chosen would pay. */
  readonly entry: BoxScore | undefined;
  /** Dice can be frozen and a box chosen even while the host is out of reach. */
  readonly mayChoose: boolean;
  readonly mayFreeze: boolean;
  readonly mayRoll: boolean;
  readonly mayWrite: boolean;
  /** A roll has been sent, and the host has yet to say how the dice fell. */
  readonly isRolling: boolean;
  readonly tutor: TutorVerdict<View, Move, DiceVerdict> | undefined;
}

export const showsChances = ({ settings }: PageState): boolean => settings.chances !== 'off';

export function coachedIn(table: TableView<View>, state: PageState, isChoosing: boolean): Coached {
  const { isHinting, advice } = hintIn<Advice>(state, isChoosing);
  const exercise = shownExercise(state);
  const best = (exercise?.verdict as DiceVerdict | undefined)?.best;
  const outlook = state.coaching.outlook as CoachAnswer<Outlook>;
  return {
    table,
    isHinting,
    advice,
    advised: (typeof advice === 'object' ? advice.choices[0] : best)?.play,
    outlook: showsChances(state) && !exercise ? outlook : undefined,
  };
}

export function turnIn(table: TableView<View>, state: PageState): PageTurn {
  const { sent, trouble } = state;
  const { dice, rollsLeft, offers } = table.view;
  const isOwn = isOwnTurn(table);
  // In an exercise, the move that was made takes the place of a choice.
  const made = parseMove(shownExercise(state)?.move ?? '');
  const chosen: Chosen = made
    ? { box: 'box' in made ? made.box : undefined }
    : (state.chosen as Chosen);
  const { frozen = table.view.frozen, box }: Chosen = isOwn ? chosen : {};
  const entry = offers.find((offer) => offer.box === box);
  const mayChoose = isOwn && dice.length > 0 && !sent && !made;
  return {
    ...coachedIn(table, state, isOwn && dice.length > 0),
    isOwn,
    frozen,
    entry,
    mayChoose,
    mayFreeze: mayChoose && rollsLeft > 0,
    mayRoll:
      isOwn &&
      !table.awaitsSetupMove &&
      rollsLeft > 0 &&
      frozen.length < SLOTS.length &&
      !sent &&
      !trouble,
    mayWrite: entry !== undefined && !sent && !trouble,
    isRolling: sent === 'roll',
    tutor: tutorIn(state),
  };
}

/** The slots that the hint keeps, if it is to roll again. */
export const advisedSlots = ({ advised, table, frozen }: PageTurn): number[] | undefined =>
  advised && 'keep' in advised ? slotsFor(advised.keep, { ...table.view, frozen }) : undefined;

function freeze(slots: readonly number[]): void {
  choose<Chosen>({ frozen: slots });
  sendMove(formatMove({ type: 'freeze', slots }));
}

export function toggleDie({ frozen, mayFreeze }: PageTurn, slot: number): void {
  if (mayFreeze) freeze(withDieToggled(frozen, slot));
}

export const chooseBox = (box: BoxId): void => choose<Chosen>({ box });

/**
 * Freezes the dice that the hint keeps, or chooses its box. The move is still the player's to make.
 */
export function followHint(turn: PageTurn): void {
  const { advised, mayChoose } = turn;
  if (!advised || !mayChoose) return;
  if ('box' in advised) chooseBox(advised.box);
  else freeze(advisedSlots(turn) ?? []);
}

export function roll({ table, frozen }: PageTurn): void {
  // Send the freeze again if the host missed it while it was out of reach.
  if (frozen.join() !== table.view.frozen.join()) freeze(frozen);
  play(formatMove({ type: 'roll' }));
}

export const write = ({ box }: BoxScore): void => play(formatMove({ type: 'write', box }));
