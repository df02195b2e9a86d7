import type { StoreApi } from 'zustand/vanilla';
import type { Assets, Game, GameConfig } from '../core/game.ts';
import type { Options, Value } from '../core/options.ts';
import type { Save } from '../core/record.ts';
import type { Verdict } from '../core/verdict.ts';
import type { Reviews } from '../storage/reviews.ts';
import type { Saves } from '../storage/saves.ts';
import type { Settings, SettingsChanges } from '../storage/settings.ts';
import type { Words } from '../text/words.ts';
import { dateOf } from '../words/format.ts';
import type { VerdictWords } from '../words/verdicts.ts';
import { type HelpPage, TEXTS } from '../words/words.ts';
import type { Think } from '../worker/all-jobs.ts';
import type { Arrival, Binding, Chore, Press } from './binding.ts';
import type { Draft } from './text-field.ts';

/** All that the store needs from outside. */
export interface World {
  readonly saves: Saves;
  readonly reviews: Reviews;
  writeSettings(changes: SettingsChanges): void;
  readonly think: Think;
  readonly assets: Assets;
  /** Never settles if it is aborted first. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
  now(): Date;
  /** How the key in hand came. */
  arrival(): Arrival;
  newSeed(): string;
  quit(): void;
}

/** What a screen's key table is handed. `local` is the screen's own state, such as its cursor. */
export interface ScreenContext<Local> {
  readonly store: Store;
  readonly text: Words;
  readonly local: Local;
  /** Does nothing once the screen has gone. */
  set(changes: Partial<Local>): void;
}

export type HelpRules = Pick<GameConfig, 'options' | 'version'>;

/** A past position that a screen has on the table, in place of the open game. */
export interface Past {
  readonly save: Save;
  readonly hinting: boolean;
  readonly allHands?: boolean;
}

export interface TypedEntry {
  readonly typed: string;
  clear(): void;
}

export interface Screen<Local = unknown> {
  readonly name: string;
  keys(at: ScreenContext<Local>): Binding[];
  chores?(at: ScreenContext<Local>): Chore[];
  /** Brings it up to date when Esc comes back to it. */
  refresh?(at: ScreenContext<Local>): void;
  /** The name that letters go into, if one is being typed. */
  typing?(
    at: ScreenContext<Local>,
  ): { readonly draft: Draft; change(draft: Draft): void } | undefined;
  /** The entry that every letter goes into, if there is one. A command's letter then needs Enter. */
  entry?(at: ScreenContext<Local>): TypedEntry | undefined;
  /** Keys wait for it, all but Esc and Q. */
  busy?(local: Local): boolean;
  /** The game that the help should teach from here. */
  teaches?(at: ScreenContext<Local>): { readonly game: Game; readonly rules: HelpRules };
  past?(local: Local): Past | undefined;
  /** What the heading adds to the game's name. */
  mode?(at: ScreenContext<Local>): string;
  /** What the notice line says while it has no notice. */
  status?(at: ScreenContext<Local>): string;
  /** Keys that close it, besides Esc. */
  readonly closers?: readonly string[];
}

export interface OpenScreen<Local = unknown> {
  readonly screen: Screen<Local>;
  readonly local: Local;
}

/** A game's screen, as the rest of the shell knows it. `table/table.ts` makes them. */
export interface Table {
  readonly game: Game;
  /** The screen as a game that has just been opened finds it. */
  arrive(save: Save): OpenScreen;
  help(text: Words, rules: HelpRules, settings: Settings): readonly HelpPage[];
  /** Lines to go under an option's choices at set-up: a label, then a cell for each choice. */
  notes?(text: Words, option: string, choices: readonly Value[], options: Options): string[][];
}

export interface Animation {
  readonly name: 'roll' | 'cheer';
  readonly framesLeft: number;
}

type Told = Verdict & { words(text: Words, settings: Settings): VerdictWords };

