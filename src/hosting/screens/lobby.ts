// The lobby: who is at the table, and all that is decided between games. The host, a leader and any
// other guest have the same screen, with the keys that are theirs.

import { ANY_KEY, type Binding, chooseKey, clicks } from '../../store/binding.ts';
import { contextIfShown, textFieldOf } from '../../store/screens.ts';
import { notify, type Screen } from '../../store/state.ts';
import { helpTopicAt, isHost, isLeader, requestFor, rulesHeading } from '../lobby/place.ts';
import { everyone, guestNamed } from '../table/guest-list.ts';
import { hasTooFew } from '../table/hosted-game.ts';
import { isBetweenGames } from '../table/hosted-table.ts';
import { requestLine } from '../words/people.ts';
import { hostingWords } from '../words/words.ts';
import { editPlayers } from './edit-players.ts';
import { invitationKey } from './invitation.ts';
import { keysEverywhere, requestKeys } from './keys-everywhere.ts';
import { lobbyActions } from './lobby-actions.ts';
import { chosenName, type LobbyContext, type LobbyState, showTheGame } from './lobby-state.ts';
import { personKeys } from './person-keys.ts';
import { tableStatus } from './status.ts';

/** After this many milliseconds with no guest, the host's lobby says what to check. */
const QUIET = 30_000;

/** The rows of the list: the people, and then the actions that can work now. */
export function lobbyRows(context: LobbyContext): {
  names: string[];
  actions: Binding[];
  cursor: number;
} {
  const { local } = context;
  const { chosen } = local;
  const names = everyone(local.hostedTable.list());
  const actions = lobbyActions(context).filter(({ refusal }) => !refusal);
  const action = actions.findIndex(
    ({ keys }) => chosen && 'key' in chosen && keys[0] === chosen.key,
  );
  return {
    names,
    actions,
    cursor: action >= 0 ? names.length + action : names.indexOf(chosenName(local) ?? ''),
  };
}

function questionKeys({ store, text, local, set }: LobbyContext): Binding[] {
  const { keys, host } = hostingWords(text);
  const { hostedTable, question } = local;
  function confirm(): void {
    if (typeof question !== 'object') return local.close?.();
    set({ question: undefined });
    // They may have changed their name meanwhile.
    if (!guestNamed(hostedTable.list(), question.remove))
      return notify(store, host.nobodyCalled(question.remove));
    if (!isHost(local)) return hostedTable.unlist(question.remove);
    hostedTable.remove(question.remove);
    notify(store, host.removed(question.remove));
  }
  return [
    {
      keys: ['Enter'],
      label: ['Enter', question === 'close' ? keys.close : keys.remove],
      run: confirm,
    },
    {
      keys: ['Escape', ANY_KEY],
      label: ['Esc', keys.cancel],
      run: () => set({ question: undefined }),
    },
  ];
}

function gameKeys({ store, text, local }: LobbyContext): Binding[] {
  const { hostedTable } = local;
  const { keys, host, guest } = hostingWords(text);
  const stage = hostedTable.stage();
  const hasGame = stage === 'playing' || stage === 'finished';
  const show = (): void => showTheGame(store, local);
  const enter = { keys: ['Enter'], final: true } as const;
  const back: Binding[] = isHost(local)
    ? []
    : [{ keys: ['Escape', 'n'], refusal: !hasGame && guest.noGameYet, run: show }];
  if (!isLeader(local) && !hasGame)
    return [{ keys: ['Enter'], refusal: guest.noGameYet, run: show }, ...back];
  // Whether a challenge can be played again is for its result to say.
  if (
    stage === 'playing' ||
    !isLeader(local) ||
    (stage === 'finished' && hostedTable.live()?.view().challenge)
  )
    return [
      { ...enter, label: ['Enter', stage === 'playing' ? keys.toGame : keys.result], run: show },
      ...back,
    ];
  const start: Binding = {
    ...enter,
    label: ['Enter', stage === 'saved' ? keys.goOn : text.common.keys.start],
    refusal:
      stage !== 'saved' &&
      hasTooFew(hostedTable) &&
      host.tooFew(hostedTable.choice().game.seats.fewest),
    run: () => hostedTable.start(),
  };
  const result: Binding = { keys: ['Left'], label: ['←', keys.result], minor: true, run: show };
  return [start, ...(hasGame ? [result] : []), ...back];
}

