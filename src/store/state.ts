import type { StoreApi } from 'zustand/vanilla';
import type { Game } from '../core/game.ts';
import type { Options, Value } from '../core/options.ts';
import { FORMAT_VERSION, type GameRecord } from '../core/record.ts';
import type { Settings, SettingsChanges } from '../core/settings.ts';
import type { MoveVerdict, Verdict } from '../core/verdict.ts';
import type { LiveGame, Refusal } from '../live/live-game.ts';
import type { TableView } from '../live/table-view.ts';
import type { World } from '../live/world.ts';
import type { Reviews } from '../storage/reviews.ts';
import type { RuleFiles } from '../storage/rule-files.ts';
import { dateOf } from '../words/format.ts';
import { type HelpPage, type Words, wordsIn } from '../words/words.ts';
import type { Think } from '../worker/jobs.ts';
import type { Arrival, Binding, Chore, Press } from './binding.ts';
import type { Course, LessonSpec } from './lessons/lesson.ts';
import type { Judge } from './review/judge.ts';
import type { TextField } from './text-field.ts';
import { layoutOf, WIDE, type Window } from './window.ts';

/** All that one terminal's store needs from outside. */
export interface StoreWorld extends World {
  readonly reviews: Reviews;
  readonly ruleFiles: RuleFiles;
  writeSettings(changes: SettingsChanges): void;
  /** The timing of the key that is being handled now. */
  arrival(): Arrival;
  /** Rings the terminal's bell. */
  ring(): void;
  /** If every game is saved, any `lastWords` are printed once the terminal has been given back. */
  quit(lastWords?: readonly string[]): void;
  /** Called with the error when a chore throws, which is always a bug. */
  fail(error: unknown): void;
  /** Whether a person has finished this game before. Only on a guest's screen: it has no saves. */
  hasPlayedAtHost?(name: string, game: Game): Promise<boolean>;
  /** Opens a hosted table and shows it, or else says why not. */
  host(wanted: HostRequest): void;
}

/** What to host: a saved game, or a new one. Left out, `game` is the one played last. */
export type HostRequest = ({ readonly game?: Game } & GameRequest) | { readonly file: string };

/** What the command line has already said about a game. */
export interface GameRequest {
  readonly players?: readonly string[];
  readonly options?: Options;
  readonly seed?: string;
}

/** What a screen's functions are handed. */
export interface ScreenContext<Local> {
  readonly store: Store;
  readonly text: Words;
  /** The screen's own state, such as its cursor. */
  readonly local: Local;
  /** Changes `local`. It does nothing once the screen has been closed. */
  set(changes: Partial<Local>): void;
}

/** A game and the rules that it is played by, for the help. */
export interface HelpTopic {
  readonly game: Game;
  readonly config: TableView['config'];
}

/** The help topic for a game that hasn't started, and so has the current format version. */
export const newGameTopic = (game: Game, options: Options): HelpTopic => ({
  game,
  config: { options, version: FORMAT_VERSION },
});

/** How one screen behaves, such as the menu or a game's table. A component draws it. */
export interface Screen<Local = unknown> {
  readonly name: string;
  /** The game that it belongs to. The shell's screens have none. */
  readonly game?: Game;
  /** The screen has no narrow layout, so it must not be shown to a guest or used as `home`. */
  readonly wideOnly?: boolean;
  keys(context: ScreenContext<Local>): Binding[];
  /** Keys that close it, besides Esc. */
  readonly closeKeys?: readonly string[];
  /** Chores that run while the screen is on top. */
  chores?(context: ScreenContext<Local>): Chore[];
  /** Chores that also run while other screens cover this one. */
  backgroundChores?(context: ScreenContext<Local>): Chore[];
  /** Called when Esc comes back to this screen, to bring it up to date. */
  refresh?(context: ScreenContext<Local>): void;
  textField?(context: ScreenContext<Local>): TextField | undefined;
  /** While this is true, keys other than Esc and Q wait. */
  busy?(local: Local): boolean;
  /** What the help should teach from here. Left out, it teaches every game. */
  helpTopic?(context: ScreenContext<Local>): HelpTopic | undefined;
  /** Text for the heading, after the title. */
  mode?(context: ScreenContext<Local>): string;
  /** What the notice line says while there is no notice. A hosted game shows its lobby's. */
  status?(context: ScreenContext<Local>): string;
  /** Only for `home`: the label of the Esc key that leads here. The default is the menu's. */
  homeKey?(text: Words): readonly string[];
  /** Only for `home`: bindings to add to every other screen. They outrank that screen's `own`. */
  keysEverywhere?(context: ScreenContext<Local>, own: readonly Binding[]): Binding[];
  /** Only for `home`: a message that replaces every screen's status, unless it is empty. */
  urgent?(context: ScreenContext<Local>): string;
  /** If set, Enter in a finished game opened from here comes back here. Gives that key's label. */
  returnKey?(text: Words): readonly string[];
}

export interface OpenScreen<Local = unknown> {
  readonly screen: Screen<Local>;
  readonly local: Local;
}

/** What practice does when a mistake is put right, and when the player asks for the next. */
export interface PracticeHooks {
  passed(): void;
  next(): void;
}

/** A family's own rules, before they are named and saved. */
export interface OwnRulesDraft {
  readonly game: Game;
  readonly options: Options;
  onSaved(rules: string): void;
}

/**
 * What the host needs to serve a game to a guest's browser. The coach's answers are `unknown` here,
 * because only the game's own components on the page read them.
 */
