// Keeps one screen's store in step with the hosted table, from game to game.

import type { Change, LiveGame } from '../../live/live-game.ts';
import { isOwnTurn } from '../../live/table-view.ts';
import { textFieldOf } from '../../store/screens.ts';
import { RULES } from '../../store/setup/rules.ts';
import { notify, type Screen, type Store, wordsOf } from '../../store/state.ts';
import { rematchNotice } from '../../store/table/table.ts';
import { begunGame, gameAt, requestFor, watchForRefusal } from '../lobby/place.ts';
import { TIME_TO_NOTICE } from '../net/protocol.ts';
import type { SeatRequest } from '../table/guest-list.ts';
import { hostingWords } from '../words/words.ts';
import { GAME_LIST } from './game-list.ts';
import { INVITATION } from './invitation.ts';
import { LOBBY } from './lobby.ts';
import { type LobbyState, showTheGame } from './lobby-state.ts';

/** Any other screen, such as a review, stays open when the game under it changes. */
const CLOSED_BY_A_GAME: readonly Screen[] = [GAME_LIST, RULES, INVITATION];

/** Whoever moves first in a new game has this many milliseconds before it replaces their screen. */
const TIME_TO_FINISH_READING = 10_000;

/** Makes the lobby the store's home, and follows the hosted table. Returns a function to stop. */
export function sitDown(store: Store, place: LobbyState): () => void {
  const { hostedTable } = place;
  const { world, gameTableFor } = store.getState();
  const lobby = { screen: LOBBY, local: place };
  const sitting = new AbortController();
  const wasJustRefused = watchForRefusal(place);
  let { local } = lobby;
  let onTable: LiveGame | undefined;
  let live: LiveGame | undefined;
  let reading: AbortController | undefined;
  let toAnswer: SeatRequest | undefined;
  let hadTurn = false;
  let wasWanted = false;

  const hasTurn = (): boolean => live !== undefined && isOwnTurn(live.view());

  /** Changes what the lobby knows while other screens are on show. */
  function tellLobby(changes: Partial<LobbyState>): void {
    local = { ...local, ...changes };
    store.setState({ home: { screen: LOBBY, local } });
  }

  function showGameIfOwnTurn(): void {
    if (hasTurn() && !textFieldOf(store)) showTheGame(store, place);
  }

  function stopReading(): void {
    reading?.abort();
    reading = undefined;
    tellLobby({ isBehind: false });
  }

  /** What to say of the change from the game `before` to the table's present one. */
  function newsSince(before: LiveGame | undefined, isBehind: boolean): string {
    const text = wordsOf(store);
    const { news } = hostingWords(text);
    if (isBehind) return hasTurn() ? news.youOpen : news.begun;
    if (!before) return '';
    if (!before.view().finished) return news.setAside;
    return live?.view().series && live.save().record.moves.length === 0
      ? rematchNotice(text, live.view())
      : '';
  }

  /** Puts the table's game, or else the lobby, under whatever this screen has open. */
  function turnToGame(): void {
    const { under, shown, notice, notSaved } = store.getState();
    const over = [...under, shown].slice(1);
    const closed = over.findIndex(({ screen }) => CLOSED_BY_A_GAME.includes(screen));
    const open = closed < 0 ? over : over.slice(0, closed);
    const before = live;
    live = gameAt(place);
    const stack = [live ? gameTableFor(hostedTable.choice().game).screenFor(live) : lobby, ...open];
    const isBehind = live !== undefined && open.length > 0;
    stopReading();
    store.setState({
      shown: stack[stack.length - 1],
      under: stack.slice(0, -1),
      typedAhead: [],
      animation: undefined,
      notice: (!notSaved && newsSince(before, isBehind)) || notice,
    });
    if (!isBehind) return;
    tellLobby({ isBehind });
    reading = new AbortController();
    void world.wait(TIME_TO_FINISH_READING, reading.signal).then(showGameIfOwnTurn);
  }

  function followRequestToAnswer(): void {
    const before = toAnswer;
    toAnswer = requestFor(place);
    if (!toAnswer || toAnswer.device === before?.device) return;
    tellLobby({ isRequestNew: true });
    void world.wait(TIME_TO_NOTICE, sitting.signal).then(() => tellLobby({ isRequestNew: false }));
  }

  /** A notice lasts until the next key, which may never come on a screen that is only watched. */
  function clearOldNotice(change: Change<unknown>): void {
    const { notice, notSaved } = store.getState();
    const isNews =
      change.type === 'table' ||
      (change.type === 'move' && !live?.view().seats.includes(change.seat ?? -1));
    const hidesRequest = requestFor(place) !== undefined;
    if (isNews && notice && (hidesRequest || !(notSaved || reading))) notify(store, '');
  }

  function follow(change?: Change<unknown>): void {
    const { under, shown } = store.getState();
    const before = onTable;
    onTable = begunGame(hostedTable);
    if (change) clearOldNotice(change);
    if (onTable !== before) turnToGame();
    else if (reading && !hadTurn) showGameIfOwnTurn();
    // Redraw the lobby. A game's screen has its own subscription.
    if ((under[0] ?? shown).screen === LOBBY) store.setState({});
    if (wasJustRefused()) notify(store, hostingWords(wordsOf(store)).news.declined);
    followRequestToAnswer();
    hadTurn = hasTurn();
    const isWanted = hadTurn || toAnswer !== undefined;
    if (isWanted && (!wasWanted || onTable !== before) && change?.type !== 'undo') world.ring();
    wasWanted = isWanted;
  }

  store.setState({ home: lobby, shown: lobby, under: [] });
  const stopWatching = store.subscribe(({ under, notSaved }) => {
    if (!reading || under.length > 0) return;
    stopReading();
    if (!notSaved) notify(store, '');
  });
  const stopFollowing = hostedTable.subscribe(follow);
  follow();
  return () => {
    sitting.abort();
    reading?.abort();
    stopWatching();
    stopFollowing();
  };
}
