import type { ScreenContext, Store } from '../../store/state.ts';
import { gameAt, isLeader, ownNames, type Place } from '../lobby/place.ts';
import { everyone, MISSING, namesWith } from '../table/guest-list.ts';

export interface LobbyState extends Place {
  /**
   * The row under the cursor: a person, or an action by its key. Rows come and go by themselves, so
   * it isn't kept as a number.
   */
  readonly chosen?: { readonly name: string } | { readonly key: string };
  /** What has been asked for, and has yet to be confirmed. */
  readonly question?: { readonly remove: string } | 'close';
  /** No guest has come for a while, so the host is told what to check. */
  readonly hasWaited?: boolean;
  /** A game has begun under the screen that is open, such as a review of the last. */
  readonly isBehind?: boolean;
  /** The request that is on show has only just come. */
  readonly isRequestNew?: boolean;
  /** Closes the table, and goes back to the menu. Only the host has it. */
  close?(): void;
}

export type LobbyContext = ScreenContext<LobbyState>;

/** Until a row is chosen, a leader's cursor is on anyone missing, and a guest's on themselves. */
export function chosenName(local: LobbyState): string | undefined {
  const { hostedTable, chosen } = local;
  if (chosen && 'key' in chosen) return undefined;
  const list = hostedTable.list();
  const names = everyone(list);
  const missing = isLeader(local) ? MISSING.flatMap((role) => namesWith(list, role)) : [];
  return [chosen?.name, ...missing, ...ownNames(local), ...names].find(
    (name) => name && names.includes(name),
  );
}

export function showTheGame(store: Store, place: Place): void {
  const live = gameAt(place);
  if (live)
    store.setState({
      shown: store.getState().gameTableFor(place.hostedTable.choice().game).screenFor(live),
      under: [],
    });
}
