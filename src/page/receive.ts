// Connects the store to the host, and takes in what that sends.

import { codeIn } from '../hosting/net/address.ts';
import type { Hello } from '../hosting/net/messages.ts';
import type { Entrance, PageMessage, PageView } from '../hosting/net/page-messages.ts';
import { type LastFarewell, LONG_WAIT, PROTOCOL } from '../hosting/net/protocol.ts';
import { hostingWords } from '../hosting/words/words.ts';
import { connect, send } from './connection.ts';
import { fetchGame } from './game-pages.ts';
import { closeLesson, openLessons } from './lessons.ts';
import { nameHere, remember } from './memory.ts';
import { closeReview, openReview } from './review.ts';
import { askForHint, isTelevision, showPosition, store } from './store.ts';

function takeEntrance(entrance: Entrance): void {
  const { entrance: before, trouble, view } = store.getState();
  store.setState({ entrance, view: undefined, trouble: undefined });
  // The host forgets a request for a seat with the connection that made it.
  if (trouble && !view && before?.asked)
    send({ type: 'name', purpose: 'join', typed: before.asked, isDone: true });
}

function takeView(view: PageView): void {
  const {
    view: before,
    sheets,
    isInLobby,
    reviewing,
    learning,
    notice,
    trouble,
  } = store.getState();
  const { lobby } = view;
  const wasPlaying = before?.lobby.stage === 'playing';
  const { setAside } = hostingWords(store.getState().settings).news;
  const hasBegun = lobby.stage === 'playing' && !(wasPlaying && before.gameId === view.gameId);
  const hasGone = before?.gameId !== view.gameId || (before.game && !view.game);
  showPosition({
    view,
    trouble: undefined,
    sheets: hasBegun || hasGone ? sheets.filter(({ stays }) => stays) : sheets,
    isInLobby: isInLobby && !hasBegun,
    notice: wasPlaying && lobby.stage === 'new' ? setAside : hasBegun ? undefined : notice,
  });
  // The host forgets a hint, a review and a lesson with the connection that asked for them.
  if (trouble && reviewing) openReview(reviewing.seat);
  else if (trouble && learning) openLessons(store.getState().lessons?.game);
  else if (trouble && store.getState().chosen.wantsHint) askForHint();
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
    case 'review':
      return message.review ? store.setState({ review: message.review }) : closeReview();
    case 'lessons':
      fetchGame(message.lessons.page);
      return store.setState({ lessons: message.lessons });
    case 'exercise':
      return message.exercise ? showPosition({ exercise: message.exercise }) : closeLesson();
  }
}

const hello = (): Hello => ({
  type: 'hello',
  protocol: PROTOCOL,
  name: nameHere(),
  settings: store.getState().settings,
  page: isTelevision ? 'television' : 'guest',
});

function onEnd(ending: LastFarewell): void {
  if (['left', 'removed', 'declined'].includes(ending)) remember({ seatedAt: undefined });
  store.setState({
    ending,
    view: undefined,
    trouble: undefined,
    sheets: [],
    reviewing: undefined,
    learning: undefined,
  });
}

export function joinTable(): void {
  let since = Date.now();
  function onTrouble(why: 'lost' | 'paused'): void {
    const { trouble } = store.getState();
    if (!trouble) since = Date.now();
    // Keep the first reason, or each failed retry would turn `paused` into `lost`.
    store.setState({
      trouble: Date.now() - since > LONG_WAIT ? 'mayHaveClosed' : (trouble ?? why),
      sent: undefined,
    });
  }
  if (codeIn(location.pathname)) connect({ hello, onMessage: receive, onTrouble, onEnd });
  else store.setState({ ending: 'noCode', trouble: undefined });
}
