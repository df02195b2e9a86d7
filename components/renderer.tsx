import type { ComponentType, ReactNode } from 'react';
import { commandFor, type Game } from '../src/core/game.ts';
import type { Options } from '../src/core/options.ts';
import type { GameTable, Screen, ScreenContext } from '../src/store/state.ts';

/** For a screen reader. `news` is said whenever it changes, and `whole` only when asked for. */
export interface Narration {
  readonly news: readonly (string | false | undefined)[];
  readonly whole?: readonly string[];
}

/** How a screen looks, and how it sounds. */
export interface Renderer<Local = unknown> {
  readonly screen: Screen<Local>;
  draw(context: ScreenContext<Local>): ReactNode;
  narrate(context: ScreenContext<Local>): Narration;
}

export function renderer<Local>(
  screen: Screen<Local>,
  Component: ComponentType<{ context: ScreenContext<Local> }>,
  narrate: (context: ScreenContext<Local>) => Narration,
): Renderer<Local> {
  return { screen, draw: (context) => <Component context={context} />, narrate };
}

/** All of one game's screens, its pad's too. */
export interface GameScreens {
  readonly tables: readonly GameTable[];
  readonly renderers: readonly Renderer[];
  /** A picture to stand beside the menu, 24 columns wide at most. */
  readonly Ornament?: ComponentType;
  /** For the page of its help that `hasPicture`. */
  readonly HelpPicture?: ComponentType<{ options: Options }>;
}

/** By the game's name. Each is a function, so that the build can load a game at its first use. */
export type ScreensByGame = Readonly<Record<string, () => GameScreens>>;

export function gameTableIn(screensOf: ScreensByGame, game: Game): GameTable {
  const gameTable = screensOf[game.name]?.().tables.find((each) => each.game === game);
  if (!gameTable) throw new Error(`${commandFor(game)} has no table in components/games.ts`);
  return gameTable;
}
