// What one screen may see and do in a hosted table's game.

import { range } from '../../core/lists.ts';
import { memoize, memoizeLast } from '../../core/memo.ts';
import { isSeatMove } from '../../core/pad.ts';
import { isPerson } from '../../core/players.ts';
import type { Action, LiveGame, Refusal } from '../../live/live-game.ts';
import { isOnlooker, type TableView } from '../../live/table-view.ts';
import { withCurtainLifted } from './arrivals.ts';
import { guestNamed, has, isPlayedOn, leads, MISSING, namesWith } from './guest-list.ts';
import type { HostedTable } from './hosted-table.ts';
import { lineUp } from './seating.ts';

const HOST_ONLY: readonly Action<unknown>['type'][] = [
  'curtainedSeats',
  'rename',
  'reseat',
  'standIn',
];

const LEADER_ONLY: readonly Action<unknown>['type'][] = ['playOut', 'rematch'];

/** Whether the next game, if dealt now, would have too few players or lose all its people. */
export function hasTooFew(hostedTable: HostedTable): boolean {
  const { game } = hostedTable.choice();
  const { players } = lineUp(hostedTable.list(), game);
  const hasPeople = players.some(isPerson) || !hostedTable.list().players.some(isPerson);
  return players.length < game.seats.fewest || !hasPeople;
}

/** The game as a guest's `device` has it or, with none, as the host does. */
export function gameFor(
  hostedTable: HostedTable,
  live: LiveGame,
  device: number | undefined,
): LiveGame {
  const { game } = live.save();
  const isGuest = device !== undefined;

  // A pad hides nothing, so the host and the leader can write for everyone.
  const keepsPad = (): boolean => Boolean(game.pad) && leads(hostedTable.list(), device);
  const isOwn = (name: string): boolean =>
    keepsPad() || isPlayedOn(hostedTable.list(), name, device);

  function viewFor(asked: number | undefined): TableView {
    const { players } = live.view();
    const seats = range(players.length).filter((seat) => isOwn(players[seat]));
    const absent = namesWith(hostedTable.list(), ...MISSING);
    const away = keepsPad()
      ? []
      : range(players.length).filter((seat) => has(absent, players[seat]));
    const seen = live.view(seats.find((seat) => seat === asked));
    const curtainedSeats = isGuest
      ? seats.filter((seat) => guestNamed(hostedTable.list(), players[seat])?.isCurtained)
      : seen.curtainedSeats;
    return { ...seen, seats, curtainedSeats, hosted: { isGuest, keepsPad: keepsPad(), away } };
  }
  const views = memoizeLast((_revision: number) => memoize(viewFor), Number);
  const view = (seat?: number): TableView => views(hostedTable.revision())(seat);

  const isDeal = (action: Action<unknown>): boolean =>
    action.type === 'move' && action.move === game.nextHand;
  const isReady = (): boolean =>
    !view().seats.some((seat) => hostedTable.awaitedSeats().includes(seat));

  /** A computer is waiting in case someone on another screen takes their move back. */
  const isOthersTimeToUndo = (): boolean =>
    game.timeToUndo !== undefined &&
    view().players.some(
      (_, seat) => !view().seats.includes(seat) && !live.refusal(seat, asHosted({ type: 'undo' })),
    );

  /** No guest adds or drops a seat. Only a leader undoes, or writes for someone else. */
  function mayOnPad(action: Action<unknown>): boolean {
    if (action.type !== 'move') return action.type !== 'undo' || keepsPad();
    if (isSeatMove(action.move as { readonly type: string })) return false;
    return keepsPad() || view().seats.includes(game.writesFor?.(view().view, action.move) ?? -1);
  }

  function forbidden(seat: number | undefined, action: Action<unknown>): Refusal | undefined {
    const { seats, finished, computersTurn } = view();
    const isLeader = leads(hostedTable.list(), device);
    if (live !== hostedTable.live()) return 'gameIsOver';
    if (isGuest && HOST_ONLY.includes(action.type)) return 'onlyHost';
    if (!isLeader && LEADER_ONLY.includes(action.type)) return 'onlyHost';
    if (action.type === 'rematch') return hasTooFew(hostedTable) ? 'tooFewPlayers' : undefined;
    if (isGuest && game.pad && !mayOnPad(action)) return 'onlyHost';
    // The result is everyone's, so no guest can reopen the game or change it.
    if (isGuest && finished && !keepsPad()) return 'gameIsOver';
    if (!isLeader && isDeal(action) && isReady() && hostedTable.awaitedSeats().length > 0)
      return 'othersLooking';
    if (action.type === 'move' && (computersTurn || (game.pad && isOnlooker(view()))))
      return 'notYourTurn';
    if (action.type === 'hurry' && isOthersTimeToUndo()) return 'notYourTurn';
    // A guest needs a seat to act. A leader needs none to deal, or to have the match played out.
    const needsSeat = isGuest && !(isLeader && (isDeal(action) || action.type === 'playOut'));
    return (seat === undefined ? needsSeat : !seats.includes(seat)) ? 'notYourTurn' : undefined;
  }

  const asHosted = (action: Action<unknown>): Action<unknown> =>
    action.type === 'undo' ? { ...action, onlyLast: true } : action;

  function refusal(seat: number | undefined, action: Action<unknown>): Refusal | undefined {
    const refused = forbidden(seat, action) ?? live.refusal(seat, asHosted(action));
    // The game's words for `nothingToUndo` describe unhosted play, where undo reaches further.
    return refused === 'nothingToUndo' && !game.pad ? 'tooLateToUndo' : refused;
  }

  return {
    view,
    refusal,
    act(seat, action) {
      // A guest's curtain is kept in the guest list. The save's is for the host's keyboard.
      if (
        isGuest &&
        action.type === 'curtainedSeats' &&
        seat !== undefined &&
        view().curtainedSeats.includes(seat)
      )
        return void hostedTable.setList(
          withCurtainLifted(hostedTable.list(), view().players[seat]),
        );
      const refused = refusal(seat, action);
      if (refused) {
        hostedTable.log({ action: action.type, seat, result: refused });
        return refused;
      }
      if (action.type === 'rematch') return void hostedTable.start(action.options);
      // Asking for the next hand first says only that this screen has seen the showdown.
      if (isDeal(action) && !isReady()) {
        hostedTable.setReady(view().seats);
        if (hostedTable.awaitedSeats().length > 0) return undefined;
      }
      return live.act(seat, asHosted(action));
    },
    subscribe: hostedTable.subscribe,
    save: live.save,
  };
}
