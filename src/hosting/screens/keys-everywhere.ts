// The keys that a hosted table adds to the game's screen, and to any other.

import type { Binding } from '../../store/binding.ts';
import { notify } from '../../store/state.ts';
import { gameAt, isLeader, requestFor } from '../lobby/place.ts';
import { withdrawing } from '../table/arrivals.ts';
import { withStandIn } from '../table/seating.ts';
import { hostingWords } from '../words/words.ts';
import { invitationKey } from './invitation.ts';
import { type LobbyContext, showTheGame } from './lobby-state.ts';
import { stoodInFor } from './status.ts';

/** No Enter that was meant for the game agrees to a request. In the lobby, → and R answer it too. */
export function requestKeys({ store, text, local }: LobbyContext, isInLobby: boolean): Binding[] {
  const { keys, host } = hostingWords(text);
  const { hostedTable } = local;
  const request = requestFor(local);
  if (!request) return [];
  const agree = (): void => {
    hostedTable.agree(request);
    // A notice would hide the next request.
    if (!requestFor(local)) notify(store, host.agreed(request.name));
  };
  const decline = (): void => hostedTable.setList(withdrawing(hostedTable.list(), request.device));
  return [
    { final: true, keys: isInLobby ? ['a', 'Right'] : ['a'], label: ['A', keys.agree], run: agree },
    { final: true, keys: isInLobby ? ['x', 'r'] : ['x'], label: ['X', keys.decline], run: decline },
  ];
}

/** For a moment after a request has come, an A that would play a hint is still meant for that. */
function isTooSoonToAnswer({ local }: LobbyContext, own: readonly Binding[]): boolean {
  const usesA = own.some(({ keys, refusal }) => keys.includes('a') && !refusal);
  return Boolean(local.isRequestNew) && usesA && local.hostedTable.stage() === 'playing';
}

/** Takes this screen's seats back from their stand-in. Enter does it too, if nobody else plays here. */
function backKeys({ store, text, local }: LobbyContext): Binding[] {
  const { hostedTable } = local;
  const names = stoodInFor(local);
  if (names.length === 0 || store.getState().under.length > 0) return [];
  const isAlone = gameAt(local)?.view().seats.length === 1;
  return [
    {
      keys: isAlone ? ['b', 'Enter'] : ['b'],
      label: ['B', hostingWords(text).keys.comeBack],
      run: () => hostedTable.setList(withStandIn(hostedTable.list(), names[0], false)),
    },
  ];
}

export function keysEverywhere(context: LobbyContext, own: readonly Binding[]): Binding[] {
  const { store, text, local } = context;
  const toGame: Binding = {
    keys: ['n'],
    label: ['N', hostingWords(text).keys.newGame],
    run: () => showTheGame(store, local),
  };
  return [
    ...(isTooSoonToAnswer(context, own) ? [] : requestKeys(context, false)),
    ...backKeys(context),
    ...(local.isBehind ? [toGame] : []),
    ...(isLeader(local) ? [invitationKey(store, local)] : []),
  ];
}
