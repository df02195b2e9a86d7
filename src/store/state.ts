import type { StoreApi } from 'zustand/vanilla';
import type { Card } from '../chinchon/cards.ts';
import type { Move as ChinchonMove, Source } from '../chinchon/moves.ts';
import type { Options as ChinchonOptions } from '../chinchon/rules.ts';
import type { GameName, Standing, Summary } from '../core/history.ts';
import type { Level } from '../core/players.ts';
import type { Box } from '../dice/boxes.ts';
import type { Advice, Outlook } from '../dice/coach.ts';
import type { Review } from '../dice/review.ts';
import type { Options as DiceOptions } from '../dice/rules.ts';
import type { Save } from '../storage/format.ts';
import type { Saves, Shelf } from '../storage/saves.ts';
import type { Settings } from '../storage/settings.ts';
import { TEXTS, type Text } from '../text/text.ts';
import type { Think } from '../worker/jobs.ts';

/** All that the store needs from outside. */
export interface World {
  readonly saves: Saves;
  remember(changes: Partial<Settings>): void;
  readonly think: Think;
  /** Never settles if it is aborted first. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
  now(): Date;
  newSeed(): string;
  quit(): void;
}

/** What the worker has been asked for: nothing until it answers. */
export type Thought<Answer> = Answer | 'failed' | undefined;

export const failed = (): 'failed' => 'failed';

export interface MenuScreen {
  readonly name: 'menu';
  readonly cursor: number;
  /** The game played last, if it is unfinished. */
  readonly latest: Summary | undefined;
}

export interface Seat {
  readonly typed: string;
  /** The name used last time, which stands if none is typed. */
  readonly usual: string;
  readonly level: Level | undefined;
}

export interface SetupScreen {
  readonly name: 'setup';
  readonly game: GameName | 'challenge';
  readonly cursor: number;
  readonly seats: readonly Seat[];
  readonly options: DiceOptions & ChinchonOptions;
  /** The options that it opened with, which stay on offer even if they are unusual. */
  readonly given: DiceOptions & ChinchonOptions;
  readonly seed: string | undefined;
}

type SaveOf<Name> = Extract<Save, { name: Name }>;

interface Table {
  readonly hint: boolean;
  /** The computers skip their pauses until a person's turn. */
  readonly hurry: boolean;
}

export interface DiceScreen extends SaveOf<'dice'>, Table {
  /** The box under the cursor. With none, the keys work on the dice. */
  readonly box: Box | undefined;
  /** A 1 has just been typed, which the next digit may make 10 to 13. */
  readonly teen: boolean;
  readonly advice: Thought<Advice>;
  /** It stays on screen from one roll until the next one's is in. */
  readonly outlook: Thought<Outlook>;
}

export interface ChinchonScreen extends SaveOf<'chinchon'>, Table {
  readonly source: Source;
  readonly card: Card | undefined;
  readonly curtain: boolean;
  readonly advice: Thought<ChinchonMove>;
}

export interface ReviewScreen extends Omit<SaveOf<'dice'>, 'name'> {
  readonly name: 'review';
  readonly seat: number;
  readonly reviews: Thought<readonly Review[]>;
}

export interface SheetScreen extends Omit<SaveOf<'chinchon'>, 'name'> {
  readonly name: 'sheet';
  /** How many hands it is scrolled back from the latest. */
  readonly scroll: number;
}

export interface HistoryScreen {
  readonly name: 'history';
  readonly tab: 'unfinished' | 'games' | 'records';
  readonly cursor: number;
  readonly shelf: Shelf | undefined;
  readonly standings: readonly Standing[];
  readonly deleting: boolean;
}

export interface SettingsScreen {
  readonly name: 'settings';
  readonly cursor: number;
}

export interface HelpScreen {
  readonly name: 'help';
  readonly page: number;
}

export type GameScreen = DiceScreen | ChinchonScreen;

export type Screen =
  | MenuScreen
  | SetupScreen
  | GameScreen
  | ReviewScreen
  | SheetScreen
  | HistoryScreen
  | SettingsScreen
  | HelpScreen;

export interface Animation {
  readonly name: 'roll' | 'cheer';
  readonly framesLeft: number;
}

export interface State {
  readonly world: World;
  readonly settings: Settings;
  readonly window: { readonly columns: number; readonly rows: number };
  readonly screen: Screen;
  /** The screens that Esc goes back through. Under them all is the menu. */
  readonly under: readonly Screen[];
  /** One line for the player, until the next key. */
  readonly notice: string;
  readonly animation: Animation | undefined;
  readonly presses: number;
  /** How often a screen reader has asked to hear the whole table. */
  readonly readings: number;
  /** Keys typed ahead of a computer's turn or of the disk. */
  readonly typedAhead: readonly string[];
  /** The game whose latest move could not be written. */
  readonly unsaved: Save | undefined;
}

export type Store = StoreApi<State>;

export const textOf = (store: Store): Text => TEXTS[store.getState().settings.lang];

export function notify(store: Store, notice: string): void {
  store.setState({ notice });
}

/** Changes part of the screen that is showing, which the caller knows to be a `Shown`. */
export function update<Shown extends Screen>(store: Store, changes: Partial<Shown>): void {
  store.setState(({ screen }) => ({ screen: { ...screen, ...changes } }));
}

/** Shows a screen that Esc comes back from. */
export function visit(store: Store, screen: Screen): void {
  store.setState((state) => ({ screen, under: [...state.under, state.screen] }));
}

export function isTooSmall({ window, settings }: State): boolean {
  return !settings.screenReader && (window.columns < 80 || window.rows < 24);
}
