// All that the page shows: what the host last sent, and what the player has selected since.

import type { ComponentType, ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import { type Language, parseLanguage } from '../core/language.ts';
import type { OwnSettings } from '../core/settings.ts';
import type { GameAction } from '../hosting/net/messages.ts';
import type {
  Coaching,
  Entrance,
  Exercise,
  GameView,
  LessonsView,
  Menus,
  PageMessage,
  PageView,
  ReviewView,
} from '../hosting/net/page-messages.ts';
import type { LastFarewell } from '../hosting/net/protocol.ts';
import type { GameTable } from '../store/state.ts';
import { disconnect, send } from './connection.ts';
import { type Chosen, recall, recallChosen, remember, rememberChosen } from './memory.ts';

/** A game's part of the page. */
export interface GamePage extends Pick<GameTable, 'notes'> {
  /** Its table and its result. The `game` is always one of its own. */
  readonly Table: ComponentType<{ game: GameView<never> }>;
  /** The game as a television shows it. */
  readonly Television: ComponentType<{ game: GameView<never> }>;
}

/** Something that is open over the screen, such as the settings. */
interface OpenSheet {
  readonly id: number;
  readonly content: ReactNode;
  /** Keeps the sheet open when a game begins or is taken off the table. Other sheets close then. */
  readonly stays?: boolean;
  /** The table was already waiting for this screen when the sheet opened. */
  readonly wasAwaited: boolean;
}

export interface PageState {
  readonly settings: OwnSettings & { readonly lang: Language };
  readonly isMuted: boolean;
  /** Why the host can't be reached for now. */
  readonly trouble: 'connecting' | 'lost' | 'paused' | 'mayHaveClosed' | undefined;
  /** Why the page has stopped trying. */
  readonly ending?: LastFarewell | 'noCode';

  /** The games' parts that have been fetched. */
  readonly games: Readonly<Record<string, GamePage>>;
  readonly entrance?: Entrance;
  readonly nameAnswer?: Extract<PageMessage, { type: 'name' }>;
  /** There is none until the guest is in. */
  readonly view?: PageView;
  readonly menus?: Menus;
  readonly coaching: Coaching;
  readonly review?: ReviewView;
  readonly lessons?: LessonsView;
  readonly exercise?: Exercise;

  readonly chosen: Chosen;
  /** The move or action that the host has yet to answer. */
  readonly sent?: string;
  /** The guest has gone from the game to the lobby. */
  readonly isInLobby: boolean;
  /** The seat whose review is open, and the place of any mistake that is open in it. */
  readonly reviewing?: { readonly seat: number; readonly place?: number };
  /** The lessons are open, and perhaps one of them, by its id. */
  readonly learning?: { readonly lesson?: string };
  /** The one on top comes last. */
  readonly sheets: readonly OpenSheet[];
  readonly notice?: string;
}

const ownLanguage = navigator.languages.map(parseLanguage).find(Boolean) ?? 'en';

/** The address ends in this on a screen that only shows the table. */
export const TELEVISION = '#tv';

export const isTelevision = location.hash === TELEVISION;

/** Loads the page afresh, as a television or, with no `hash`, as a guest's. */
export function reopenAs(hash: string): void {
  history.replaceState(null, '', location.pathname + hash);
  location.reload();
}

export const likesMotion = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

const withBrowserDefaults = (settings: OwnSettings): PageState['settings'] => ({
  ...settings,
  lang: parseLanguage(String(settings.lang)) ?? ownLanguage,
  animation: likesMotion(),
});

export const store = createStore<PageState>(() => ({
  settings: withBrowserDefaults(recall().settings),
  isMuted: Boolean(recall().isMuted),
  trouble: 'connecting',
  games: {},
  coaching: {},
  chosen: recallChosen(),
  isInLobby: false,
  sheets: [],
}));

store.subscribe(({ chosen }, before) => chosen === before.chosen || rememberChosen(chosen));

export function changeSettings(changes: OwnSettings): void {
  const settings: OwnSettings = { ...store.getState().settings, ...changes };
  // Unless the guest has chosen another, the language goes on following the phone's.
  remember({
    settings: { ...settings, lang: settings.lang === ownLanguage ? undefined : settings.lang },
  });
  store.setState({ settings: withBrowserDefaults(settings) });
  send({ type: 'settings', settings: store.getState().settings });
}

/** The page can't go on. The guest is told, and offered the way back in. */
export function fail(error: unknown): void {
  reportError(error);
  disconnect();
  store.setState({ ending: 'fault' });
}

export function setMuted(isMuted: boolean): void {
  remember({ isMuted });
  store.setState({ isMuted });
}

let sheetsOpened = 0;

export const openSheet = (content: ReactNode, { stays = false } = {}): void =>
  store.setState(({ sheets, view }) => {
    const wasAwaited = Boolean(view?.lobby.isAwaited);
    return { sheets: [...sheets, { id: ++sheetsOpened, content, stays, wasAwaited }] };
  });

export const closeSheet = (): void =>
  store.setState(({ sheets }) => ({ sheets: sheets.slice(0, -1) }));

export const showLobby = (isInLobby: boolean): void => store.setState({ isInLobby, sheets: [] });

export function shownExercise({ reviewing, learning, exercise }: PageState): Exercise | undefined {
  const isWanted = exercise?.lesson
    ? exercise.lesson.id === learning?.lesson
    : exercise?.place === reviewing?.place;
  return isWanted ? exercise : undefined;
}

/** The game that taps act on: an open exercise, or else the hosted table's game. */
export const shownGame = (state: PageState): GameView | undefined =>
  (shownExercise(state) ?? state.view)?.game;

/** Makes changes that may show another position, and drops what was chosen or sent in the last. */
export function showPosition(changes: Partial<PageState>): void {
  const state = store.getState();
  const { chosen, sent } = state;
  const [before, game] = [shownGame(state), shownGame({ ...state, ...changes })];
  // Taking back the dice on a pad leaves the `positionId` as it is.
  const isUndone = sent === 'undo' && game?.table.moveId !== before?.table.moveId;
  const isStale = isUndone || (chosen.positionId && chosen.positionId !== game?.positionId);
  store.setState({
    ...changes,
    chosen: isStale ? {} : chosen,
    sent: isUndone || game?.positionId !== before?.positionId ? undefined : sent,
  });
}

/** The live game's `chosen` is kept here while a review or the lessons are open. */
let chosenInGame: Chosen = {};

const NEITHER = {
  reviewing: undefined,
  learning: undefined,
  review: undefined,
  exercise: undefined,
};

/** Opens a review or the lessons. */
export function leaveGame(to: Pick<PageState, 'reviewing' | 'learning'>): void {
  const { reviewing, learning, chosen } = store.getState();
  if (!reviewing && !learning) chosenInGame = chosen;
  showPosition({ ...NEITHER, ...to, sheets: [] });
}

export function backToGame(): void {
  store.setState({ chosen: chosenInGame, sheets: [], isInLobby: false, lessons: undefined });
  showPosition(NEITHER);
}

const positionId = (): string => shownGame(store.getState())?.positionId ?? '';

/** Shows a choice at once. It lasts until the game moves on. */
export function choose<Own extends object>(changes: Partial<Own> | Chosen): void {
  store.setState(({ chosen }) => ({ chosen: { ...chosen, ...changes, positionId: positionId() } }));
}

/** Unlike `play`, it doesn't block further moves, which suits a preparation such as a freeze. */
export const sendMove = (move: string): void =>
  send({ type: 'move', move, positionId: positionId() });

/** Sends a move, and allows no other until the host has answered. */
export function play(move: string): void {
  store.setState({ sent: move });
  sendMove(move);
}

export function act(type: GameAction): void {
  if (type === 'undo' || type === 'rematch') store.setState({ sent: type });
  send({ type, positionId: positionId() });
}

export function askForHint(): void {
  choose({ wantsHint: true });
  act('hint');
}
