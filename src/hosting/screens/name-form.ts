// Asks a guest for a name: to join under, to change to, or of someone who is to share the screen.

import { personNamed } from '../../core/settings.ts';
import { chooseKey, clicks } from '../../store/binding.ts';
import { saveSettings } from '../../store/disk.ts';
import { goBack, openScreen } from '../../store/screens.ts';
import { nameField, nameIn, type SeatDraft, seatFor, seatKeys } from '../../store/setup/seat.ts';
import type { Screen, ScreenContext, Store } from '../../store/state.ts';
import type { Words } from '../../words/words.ts';
import { rename, share } from '../lobby/changes.ts';
import { helpTopicAt, type Place } from '../lobby/place.ts';
import { requestOf } from '../table/arrivals.ts';
import { emptySeats } from '../table/guest-list.ts';
import type { NameProblem, NameRefusal } from '../table/names.ts';
import { problemLine } from '../words/people.ts';
import { hostingWords } from '../words/words.ts';

export interface NameFormState extends Place {
  readonly purpose: 'join' | 'rename' | 'share';
  readonly seat: SeatDraft;
  readonly refused?: NameProblem;
  /** Takes the name, or else says why not. */
  submit(name: string): NameRefusal | undefined;
}

/** Someone who isn't at the table yet waits here for the host's answer. */
export const seatAskedFor = ({
  purpose,
  hostedTable,
  device,
}: NameFormState): string | undefined =>
  purpose === 'join' ? requestOf(hostedTable.list(), device)?.name : undefined;

export const seatsOnOffer = (local: NameFormState): string[] =>
  local.purpose === 'rename' || seatAskedFor(local) ? [] : emptySeats(local.hostedTable.list());

/** The line over the field. */
export function formRequest(text: Words, local: NameFormState): string {
  const { nameForm, guest } = hostingWords(text);
  const { refused, purpose } = local;
  const asked = seatAskedFor(local);
  if (asked) return guest.asked(asked);
  return refused ? problemLine(text, refused, purpose === 'rename') : nameForm.requests[purpose];
}

export function tryName({ store, local, set }: ScreenContext<NameFormState>, name: string): void {
  const why = local.submit(name);
  set({ refused: why && { name, why }, seat: seatFor() });
  if (!why && local.purpose !== 'join') goBack(store);
}

export const NAME_FORM: Screen<NameFormState> = {
  name: 'name form',
  textField: ({ store, local, set }) =>
    seatAskedFor(local) ? undefined : nameField(store, local.seat, (seat) => set({ seat })),
  helpTopic: ({ local }) => helpTopicAt(local.hostedTable),
  keys(context) {
    const { store, text, local, set } = context;
    const { purpose } = local;
    const { keys } = hostingWords(text);
    const leave = {
      keys: ['Escape'],
      label: ['Esc', keys.leave] as const,
      run: () => store.getState().world.quit(),
    };
    if (seatAskedFor(local)) return [leave];
    const name = nameIn(local.seat);
    const seats = seatsOnOffer(local);
    const pick = (row: number): void => set({ seat: seatFor(seats[row]) });
    const choosing = {
      ...chooseKey(text, seats.indexOf(name), seats.length, pick),
      label: ['↑↓', keys.emptySeat] as const,
    };
    return [
      {
        keys: ['Enter'],
        label: ['Enter', keys.submit[purpose]],
        final: true,
        run: () => tryName(context, name),
      },
      ...(seats.length > 0 ? [choosing] : []),
      { keys: clicks('row', seats.length), run: pick },
      ...seatKeys(text, local.seat, [], (seat) => set({ seat })),
      ...(purpose === 'join' ? [leave] : []),
    ];
  },
};

export function askForNewName(store: Store, place: Place, from: string): void {
  function submit(name: string): NameRefusal | undefined {
    const own = personNamed(store.getState().settings, from);
    const refusal = rename(place, from, name);
    if (own && !refusal) saveSettings(store, { people: [{ ...own, name }] });
    return refusal;
  }
  openScreen(store, NAME_FORM, { ...place, purpose: 'rename', seat: seatFor(from), submit });
}

export function askWhoShares(store: Store, place: Place): void {
  const submit: NameFormState['submit'] = (name) => share(place, name);
  openScreen(store, NAME_FORM, { ...place, purpose: 'share', seat: seatFor(), submit });
}
