// The screen with the score sheet, and on a second page the log of this hand.

import type { TableView } from '../../../live/table-view.ts';
import { type Binding, clicks, stepOf, WHEEL } from '../../../store/binding.ts';
import { openScreen } from '../../../store/screens.ts';
import type { Screen } from '../../../store/state.ts';
import { type Room, roomIn } from '../../../store/window.ts';
import type { Words } from '../../../words/words.ts';
import { CHINCHON } from '../game.ts';
import { logRows, type View } from '../rules/view.ts';
import { sheetRows } from '../words/sheet.ts';
import { chinchonWords } from '../words/words.ts';
import type { ChinchonContext } from './cursor.ts';

export const PAGES = ['sheet', 'log'] as const;

export interface SheetState {
  readonly page: (typeof PAGES)[number];
  /** How many of the latest rows are below the window. */
  readonly scroll: number;
  /** The view without any hidden hand, which is all that this screen shows. */
  publicView(): TableView<View>;
}

/** The rows that fit between a page's headings and its foot. */
export const rowsIn = ({ height }: Room): number => height - 8;

/** The label, refusal and effect of keys that scroll a list with so many `hidden` rows. */
export function scrolling(
  text: Words,
  hidden: number,
  scroll: number,
  set: (changes: { scroll: number }) => void,
): { words: readonly string[]; refusal: string | false; by(rows: number): void } {
  const { keys, log } = chinchonWords(text);
  return {
    words: keys.scroll,
    refusal: hidden <= 0 && log.fits,
    by: (rows) => set({ scroll: Math.max(0, Math.min(scroll - rows, hidden)) }),
  };
}

export const SHEET: Screen<SheetState> = {
  name: 'sheet',
  game: CHINCHON,
  closeKeys: ['Tab', 't', 'l', 'Enter'],
  keys({ store, text, local: { page, scroll, publicView }, set }) {
    const { view } = publicView();
    const rows = page === 'sheet' ? sheetRows(text, view.sheet) : logRows(view);
    const hidden = rows.length - rowsIn(roomIn(store.getState().window));
    const { words, refusal, by } = scrolling(text, hidden, scroll, set);
    return [
      {
        keys: ['Up', 'Down', ...WHEEL],
        label: ['↑↓', words],
        click: 'Down',
        refusal,
        run: (index) => by(stepOf(index)),
      },
      {
        keys: ['Left', 'Right'],
        label: ['←→', text.common.keys.page],
        click: 'Right',
        run: () => set({ page: page === 'sheet' ? 'log' : 'sheet', scroll: 0 }),
      },
      { keys: clicks('tab', PAGES.length), run: (index) => set({ page: PAGES[index], scroll: 0 }) },
    ];
  },
  helpTopic: ({ local }) => ({ game: CHINCHON, config: local.publicView().config }),
};

/** The table's keys that open the score sheet and the log. */
export function sheetKeys({ store, text, publicView }: ChinchonContext): Binding[] {
  const { keys } = chinchonWords(text);
  const open = (page: SheetState['page']): void =>
    openScreen(store, SHEET, { page, scroll: 0, publicView });
  return [
    { keys: ['Tab', 't'], label: ['Tab', keys.sheet], minor: true, run: () => open('sheet') },
    { keys: ['l'], label: ['L', keys.log], minor: true, run: () => open('log') },
  ];
}
