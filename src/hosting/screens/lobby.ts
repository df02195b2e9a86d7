// The lobby: who is at the table, and all that is decided between games. The host, a leader and any
// other guest have the same screen, with the keys that are theirs.

import { contextIfShown, textFieldOf } from '../../store/screens.ts';
import type { Screen } from '../../store/state.ts';
import { helpTopicAt, isHost, requestFor, rulesHeading } from '../lobby/place.ts';
import { requestLine } from '../words/people.ts';
import { hostingWords } from '../words/words.ts';
import { keysEverywhere, lobbyKeys } from './lobby-keys.ts';
import type { LobbyState } from './lobby-state.ts';
import { tableStatus } from './status.ts';

/** After this many milliseconds with no guest, the host's lobby says what to check. */
const QUIET = 30_000;

export const LOBBY: Screen<LobbyState> = {
  name: 'lobby',
  homeKey: (text) => hostingWords(text).keys.lobby,
  helpTopic: ({ local }) => helpTopicAt(local.hostedTable),
  mode: ({ text, local }) => rulesHeading(text, local.hostedTable),
  keys: lobbyKeys,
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
