// A guest's lobby: who is at the table, and this screen's own settings.

import { type OwnSettings, settingsOf } from '../../core/settings.ts';
import { chooseKey } from '../../store/binding.ts';
import { saveSettings } from '../../store/disk.ts';
import { changeKey, choiceClicks, type OptionField } from '../../store/option-field.ts';
import { coachField, displayFields, languageField } from '../../store/settings.ts';
import type { Screen, ScreenContext } from '../../store/state.ts';
import { hostingWords } from '../words/words.ts';
import { gameAt, helpTopicAt, type Place, showTheGame } from './lobby.ts';
import { guestStatus } from './status.ts';

export interface GuestLobbyState extends Place {
  readonly guest: string;
  readonly cursor: number;
}

export function guestFields({
  store,
  text,
  local: { table, guest },
}: ScreenContext<GuestLobbyState>): OptionField[] {
  const { settings, tableFor } = store.getState();
  const { hasHints, judging } = tableFor(table.game);
  const own = settingsOf(settings, guest);
  // A choice made at the table is kept by name, and would come before one that isn't.
  const save = (changes: OwnSettings): void =>
    saveSettings(store, { ...changes, people: [{ ...changes, name: guest }] });
  return [
    languageField(store),
    ...(hasHints ? [coachField(text, own, save, judging !== undefined)] : []),
    ...displayFields(text, table.game, own, save),
  ];
}

export const GUEST_LOBBY: Screen<GuestLobbyState> = {
  name: 'guest lobby',
  homeKey: (text) => hostingWords(text).keys.guestLobby,
  helpTopic: ({ local }) => helpTopicAt(local),
  keys(context) {
    const { store, text, local, set } = context;
    const { keys, guest } = hostingWords(text);
    const fields = guestFields(context);
    const moveTo = (cursor: number): void => set({ cursor });
    return [
      {
        keys: ['Enter', 'Escape', 'n'],
        label: ['Enter', keys.toGame],
        button: gameAt(local) ? 'main' : 'none',
        refusal: !gameAt(local) && guest.hostStarts,
        run: () => showTheGame(store, local),
      },
      { ...chooseKey(text, local.cursor, fields.length, moveTo), button: 'none' },
      { ...changeKey(text, fields[local.cursor]), button: 'none' },
      ...fields.map((field, row) => choiceClicks(field, row, moveTo)),
    ];
  },
  status: ({ store, local: { table, guest } }) => guestStatus(store, table, guest),
};
