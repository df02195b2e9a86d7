import { cycle } from '../../core/lists.ts';
import { graphemesOf } from '../../core/names.ts';
import { LEVELS } from '../../core/players.ts';
import { MAX_PLAYERS } from '../../dice/rules.ts';
import { type Binding, click, clicks, stepOf } from '../binding.ts';
import { changeKey, chooseKey, optionClicks } from '../field.ts';
import { type SetupScreen, type Store, textOf, update } from '../state.ts';
import { begin, changeSeat, rowsOf, seatFor } from './screen.ts';

function seatKeys(store: Store, { game, seats, cursor }: SetupScreen): Binding[] {
  const { typed, level } = seats[cursor];
  const erase: Binding = {
    keys: ['Backspace', 'Clear'],
    run: (index) =>
      changeSeat(store, { typed: index === 0 ? graphemesOf(typed).slice(0, -1).join('') : '' }),
  };
  const remove: Binding = {
    keys: ['Backspace'],
    label: [textOf(store).common.keyNames.erase, 'remove'],
    // The cursor leaves the names, so that a key held down eats no more of them.
    run: () =>
      update<SetupScreen>(store, { seats: seats.toSpliced(cursor, 1), cursor: seats.length - 1 }),
  };
  const kind: Binding = {
    keys: ['Left', 'Right'],
    label: ['←→', 'kind'],
    minor: true,
    run: (index) =>
      changeSeat(store, { level: cycle([undefined, ...LEVELS], level, stepOf(index)) }),
  };
  const removable = game === 'dice' && seats.length > 1 && (level || !typed);
  return [...(game === 'challenge' ? [] : [kind]), removable ? remove : erase];
}

export function setupKeys(store: Store, screen: SetupScreen): Binding[] {
  const { game, seats, cursor } = screen;
  const rows = rowsOf(store, screen);
  const row = rows[cursor];
  const moveTo = (to: number): void => update<SetupScreen>(store, { cursor: to });
  const add = (): void =>
    update<SetupScreen>(store, { seats: [...seats, seatFor()], cursor: seats.length });
  const start = (): void => begin(store, screen, true);
  const next = rows.findIndex(
    ({ kind }, index) => index > cursor && (kind === 'seat' || kind === 'field'),
  );
  const hasRoom = rows.some(({ kind }) => kind === 'add');

  const enter: Binding =
    row.kind === 'add'
      ? { keys: ['Enter'], label: ['Enter', 'add'], run: add }
      : next < 0
        ? { keys: ['Enter'], label: ['Enter', 'start'], run: start }
        : { keys: ['Enter'], label: ['Enter', 'next'], run: () => moveTo(next) };
  const tab: Binding =
    game === 'dice'
      ? {
          keys: ['Tab'],
          label: ['Tab', 'add'],
          minor: true,
          refusal: !hasRoom && textOf(store).common.setup.full(MAX_PLAYERS),
          run: add,
        }
      : { keys: ['Tab'], run: () => moveTo((cursor + 1) % rows.length) };
  return [
    enter,
    chooseKey(cursor, rows.length, moveTo),
    ...(row.kind === 'seat' ? seatKeys(store, screen) : []),
    ...(row.kind === 'field' ? [changeKey(row.field)] : []),
    tab,
    {
      keys: clicks('row', rows.length),
      run: (index) => ({ add, start, seat: moveTo, field: moveTo })[rows[index].kind](index),
    },
    ...rows.flatMap((each, index) =>
      each.kind === 'field' ? [optionClicks(each.field, index, moveTo)] : [],
    ),
    ...seats.map(
      ({ level }, index): Binding => ({
        keys: game === 'challenge' ? [] : [click('kind', index)],
        run() {
          moveTo(index);
          changeSeat(store, { level: cycle([undefined, ...LEVELS], level, 1) });
        },
      }),
    ),
  ];
}
