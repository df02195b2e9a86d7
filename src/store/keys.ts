import { cycle } from '../core/lists.ts';
import { LANGUAGES, type Text } from '../text/text.ts';
import { type Binding, isText } from './binding.ts';
import { chinchonKeys } from './chinchon/keys.ts';
import { isComputerAtCards } from './chinchon/table.ts';
import { diceKeys } from './dice/keys.ts';
import { isComputerAtDice } from './dice/table.ts';
import { helpFor, helpKeys, pagesOf } from './help.ts';
import { historyKeys } from './history.ts';
import { menuKeys, menuScreen } from './menu.ts';
import { reviewKeys } from './review.ts';
import { remember } from './saving.ts';
import { settingsKeys } from './settings.ts';
import { setupKeys } from './setup/keys.ts';
import { isTyping } from './setup/screen.ts';
import { sheetKeys } from './sheet.ts';
import {
  type GameScreen,
  isTooSmall,
  notify,
  type Screen,
  type State,
  type Store,
  textOf,
  update,
  visit,
} from './state.ts';

function ownKeys(store: Store, screen: Screen): Binding[] {
  switch (screen.name) {
    case 'menu':
      return menuKeys(store, screen);
    case 'setup':
      return setupKeys(store, screen);
    case 'dice':
      return diceKeys(store, screen);
    case 'chinchon':
      return chinchonKeys(store, screen);
    case 'review':
      return reviewKeys(store, screen);
    case 'sheet':
      return sheetKeys(store, screen);
    case 'history':
      return historyKeys(store, screen);
    case 'settings':
      return settingsKeys(store, screen);
    case 'help':
      return helpKeys(store, screen);
  }
}

function goBack(store: Store): void {
  const { under, screen } = store.getState();
  const below = under.at(-1) ?? menuScreen(store);
  // The game that the menu offers may have been deleted meanwhile.
  const fresh =
    below.name === 'menu' && screen.name === 'history'
      ? { ...menuScreen(store), cursor: below.cursor }
      : below;
  store.setState({ screen: fresh, under: under.slice(0, -1) });
}

function commonKeys(store: Store, screen: Screen): Binding[] {
  const { world, settings, under } = store.getState();
  const leavesGame = 'hurry' in screen && under[0]?.name !== 'history';
  const closers =
    screen.name === 'help' ? ['?'] : screen.name === 'sheet' ? ['Tab', 't', 'Enter'] : [];
  const back: Binding = {
    keys: ['Escape', ...closers],
    label: ['Esc', leavesGame ? 'menu' : 'back'],
    run: () => goBack(store),
  };
  if (isTyping(screen)) return [back];
  if (screen.name === 'history' && screen.deleting) return [{ keys: ['q'], run: world.quit }];
  const rows: (Binding | false)[] = [
    settings.screenReader && {
      keys: ['v'],
      label: ['V', 'read'],
      run: () => store.setState(({ readings }) => ({ readings: readings + 1 })),
    },
    screen.name !== 'help' && {
      keys: ['?'],
      label: ['?', 'help'],
      run: () => visit(store, helpFor(textOf(store), screen)),
    },
    screen.name !== 'menu' && back,
    { keys: ['q'], label: ['Q', 'quit'], minor: true, run: world.quit },
    {
      keys: ['i'],
      label: ['I', 'language'],
      minor: true,
      run: () => remember(store, { lang: cycle(LANGUAGES, settings.lang, 1) }),
    },
  ];
  return rows.filter((row) => row !== false);
}

function isComputersTurn(screen: Screen): boolean {
  return (
    (screen.name === 'dice' && isComputerAtDice(screen)) ||
    (screen.name === 'chinchon' && isComputerAtCards(screen))
  );
}

/** A screen's whole key table. The first row that has a key and no refusal gets it. */
export function bindingsOf(store: Store, screen: Screen): Binding[] {
  const skip: Binding = {
    keys: ['Enter'],
    label: [textOf(store).common.keyNames.any, 'skip'],
    run: () => update<GameScreen>(store, { hurry: true }),
  };
  return [
    ...(isComputersTurn(screen) ? [skip] : []),
    ...ownKeys(store, screen),
    ...commonKeys(store, screen),
  ];
}

export function helpPages(store: Store): Text['dice']['help'] {
  return pagesOf(textOf(store), bindingsOf(store, store.getState().under.at(-1) as Screen));
}

/** Whether keys have to wait: for a computer that is being hurried, or for the list of games. */
export function isBusy({ screen }: State): boolean {
  return ('hurry' in screen && screen.hurry) || (screen.name === 'history' && !screen.shelf);
}

/** The keys that open a person's turn. Pressed early, they skip ahead and then still count. */
const OPENERS = ['l', 'r', 'm', 'p'];

export function dispatch(store: Store, key: string): void {
  const { screen, typedAhead } = store.getState();
  const { common } = textOf(store);
  const rows = bindingsOf(store, screen).filter(({ keys }) => keys.includes(key));
  const row = rows.find(({ refusal }) => !refusal);
  if (row) return row.run(row.keys.indexOf(key));
  if (rows.length > 0) return notify(store, rows[0].refusal as string);
  if (!isComputersTurn(screen))
    return notify(store, isTyping(screen) ? common.idleKeyTyping : common.idleKey);
  update<GameScreen>(store, { hurry: true });
  if (OPENERS.includes(key)) store.setState({ typedAhead: [key, ...typedAhead] });
}

export function press(store: Store, key: string): void {
  const state = store.getState();
  if (isTooSmall(state)) return key === 'q' ? state.world.quit() : undefined;
  if (isTyping(state.screen) && isText(key)) return;
  store.setState({ notice: '', animation: undefined, presses: state.presses + 1 });
  if (isBusy(state) || state.typedAhead.length > 0)
    store.setState({ typedAhead: [...state.typedAhead, key] });
  else dispatch(store, key);
}