function hostKeys({ store, text, local, set }: LobbyContext): Binding[] {
  const { keys } = text.common;
  const { hostedTable } = local;
  const { players, guests } = hostedTable.list();
  const isInUse = guests.length > 0 || hostedTable.stage() === 'playing';
  return [
    {
      keys: ['n'],
      label: ['N', isBetweenGames(hostedTable.stage()) ? keys.nextPlayers : keys.seats],
      minor: true,
      refusal: hostedTable.stage() === 'saved' && hostingWords(text).host.startFirst,
      // N also leads here from the game.
      final: true,
      run: () => editPlayers(store, hostedTable, players.length === 0),
    },
    { ...invitationKey(store, local), label: undefined },
    {
      keys: ['Escape'],
      label: ['Esc', hostingWords(text).keys.close],
      run: () => (isInUse ? set({ question: 'close' }) : local.close?.()),
    },
  ];
}

function rowKeys(context: LobbyContext): Binding[] {
  const { text, set } = context;
  const { names, actions, cursor } = lobbyRows(context);
  const rows = [...names.map((name) => ({ name })), ...actions.map(({ keys: [key] }) => ({ key }))];
  const moveTo = (row: number): void => set({ chosen: rows[row] });
  const pick: Binding['run'] = (row, press) => {
    if (row < names.length) return moveTo(row);
    set({ chosen: undefined });
    actions[row - names.length].run(0, press);
  };
  const open: Binding = {
    keys: ['Enter', ' '],
    label: ['Enter', actions[cursor - names.length]?.label?.[1] ?? []],
    run: (_, press) => pick(cursor, press),
  };
  return [
    ...(cursor >= names.length ? [open] : gameKeys(context)),
    ...(names[cursor] ? personKeys(context, names[cursor]) : []),
    ...lobbyActions(context),
    { ...chooseKey(text, cursor, rows.length, moveTo), minor: true },
    { keys: clicks('row', rows.length), run: pick },
  ];
}

export const LOBBY: Screen<LobbyState> = {
  name: 'lobby',
  homeKey: (text) => hostingWords(text).keys.lobby,
  helpTopic: ({ local }) => helpTopicAt(local.hostedTable),
  mode: ({ text, local }) => rulesHeading(text, local.hostedTable),
  keys(context) {
    if (context.local.question) return questionKeys(context);
    return [
      ...requestKeys(context, true),
      ...rowKeys(context),
      ...(isHost(context.local) ? hostKeys(context) : []),
    ];
  },
  keysEverywhere,
  backgroundChores({ store, local, set }) {
    const run = (signal: AbortSignal): Promise<void> =>
      store
        .getState()
        .world.wait(QUIET, signal)
        .then(() => set({ hasWaited: true }));
    return isHost(local) && local.hostedTable.list().present.length === 0
      ? [{ id: 'wait for a guest', run }]
      : [];
  },
  urgent({ store, text, local }) {
    const { host } = hostingWords(text);
    const request = requestFor(local);
    if (!request || contextIfShown(store, LOBBY)?.local.question) return '';
    return `${requestLine(text, request)} ${textFieldOf(store) ? host.toAnswer : host.toAgree}`;
  },
  status({ store, text, local }) {
    const { host, guest } = hostingWords(text);
    const { question } = local;
    if (question === 'close') return host.closeQuestion;
    if (question) return (isHost(local) ? host : guest).removeQuestion(question.remove);
    return isHost(local) && contextIfShown(store, LOBBY) ? '' : tableStatus(store, local);
  },
};
