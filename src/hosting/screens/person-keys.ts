// The lobby's keys for the person under the cursor.

import { cycle } from '../../core/lists.ts';
import { type Level, levelOf } from '../../core/players.ts';
import type { Binding } from '../../store/binding.ts';
import {
  isSharing,
  type LeaderChange,
  leaderChanges,
  mayRemove,
  mustFinishGame,
} from '../lobby/changes.ts';
import { type GuestList, guestNamed, MISSING, roleOf } from '../table/guest-list.ts';
import { hostingWords } from '../words/words.ts';
import type { LobbyContext } from './lobby-state.ts';

/** In the order of the footer. */
const KEYS: readonly [change: Exclude<LeaderChange, Level>, key: string][] = [
  ['dealIn', 'd'],
  ['leaveOut', 'd'],
  ['seat', 's'],
  ['unseat', 's'],
  ['playHere', 'k'],
  ['standIn', 'c'],
  ['endStandIn', 'c'],
  ['free', 'f'],
  ['giveLead', 'l'],
  ['takeLead', 'l'],
];

/** A key that changes someone's place, with the list that it makes. */
type ListChange = [key: string, words: string[], next: GuestList];

function changesFor({ text, local }: LobbyContext, name: string): ListChange[] {
  const { keys } = hostingWords(text);
  const changes = leaderChanges(local, name);
  const level = levelOf(name);
  const atNextLevel = level && changes[cycle(local.hostedTable.choice().game.levels, level, 1)];
  if (atNextLevel) return [['c', keys.level, atNextLevel]];
  return KEYS.flatMap(([change, key]): ListChange[] =>
    changes[change] ? [[key, keys[change], changes[change]]] : [],
  );
}

function removeKeys({ text, local, set }: LobbyContext, name: string): Binding[] {
  const { hostedTable } = local;
  const isGuest = guestNamed(hostedTable.list(), name) !== undefined;
  if (!mayRemove(local, name)) return [];
  return [
    {
      keys: ['Delete', 'Backspace'],
      label: [
        text.common.keyNames.delete,
        (isGuest && !isSharing(local, name) ? hostingWords(text) : text.common).keys.remove,
      ],
      minor: true,
      refusal: mustFinishGame(local, name) && text.common.refusals.betweenGames,
      final: true,
      run: () => (isGuest ? set({ question: { remove: name } }) : hostedTable.unlist(name)),
    },
  ];
}

export function personKeys(context: LobbyContext, name: string): Binding[] {
  const {
    local: { hostedTable, chosen },
    set,
  } = context;
  // A Space that was meant for the dice must not hand the first seat to a computer.
  const hasSpace = chosen !== undefined || MISSING.includes(roleOf(hostedTable.list(), name));
  const changes = changesFor(context, name).map(
    ([key, words, next], index): Binding => ({
      keys: index === 0 && hasSpace ? [key, ' '] : [key],
      label: [key.toUpperCase(), words],
      // Going through a computer's levels takes several quick presses.
      final: !levelOf(name),
      run() {
        set({
          chosen: {
            name: levelOf(name) ? next.players[hostedTable.list().players.indexOf(name)] : name,
          },
        });
        hostedTable.setList(next);
      },
    }),
  );
  return [...changes, ...removeKeys(context, name)];
}
