import { LANGUAGES } from '../core/language.ts';
import { cycle } from '../core/lists.ts';
import { type Binding, click } from './binding.ts';
import { saveSettings } from './disk.ts';
import { HELP } from './help.ts';
import { contextOf, goBack, openScreen, textFieldOf } from './screens.ts';
import { notify, type OpenScreen, type Store, wordsOf } from './state.ts';
import { draftText, type TextField } from './text-field.ts';

export function quitKey(store: Store): Binding {
  const { world } = store.getState();
  const warned = store.getState().warned === 'quitUnsaved';
  const { keys, disk } = wordsOf(store).common;
  return {
    keys: ['q'],
    label: ['Q', keys.quit],
    minor: true,
    final: warned,
    run() {
      if (world.autosave.retry() || warned) return world.quit();
      notify(store, disk.quitUnsaved);
      store.setState({ warned: 'quitUnsaved' });
    },
  };
}

function commonKeys(store: Store, shown: OpenScreen): Binding[] {
  const { settings, under, home } = store.getState();
  const { screen } = shown;
  const { keys } = wordsOf(store).common;
  const context = contextOf(store, shown);
  const field = textFieldOf(store, shown);
  const typed = field?.commands ? undefined : field?.draft;
  const otherLanguage = cycle(LANGUAGES, settings.lang, 1);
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
          openScreen(store, HELP, {
            page: 0,
            // Computers play on under the help, so the screen is looked up afresh.
            keys: () => bindings(store, store.getState().under.at(-1)),
            taught: screen.helpTopic?.(context),
          }),
      },
    screen !== home.screen && {
      keys: ['Escape', ...(screen.closeKeys ?? [])],
      label: [
        'Esc',
        under.length > 0 ? keys.back : (home.screen.homeKey?.(context.text) ?? keys.menu),
      ],
      run: () => goBack(store),
    },
    !typed && quitKey(store),
    !typed && {
      keys: ['i'],
      label: ['I', keys.language],
      minor: true,
      run: () => saveSettings(store, { lang: otherLanguage }),
    },
  ];
  return rows.filter((row) => row !== false);
}

const isCommand = ({ keys }: Binding): boolean => /^[a-z]$/.test(keys[0]);

/**
 * For a screen where letters are typed as text. A command such as Q then runs by a click, or by
 * typing its letter and Enter.
 */
function withEnterAfterLetters(store: Store, rows: Binding[], field: TextField): Binding[] {
  const typed = draftText(field.draft).trim();
  const byClick = (row: Binding): Binding => ({
    ...row,
    keys: [click(row.keys[0])],
    label: row.label && [`${row.label[0]} Enter`, row.label[1]],
    // Q alone doesn't quit here, so the footer must always show the way that does.
    minor: row.minor && row.keys[0] !== 'q',
    refusal: row.refusal || (typed && wordsOf(store).common.clearFirst),
  });
  const others = rows.map((row) => (isCommand(row) ? byClick(row) : row));
  const command = rows.find((row) => isCommand(row) && row.keys[0] === typed);
  if (!command) return others;
  const enter: Binding = {
    keys: ['Enter'],
    label: command.label && ['Enter', command.label[1]],
    run(_, press) {
      field.commands?.clear();
      if (command.refusal) notify(store, command.refusal);
      else command.run(0, press);
    },
  };
  return [enter, ...others.filter(({ keys }) => !keys.includes('Enter'))];
}

/** A screen's own bindings, merged with the home screen's `keysEverywhere`. */
function withHomeKeys(store: Store, shown: OpenScreen, own: Binding[]): Binding[] {
  const { home } = store.getState();
  const field = textFieldOf(store, shown);
  if (shown.screen === home.screen || (field && !field.commands)) return own;
  const first = home.screen.keysEverywhere?.(contextOf(store, home), own) ?? [];
  const isHidden = ({ keys: [key] }: Binding): boolean =>
    first.some(({ keys }) => keys.includes(key));
  const rest = own.map((row): Binding => (isHidden(row) ? { ...row, label: undefined } : row));
  // The footer drops its last minor keys first, and these matter less than a screen's own.
  return [...first.filter(({ minor }) => !minor), ...rest, ...first.filter(({ minor }) => minor)];
}

/** All of a screen's bindings. A key goes to the first that lists it and has no refusal. */
export function bindings(store: Store, shown = store.getState().shown): Binding[] {
  const context = contextOf(store, shown);
  const own = withHomeKeys(store, shown, shown.screen.keys(context));
  const isTaken = (key: string): boolean => own.some(({ keys }) => keys.includes(key));
  const rows = [...own, ...commonKeys(store, shown).filter(({ keys }) => !isTaken(keys[0]))];
  const field = textFieldOf(store, shown);
  return field?.commands ? withEnterAfterLetters(store, rows, field) : rows;
}

/** A key as the footer lists it and a screen reader says it. */
export interface KeyLabel {
  readonly shown: string;
  readonly action: string;
  readonly minor: boolean;
  /** The key that a click on it presses. */
  readonly presses: string | undefined;
}

export function workingKeys(store: Store): KeyLabel[] {
  return bindings(store).flatMap(({ keys, label, click = keys[0], minor = false, refusal }) => {
    if (!label || refusal) return [];
    const [shown, [action]] = label;
    return { shown, action, minor, presses: click || undefined };
  });
}
