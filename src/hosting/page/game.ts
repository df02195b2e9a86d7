// One page's side of the game on the table: its view, its moves and its coach.

import { commandFor } from '../../core/game.ts';
import type { Settings } from '../../core/settings.ts';
import { type LiveGame, undoingSeat } from '../../live/live-game.ts';
import { actingSeat, isOwnTurn, type TableView } from '../../live/table-view.ts';
import type { PageSpec } from '../../store/state.ts';
import type { GuestContext } from '../guest-context.ts';
import { gameIdAt } from '../lobby/place.ts';
import type { GuestMessage } from '../net/messages.ts';
import type { GameView } from '../net/page-messages.ts';
import { createCoach } from './coach.ts';

export interface PageGame {
  view(): GameView;
  /** Has the coach catch up with the game. */
  coach(): void;
  /** Does what a message asks, and says whether that was allowed. */
  act(message: Extract<GuestMessage, { positionId: string }>): boolean;
  arrange(order: readonly number[]): void;
  stop(): void;
}

/** `live` is the game as this page may play it. */
export function openGame(
  context: GuestContext,
  live: LiveGame,
  spec: PageSpec,
  settings: () => Settings,
): PageGame {
  const { game } = live.save();
  const coach = createCoach(context, live, spec);
  const deal = { type: 'move', move: game.nextHand } as const;
  /** The seat that has lifted the curtain. It falls again when the turn passes. */
  let liftedBy: number | undefined;

  const seat = (): number | undefined => actingSeat(live.view());

  function table(): TableView {
    if (liftedBy !== live.view().toMove) liftedBy = undefined;
    return live.view(spec.viewer ? spec.viewer(live.view(), liftedBy !== undefined) : seat());
  }

  /** A freeze leaves the id unchanged, so a page can send its next move without waiting. */
  function positionId(): string {
    const { moves } = live.save().record;
    const last = game.parseMove(moves.at(-1) ?? '');
    const made = last && game.isPreparation?.(last) ? moves.slice(0, -1) : moves;
    return `${gameIdAt(context.hostedTable)} ${made.length} ${made.at(-1) ?? 'start'}`;
  }

  const hintId = (): string => (game.pad ? `${positionId()} ${live.view().moveId}` : positionId());

  function may(): GameView['may'] {
    const refusals = {
      undo: spec.forbidsUndo?.(table()) || live.refusal(undoingSeat(live), { type: 'undo' }),
      hurry: live.refusal(seat(), { type: 'hurry' }),
      playOut: live.refusal(seat(), { type: 'playOut' }),
      rematch: live.refusal(seat(), { type: 'rematch' }),
      deal: !game.nextHand || live.refusal(seat(), deal),
    };
    return (Object.keys(refusals) as (keyof typeof refusals)[]).filter((each) => !refusals[each]);
  }

  function play(text: string): boolean {
    const before = table();
    const move = game.parseMove(text);
    // Nobody moves from behind the curtain.
    if (!move || (isOwnTurn(before) && before.viewer !== before.toMove)) return false;
    if (live.act(seat(), { type: 'move', move })) return false;
    if (!game.isPreparation?.(move)) coach.judge(before, move, settings());
    return true;
  }

  function liftCurtain(): boolean {
    const { toMove, curtainedSeats } = live.view();
    if (!isOwnTurn(live.view())) return false;
    liftedBy = toMove;
    const seats = curtainedSeats.filter((each) => each !== toMove);
    if (seats.length < curtainedSeats.length) live.act(toMove, { type: 'curtainedSeats', seats });
    return true;
  }

  function waitsFor(): readonly number[] {
    const awaited = context.hostedTable.awaitedSeats();
    return awaited.some((each) => table().seats.includes(each)) ? [] : awaited;
  }

  /** Unlike a leader's second request for the next hand, this never deals while others look. */
  const sayReady = (): boolean =>
    waitsFor().length === 0 && may().includes('deal') && !live.act(seat(), deal);

  return {
    view: () => ({
      name: commandFor(game),
      positionId: positionId(),
      hintId: hintId(),
      table: table(),
      waitsFor: waitsFor(),
      hasReview: spec.judge !== undefined,
      may: may(),
    }),
    coach: () => coach.follow(table(), hintId(), settings()),
    act(message) {
      // `hurry` may be stale, since the computer has probably moved since the page sent it.
      if (message.positionId !== positionId() && message.type !== 'hurry') return false;
      switch (message.type) {
        case 'move':
          return play(message.move);
        case 'hint':
        case 'otherMoves':
          coach.askForHint(hintId(), message.type === 'otherMoves');
          return true;
        case 'liftCurtain':
          return liftCurtain();
        case 'ready':
          return sayReady();
        case 'undo':
          if (!may().includes('undo')) return false;
          coach.forgetVerdicts();
          return !live.act(undoingSeat(live), { type: 'undo' });
        default:
          return !live.act(seat(), { type: message.type });
      }
    },
    arrange(order) {
      const { viewer } = table();
      if (spec.viewer && viewer !== undefined) live.act(viewer, { type: 'arrange', order });
    },
    stop: coach.stop,
  };
}
