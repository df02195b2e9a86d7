// One page's side of a game that it draws for itself: its view, its moves and its coach.

import { commandFor } from '../../core/game.ts';
import type { Settings } from '../../core/settings.ts';
import { type LiveGame, undoingSeat } from '../../live/live-game.ts';
import { actingSeat, type TableView } from '../../live/table-view.ts';
import type { PageCoach } from '../../store/state.ts';
import type { GuestContext } from '../guest-store.ts';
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
  stop(): void;
}

/** `live` is the game as this page may play it. */
export function openGame(
  context: GuestContext,
  live: LiveGame,
  jobs: PageCoach,
  settings: () => Settings,
): PageGame {
  const { game } = live.save();
  const coach = createCoach(context, live, jobs);
  const table = (): TableView => live.view(actingSeat(live.view()));

  /** A page shows a freeze before the host has heard of it, so a freeze must make no move stale. */
  function positionId(): string {
    const { moves } = live.save().record;
    const last = game.parseMove(moves.at(-1) ?? '');
    const made = last && game.isPreparation?.(last) ? moves.slice(0, -1) : moves;
    return `${gameIdAt(context.table)} ${made.length} ${made.at(-1)}`;
  }

  const followWithCoach = (): void => coach.follow(table(), positionId(), settings());

  function play(text: string): boolean {
    const before = table();
    const move = game.parseMove(text);
    if (!move || live.act(before.viewer, { type: 'move', move })) return false;
    if (!game.isPreparation?.(move)) coach.judge(before, move, settings());
    return true;
  }

  return {
    view: () => ({
      name: commandFor(game),
      positionId: positionId(),
      table: table(),
      mayUndo: !live.refusal(undoingSeat(live), { type: 'undo' }),
      mayHurry: !live.refusal(table().viewer, { type: 'hurry' }),
      mayRematch: !live.refusal(table().viewer, { type: 'rematch' }),
    }),
    coach: followWithCoach,
    act(message) {
      // A computer may well have moved since, and is still to be hurried.
      if (message.positionId !== positionId() && message.type !== 'hurry') return false;
      switch (message.type) {
        case 'move':
          return play(message.move);
        case 'hint':
          coach.askForHint(message.positionId);
          followWithCoach();
          return true;
        case 'undo':
          coach.forgetVerdict();
          return !live.act(undoingSeat(live), { type: 'undo' });
        default:
          return !live.act(table().viewer, { type: message.type });
      }
    },
    stop: coach.stop,
  };
}
