import type { Game } from '../core/game.ts';
import { around } from '../core/lists.ts';
import { FORMAT_VERSION } from '../core/record.ts';
import { savedOptions } from '../core/settings.ts';
import type { HelpPage } from '../words/words.ts';
import { type Binding, clicks, stepOf, WHEEL } from './binding.ts';
import type { HelpRules, Screen, ScreenContext } from './state.ts';
import { tableFor } from './state.ts';

export interface HelpState {
  readonly page: number;
  /** The key table of the screen that it was opened from. */
  keys(): Binding[];
  /** With none it teaches every game, by the rules last chosen. */
  readonly taught?: { readonly game: Game; readonly rules: HelpRules };
}

export function helpPages({
  store,
  text,
  local: { taught, keys },
}: ScreenContext<HelpState>): HelpPage[] {
  const { tables, settings } = store.getState();
  const usual = (game: Game): HelpRules => ({
    options: savedOptions(settings, game.options),
    version: FORMAT_VERSION,
  });
  const rules = taught
    ? tableFor(store, taught.game).help(text, taught.rules, settings)
    : tables
        .filter(({ game }) => !game.pad)
        .flatMap(({ game, help }) => help(text, usual(game), settings));
  const lines = keys().flatMap(({ label }) => (label ? [`${label[0]}|${label[1][1]}`] : []));
  return [...rules, { title: text.common.keysTitle, lines: [...new Set(lines)] }];
}

export const HELP: Screen<HelpState> = {
  name: 'help',
  closers: ['?'],
  keys(at) {
    const { page } = at.local;
    const pages = helpPages(at).length;
    const turnTo = (to: number): void => at.set({ page: around(to, pages) });
    return [
      {
        keys: ['Left', 'Right', 'Up', 'Down', 'PageUp', 'PageDown', ...WHEEL],
        label: ['←→', at.text.common.keys.page],
        run: (index) => turnTo(page + stepOf(index)),
      },
      { keys: ['Enter', 'Tab', ' '], run: () => turnTo(page + 1) },
      { keys: clicks('tab', pages), run: turnTo },
    ];
  },
};
