import type { Game } from '../core/game.ts';
import { type Summary, summarizeSave } from '../core/summary.ts';
import { lastUnfinished } from '../storage/saves.ts';
import { gameWords } from '../words/format.ts';
import { gameName, scoresLine } from '../words/history.ts';
import { clicks, digits } from './binding.ts';
import { openChallenge } from './challenge.ts';
import { HELP } from './help.ts';
import { openHistory } from './history.ts';
import { showGame } from './open.ts';
import { chooseKey } from './option-field.ts';
import { openPractice } from './review/practice.ts';
import { SETTINGS } from './settings.ts';
import { newSetup } from './setup/begin.ts';
import { SETUP } from './setup/setup.ts';
import { openScreen, roomIn, type Screen, type ScreenContext } from './state.ts';

export interface MenuState {
  /** With none chosen yet, it rests on the game to continue, or else on the first game. */
  readonly cursor: number | undefined;
  /** The game played last, if it is unfinished. */
  readonly latest: Summary | undefined;
}

export interface MenuItem {
  readonly title: string;
  readonly about: string;
  open(): void;
}

export const menuCursor = ({ cursor, latest }: MenuState): number => cursor ?? (latest ? 0 : 1);

export function menuItems(at: ScreenContext<MenuState>): MenuItem[] {
  const { store, text, local } = at;
  const { tables, unsaved, window } = store.getState();
  const { entries } = text.common.menu;
  const entry = ([title, about]: string[], open: () => void): MenuItem => ({ title, about, open });
  const setUp = (game: Game): MenuItem => ({
    ...gameWords(text, game),
    open: () => openScreen(store, SETUP, newSetup(store, game)),
  });
  const games = tables.map(({ game }) => game);
  const { latest } = local;
  const name = latest ? `${gameName(text, latest)}: ` : '';
  const scores = latest && name + scoresLine(text, latest, roomIn(window).width - name.length);
  const goOn = (): void =>
    latest && unsaved.length > 0
      ? showGame(store, latest.file)
      : openHistory(store, 'unfinished', latest);
  return [
    entry([entries.continue[0], scores ?? entries.continue[1]], goOn),
    ...games.filter(({ pad }) => !pad).map(setUp),
    entry(entries.challenge, () => openChallenge(store)),
    entry(entries.history, () => openHistory(store, 'games')),
    entry(entries.settings, () => openScreen(store, SETTINGS, { cursor: 0 })),
    entry(entries.help, () => openScreen(store, HELP, { page: 0, keys: () => MENU.keys(at) })),
    entry(entries.practise, () => openPractice(store)),
    ...games.filter(({ pad }) => pad).map(setUp),
  ];
}

export const MENU: Screen<MenuState> = {
  name: 'menu',
  refresh({ store, set }) {
    const { world, settings, unsaved } = store.getState();
    const held = unsaved.map(summarizeSave).findLast(({ finished }) => !finished);
    const filed = held ? undefined : lastUnfinished(world.saves, settings.lastGame);
    set({ latest: unsaved.some(({ file }) => file === filed?.file) ? undefined : (held ?? filed) });
  },
  keys(at) {
    const entries = menuItems(at);
    const cursor = menuCursor(at.local);
    const moveTo = (row: number): void => at.set({ cursor: row });
    const pick = (row: number): void => {
      moveTo(row);
      entries[row].open();
    };
    return [
      chooseKey(at.text, cursor, entries.length, moveTo),
      { keys: ['Enter', ' '], label: ['Enter', at.text.common.keys.open], run: () => pick(cursor) },
      { keys: digits(Math.min(entries.length, 9)), run: pick },
      { keys: clicks('row', entries.length), run: pick },
    ];
  },
};
