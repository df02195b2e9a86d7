import { range } from '../../core/lists.ts';
import type { Save } from '../../core/record.ts';
import type { TableView } from '../../live/table-view.ts';
import { type GuestList, roleOf } from './guest-list.ts';

/** Keeps track of who has said that they have seen a hand's showdown. */
export interface Showdown {
  /** Everyone who has been dealt in has yet to see it. */
  noteDeal(save: Save): void;
  see(seats: readonly number[]): void;
  /** Between two hands, the seats whose people the next deal is waiting for. */
  unseen(view: TableView, list: GuestList): number[];
}

export function createShowdown(): Showdown {
  let unseen: readonly number[] = [];
  return {
    noteDeal({ game, record, state }) {
      unseen = range(record.players.length).filter((seat) => !game.isOut?.(state, seat));
    },
    see(seats) {
      unseen = unseen.filter((seat) => !seats.includes(seat));
    },
    unseen({ players, finished, toMove }, list) {
      if (finished || toMove !== undefined) return [];
      return unseen.filter(
        (seat) => !['computer', 'standIn'].includes(roleOf(list, players[seat])),
      );
    },
  };
}
