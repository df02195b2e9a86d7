import type { Game } from '../core/game.ts';
import { asSettings, savedOptions } from '../core/settings.ts';
import { type Summary, summarizeSave } from '../core/summary.ts';
import { lastUnfinished } from '../storage/saves.ts';
import { gameName, scoresLine } from '../words/history.ts';
import type { Words } from '../words/words.ts';
import { type Binding, chooseKey, clicks, digits } from './binding.ts';
import { openChallenge } from './challenge.ts';
import { saveSettings, showFile } from './disk.ts';
import { HELP } from './help.ts';
import { openHistory } from './history.ts';
import { askWhoLearns } from './lessons/learner.ts';
import { PRACTICE } from './review/practice.ts';
import { openScreen } from './screens.ts';
import { SETTINGS } from './settings.ts';
import { newSetup } from './setup/begin.ts';
import { type GameChoice, gameChoices } from './setup/game-choices.ts';
import { askForRules } from './setup/rules.ts';
import { savedRulesFor } from './setup/saved-rules.ts';
import { openSetup } from './setup/setup.ts';
import {
  type HelpTopic,
  newGameTopic,
  type Screen,
  type ScreenContext,
  type Store,
} from './state.ts';
import { roomIn } from './window.ts';

export interface MenuState {
  /** The `id` of the item that the player has moved the cursor to. */
  readonly chosen: string | undefined;
  /** The game played last, if it is unfinished. */
  readonly latest: Summary | undefined;
  /** Whether an earlier game is unfinished. Finding out reads every save, so a chore does it. */
  readonly hasOlder: boolean;
  /** `hasOlder` has been looked into since the menu was last shown. */
  readonly checked: boolean;
  /** The menu lists only what can be hosted. */
  readonly hosting: boolean;
}

export const NEW_MENU: MenuState = {
  chosen: undefined,
  latest: undefined,
  hasOlder: false,
  checked: false,
  hosting: false,
};

interface MenuItem {
  /** Stays the same when the language changes, or when Continue appears or disappears. */
  readonly id: string;
  readonly group: keyof Words['common']['menu']['groups'];
  readonly title: string;
  readonly about: string;
  /** What `?` teaches here, if not every game by the rules last chosen. */
  readonly topic?: HelpTopic;
  open(): void;
}

/**
 * By default the cursor is on Continue only if that offers the game played last. So it doesn't jump
 * when an older unfinished game is found later.
 */
export function menuCursor(
  items: readonly MenuItem[],
  { chosen, latest, hasOlder }: MenuState,
): number {
  const place = items.findIndex(({ id }) => id === chosen);
  return place >= 0 ? place : Number(!latest && hasOlder);
}

function continueItems({ store, text, local }: ScreenContext<MenuState>): MenuItem[] {
  const { notSaved, window } = store.getState();
  const { latest, hasOlder, hosting } = local;
  if (!latest && !hasOlder) return [];
  const [title, about] = text.common.menu.entries.continue;
  const name = latest ? `${gameName(text, latest)}: ` : '';
  const scores = latest && name + scoresLine(text, latest, roomIn(window).width - name.length);
  const open = (): void =>
    latest && notSaved && !hosting
      ? showFile(store, latest.file)
      : openHistory(store, 'unfinished', { wanted: latest, hosting });
  return [{ id: 'continue', group: 'play', title, about: scores ?? about, open }];
}

function openRulesToHost(store: Store, { game, options }: GameChoice): void {
  askForRules(store, {
    game,
    options,
    given: options,
    savedRules: savedRulesFor(store, game),
    cursor: 0,
    isAlone: false,
    acceptKey: ({ common }) => common.keys.openHostedTable,
    accept(chosen) {
      saveSettings(store, asSettings(game.options, chosen));
      store.getState().world.host({ game, options: chosen });
    },
  });
}

function gameItems({ store, text, local }: ScreenContext<MenuState>, game: Game): MenuItem[] {
  const saved = savedOptions(store.getState().settings, game.options);
  return gameChoices(text, game, saved).map((choice) => {
    const { id, title, about, options } = choice;
    const setUp = (): void => openSetup(store, { ...newSetup(store, game), options });
    return {
      id,
      group: game.pad ? 'pads' : 'play',
      title,
      about,
      topic: options === saved ? undefined : newGameTopic(game, options),
      open: local.hosting ? () => openRulesToHost(store, choice) : setUp,
    };
  });
}

export function menuItems(context: ScreenContext<MenuState>): MenuItem[] {
  const { store, text, local, set } = context;
  const { games } = store.getState();
  const { entries } = text.common.menu;
  function item(id: keyof typeof entries, group: MenuItem['group'], open: () => void): MenuItem {
    const [title, about] = entries[id];
    return { id, group, title, about, open };
  }
  const playable = [
    ...continueItems(context),
    ...games.flatMap((game) => (game.pad ? [] : gameItems(context, game))),
  ];
  if (local.hosting) return playable.map((each) => ({ ...each, group: 'host' }));
  return [
    ...playable,
    ...(games.some(({ daily }) => daily)
      ? [item('challenge', 'play', () => openChallenge(store))]
      : []),
    item('host', 'play', () => set({ hosting: true })),
    ...games.flatMap((game) => (game.pad ? gameItems(context, game) : [])),
    item('help', 'rest', () =>
      openScreen(store, HELP, { page: 0, keys: () => MENU.keys(context) }),
    ),
    item('lessons', 'rest', () => askWhoLearns(store)),
    item('practise', 'rest', () => openScreen(store, PRACTICE, { cursor: 0, dealt: [] })),
    item('history', 'rest', () => openHistory(store, 'games')),
    item('settings', 'rest', () => openScreen(store, SETTINGS, { cursor: 0 })),
  ];
}

export const MENU: Screen<MenuState> = {
  name: 'menu',
  helpTopic(context) {
    const items = menuItems(context);
    return items[menuCursor(items, context.local)].topic;
  },
  refresh({ store, set }) {
    const { world, settings } = store.getState();
    const unsaved = world.autosave.unsaved();
    const held = unsaved.map(summarizeSave).findLast(({ finished }) => !finished);
    const filed = held ? undefined : lastUnfinished(world.saves, settings.lastGame);
    const latest = unsaved.some(({ file }) => file === filed?.file) ? undefined : (held ?? filed);
    set({ latest, checked: false });
  },
  chores({ store, local: { latest, checked }, set }) {
    async function run(signal: AbortSignal): Promise<void> {
      const { saves, autosave } = store.getState().world;
      const stale = autosave.unsaved().map(({ file }) => file);
      const hasOlder = await saves.hasUnfinished(stale, signal);
      if (!signal.aborted) set({ hasOlder, checked: true });
    }
    return latest || checked ? [] : [{ id: 'look for unfinished games', run }];
  },
  keys(context) {
    const items = menuItems(context);
    const cursor = menuCursor(items, context.local);
    const moveTo = (row: number): void => context.set({ chosen: items[row].id });
    const pick = (row: number): void => {
      moveTo(row);
      items[row].open();
    };
    const back: Binding = {
      keys: ['Escape'],
      label: ['Esc', context.text.common.keys.back],
      run: () => context.set({ hosting: false, chosen: 'host' }),
    };
    return [
      chooseKey(context.text, cursor, items.length, moveTo),
      {
        keys: ['Enter', ' '],
        label: ['Enter', context.text.common.keys.open],
        run: () => pick(cursor),
      },
      { keys: digits(Math.min(items.length, 9)), run: pick },
      { keys: clicks('row', items.length), run: pick },
      ...(context.local.hosting ? [back] : []),
    ];
  },
};