/** A move that the tutor has a verdict on, or soon will. */
export interface Lesson {
  readonly seat: number;
  readonly move: number;
  judge(signal: AbortSignal): Promise<Told>;
  readonly ruling?: Told;
}

export interface StoreState {
  readonly world: World;
  readonly tables: readonly Table[];
  readonly settings: Settings;
  readonly window: { readonly columns: number; readonly rows: number };
  readonly shown: OpenScreen;
  /** The screens that Esc goes back through. The first is the menu. */
  readonly under: readonly OpenScreen[];
  /** The menu, as the end of a game finds it. */
  readonly home: OpenScreen;
  /** The game that the table, its score sheet and its review are views of. */
  readonly open: Save | undefined;
  /** The games whose latest moves are only in memory, the latest last. */
  readonly unsaved: readonly Save[];
  /** A hint has been asked for, at this move. */
  readonly hint: boolean;
  readonly lessons: readonly Lesson[];
  /** The computers skip their pauses until a person's turn. */
  readonly hurry: boolean;
  /** One line for the player, until the next key. */
  readonly notice: string;
  /** The date of the last challenge that was on screen. */
  readonly challengeDate: string | undefined;
  readonly animation: Animation | undefined;
  readonly pressed: Press | undefined;
  /** What the last key warned of, which the next may confirm. */
  readonly warned: 'quitUnsaved' | 'reopen' | undefined;
  readonly presses: number;
  /** How often a screen reader has asked to hear the whole table. */
  readonly readings: number;
  /** Keys typed ahead of a computer's turn or of the disk. */
  readonly typedAhead: readonly Press[];
}

export type Store = StoreApi<StoreState>;

export const wordsOf = (store: Store): Words => TEXTS[store.getState().settings.lang];

export const today = (store: Store): string => dateOf(store.getState().world.now());

export function notify(store: Store, notice: string): void {
  store.setState({ notice });
}

export function isTooSmall({ window, settings }: Pick<StoreState, 'window' | 'settings'>): boolean {
  return !settings.screenReader && (window.columns < 80 || window.rows < 24);
}

/** The columns and rows that a screen has between its heading and its notice line. */
export function roomIn({ columns, rows }: StoreState['window']): { width: number; height: number } {
  return {
    width: Math.min(Math.max(columns, 80), 200) - 2,
    height: Math.min(Math.max(rows, 24), 60) - 3,
  };
}

export function isShowing<Local>(
  shown: OpenScreen,
  screen: Screen<Local>,
): shown is OpenScreen<Local> {
  return shown.screen === screen;
}

/** Pairs a screen with its own kind of state, which the type checker then holds it to. */
export const showing = <Local>(screen: Screen<Local>, local: Local): OpenScreen<Local> => ({
  screen,
  local,
});

export function contextOf<Local>(
  store: Store,
  { screen, local }: OpenScreen<Local>,
): ScreenContext<Local> {
  return {
    store,
    text: wordsOf(store),
    local,
    set(changes) {
      const { shown } = store.getState();
      if (isShowing(shown, screen))
        store.setState({ shown: showing(screen, { ...shown.local, ...changes }) });
    },
  };
}

/** Shows a screen that Esc comes back from. */
export function openScreen<Local>(store: Store, screen: Screen<Local>, local: Local): void {
  store.setState(({ shown, under }) => ({
    shown: showing(screen, local),
    under: [...under, shown],
    hurry: false,
  }));
}

export function goBack(store: Store): void {
  const { under, home } = store.getState();
  const shown = under.at(-1) ?? home;
  store.setState({ shown, under: under.slice(0, -1), hurry: false });
  shown.screen.refresh?.(contextOf(store, shown));
}

export function tableFor(store: Store, game: Game): Table {
  const table = store.getState().tables.find((each) => each.game === game);
  if (!table) throw new Error(`${game.name} has no table`);
  return table;
}
