import { cycle } from '../core/lists.ts';
import { type HeadToHead, headToHead, type PlayerStats, statsByPlayer } from '../core/stats.ts';
import type { Summary } from '../core/summary.ts';
import type { SaveList } from '../storage/saves.ts';
import { firstDayOf, PERIODS, type Period, playedSince } from '../words/periods.ts';
import type { Problem, Words } from '../words/words.ts';
import { showUnlessHidden } from './attempts.ts';
import { type Binding, chooseKey, clicks, stepOf } from './binding.ts';
import { tryDisk, withUnsaved } from './disk.ts';
import { openPlayer } from './player.ts';
import { goBack, openScreen } from './screens.ts';
import { notify, type Screen, type ScreenContext, type Store, today } from './state.ts';
import { roomIn } from './window.ts';

export const TABS = ['games', 'records', 'rivals'] as const;

export interface HistoryState {
  readonly tab: (typeof TABS)[number] | 'unfinished';
  readonly cursor: number;
  /** The file that the cursor starts on. */
  readonly wanted?: string;
  /** Left out, games of any date count. */
  readonly period?: Period;
  readonly saves?: SaveList & {
    /** The games of the period, from which `records` and `rivals` are made. */
    readonly inPeriod: readonly Summary[];
    readonly records: readonly PlayerStats[];
    readonly rivals: readonly HeadToHead[];
  };
  readonly deleting: boolean;
  /** Choosing an unfinished game opens it at a hosted table. */
  readonly hosting?: boolean;
}

/** A game, a file that would not open, a player's records, or a pair's. */
export type HistoryRow = Summary | Problem | PlayerStats | HeadToHead;

export function historyRows({ tab, saves }: HistoryState): readonly HistoryRow[] {
  if (!saves) return [];
  if (tab === 'records' || tab === 'rivals') return saves[tab];
  return [
    ...saves.inPeriod.filter(({ finished }) => tab === 'games' || !finished),
    ...saves.problems,
  ];
}

export function nothingIn(
  { common: { history } }: Words,
  { tab, saves, period }: HistoryState,
): string {
  if (!saves) return history.reading;
  if (period) return history.noneInPeriod;
  return tab === 'records'
    ? history.noRecords
    : tab === 'rivals'
      ? history.noRivals
      : history.empty;
}

export function pageOf({ store, local: { cursor } }: ScreenContext<HistoryState>): {
  first: number;
  rows: number;
} {
  const rows = roomIn(store.getState().window).height - 7;
  return { first: cursor - (cursor % rows), rows };
}

function withStats(
  store: Store,
  list: SaveList,
  period: Period | undefined,
): HistoryState['saves'] {
  const inPeriod = period ? playedSince(list.games, firstDayOf(period, today(store))) : list.games;
  return { ...list, inPeriod, records: statsByPlayer(inPeriod), rivals: headToHead(inPeriod) };
}

function remove({ store, text, local, set }: ScreenContext<HistoryState>, { file }: Summary): void {
  const { games = [], problems = [] } = local.saves ?? {};
  tryDisk(store, () => {
    const { autosave, reviews } = store.getState().world;
    autosave.remove(file);
    reviews.remove({ file });
    store.setState({ notSaved: autosave.unsaved().length > 0 });
    set({
      saves: withStats(
        store,
        { games: games.filter((game) => game.file !== file), problems },
        local.period,
      ),
      cursor: Math.max(0, Math.min(local.cursor, historyRows(local).length - 2)),
      deleting: false,
    });
    notify(store, text.common.history.deleted);
  });
}

function open({ store, local }: ScreenContext<HistoryState>, game: Summary): void {
  const { world, under, shown } = store.getState();
  if (local.hosting && !game.finished) world.host({ file: game.file });
  else showUnlessHidden(store, game, game.finished ? [...under, shown] : []);
}

function rowKeys(context: ScreenContext<HistoryState>, row: HistoryRow | undefined): Binding[] {
  const { store, text, local, set } = context;
  const { keys, history } = text.common;
  if (!row || 'say' in row)
    return [{ keys: ['Enter', 'd'], refusal: row?.say(text) ?? nothingIn(text, local), run() {} }];
  if ('ties' in row) return [];
  if ('streak' in row) {
    const run = (): void => openPlayer(store, row, local.saves?.inPeriod ?? [], local.period);
    return [{ keys: ['Enter'], label: ['Enter', keys.details], run }];
  }
  if (local.deleting) {
    return [
      { keys: ['Enter'], label: ['Enter', keys.confirm], run: () => remove(context, row) },
      { keys: ['Escape'], label: ['Esc', keys.cancel], run: () => set({ deleting: false }) },
    ];
  }
  return [
    {
      keys: ['Enter'],
      label: ['Enter', keys.open],
      run: () => open(context, row),
    },
    {
      keys: ['d', 'Backspace', 'Delete'],
      label: ['D', keys.delete],
      refusal: row.challenge === today(store) && history.keepChallenge,
      run: () => set({ deleting: true }),
    },
  ];
}

