// A guest's own language, coach and cards.

import { type OwnSettings, settingsOf } from '../../core/settings.ts';
import { chooseKey } from '../../store/binding.ts';
import { saveSettings } from '../../store/disk.ts';
import { changeKey, choiceClicks, type OptionField } from '../../store/option-field.ts';
import { coachField, displayFields, languageField } from '../../store/settings.ts';
import type { Screen, ScreenContext } from '../../store/state.ts';
import { ownNames, type Place } from '../lobby/place.ts';

export interface GuestSettingsState extends Place {
  readonly cursor: number;
}

export function guestFields({
  store,
  text,
  local,
}: ScreenContext<GuestSettingsState>): OptionField[] {
  const { settings, games } = store.getState();
  const names = ownNames(local);
  const own = settingsOf(settings, names[0]);
  // Save under each name too, since a setting that a game's key saved by name would override this.
  const save = (changes: OwnSettings): void =>
    saveSettings(store, { ...changes, people: names.map((name) => ({ ...changes, name })) });
  return [
    languageField(store),
    coachField(text, own, save),
    ...games.flatMap((game) => (game.pad ? [] : displayFields(text, game, own, save))),
  ];
}

export const GUEST_SETTINGS: Screen<GuestSettingsState> = {
  name: 'guest settings',
  closeKeys: ['Enter'],
  keys(context) {
    const { text, local, set } = context;
    const fields = guestFields(context);
    const moveTo = (cursor: number): void => set({ cursor });
    return [
      chooseKey(text, local.cursor, fields.length, moveTo),
      changeKey(text, fields[local.cursor]),
      ...fields.map((field, row) => choiceClicks(field, row, moveTo)),
    ];
  },
};
