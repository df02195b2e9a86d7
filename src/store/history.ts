import { type Standing, type Summary, standingsOf } from '../core/history.ts';
import type { Shelf } from '../storage/saves.ts';
import type { Problem } from '../text/text.ts';
import { type Binding, type Chore, click, clicks, stepOf } from './binding.ts';
import { chooseKey } from './field.ts';
import { openGame, todayOf } from './games.ts';
import { menuScreen } from './menu.ts';
import { attempt } from './saving.ts';
import { type HistoryScreen, notify, type Store, textOf, update } from './state.ts';

export const PAGE_ROWS = 14;

/** A game, a file that would not open, or a player's records. */
export type Entry = Summary | Problem | Standing;

export function entriesOf({ tab, shelf, standings }: HistoryScreen): readonly Entry[] {
  if (!shelf) return [];
  if (tab === 'records') return standings;
  return [...shelf.games.filter(({ finished }) => tab === 'games' || !finished), ...shelf.problems];
}

export const pageStart = ({ cursor }: HistoryScreen): number => cursor - (cursor % PAGE_ROWS);

function shelve(store: Store, shelf: Shelf): void {
  update<HistoryScreen>(store, { shelf, standings: standingsOf(shelf.games), deleting: false });
}

function remove(store: Store, screen: HistoryScreen, game: Summary): void {
  const { games, problems } = screen.shelf as Shelf;
  attempt(store, () => {
    store.getState().world.saves.remove(game.file);
    shelve(store, { games: games.filter((other) => other !== game), problems });
    update<HistoryScreen>(store, {
      cursor: Math.max(0, Math.min(screen.cursor, entriesOf(screen).length - 2)),
    });
    notify(store, textOf(store).common.history.deleted);
  });
}

export function historyKeys(store: Store, screen: HistoryScreen): Binding[] {
  const text = textOf(store);
  const { history } = text.common;
  const { tab, cursor, deleting } = screen;
  const entries = entriesOf(screen);
  const entry: Entry | undefined = entries[cursor];
  const game = entry as Summary;
  if (deleting) {
    return [
      { keys: ['Enter'], label: ['Enter', 'confirm'], run: () => remove(store, screen, game) },
      {
        keys: ['Escape'],
        label: ['Esc', 'cancel'],
        run: () => update<HistoryScreen>(store, { deleting: false }),
      },
    ];
  }

  const moveTo = (row: number): void =>
    update<HistoryScreen>(store, { cursor: Math.max(0, Math.min(row, entries.length - 1)) });
  const empty = entries.length === 0 && (tab === 'records' ? history.noRecords : history.empty);
  const noGame = empty || ('say' in entry && entry.say(text));
  const open = (): void => openGame(store, game.file, game.finished ? [screen] : []);
  const other = tab === 'games' ? 'records' : 'games';
  const gameKeys: Binding[] = [
    { keys: ['Enter'], label: ['Enter', 'open'], refusal: noGame, run: open },
    {
      keys: ['d', 'Backspace'],
      label: ['D', 'delete'],
      refusal: noGame || (game.challenge === todayOf(store) && history.keepChallenge),
      run: () => update<HistoryScreen>(store, { deleting: true }),
    },
    {
      keys: clicks('row', PAGE_ROWS),
      run: (index) =>
        pageStart(screen) + index === cursor && !noGame
          ? open()
          : moveTo(pageStart(screen) + index),
    },
  ];
  return [
    { ...chooseKey(cursor, entries.length, moveTo), refusal: empty },
    {
      keys: ['Left', 'Right', 'PageUp', 'PageDown'],
      label: ['←→', 'page'],
      minor: true,
      refusal: entries.length <= PAGE_ROWS && history.onePage,
      run: (index) => moveTo(cursor + stepOf(index) * PAGE_ROWS),
    },
    ...(tab === 'records' ? [] : gameKeys),
    {
      keys: ['Tab', click('tab', other === 'games' ? 0 : 1)],
      label: ['Tab', other],
      run: () => update<HistoryScreen>(store, { tab: other, cursor: 0 }),
    },
  ];
}

/** Reads the games. Continue needs no list when there is nothing to choose among. */
export function historyChore(store: Store, screen: HistoryScreen): Chore | undefined {
  if (screen.shelf) return undefined;
  return {
    id: 'history',
    async run(signal) {
      const shelf = await store.getState().world.saves.list();
      if (signal.aborted) return;
      const unfinished = shelf.games.filter(({ finished }) => !finished);
      shelve(store, shelf);
      if (screen.tab !== 'unfinished' || shelf.problems.length > 0) return;
      if (unfinished.length === 1) openGame(store, unfinished[0].file);
      if (unfinished.length === 0) {
        store.setState({
          screen: menuScreen(store),
          under: [],
          notice: textOf(store).common.menu.nothingToContinue,
        });
      }
    },
  };
}