/**
 * Reads the saved games. If Continue finds just one unfinished game, it opens that and shows no
 * list.
 */
async function read(context: ScreenContext<HistoryState>, signal: AbortSignal): Promise<void> {
  const { store, text, local, set } = context;
  const { games: filed, problems } = await store.getState().world.saves.list();
  if (signal.aborted) return;
  const games = withUnsaved(store, filed);
  const unfinished = games.filter(({ finished }) => !finished);
  const saves = withStats(store, { games, problems }, local.period);
  const wanted = historyRows({ ...local, saves }).findIndex(
    (row) => 'file' in row && row.file === local.wanted,
  );
  set({ saves, cursor: Math.max(0, wanted) });
  if (local.tab !== 'unfinished' || problems.length > 0 || unfinished.length > 1) return;
  if (unfinished.length === 1) return open(context, unfinished[0]);
  goBack(store);
  notify(store, text.common.menu.nothingToContinue);
}

function periodKeys({ store, text, local, set }: ScreenContext<HistoryState>): Binding[] {
  const { tab, saves } = local;
  const period = cycle([undefined, ...PERIODS], local.period, 1);
  const run = (): void =>
    set({ period, cursor: 0, saves: saves && withStats(store, saves, period) });
  return tab === 'unfinished'
    ? []
    : [{ keys: ['p', ' '], label: ['P', text.common.keys.period], run }];
}

export const HISTORY: Screen<HistoryState> = {
  name: 'history',
  wideOnly: true,
  mode: ({ text, local: { period } }) => (period ? text.common.history.periods[period] : ''),
  busy: ({ saves }) => !saves,
  /** A finished pad that was opened from the list may have been changed there. */
  refresh({ store, local, set }) {
    const row = historyRows(local)[local.cursor];
    if (!row || !('file' in row)) return;
    const now = tryDisk(store, () => store.getState().world.autosave.read(row.file));
    if (now?.save.record.updated !== row.updated) set({ saves: undefined, wanted: row.file });
  },
  chores: (context) =>
    context.local.saves ? [] : [{ id: 'history', run: (signal) => read(context, signal) }],
  keys(context) {
    const { text, local, set } = context;
    const { tab, cursor, deleting } = local;
    const { keys, history } = text.common;
    const listed = historyRows(local);
    const own = rowKeys(context, listed[cursor]);
    if (deleting) return own;
    const { first, rows } = pageOf(context);
    const moveTo = (row: number): void =>
      set({ cursor: Math.max(0, Math.min(row, listed.length - 1)) });
    const next = tab === 'unfinished' ? 'games' : cycle(TABS, tab, 1);
    return [
      {
        ...chooseKey(text, cursor, listed.length, moveTo),
        refusal: listed.length === 0 && nothingIn(text, local),
      },
      {
        keys: ['Left', 'Right', 'PageUp', 'PageDown'],
        label: ['←→', keys.page],
        click: 'Right',
        minor: true,
        refusal: listed.length <= rows && history.onePage,
        run: (index) => moveTo(cursor + stepOf(index) * rows),
      },
      ...own,
      { keys: ['Tab'], label: ['Tab', keys[next]], run: () => set({ tab: next, cursor: 0 }) },
      ...periodKeys(context),
      { keys: clicks('tab', TABS.length), run: (index) => set({ tab: TABS[index], cursor: 0 }) },
      {
        keys: clicks('row', rows),
        run: (index, press) =>
          first + index === cursor ? own[0]?.run(0, press) : moveTo(first + index),
      },
    ];
  },
};

export function openHistory(
  store: Store,
  tab: HistoryState['tab'],
  { wanted, hosting }: { wanted?: Summary; hosting?: boolean } = {},
): void {
  openScreen(store, HISTORY, { tab, cursor: 0, wanted: wanted?.file, deleting: false, hosting });
}
