// What one screen may see and do in a hosted table's game.

import { range } from '../../core/lists.ts';
import { memoize, memoizeLast } from '../../core/memo.ts';
import { isPerson } from '../../core/players.ts';
import type { Action, LiveGame, Refusal } from '../../live/live-game.ts';
import { nextPlayers } from '../../live/new-game.ts';
import type { TableView } from '../../live/table-view.ts';
import { guestNamed, has, MISSING, namesWith } from './guest-list.ts';
import type { HostedTable } from './hosted-table.ts';

/** The seats that a `guest` plays or, with none, those of the host's keyboard. */
function seatsOf(
  table: HostedTable,
  players: readonly string[],
  guest: string | undefined,
): number[] {
  const list = table.list();
  function isOwn(name: string): boolean {
    // A pad hides nothing, so whoever keeps it can write for everyone.
    if (guest === undefined && table.game.pad) return true;
    if (has(list.free, name)) return false;
    return isPerson(name) && guestNamed(list, name)?.name === guest;
  }
  return range(players.length).filter((seat) => isOwn(players[seat]));
}

const HOST_ONLY: readonly Action<unknown>['type'][] = [
  'curtainedSeats',
  'playOut',
  'reseat',
  'rematch',
  'standIn',
];

/** The game as a `guest` has it or, with none, as the host does. */
export function gameFor(table: HostedTable, live: LiveGame, guest: string | undefined): LiveGame {
  const { game } = table;
  const isGuest = guest !== undefined;

  function viewFor(asked: number | undefined): TableView {
    const { players } = live.view();
    const seats = seatsOf(table, players, guest);
    const absent = namesWith(table.list(), ...MISSING);
    const away =
      game.pad && !isGuest
        ? []
        : range(players.length).filter((seat) => has(absent, players[seat]));
    const seen = live.view(seats.find((seat) => seat === asked));
    return { ...seen, seats, ...(isGuest && { curtainedSeats: [] }), hosted: { isGuest, away } };
  }
  const views = memoizeLast((_revision: number) => memoize(viewFor), Number);
  const view = (seat?: number): TableView => views(table.revision())(seat);

  const isDeal = (action: Action<unknown>): boolean =>
    action.type === 'move' && action.move === game.nextHand;
  const hasSeen = (): boolean => !view().seats.some((seat) => table.unseen().includes(seat));

  /** Taking back a game's last move would throw away the seats that are planned for the next. */
  const isReplanned = (): boolean =>
    view().finished && table.list().players.join() !== nextPlayers(live.save()).join();

  function forbidden(seat: number | undefined, action: Action<unknown>): Refusal | undefined {
    const { seats, finished } = view();
    if (isGuest && HOST_ONLY.includes(action.type)) return 'onlyHost';
    // On a pad, an undo would take back anyone's entry.
    if (isGuest && game.pad && action.type === 'undo') return 'onlyHost';
    // The result is everyone's, so no guest can reopen the game or change it.
    if (isGuest && finished) return 'gameIsOver';
    if (isGuest && isDeal(action) && hasSeen() && table.unseen().length > 0) return 'othersLooking';
    if (seat === undefined ? isGuest : !seats.includes(seat)) return 'notYourTurn';
    if (action.type === 'undo' && isReplanned()) return 'tooLateToUndo';
    if (action.type !== 'rematch') return undefined;
    return table.list().players.length < game.seats.fewest ? 'tooFewPlayers' : undefined;
  }

  function asHosted(action: Action<unknown>): Action<unknown> {
    if (action.type === 'undo') return { ...action, onlyLast: true };
    return action.type === 'rematch' ? { ...action, players: table.list().players } : action;
  }

  function refusal(seat: number | undefined, action: Action<unknown>): Refusal | undefined {
    const refused = forbidden(seat, action) ?? live.refusal(seat, asHosted(action));
    // A game's own words for this tell of the rule for one keyboard.
    return refused === 'nothingToUndo' && !game.pad ? 'tooLateToUndo' : refused;
  }

  return {
    view,
    refusal,
    act(seat, action) {
      const refused = refusal(seat, action);
      if (refused) return refused;
      // Asking for the next hand first says only that this screen has seen the showdown.
      if (isDeal(action) && !hasSeen()) {
        table.see(view().seats);
        if (table.unseen().length > 0) return undefined;
      }
      return live.act(seat, asHosted(action));
    },
    subscribe: table.subscribe,
    save: live.save,
  };
}
