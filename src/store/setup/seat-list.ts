// The list of players on the set-up and players screens: a row for each seat, with its name and
// then that person's own settings.

import type { Game } from '../../core/game.ts';
import { around, cycle } from '../../core/lists.ts';
import { isPerson } from '../../core/players.ts';
import { type OwnSettings, type Person, settingsOf } from '../../core/settings.ts';
import type { Words } from '../../words/words.ts';
import { type Binding, clicks, stepOf } from '../binding.ts';
import type { OptionField } from '../option-field.ts';
import { coachField, displayFields } from '../settings.ts';
import type { ScreenContext } from '../state.ts';
import { draftText, type TextField } from '../text-field.ts';
import {
  isBlank,
  nameField,
  nextKind,
  playerIn,
  type SeatDraft,
  seatFor,
  seatKeys,
} from './seat.ts';

export interface SeatList {
  readonly game: Game;
  readonly seats: readonly SeatDraft[];
  /** The row under the cursor. On the set-up screen it may be below the seats. */
  readonly cursor: number;
  /** Which of the person's settings the cursor is on. With none, it is on the name. */
  readonly column: number | undefined;
  /** The game has begun, so its seats can't be moved. Only a pad's can then be added or dropped. */
  readonly underWay?: boolean;
}

type Context = ScreenContext<SeatList>;

/** A seat that is left blank keeps its person, or else gets a default name. */
export function playerAtRow({ common }: Words, seat: SeatDraft, row: number): string {
  const { was = '' } = seat;
  return playerIn(seat) || (isPerson(was) && was) || common.unnamed(row + 1);
}

function changeSeat(
  { local: { seats, column }, set }: Context,
  row: number,
  seat: SeatDraft,
): void {
  // When a computer's seat changes, the cursor goes to the name column.
  set({ seats: seats.with(row, seat), cursor: row, column: seats[row].level ? undefined : column });
}

/** The settings that stand beside a name: the coach, and the game's personal display options. */
export function personalFields(context: Context, row: number): OptionField[] {
  const { store, text, local } = context;
  const { settings, gameTableFor } = store.getState();
  const { hasHints, judging } = gameTableFor(local.game);
  const seat = local.seats.at(row);
  if (!seat || seat.level || seat.dropped || seat.isGuest) return [];
  const own = { ...settingsOf(settings, playerAtRow(text, seat, row)), ...seat.own };
  const save = (changes: OwnSettings): void =>
    changeSeat(context, row, { ...seat, own: { ...seat.own, ...changes } });
  return [
    ...(hasHints ? [coachField(text, own, save, judging !== undefined)] : []),
    ...displayFields(text, local.game, own, save).filter(({ personal }) => personal),
  ];
}

/** The setting under the cursor, unless that is on a name. */
export function chosenField(context: Context): OptionField | undefined {
  const { cursor, column } = context.local;
  return column === undefined ? undefined : personalFields(context, cursor).at(column);
}

/** What was changed beside the names, for the `players` that the seats have been given to. */
export function changedPeople(seats: readonly SeatDraft[], players: readonly string[]): Person[] {
  return seats.flatMap(({ own, level }, row) =>
    level || Object.keys(own).length === 0 ? [] : { ...own, name: players[row] },
  );
}

export function seatListField(context: Context): TextField | undefined {
  const { seats, cursor } = context.local;
  if (chosenField(context) || seats.at(cursor)?.isGuest) return undefined;
  return nameField(context.store, seats.at(cursor), (seat) => changeSeat(context, cursor, seat));
}

function moveSeat({ local: { seats }, set }: Context, from: number, steps: number): void {
  const to = around(from + steps, seats.length);
  set({ seats: seats.toSpliced(from, 1).toSpliced(to, 0, seats[from]), cursor: to });
}

export const canReorder = ({ seats, underWay }: SeatList): boolean => !underWay && seats.length > 1;

const chooseNext = ({ choices, chosen, choose }: OptionField): void =>
  choose(around(chosen + 1, choices.length));

function personalFieldKeys(context: Context, field: OptionField, column: number): Binding[] {
  const { text, local, set } = context;
  const { keys, keyNames } = text.common;
  const columns = [undefined, ...personalFields(context, local.cursor).keys()];
  return [
    { keys: [' '], label: [keyNames.space, keys.change], run: () => chooseNext(field) },
    {
      keys: ['Left', 'Right'],
      label: ['←→', keys.column],
      click: 'Right',
      run: (index) => set({ column: cycle(columns, column, stepOf(index)) }),
    },
  ];
}

/**
 * → at the end of a name moves to the settings. On a blank name → seats a computer, so Space moves
 * there instead.
 */
function toFieldsKeys(context: Context, seat: SeatDraft): Binding[] {
  const { keys, keyNames } = context.text.common;
  if (personalFields(context, context.local.cursor).length === 0 || seat.draft.after) return [];
  const [key, shown] = isBlank(seat) ? [' ', keyNames.space] : ['Right', '→'];
  return [{ keys: [key], label: [shown, keys.ownSettings], run: () => context.set({ column: 0 }) }];
}

