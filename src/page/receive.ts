// Connects the store to the host, and takes in what that sends.

import { codeIn } from '../hosting/net/address.ts';
import type { Hello } from '../hosting/net/messages.ts';
import type { Entrance, PageMessage, PageView } from '../hosting/net/page-messages.ts';
import { type LastFarewell, LONG_WAIT, PROTOCOL } from '../hosting/net/protocol.ts';
import { hostingWords } from '../hosting/words/words.ts';
import { connect, send } from './connection.ts';
import { drawnSize, isTouch } from './drawn.ts';
import { nameHere, remember } from './memory.ts';
import { askForHint, keepSettings, NO_FRAME, showLobby, store } from './store.ts';

/** The lines of narration that a screen reader can go back through. */
const MOST_LINES = 60;

function takeEntrance(entrance: Entrance): void {
  const { entrance: before, trouble, view } = store.getState();
  store.setState({ entrance, view: undefined, trouble: undefined });
  // The host forgets a request for a seat with the connection that made it.
  if (trouble && !view && before?.asked)
    send({ type: 'name', purpose: 'join', typed: before.asked, isDone: true });
}

function takeView(view: PageView): void {
  const { view: before, chosen, sent, sheets, isInLobby, notice, trouble } = store.getState();
  const { lobby, game, isHostDrawn } = view;
  const wasPlaying = before?.lobby.stage === 'playing';
  const { setAside } = hostingWords(store.getState().settings).news;
  const hasBegun = lobby.stage === 'playing' && !(wasPlaying && before.gameId === view.gameId);
  const isStillChosen = game !== undefined && chosen.positionId === game.positionId;
  store.setState({
    view,
    trouble: undefined,
    chosen: isStillChosen || !chosen.positionId ? chosen : {},
    sent: game?.positionId === before?.game?.positionId ? sent : undefined,
    sheets: hasBegun ? sheets.filter(({ stays }) => stays) : sheets,
    isInLobby: isInLobby && !hasBegun,
    notice: wasPlaying && lobby.stage === 'new' ? setAside : hasBegun ? undefined : notice,
    ...(!isHostDrawn && NO_FRAME),
  });
  // The host forgets a hint with the connection that asked for it.
  if (trouble && isStillChosen && chosen.wantsHint) askForHint();
}

function narrate(lines: readonly string[]): void {
  const { narration } = store.getState();
  const next = (narration.at(-1)?.id ?? 0) + 1;
  const all = [...narration, ...lines.map((line, place) => ({ id: next + place, line }))];
  store.setState({ narration: all.slice(-Math.max(MOST_LINES, lines.length)) });
}

function receive(message: PageMessage): void {
  switch (message.type) {
    case 'entrance':
      return takeEntrance(message.entrance);
    case 'name':
      return store.setState({ nameAnswer: message });
    case 'welcome':
      return remember({ name: message.name, seatedAt: location.pathname });
    case 'view':
      return takeView(message.view);
    case 'menus':
      return store.setState({ menus: message.menus });
    case 'coaching':
      return store.setState({ coaching: message.coaching });
    case 'refused':
      return store.setState({ sent: undefined, notice: message.why });
    case 'settings':
      return keepSettings({ ...(message.settings as object) });
    case 'frame':
      return store.setState({ frame: message.frame });
    case 'buttons':
      return store.setState({ buttons: message.buttons, canGoBack: message.canGoBack });
    case 'say':
      return narrate(message.lines);
    case 'toLobby':
      return showLobby(true);
  }
}

const hello = (): Hello => ({
  type: 'hello',
  protocol: PROTOCOL,
  name: nameHere(),
  size: drawnSize(),
  settings: store.getState().settings,
  browser: { touch: isTouch },
});

function onEnd(ending: LastFarewell): void {
  if (['left', 'removed', 'declined'].includes(ending)) remember({ seatedAt: undefined });
  store.setState({ ending, view: undefined, trouble: undefined, sheets: [] });
}

export function joinTable(): void {
  let since = Date.now();
  function onTrouble(why: 'lost' | 'paused'): void {
    const { trouble } = store.getState();
    if (!trouble) since = Date.now();
    // The first reason says most: tries that fail while the host has paused are no news.
    store.setState({
      trouble: Date.now() - since > LONG_WAIT ? 'mayHaveClosed' : (trouble ?? why),
      sent: undefined,
    });
  }
  if (codeIn(location.pathname)) connect({ hello, onMessage: receive, onTrouble, onEnd });
  else store.setState({ ending: 'noCode', trouble: undefined });
}
