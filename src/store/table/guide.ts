// The guided first game, at a terminal's table.

import type { Game } from '../../core/game.ts';
import { type GuideStage, type GuideState, guideState } from '../../core/guide.ts';
import { type Settings, taughtKey } from '../../core/settings.ts';
import { isOwnTurn, type TableView, viewerName, viewerSettings } from '../../live/table-view.ts';
import type { Words } from '../../words/words.ts';
import { type Binding, type Chore, soon } from '../binding.ts';
import { saveOwnSettings } from '../disk.ts';
import { hasFinished } from '../lessons/progress.ts';
import { notify, type Store, wordsOf } from '../state.ts';

/** A game's part of the guide. Tips depend only on the view, so they survive a resume. */
export interface Guide<View> {
  stage(view: View, seat: number): GuideStage;
  /** The one thing to say to the player whose turn it is. */
  tip(text: Words, view: View, settings: Settings): string | undefined;
}

interface Guiding {
  readonly tip?: string;
  readonly status?: string;
  readonly keys: Binding[];
  readonly chores: Chore[];
}

const UNGUIDED: Guiding = { keys: [], chores: [] };

/** The guide's tip, status, keys and chores for the person who is looking at the table. */
export function guiding<View>(
  store: Store,
  game: Game,
  guide: Guide<View> | undefined,
  table: TableView<View>,
): Guiding {
  const { settings, world } = store.getState();
  const name = viewerName(table);
  if (!guide || !name) return UNGUIDED;
  const taught = viewerSettings(settings, table)[taughtKey(game)];
  if (taught === true) return UNGUIDED;
  const text = wordsOf(store);
  const { guide: words, keys } = text.learning;
  const state: GuideState = guideState(taught, guide.stage(table.view, table.viewer ?? 0));
  const setGuided = (isGuided: boolean): void =>
    saveOwnSettings(store, table, { [taughtKey(game)]: !isGuided });

  /**
   * Withdraws the offer of the guide from someone who has finished a game before. They may have no
   * setting, if they played as a guest or before the guide existed.
   */
  async function lookForGames(signal: AbortSignal): Promise<void> {
    const hasPlayed = world.hasPlayedAtHost ?? ((player) => hasFinished(store, player, game));
    if ((await hasPlayed(name ?? '', game)) && !signal.aborted) setGuided(false);
  }

  function end(): void {
    setGuided(false);
    notify(store, words.ended);
  }

  if (state === 'off')
    return { keys: [], chores: [soon(`taught ${name}`, () => setGuided(false))] };
  if (!isOwnTurn(table)) return UNGUIDED;
  if (state === 'on')
    return {
      tip: guide.tip(text, table.view, settings),
      status: words.isOn,
      keys: [{ keys: ['g'], label: ['G', keys.endGuide], minor: true, final: true, run: end }],
      chores: [],
    };
  return {
    status: words.offer(name),
    keys: [{ keys: ['g'], label: ['G', keys.guide], minor: true, run: () => setGuided(true) }],
    chores: [{ id: `games of ${name}`, run: lookForGames }],
  };
}
