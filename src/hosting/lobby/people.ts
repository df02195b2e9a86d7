// The lobby's list of people, as plain data: each one's place, and how their evening has gone.

import { indexOfName } from '../../core/players.ts';
import { everyone, has, type Role, roleOf } from '../table/guest-list.ts';
import { isBetweenGames } from '../table/hosted-table.ts';
import { badgesTonight, lineUp } from '../table/seating.ts';
import { type TallyRow, tallyOf } from '../table/tally.ts';
import { isHost, ownNames, type Place } from './place.ts';

/** Someone's role, as one screen would put it. */
export type RoleLabel = Role | 'you' | 'atTheHosts' | 'leftOut' | 'dealtIn' | 'movesUp' | 'gone';

export interface PersonRow {
  readonly name: string;
  readonly role: Role;
  readonly label: RoleLabel;
  readonly leads: boolean;
  /** The number of their colour and mark. Only people with a seat have one. */
  readonly badge: number | undefined;
  /** There is none until they have finished a game. */
  readonly tally: TallyRow | undefined;
}

export interface People {
  readonly here: readonly PersonRow[];
  /** Those who have played tonight, and are no longer at the table. */
  readonly gone: readonly PersonRow[];
  readonly openSeats: number;
  readonly gamesPlayed: number;
}

function labelOf(place: Place, name: string, role: Role): RoleLabel {
  const { hostedTable } = place;
  const list = hostedTable.list();
  if (!has(everyone(list), name)) return 'gone';
  if (isBetweenGames(hostedTable.stage())) {
    if (role === 'away') return has(list.dealtIn, name) ? 'dealtIn' : 'leftOut';
    if (role === 'waiting' && has(lineUp(list, hostedTable.choice().game).players, name))
      return 'movesUp';
  }
  if (role === 'host' && !isHost(place)) return 'atTheHosts';
  return role === 'guest' && has(ownNames(place), name) ? 'you' : role;
}

export function peopleAt(place: Place): People {
  const { hostedTable } = place;
  const list = hostedTable.list();
  const names = everyone(list);
  const { rows, games } = tallyOf(list.games);
  const played = rows.map(({ name }) => name);
  const underWay = isBetweenGames(hostedTable.stage()) ? undefined : hostedTable.live();
  const badges = underWay?.view().badges ?? badgesTonight(list);

  function rowOf(name: string): PersonRow {
    const role = roleOf(list, name);
    return {
      name,
      role,
      label: labelOf(place, name, role),
      leads: list.leader === name,
      badge: badges[list.players.indexOf(name)],
      tally: rows[indexOfName(played, name)],
    };
  }

  return {
    here: names.map(rowOf),
    gone: played.filter((name) => indexOfName(names, name) < 0).map(rowOf),
    openSeats:
      hostedTable.stage() === 'new'
        ? hostedTable.choice().game.seats.most - list.players.length
        : 0,
    gamesPlayed: games,
  };
}
