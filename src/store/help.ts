import type { Game } from '../core/game.ts';
import { around, chunks } from '../core/lists.ts';
import { savedOptions } from '../core/settings.ts';
import { narrowHelpLines, splitHelp, wideHelpLines } from '../words/help.ts';
import type { HelpPage } from '../words/words.ts';
import { type Binding, clicks, stepOf, WHEEL } from './binding.ts';
import { type HelpTopic, newGameTopic, type Screen, type ScreenContext } from './state.ts';
import { isNarrow, type Room, roomIn } from './window.ts';

type TopicHelp = HelpPage & { readonly topic?: HelpTopic };

export interface HelpState {
  readonly page: number;
  /** The bindings of the screen that the help was opened from. */
  keys(): Binding[];
  /** The game to teach. Left out, the help teaches every game, by the rules last chosen. */
  readonly taught?: HelpTopic;
}

/** The tabs and the space round them. */
const TABS_HEIGHT = 3;

function topicPages({
  store,
  text,
  local: { taught, keys },
}: ScreenContext<HelpState>): TopicHelp[] {
  const { games, gameTableFor, settings, window } = store.getState();
  const usual = (game: Game): HelpTopic => newGameTopic(game, savedOptions(settings, game.options));
  const topics = taught ? [taught] : games.filter(({ pad }) => !pad).map(usual);
  const rules = topics.flatMap((topic) =>
    gameTableFor(topic.game)
      .help(text, topic.config, settings)
      .map((page) => ({ ...page, topic })),
  );
  const lines = keys().flatMap(({ label }) => (label ? [`${label[0]}|${label[1][1]}`] : []));
  // A hosted table adds keys of its own, which may not fit on the page with a game's.
  const pages = chunks([...new Set(lines)], roomIn(window).height - TABS_HEIGHT);
  return [...rules, ...pages.map((lines) => ({ title: text.common.keysTitle, lines }))];
}

export const wrapHelp = (line: string, room: Room): string[] =>
  (isNarrow(room) ? narrowHelpLines : wideHelpLines)(line, room.width);

/** A page that is too long goes on over the next ones, under the same title. */
export function helpPages(context: ScreenContext<HelpState>): TopicHelp[] {
  const room = roomIn(context.store.getState().window);
  return topicPages(context).flatMap((page) => {
    const heights = page.lines.map((line) => wrapHelp(line, room).length);
    const parts = splitHelp(page.lines, heights, room.height - TABS_HEIGHT);
    return parts.map((lines) => ({ ...page, lines }));
  });
}

/** There are fewer pages once a narrow window has been widened. */
export const pageShown = ({ page }: HelpState, pages: number): number => Math.min(page, pages - 1);

export const HELP: Screen<HelpState> = {
  name: 'help',
  closeKeys: ['?'],
  keys(context) {
    const pages = helpPages(context).length;
    const page = pageShown(context.local, pages);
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
