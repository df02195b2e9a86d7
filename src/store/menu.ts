import type { Game } from '../core/game.ts';
import { type Summary, summarizeSave } from '../core/summary.ts';
import { lastUnfinished } from '../storage/saves.ts';
import { gameName, scoresLine } from '../words/history.ts';
import { chooseKey, clicks, digits } from './binding.ts';
import { openChallenge } from './challenge.ts';
import { showFile } from './disk.ts';
import { HELP } from './help.ts';
import { openHistory } from './history.ts';
import { openPractice } from './review/practice.ts';
import { openScreen } from './screens.ts';
import { SETTINGS } from './settings.ts';
import { newSetup } from './setup/begin.ts';
import { SETUP } from './setup/setup.ts';
import { roomIn, type Screen, type ScreenContext } from './state.ts';

export interface MenuState {
  /**
   * Until the player moves it, it is on Continue if there is a game to continue, and otherwise on
   * the first game.
   */
  readonly cursor: number | undefined;
  /** The game played last, if it is unfinished. */
  readonly latest: Summary | undefined;
}

interface MenuItem {
  readonly title: string;
  readonly about: string;
  open(): void;
}

export const menuCursor = ({ cursor, latest }: MenuState): number => cursor ?? (latest ? 0 : 1);

export function menuItems(context: ScreenContext<MenuState>): MenuItem[] {
  const { store, text, local } = context;
  const { games, notSaved, window } = store.getState();
  const { entries } = text.common.menu;
  const entry = ([title, about]: string[], open: () => void): MenuItem => ({ title, about, open });
  const setUp = (game: Game): MenuItem => ({
    ...game.words(text),
    open: () => openScreen(store, SETUP, newSetup(store, game)),
  });

  const { latest } = local;
  const name = latest ? `${gameName(text, latest)}: ` : '';
  const scores = latest && name + scoresLine(text, latest, roomIn(window).width - name.length);
  const goOn = (): void =>
    latest && notSaved ? showFile(store, latest.file) : openHistory(store, 'unfinished', latest);
  return [
    entry([entries.continue[0], scores ?? entries.continue[1]], goOn),
    ...games.filter(({ pad }) => !pad).map(setUp),
    ...(games.some(({ daily }) => daily)
      ? [entry(entries.challenge, () => openChallenge(store))]
      : []),
    entry(entries.history, () => openHistory(store, 'games')),
    entry(entries.settings, () => openScreen(store, SETTINGS, { cursor: 0 })),
    entry(entries.help, () => openScreen(store, HELP, { page: 0, keys: () => MENU.keys(context) })),
    entry(entries.practise, () => openPractice(store)),
    ...games.filter(({ pad }) => pad).map(setUp),
  ];
}

export const MENU: Screen<MenuState> = {
  name: 'menu',
  refresh({ store, set }) {
    const { world, settings } = store.getState();
    const unsaved = world.autosave.unsaved();
    const held = unsaved.map(summarizeSave).findLast(({ finished }) => !finished);
    const filed = held ? undefined : lastUnfinished(world.saves, settings.lastGame);
    set({ latest: unsaved.some(({ file }) => file === filed?.file) ? undefined : (held ?? filed) });
  },
  keys(context) {
    const entries = menuItems(context);
    const cursor = menuCursor(context.local);
    const moveTo = (row: number): void => context.set({ cursor: row });
    const pick = (row: number): void => {
      moveTo(row);
      entries[row].open();
    };
    return [
      chooseKey(context.text, cursor, entries.length, moveTo),
      {
        keys: ['Enter', ' '],
        label: ['Enter', context.text.common.keys.open],
        run: () => pick(cursor),
      },
      { keys: digits(Math.min(entries.length, 9)), run: pick },
      { keys: clicks('row', entries.length), run: pick },
    ];
  },
};
