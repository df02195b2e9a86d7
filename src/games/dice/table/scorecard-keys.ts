// The keys of the scorecard that the table and the pad have in common.

import { around, chunks, cycle, range } from '../../../core/lists.ts';
import { asSettings, type Settings, savedOptions } from '../../../core/settings.ts';
import { type TableView, viewerSettings } from '../../../live/table-view.ts';
import { type Binding, digits, type Press, stepOf, WHEEL } from '../../../store/binding.ts';
import { saveOwnSettings } from '../../../store/disk.ts';
import { openScreen } from '../../../store/screens.ts';
import { notify, type Screen } from '../../../store/state.ts';
import { isNarrow, type Room, roomIn } from '../../../store/window.ts';
import { DICE } from '../game.ts';
import { DISPLAY_OPTIONS } from '../rules/options.ts';
import { boxesIn } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import type { View } from '../rules/view.ts';
import { diceWords } from '../words/words.ts';
import type { Cursor, DiceContext, TypedNumber } from './cursor.ts';

type CardContext = Pick<DiceContext, 'store' | 'text' | 'table' | 'cursor' | 'publicView'>;

/** Two digits make one number if they come within this many milliseconds. */
const SECOND_DIGIT = 1500;

/** The arrows go through the `allowed` boxes, and a number goes to any. */
export function boxKeys(
  { store, text, table, cursor }: CardContext,
  box: BoxId,
  allowed: readonly BoxId[],
  choose: (box: BoxId, typed?: TypedNumber) => void,
): { arrows: Binding; numbers: Binding } {
  const { keys, notices } = diceWords(text);
  const boxes = boxesIn(table.view.rulesId);
  const stops = boxes.filter((each) => each === box || allowed.includes(each));

  function typeDigit(digit: number, { at }: Press): void {
    const before = cursor.typed;
    const joins =
      before?.number === 1 && at - before.at <= SECOND_DIGIT && 10 + digit <= boxes.length;
    const number = joins ? 10 + digit : digit;
    if (number === 0 || number > boxes.length) notify(store, notices.noSuchBox(boxes.length));
    else choose(boxes[number - 1], { number, at });
  }

  return {
    arrows: {
      keys: ['Up', 'Down', ...WHEEL],
      label: [`↑↓ 1-${boxes.length}`, keys.box],
      click: false,
      run: (index) => choose(cycle(stops, box, stepOf(index))),
    },
    numbers: { keys: ['0', ...digits(9)], run: typeDigit },
  };
}

export const showsChances = (settings: Settings, table: TableView): boolean =>
  savedOptions(viewerSettings(settings, table), DISPLAY_OPTIONS).chances === 'on';

/** The key that shows or hides each seat's chance of winning. */
export function chancesKey({ store, text, table }: CardContext): Binding {
  const { keys, notices } = diceWords(text);
  const chances = showsChances(store.getState().settings, table) ? 'off' : 'on';
  return {
    keys: ['c'],
    label: ['C', keys.chances],
    minor: true,
    run() {
      notify(store, notices.chances[chances]);
      saveOwnSettings(store, table, asSettings(DISPLAY_OPTIONS, { chances }));
    },
  };
}

/** Each seat's chance of winning, if the player wants them shown and they have been worked out. */
export function shownChances(
  settings: Settings,
  table: TableView,
  { outlook }: Cursor,
): readonly number[] | undefined {
  return showsChances(settings, table) && typeof outlook === 'object' ? outlook.chances : undefined;
}

/** The smallest wide window has room for this many cards beside the dice. */
export const CARDS_IN_VIEW = 4;

/** With the whole of a narrow window, this many cards fit side by side. */
const CARDS_ON_A_PAGE = 3;

/** The seats on each page of all the cards. */
export function cardPages(room: Room, seats: number): number[][] {
  const pages = isNarrow(room) ? Math.ceil(seats / CARDS_ON_A_PAGE) : 1;
  return chunks(range(seats), Math.ceil(seats / pages));
}

export interface AllCardsState {
  readonly page: number;
  /** Computers may play on while it is open. The chances show only until the game moves. */
  now(): { table: TableView<View>; chances: readonly number[] | undefined };
}

/** Every seat's card, with the whole window to itself. */
export const ALL_CARDS: Screen<AllCardsState> = {
  name: 'cards',
  game: DICE,
  closeKeys: ['t'],
  keys({ store, text, local: { page, now }, set }) {
    const pages = cardPages(roomIn(store.getState().window), now().table.players.length).length;
    const turn: Binding = {
      keys: ['Left', 'Right'],
      label: ['←→', text.common.keys.page],
      click: 'Right',
      run: (index) => set({ page: around(page + stepOf(index), pages) }),
    };
    return pages > 1 ? [turn] : [];
  },
};

export function allCardsKeys({ store, text, table, cursor, publicView }: CardContext): Binding[] {
  const room = roomIn(store.getState().window);
  const inView = isNarrow(room) ? 1 : CARDS_IN_VIEW;
  if (table.players.length <= inView) return [];
  const chances = table.finished
    ? undefined
    : shownChances(store.getState().settings, table, cursor);
  const now: AllCardsState['now'] = () => ({
    table: publicView(),
    chances: publicView().moveId === table.moveId ? chances : undefined,
  });
  function run(): void {
    const seat = table.seats.length === 1 ? table.seats[0] : table.view.seat;
    const page = cardPages(room, table.players.length).findIndex((seats) => seats.includes(seat));
    openScreen(store, ALL_CARDS, { now, page });
  }
  return [{ keys: ['t'], label: ['T', diceWords(text).keys.allCards], run }];
}