export interface PageSpec<Move = unknown, View = unknown> {
  /** The help, without the terminal's keys. */
  readonly help: GameTable['help'];
  /** Whose view to send, if hands are hidden. The default is the `actingSeat`. */
  viewer?(table: TableView<View>, isCurtainLifted: boolean): number | undefined;
  /** Whether to refuse an undo that the rules allow, as a shared phone may have changed hands. */
  forbidsUndo?(table: TableView<View>): boolean;
  /** The coach's advice, or undefined if there is nothing to advise on yet. */
  hint?(think: Think, view: View, signal: AbortSignal): Promise<unknown> | undefined;
  /** The alternatives to the hinted move, for a game whose `hint` doesn't include them. */
  otherMoves?(think: Think, view: View, hint: unknown, signal: AbortSignal): Promise<unknown>;
  /** The chances of winning. */
  readonly outlook?: {
    isShown(settings: Settings, table: TableView): boolean;
    find(think: Think, view: View, signal: AbortSignal): Promise<unknown>;
  };
  /** Prepares for the coming turns, so that their answers are quick. */
  thinkAhead?(think: Think, view: View, signal: AbortSignal): Promise<void>;
  readonly judge?: Judge<Move, View, unknown, Verdict>;
}

/** A game's table, as the screens that serve every game know it. `defineTable` makes one. */
export interface GameTable {
  readonly game: Game;
  /** The screen for playing a live game, which other screens may share. */
  screenFor(live: LiveGame): OpenScreen;
  /** The words for each refusal that the game's `play` and `undo` can give. */
  refusals(text: Words): Readonly<Record<string, string>>;
  help(text: Words, config: TableView['config'], settings: Settings): readonly HelpPage[];
  /** Lines to go under an option's choices at set-up: a label, then a cell for each choice. */
  notes?(
    text: Words,
    option: string,
    choices: readonly Value[],
    options: Options,
    figures?: unknown,
  ): string[][];
  /** Computes the `figures` that `notes` is given for a family's own rules. */
  findFigures?(think: Think, options: Options, signal: AbortSignal): Promise<unknown>;
  /**
   * A screen for making a family's own rules. Without one, a family can only save the switches
   * under a name.
   */
  readonly editor?: {
    /** The label of the set-up row that opens the editor, and that row's line of explanation. */
    words(text: Words, options: Options): readonly string[];
    open(store: Store, draft: OwnRulesDraft): void;
  };
  /** A game that lacks this can be hosted only for terminals. */
  readonly page?: PageSpec;
  readonly hasHints: boolean;
  readonly lessons?: LessonSpec & {
    prepare(store: Store, course: Course, id: string, signal: AbortSignal): Promise<OpenScreen>;
  };
  /** Only a game that has a judge can be reviewed and practised. */
  readonly judging?: {
    verdictsOn(
      think: Think,
      record: GameRecord,
      seat: number,
      signal: AbortSignal,
    ): Promise<MoveVerdict[]>;
    /** Opens the position in which the record's move with this index was made. */
    practise(
      store: Store,
      record: GameRecord,
      seat: number,
      index: number,
      hooks: PracticeHooks,
    ): void;
  };
}

export interface Animation {
  readonly name: 'roll' | 'cheer';
  readonly framesLeft: number;
}

type Warning = 'quitUnsaved' | 'reopen' | 'dropChanges' | 'deleteRules' | `replace ${string}`;

/** What one terminal shows. The games themselves are in `src/live`. */
export interface StoreState {
  readonly world: StoreWorld;
  readonly games: readonly Game[];
  gameTableFor(game: Game): GameTable;
  readonly settings: Settings;
  readonly window: Window;
  readonly shown: OpenScreen;
  /** The screens that Esc goes back through, the nearest last. After those comes `home`. */
  readonly under: readonly OpenScreen[];
  /** The menu or, at a hosted table, its lobby. */
  readonly home: OpenScreen;
  /** Some game's latest moves are only in memory. */
  readonly notSaved: boolean;
  /** One line for the player, until the next key. */
  readonly notice: string;
  /** The date of the last challenge that was on screen, whose results are printed on quitting. */
  readonly challengeDate: string | undefined;
  readonly animation: Animation | undefined;
  /** The last key, and how many there have been. */
  readonly pressed: Press | undefined;
  readonly presses: number;
  /** What the last key warned of, which the next may confirm. */
  readonly warned: Warning | undefined;
  /** How many times the player has asked the screen reader to read the whole screen. */
  readonly readings: number;
  /** Keys that are waiting for a busy screen. */
  readonly typedAhead: readonly Press[];
  /** The terminal has been detached, so no chores run. */
  readonly closed: boolean;
}

export type Store = StoreApi<StoreState>;

export const wordsOf = (store: Store): Words => wordsIn(store.getState().settings.lang);

export const today = (store: Store): string => dateOf(store.getState().world.now());

export function notify(store: Store, notice: string): void {
  store.setState({ notice });
}

export function isTooSmall({ window, settings, shown }: StoreState): boolean {
  const { columns, rows } = shown.screen.wideOnly ? WIDE : layoutOf(window);
  return !settings.screenReader && (window.columns < columns || window.rows < rows);
}

/** A live game's refusal, in the player's language. */
export function worded(
  { refusals }: Pick<GameTable, 'refusals'>,
  text: Words,
  refusal: Refusal | undefined,
): string | false {
  if (refusal === undefined) return false;
  const { notSetUp } = text.ownRules;
  const shared: Readonly<Record<string, string>> = { ...text.common.refusals, notSetUp };
  return refusals(text)[refusal] ?? shared[refusal] ?? text.common.notYourTurn;
}
