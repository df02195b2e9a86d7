// All that the page shows: what the host last sent, and what the finger has chosen since.

import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import { type Language, parseLanguage } from '../core/language.ts';
import type { OwnSettings } from '../core/settings.ts';
import type {
  Coaching,
  Entrance,
  Frame,
  Menus,
  PageMessage,
  PageView,
} from '../hosting/net/page-messages.ts';
import type { LastFarewell } from '../hosting/net/protocol.ts';
import type { Button } from '../store/buttons.ts';
import { send } from './connection.ts';
import { type Chosen, recall, recallChosen, remember, rememberChosen } from './memory.ts';

/** Something that is open over the screen, such as the settings. */
interface OpenSheet {
  readonly id: number;
  readonly content: ReactNode;
  /** Otherwise it closes when a game begins. */
  readonly stays?: boolean;
}

export interface PageState {
  readonly settings: OwnSettings & { readonly lang: Language };
  readonly isMuted: boolean;
  /** Why the host can't be reached for now. */
  readonly trouble: 'connecting' | 'lost' | 'paused' | 'mayHaveClosed' | undefined;
  /** Why the page has stopped trying. */
  readonly ending?: LastFarewell | 'noCode';

  readonly entrance?: Entrance;
  readonly nameAnswer?: Extract<PageMessage, { type: 'name' }>;
  /** There is none until the guest is in. */
  readonly view?: PageView;
  readonly menus?: Menus;
  readonly coaching: Coaching;
  /** These four are of a screen that the host draws. */
  readonly frame?: Frame;
  readonly buttons: readonly Button[];
  readonly canGoBack: boolean;
  readonly narration: readonly { readonly id: number; readonly line: string }[];

  readonly chosen: Chosen;
  /** The move or action that the host has yet to answer. */
  readonly sent?: string;
  /** The guest has gone from the game to the lobby. */
  readonly isInLobby: boolean;
  /** The one on top comes last. */
  readonly sheets: readonly OpenSheet[];
  readonly notice?: string;
}

const ownLanguage = navigator.languages.map(parseLanguage).find(Boolean) ?? 'en';

export const likesMotion = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

const filledIn = (settings: OwnSettings): PageState['settings'] => ({
  ...settings,
  lang: parseLanguage(String(settings.lang)) ?? ownLanguage,
  animation: likesMotion(),
});

export const NO_FRAME = { frame: undefined, buttons: [], canGoBack: false, narration: [] };

export const store = createStore<PageState>(() => ({
  settings: filledIn(recall().settings),
  isMuted: Boolean(recall().isMuted),
  trouble: 'connecting',
  coaching: {},
  ...NO_FRAME,
  chosen: recallChosen(),
  isInLobby: false,
  sheets: [],
}));

store.subscribe(({ chosen }, before) => chosen === before.chosen || rememberChosen(chosen));

export function keepSettings(settings: OwnSettings): void {
  // Unless the guest has chosen another, the language goes on following the phone's.
  remember({
    settings: { ...settings, lang: settings.lang === ownLanguage ? undefined : settings.lang },
  });
  store.setState({ settings: filledIn(settings) });
}

export function changeSettings(changes: OwnSettings): void {
  keepSettings({ ...store.getState().settings, ...changes });
  send({ type: 'settings', settings: store.getState().settings });
}

export function setMuted(isMuted: boolean): void {
  remember({ isMuted });
  store.setState({ isMuted });
}

let sheetsOpened = 0;

export const openSheet = (content: ReactNode, { stays = false } = {}): void =>
  store.setState(({ sheets }) => ({ sheets: [...sheets, { id: ++sheetsOpened, content, stays }] }));

export const closeSheet = (): void =>
  store.setState(({ sheets }) => ({ sheets: sheets.slice(0, -1) }));

export const showLobby = (isInLobby: boolean): void => store.setState({ isInLobby, sheets: [] });

const positionId = (): string => store.getState().view?.game?.positionId ?? '';

/** Shows a choice at once. It lasts until the game moves on. */
export function choose<Own extends object>(changes: Partial<Own> | Chosen): void {
  store.setState(({ chosen }) => ({ chosen: { ...chosen, ...changes, positionId: positionId() } }));
}

/** Nothing waits for the answer, which suits a move that only prepares the next. */
export const sendMove = (move: string): void =>
  send({ type: 'move', move, positionId: positionId() });

/** Sends a move, and allows no other until the host has answered. */
export function play(move: string): void {
  store.setState({ sent: move });
  sendMove(move);
}

export function act(type: 'undo' | 'hurry' | 'rematch'): void {
  if (type !== 'hurry') store.setState({ sent: type });
  send({ type, positionId: positionId() });
}

export function askForHint(): void {
  choose({ wantsHint: true });
  send({ type: 'hint', positionId: positionId() });
}