/** Someone who leaves a pad stays on it, with all that they have scored, and can come back. */
function dropKey(context: Context, seat: SeatDraft): Binding {
  const { text, local } = context;
  const { keys, keyNames, setup } = text.common;
  const isLast = local.seats.every((other) => other === seat || other.dropped);
  return {
    keys: isBlank(seat) ? ['Delete', 'Backspace'] : ['Delete'],
    label: [keyNames.delete, seat.dropped ? keys.bringBack : keys.drop],
    refusal: isLast && setup.fewest(1),
    final: true,
    run: () => changeSeat(context, local.cursor, { ...seat, dropped: !seat.dropped }),
  };
}

function removeKey({ text, local, set }: Context, seat: SeatDraft): Binding {
  const { game, seats, cursor, underWay } = local;
  const { keys, keyNames, setup, refusals } = text.common;
  return {
    keys: isBlank(seat) ? ['Backspace', 'Delete'] : ['Delete'],
    label: [isBlank(seat) ? keyNames.erase : keyNames.delete, keys.remove],
    minor: true,
    refusal:
      underWay && !game.pad
        ? refusals.betweenGames
        : seats.length <= game.seats.fewest && setup.fewest(game.seats.fewest),
    // Someone who holds Backspace to erase a name doesn't mean to remove the player too.
    final: true,
    run: () =>
      set({ seats: seats.toSpliced(cursor, 1), cursor: Math.min(cursor, seats.length - 2) }),
  };
}

function nameKeys(context: Context, seat: SeatDraft): Binding[] {
  const { text, local } = context;
  const { game, cursor, underWay } = local;
  const isTyped = !seat.level && draftText(seat.draft) !== '';
  const leaveKey = underWay && game.pad && seat.was ? dropKey : removeKey;
  if (seat.isGuest) return [leaveKey(context, seat)];
  return [
    ...toFieldsKeys(context, seat),
    ...(isTyped ? [] : [leaveKey(context, seat)]),
    ...seatKeys(text, seat, game.levels, (changed) => changeSeat(context, cursor, changed)),
  ];
}

/** The keys of the seat under the cursor. */
export function seatRowKeys(context: Context): Binding[] {
  const { text, local } = context;
  const { seats, cursor, column = 0 } = local;
  const field = chosenField(context);
  const reorder: Binding = {
    keys: ['PageUp', 'PageDown'],
    label: [text.common.keyNames.pages, text.common.keys.order],
    minor: true,
    run: (index) => moveSeat(context, cursor, stepOf(index)),
  };
  return [
    ...(field ? personalFieldKeys(context, field, column) : nameKeys(context, seats[cursor])),
    ...(canReorder(local) ? [reorder] : []),
  ];
}

export function addSeat({ local: { seats }, set }: Context): void {
  set({ seats: [...seats, seatFor()], cursor: seats.length, column: undefined });
}

/** Why no player can be added when `taken` seats are filled, or false if one can. */
export function whyNoMoreSeats(
  { common }: Words,
  game: Game,
  taken: number,
  underWay = false,
): string | false {
  if (underWay && !game.pad) return common.refusals.betweenGames;
  return taken === game.seats.most && common.setup.full(taken);
}

export function addKey(context: Context): Binding {
  const { text, local } = context;
  return {
    keys: ['Tab'],
    label: ['Tab', text.common.keys.add],
    minor: true,
    refusal: whyNoMoreSeats(text, local.game, local.seats.length, local.underWay),
    run: () => addSeat(context),
  };
}

export function seatClicks(context: Context): Binding[] {
  const { game, seats } = context.local;
  const fieldClicks = seats.map((_, row): Binding => {
    const fields = personalFields(context, row);
    return {
      keys: clicks(`setting ${row}`, fields.length),
      run(column) {
        context.set({ column });
        chooseNext(fields[column]);
      },
    };
  });
  return [
    {
      keys: clicks('kind', seats.length),
      run: (row) =>
        changeSeat(context, row, nextKind(seats[row], seats[row].isGuest ? [] : game.levels, 1)),
    },
    { keys: clicks('up', seats.length), run: (row) => moveSeat(context, row, -1) },
    { keys: clicks('down', seats.length), run: (row) => moveSeat(context, row, 1) },
    ...fieldClicks,
  ];
}

/** The line of explanation for the seat under the cursor. */
export function aboutSeat(context: Context): string {
  const { game, seats, cursor, underWay } = context.local;
  const { setup, seats: words } = context.text.common;
  const seat = seats[cursor];
  const field = chosenField(context);
  if (field) return `${field.about} ${setup.remembered}`;
  if (seat.dropped) return words.aboutDropped;
  if (seat.isGuest) return setup.aboutGuest;
  const blank = game.levels.length > 0 ? setup.typeName : setup.typePerson;
  const level = seat.usual ? setup.giveBack(seat.usual) : setup.pickLevel;
  const name = seat.level ? level : isBlank(seat) ? blank : seat.usual && setup.editName;
  const leaving = game.pad ? words.aboutDropping : words.handOver;
  return [
    name,
    underWay && !seat.level && seat.usual && leaving,
    underWay && !seat.was && game.words(context.text).latecomer,
    canReorder(context.local) && setup.reorder,
  ]
    .filter(Boolean)
    .join(' ');
}
