import type { Text } from '../text/text.ts';
import { type Binding, clicks, stepOf } from './binding.ts';
import { type HelpScreen, type Screen, type Store, textOf, update } from './state.ts';

/** The rules of both games, then the keys of the screen that the help was opened from. */
export function pagesOf(
  { common, dice, chinchon }: Text,
  keys: readonly Binding[],
): Text['dice']['help'] {
  const lines = keys.flatMap(({ label }) =>
    label ? [`${label[0]}|${common.keys[label[1]][1]}`] : [],
  );
  return [...dice.help, ...chinchon.help, { title: common.keysTitle, lines }];
}

export function helpFor(text: Text, screen: Screen): HelpScreen {
  const isCards =
    screen.name === 'chinchon' ||
    screen.name === 'sheet' ||
    (screen.name === 'setup' && screen.game === 'chinchon');
  return { name: 'help', page: isCards ? text.dice.help.length : 0 };
}

export function helpKeys(store: Store, { page }: HelpScreen): Binding[] {
  const pages = pagesOf(textOf(store), []).length;
  const turnTo = (to: number): void => update<HelpScreen>(store, { page: (to + pages) % pages });
  return [
    {
      keys: ['Left', 'Right', 'Up', 'Down', 'PageUp', 'PageDown'],
      label: ['←→', 'page'],
      run: (index) => turnTo(page + stepOf(index)),
    },
    { keys: ['Enter', 'Tab', ' '], run: () => turnTo(page + 1) },
    { keys: clicks('tab', pages), run: turnTo },
  ];
}
