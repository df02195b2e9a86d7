// The screen that asks a guest for a name.

import { chooseKey, clicks } from '../../store/binding.ts';
import { nameField, nameIn, type SeatDraft, seatFor, seatKeys } from '../../store/setup/seat.ts';
import type { Screen, ScreenContext } from '../../store/state.ts';
import type { Words } from '../../words/words.ts';
import { type NameRefusal, namesWith } from '../table/guest-list.ts';
import type { HostedTable } from '../table/hosted-table.ts';
import { hostingWords } from '../words/words.ts';
import { helpTopicAt } from './lobby.ts';

export interface EntranceState {
  readonly table: HostedTable;
  readonly seat: SeatDraft;
  /** The last name that was tried, and why it wouldn't do. */
  readonly refused?: { readonly name: string; readonly why: NameRefusal };
  /** Takes the guest to the table, or else says why not. */
  enter(name: string): NameRefusal | undefined;
}

export const freeSeats = ({ table }: EntranceState): string[] => namesWith(table.list(), 'free');

export function entranceRequest(text: Words, { refused }: EntranceState): string {
  const { refusals, welcome } = hostingWords(text).entrance;
  return refused ? refusals[refused.why](refused.name) : welcome;
}

export function tryName({ local, set }: ScreenContext<EntranceState>, name: string): void {
  const why = local.enter(name);
  if (why) set({ refused: { name, why }, seat: seatFor() });
}

export const ENTRANCE: Screen<EntranceState> = {
  name: 'entrance',
  textField: ({ store, local, set }) => nameField(store, local.seat, (seat) => set({ seat })),
  helpTopic: ({ local }) => helpTopicAt(local),
  chores: ({ local: { table }, set }) => [
    {
      id: table,
      run: (signal) =>
        signal.addEventListener(
          'abort',
          table.subscribe(() => set({})),
        ),
    },
  ],
  keys(context) {
    const { store, text, local, set } = context;
    const { keys } = hostingWords(text);
    const name = nameIn(local.seat);
    const free = freeSeats(local);
    const pick = (row: number): void => set({ seat: seatFor(free[row]) });
    return [
      {
        keys: ['Enter'],
        label: ['Enter', keys.join],
        final: true,
        run: () => tryName(context, name),
      },
      ...(free.length > 0
        ? [
            {
              ...chooseKey(text, free.indexOf(name), free.length, pick),
              label: ['↑↓', keys.freeSeat] as const,
            },
          ]
        : []),
      { keys: clicks('row', free.length), run: pick },
      ...seatKeys(text, local.seat, [], (seat) => set({ seat })),
      { keys: ['Escape'], label: ['Esc', keys.leave], run: () => store.getState().world.quit() },
    ];
  },
};
