import type { Game } from '../core/game.ts';
import { around } from '../core/lists.ts';
import { FORMAT_VERSION } from '../core/record.ts';
import { savedOptions } from '../core/settings.ts';
import type { HelpPage } from '../words/words.ts';
import { type Binding, clicks, stepOf, WHEEL } from './binding.ts';
import type { HelpTopic, Screen, ScreenContext } from './state.ts';

export interface HelpState {
  readonly page: number;
  /** The key table of the screen that it was opened from. */
  keys(): Binding[];
  /** The game to teach. Left out, the help teaches every game, by the rules last chosen. */
  readonly taught?: HelpTopic;
}

export function helpPages({
  store,
  text,
  local: { taught, keys },
}: ScreenContext<HelpState>): (HelpPage & { topic?: HelpTopic })[] {
  const { games, tableFor, settings } = store.getState();
  const usual = (game: Game): HelpTopic => ({
    game,
    rules: { options: savedOptions(settings, game.options), version: FORMAT_VERSION },
  });
  const topics = taught ? [taught] : games.filter(({ pad }) => !pad).map(usual);
  const rules = topics.flatMap((topic) =>
    tableFor(topic.game)
      .help(text, topic.rules, settings)
      .map((page) => ({ ...page, topic })),
  );
  const lines = keys().flatMap(({ label }) => (label ? [`${label[0]}|${label[1][1]}`] : []));
  return [...rules, { title: text.common.keysTitle, lines: [...new Set(lines)] }];
}

export const HELP: Screen<HelpState> = {
  name: 'help',
  closeKeys: ['?'],
  keys(context) {
    const { page } = context.local;
    const pages = helpPages(context).length;
    const turnTo = (to: number): void => context.set({ page: around(to, pages) });
    return [
      {
        keys: ['Left', 'Right', 'Up', 'Down', 'PageUp', 'PageDown', ...WHEEL],
        label: ['←→', context.text.common.keys.page],
        click: 'Right',
        run: (index) => turnTo(page + stepOf(index)),
      },
      { keys: ['Enter', 'Tab', ' '], run: () => turnTo(page + 1) },
      { keys: clicks('tab', pages), run: turnTo },
    ];
  },
};
