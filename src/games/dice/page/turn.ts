// The dice as a guest's page has them: the host's view, with what the finger has chosen since.

import { isOwnTurn, type TableView } from '../../../live/table-view.ts';
import { choose, type PageState, play, sendMove } from '../../../page/store.ts';
import type { CoachAnswer } from '../../../store/binding.ts';
import type { Advice } from '../coach/advice.ts';
import type { DiceVerdict } from '../coach/judge.ts';
import type { Outlook } from '../coach/outlook.ts';
import { formatMove, SLOTS, withDieToggled } from '../rules/play.ts';
import type { Play } from '../rules/position.ts';
import type { BoxId } from '../rules/rule-sets.ts';
import type { BoxScore } from '../rules/scorecard.ts';
import { slotsFor, type View } from '../rules/view.ts';

interface Chosen {
  readonly frozen?: readonly number[];
  readonly box?: BoxId;
}

export interface PageTurn {
  readonly table: TableView<View>;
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
  /** A hint is on show, or on its way. */
  readonly isHinting: boolean;
  readonly advice: CoachAnswer<Advice>;
  readonly advised: Play | undefined;
  readonly showsChances: boolean;
  readonly outlook: CoachAnswer<Outlook>;
  readonly tutor: { readonly view: View; readonly verdict: DiceVerdict } | undefined;
}

export function turnIn(table: TableView<View>, state: PageState): PageTurn {
  const { sent, trouble, settings, coaching } = state;
  const { dice, rollsLeft, offers } = table.view;
  const isOwn = isOwnTurn(table);
  const { frozen = table.view.frozen, box }: Chosen = isOwn ? (state.chosen as Chosen) : {};
  const entry = offers.find((offer) => offer.box === box);
  const mayChoose = isOwn && dice.length > 0 && !sent;
  const isHinting =
    isOwn && dice.length > 0 && (settings.coach === true || !!state.chosen.wantsHint);
  const isCurrent = isHinting && coaching.positionId === state.view?.game?.positionId;
  const advice = isCurrent ? (coaching.hint as CoachAnswer<Advice>) : undefined;
  const showsChances = settings.chances !== 'off';
  return {
    table,
    isOwn,
    frozen,
    entry,
    mayChoose,
    mayFreeze: mayChoose && rollsLeft > 0,
    mayRoll: isOwn && rollsLeft > 0 && frozen.length < SLOTS.length && !sent && !trouble,
    mayWrite: entry !== undefined && !sent && !trouble,
    isRolling: sent === 'roll',
    isHinting,
    advice,
    advised: typeof advice === 'object' ? advice.choices[0].play : undefined,
    showsChances,
    outlook: showsChances ? (coaching.outlook as CoachAnswer<Outlook>) : undefined,
    tutor: settings.coach === 'tutor' ? (coaching.tutor as PageTurn['tutor']) : undefined,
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

/** Freezes the dice that the hint keeps, or chooses its box. The move is still the player's to make. */
export function followHint(turn: PageTurn): void {
  const { advised, mayChoose } = turn;
  if (!advised || !mayChoose) return;
  if ('box' in advised) chooseBox(advised.box);
  else freeze(advisedSlots(turn) ?? []);
}

export function roll({ table, frozen }: PageTurn): void {
  // The host has missed any freeze that was made while it was out of reach.
  if (frozen.join() !== table.view.frozen.join()) freeze(frozen);
  play(formatMove({ type: 'roll' }));
}

export const write = ({ box }: BoxScore): void => play(formatMove({ type: 'write', box }));
