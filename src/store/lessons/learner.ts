// Asks who is learning, since each name has its own progress.

import { distinctNames, seatPlayers } from '../../core/players.ts';
import { chooseKey, clicks } from '../binding.ts';
import { openScreen } from '../screens.ts';
import { lastSeated } from '../setup/begin.ts';
import {
  nameField,
  nameIn,
  posesAsComputer,
  type SeatDraft,
  seatFor,
  seatKeys,
} from '../setup/seat.ts';
import { notify, type Screen, type ScreenContext, type Store } from '../state.ts';
import { openLessons, type Subject } from './lessons.ts';

export interface LearnerState {
  readonly subject: Subject;
  readonly names: readonly string[];
  /** After the names comes a field for another. */
  readonly cursor: number;
  readonly seat: SeatDraft;
}

function choose({ store, text, local }: ScreenContext<LearnerState>, row: number): void {
  const { names, seat, subject } = local;
  if (row < names.length) return openLessons(store, names[row], subject);
  if (posesAsComputer(seat)) return notify(store, text.common.setup.notAPerson);
  openLessons(store, seatPlayers([nameIn(seat)], () => text.common.unnamed(1))[0], subject);
}

export const LEARNER: Screen<LearnerState> = {
  name: 'learner',
  wideOnly: true,
  textField: ({ store, local, set }) =>
    local.cursor === local.names.length
      ? nameField(store, local.seat, (seat) => set({ seat }))
      : undefined,
  keys(context) {
    const { text, local, set } = context;
    const { names, cursor, seat } = local;
    const moveTo = (row: number): void => set({ cursor: row });
    return [
      {
        keys: ['Enter'],
        label: ['Enter', text.learning.keys.lessons],
        run: () => choose(context, cursor),
      },
      ...(names.length > 0 ? [chooseKey(text, cursor, names.length + 1, moveTo)] : []),
      ...(cursor === names.length
        ? seatKeys(text, seat, [], (changed) => set({ seat: changed }))
        : []),
      { keys: clicks('row', names.length), run: (row) => choose(context, row) },
      { keys: clicks('field', 1), run: () => moveTo(names.length) },
    ];
  },
};

export function askWhoLearns(store: Store, subject: Subject = {}): void {
  const known = store.getState().settings.people.map(({ name }) => name);
  const names = distinctNames([...known.reverse(), ...lastSeated(store)]);
  openScreen(store, LEARNER, { subject, names, cursor: 0, seat: seatFor() });
}
