import type { Summary } from '../core/history.ts';
import { summarize } from '../storage/outcome.ts';
import { scoresOf } from '../text/history.ts';
import type { Text } from '../text/text.ts';
import { type Binding, clicks, digits } from './binding.ts';
import { chooseKey } from './field.ts';
import { attemptToday, openGame, tableOf } from './games.ts';
import { setupScreen } from './setup/screen.ts';
import { type HistoryScreen, type MenuScreen, type Store, update, visit } from './state.ts';

export const MENU = [
  'continue',
  'dice',
  'chinchon',
  'challenge',
  'history',
  'settings',
  'help',
] as const;

function latestGame(store: Store): Summary | undefined {
  const { world, settings, unsaved } = store.getState();
  if (unsaved) return summarize(unsaved);
  try {
    return settings.lastGame ? world.saves.peek(world.saves.pathOf(settings.lastGame)) : undefined;
  } catch {
    // It was deleted or damaged. The list of games says which.
    return undefined;
  }
}

export function menuScreen(store: Store): MenuScreen {
  const game = latestGame(store);
  const latest = game?.finished ? undefined : game;
  return { name: 'menu', cursor: latest ? 0 : 1, latest };
}

/** The one line that explains the entry under the cursor. */
export function aboutEntry(text: Text, { cursor, latest }: MenuScreen): string {
  if (MENU[cursor] === 'continue' && latest)
    return `${text.common.games[latest.game]}: ${scoresOf(text, latest)}`;
  return text.common.menu.entries[MENU[cursor]][1];
}

export function openChallenge(store: Store): void {
  const file = attemptToday(store);
  if (file) openGame(store, file);
  else visit(store, setupScreen(store, 'challenge'));
}

function open(store: Store, entry: (typeof MENU)[number]): void {
  const { unsaved } = store.getState();
  const list = (tab: HistoryScreen['tab']): void =>
    visit(store, {
      name: 'history',
      tab,
      cursor: 0,
      shelf: undefined,
      standings: [],
      deleting: false,
    });
  switch (entry) {
    case 'continue':
      return unsaved && !summarize(unsaved).finished
        ? store.setState({ screen: tableOf(unsaved) })
        : list('unfinished');
    case 'history':
      return list('games');
    case 'challenge':
      return openChallenge(store);
    case 'settings':
      return visit(store, { name: 'settings', cursor: 0 });
    case 'help':
      return visit(store, { name: 'help', page: 0 });
    default:
      return visit(store, setupScreen(store, entry));
  }
}

export function menuKeys(store: Store, { cursor }: MenuScreen): Binding[] {
  const moveTo = (row: number): void => update<MenuScreen>(store, { cursor: row });
  const pick = (row: number): void => {
    moveTo(row);
    open(store, MENU[row]);
  };
  return [
    chooseKey(cursor, MENU.length, moveTo),
    { keys: ['Enter', ' '], label: ['Enter', 'open'], run: () => pick(cursor) },
    { keys: digits(MENU.length), run: pick },
    { keys: clicks('row', MENU.length), run: pick },
  ];
}
