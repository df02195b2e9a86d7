// The few lines under a leader's list, which explain what they see and what they can do.

import type { Words } from '../../words/words.ts';
import { isHost, isLeader, requestFor } from '../lobby/place.ts';
import { namesWith, roleOf } from '../table/guest-list.ts';
import { isBetweenGames } from '../table/hosted-table.ts';
import { hostingWords } from '../words/words.ts';
import { chosenName, type LobbyState } from './lobby-state.ts';

/** Why no guest may be able to reach the table, when the host should be told. */
export function networkAdvice(
  text: Words,
  { hostedTable, addresses, hasWaited }: LobbyState,
): string {
  const { about } = hostingWords(text);
  if (hostedTable.list().present.length > 0) return '';
  if (addresses.isInsideWsl()) return about.insideWsl;
  const firewall = about.firewalls[process.platform] ?? about.firewalls.linux;
  return hasWaited ? about.nobodyHasCome(firewall(addresses.port)) : '';
}

export function aboutLobby(text: Words, local: LobbyState): string {
  const { about } = hostingWords(text);
  const { hostedTable } = local;
  const list = hostedTable.list();
  const stage = hostedTable.stage();
  const role = roleOf(list, chosenName(local) ?? '');
  if (!isLeader(local)) return '';
  if (requestFor(local)) return about.asked;
  if (isBetweenGames(stage) && role === 'away') return about.leftOut;
  if (stage === 'playing' && (role === 'away' || role === 'standIn' || role === 'free'))
    return about[role];
  const isTelevision = stage === 'new' && isHost(local) && namesWith(list, 'host').length === 0;
  return isTelevision && list.present.length > 0 && !list.leader ? about.television : about[stage];
}
