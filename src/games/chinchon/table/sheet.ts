import { configOf } from '../../../core/record.ts';
import { type Binding, clicks, stepOf, WHEEL } from '../../../store/binding.ts';
import { openGame } from '../../../store/open.ts';
import {
  openScreen,
  roomIn,
  type Screen,
  type ScreenContext,
  type Store,
} from '../../../store/state.ts';
import { sightFor } from '../../../store/table/sight.ts';
import type { TableView } from '../../../store/table/spec.ts';
import { CHINCHON } from '../game.ts';
import { logRows, type View } from '../rules/view.ts';
import { sheetRows } from '../words/sheet.ts';

export const PAGES = ['sheet', 'log'] as const;

export interface SheetState {
  readonly page: (typeof PAGES)[number];
  /** How many of the latest rows are below the window. */
  readonly scroll: number;
}

/** The sheet and the log show only what everybody can see. */
export const publicSight = (store: Store): TableView<View> =>
  sightFor(openGame(store, CHINCHON), undefined, false);

/** The rows that fit between a page's headings and its foot. */
export const rowsIn = ({ height }: { height: number }): number => height - 8;

export const SHEET: Screen<SheetState> = {
  name: 'sheet',
  closers: ['Tab', 't', 'l', 'Enter'],
  keys({ store, text, local: { page, scroll }, set }) {
    const { view } = publicSight(store);
    const rows = page === 'sheet' ? sheetRows(text, view.sheet) : logRows(view);
    const most = rows.length - rowsIn(roomIn(store.getState().window));
    return [
      {
        keys: ['Up', 'Down', ...WHEEL],
        label: ['↑↓', text.chinchon.keys.scroll],
        refusal: most <= 0 && text.chinchon.log.fits,
        run: (index) => set({ scroll: Math.max(0, Math.min(scroll - stepOf(index), most)) }),
      },
      {
        keys: ['Left', 'Right'],
        label: ['←→', text.common.keys.page],
        run: () => set({ page: page === 'sheet' ? 'log' : 'sheet', scroll: 0 }),
      },
      { keys: clicks('tab', PAGES.length), run: (index) => set({ page: PAGES[index], scroll: 0 }) },
    ];
  },
  teaches: ({ store }) => ({
    game: CHINCHON,
    rules: configOf(CHINCHON, openGame(store, CHINCHON).record),
  }),
};

/** The table's keys that open it. */
export function sheetKeys({
  store,
  text,
}: Pick<ScreenContext<unknown>, 'store' | 'text'>): Binding[] {
  const { keys } = text.chinchon;
  const open = (page: SheetState['page']): void => openScreen(store, SHEET, { page, scroll: 0 });
  return [
    { keys: ['Tab', 't'], label: ['Tab', keys.sheet], minor: true, run: () => open('sheet') },
    { keys: ['l'], label: ['L', keys.log], minor: true, run: () => open('log') },
  ];
}
