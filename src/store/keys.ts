import { cycle } from '../core/lists.ts';
import { LANGUAGES } from '../text/text.ts';
import type { Binding } from './binding.ts';
import { remember, saveAgain } from './disk.ts';
import { HELP } from './help.ts';
import { goBack, handle, visit } from './screens.ts';
import { notify, type Shown, type Store, textOf } from './state.ts';

function quitKey(store: Store): Binding {
  const { world, warned } = store.getState();
  const { keys, disk } = textOf(store).common;
  return {
    keys: ['q'],
    label: ['Q', keys.quit],
    minor: true,
    final: warned,
    run() {
      if (saveAgain(store) || warned) return world.quit();
      notify(store, disk.quitUnsaved);
      store.setState({ warned: true });
    },
  };
}

function commonKeys(store: Store, shown: Shown): Binding[] {
  const { settings, under, home } = store.getState();
  const { screen } = shown;
  const { keys } = textOf(store).common;
  const at = handle(store, shown);
  const typed = screen.typing?.(at)?.draft;
  const rows: (Binding | false)[] = [
    !typed &&
      settings.screenReader && {
        keys: ['v'],
        label: ['V', keys.read],
        run: () => store.setState(({ readings }) => ({ readings: readings + 1 })),
      },
    screen !== HELP &&
      !typed?.before &&
      !typed?.after && {
        keys: ['?'],
        label: ['?', keys.help],
        run: () =>
          visit(store, HELP, {
            page: 0,
            keys: () => bindings(store, shown),
            taught: screen.teaches?.(at),
          }),
      },
    screen !== home.screen && {
      keys: ['Escape', ...(screen.closers ?? [])],
      label: ['Esc', under.length === 0 ? keys.menu : keys.back],
      run: () => goBack(store),
    },
    !typed && quitKey(store),
    !typed && {
      keys: ['i'],
      label: ['I', keys.language],
      minor: true,
      run: () => remember(store, { lang: cycle(LANGUAGES, settings.lang, 1) }),
    },
  ];
  return rows.filter((row) => row !== false);
}

/** A screen's whole key table. The first row that has a key and no refusal gets it. */
export function bindings(store: Store, shown = store.getState().shown): Binding[] {
  const own = shown.screen.keys(handle(store, shown));
  const isTaken = (key: string): boolean => own.some(({ keys }) => keys.includes(key));
  return [...own, ...commonKeys(store, shown).filter(({ keys }) => !isTaken(keys[0]))];
}
