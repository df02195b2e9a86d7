import { cycle } from '../core/lists.ts';
import { type HeadToHead, headToHead, type Standing, standings } from '../core/standings.ts';
import type { Summary } from '../core/summary.ts';
import type { Shelf } from '../storage/saves.ts';
import type { Problem, Text } from '../text/text.ts';
import { type Binding, clicks, stepOf } from './binding.ts';
import { attempt } from './disk.ts';
import { chooseKey } from './field.ts';
import { showGame, withUnsaved } from './open.ts';
import { openPlayer } from './player.ts';
import { goBack, visit } from './screens.ts';
import { type At, notify, roomIn, type Screen, type Store, today } from './state.ts';

export const TABS = ['games', 'records', 'rivals'] as const;

export interface History {
  readonly tab: (typeof TABS)[number] | 'unfinished';
  readonly cursor: number;
  /** The file that the cursor starts on. */
  readonly wanted?: string;
  readonly shelf?: Shelf & {
    readonly records: readonly Standing[];
    readonly rivals: readonly HeadToHead[];
  };
  readonly deleting: boolean;
}

/** A game, a file that would not open, a player's records, or a pair's. */
export type Entry = Summary | Problem | Standing | HeadToHead;

export function historyEntries({ tab, shelf }: History): readonly Entry[] {
  if (!shelf) return [];
  if (tab === 'records' || tab === 'rivals') return shelf[tab];
  return [...shelf.games.filter(({ finished }) => tab === 'games' || !finished), ...shelf.problems];
}

export function nothingIn({ common: { history } }: Text, { tab, shelf }: History): string {
  if (!shelf) return history.reading;
  return tab === 'records'
    ? history.noRecords
    : tab === 'rivals'
      ? history.noRivals
      : history.empty;
}

export function pageOf({ store, local: { cursor } }: At<History>): { first: number; rows: number } {
  const rows = roomIn(store.getState().window).height - 7;
  return { first: cursor - (cursor % rows), rows };
}

function shelved(games: readonly Summary[], problems: readonly Problem[]): History['shelf'] {
  return { games, problems, records: standings(games), rivals: headToHead(games) };
}

function remove({ store, text, local, set }: At<History>, { file }: Summary): void {
  const { games = [], problems = [] } = local.shelf ?? {};
  attempt(store, () => {
    store.getState().world.saves.remove(file);
    store.getState().world.notes.remove({ file });
    store.setState(({ unsaved }) => ({ unsaved: unsaved.filter((save) => save.file !== file) }));
    set({
      shelf: shelved(
        games.filter((game) => game.file !== file),
        problems,
      ),
      cursor: Math.max(0, Math.min(local.cursor, historyEntries(local).length - 2)),
      deleting: false,
    });
    notify(store, text.common.history.deleted);
  });
}

function entryKeys(at: At<History>, entry: Entry | undefined): Binding[] {
  const { store, text, local, set } = at;
  const { keys, history } = text.common;
  const { under, shown } = store.getState();
  if (!entry || 'say' in entry)
    return [
      { keys: ['Enter', 'd'], refusal: entry?.say(text) ?? nothingIn(text, local), run() {} },
    ];
  if ('ties' in entry) return [];
  if ('streak' in entry) {
    const run = (): void => openPlayer(store, entry, local.shelf?.games ?? []);
    return [{ keys: ['Enter'], label: ['Enter', keys.details], run }];
  }
  if (local.deleting) {
    return [
      { keys: ['Enter'], label: ['Enter', keys.confirm], run: () => remove(at, entry) },
      { keys: ['Escape'], label: ['Esc', keys.cancel], run: () => set({ deleting: false }) },
    ];
  }
  return [
    {
      keys: ['Enter'],
      label: ['Enter', keys.open],
      run: () => showGame(store, entry.file, entry.finished ? [...under, shown] : []),
    },
    {
      keys: ['d', 'Backspace', 'Delete'],
      label: ['D', keys.delete],
      refusal: entry.challenge === today(store) && history.keepChallenge,
      run: () => set({ deleting: true }),
    },
  ];
}

/** Reads the games. Continue needs no list when there is nothing to choose among. */
async function read({ store, text, local, set }: At<History>, signal: AbortSignal): Promise<void> {
  const { games: filed, problems } = await store.getState().world.saves.list();
  if (signal.aborted) return;
  const games = withUnsaved(store, filed);
  const unfinished = games.filter(({ finished }) => !finished);
  const shelf = shelved(games, problems);
  const wanted = historyEntries({ ...local, shelf }).findIndex(
    (entry) => 'file' in entry && entry.file === local.wanted,
  );
  set({ shelf, cursor: Math.max(0, wanted) });
  if (local.tab !== 'unfinished' || problems.length > 0 || unfinished.length > 1) return;
  if (unfinished.length === 1) return showGame(store, unfinished[0].file);
  goBack(store);
  notify(store, text.common.menu.nothingToContinue);
}

export const HISTORY: Screen<History> = {
  name: 'history',
  busy: ({ shelf }) => !shelf,
  /** A game that was opened from the list may have changed since. */
  refresh({ store, local: { shelf }, set }) {
    const { open } = store.getState();
    const listed = shelf?.games.find(({ file }) => file === open?.file);
    if (listed && listed.updated !== open?.record.updated)
      set({ shelf: undefined, wanted: listed.file });
  },
  chores: (at) => (at.local.shelf ? [] : [{ id: 'history', run: (signal) => read(at, signal) }]),
  keys(at) {
    const { text, local, set } = at;
    const { tab, cursor, deleting } = local;
    const { keys, history } = text.common;
    const entries = historyEntries(local);
    const own = entryKeys(at, entries[cursor]);
    if (deleting) return own;
    const { first, rows } = pageOf(at);
    const moveTo = (row: number): void =>
      set({ cursor: Math.max(0, Math.min(row, entries.length - 1)) });
    const next = tab === 'unfinished' ? 'games' : cycle(TABS, tab, 1);
    return [
      {
        ...chooseKey(text, cursor, entries.length, moveTo),
        refusal: entries.length === 0 && nothingIn(text, local),
      },
      {
        keys: ['Left', 'Right', 'PageUp', 'PageDown'],
        label: ['←→', keys.page],
        minor: true,
        refusal: entries.length <= rows && history.onePage,
        run: (index) => moveTo(cursor + stepOf(index) * rows),
      },
      ...own,
      { keys: ['Tab'], label: ['Tab', keys[next]], run: () => set({ tab: next, cursor: 0 }) },
      { keys: clicks('tab', TABS.length), run: (index) => set({ tab: TABS[index], cursor: 0 }) },
      {
        keys: clicks('row', rows),
        run: (index, press) =>
          first + index === cursor ? own[0]?.run(0, press) : moveTo(first + index),
      },
    ];
  },
};

export function openHistory(store: Store, tab: History['tab'], wanted?: Summary): void {
  visit(store, HISTORY, { tab, cursor: 0, wanted: wanted?.file, deleting: false });
}
