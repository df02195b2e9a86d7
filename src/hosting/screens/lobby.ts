// What the host's lobby and a guest's have in common. A screen at a hosted table has its lobby as
// its home, and goes from there to the game.

import { FORMAT_VERSION } from '../../core/record.ts';
import { ellipsize } from '../../core/text.ts';
import type { Change, LiveGame } from '../../live/live-game.ts';
import { isOwnTurn } from '../../live/table-view.ts';
import { type HelpTopic, notify, type OpenScreen, roomIn, type Store } from '../../store/state.ts';
import { firstToFit, listOf } from '../../words/format.ts';
import type { Words } from '../../words/words.ts';
import { namesWith } from '../table/guest-list.ts';
import { gameFor } from '../table/hosted-game.ts';
import type { HostedTable } from '../table/hosted-table.ts';
import { hostingWords } from '../words/words.ts';

/** One screen's place at a hosted table. */
export interface Place {
  readonly table: HostedTable;
  /** The host's screen has none. */
  readonly guest?: string;
}

/** The game as this screen may play it, once that has begun. */
export function gameAt({ table, guest }: Place): LiveGame | undefined {
  const live = table.live();
  return live && table.stage() !== 'saved' ? gameFor(table, live, guest) : undefined;
}

export function showTheGame(store: Store, place: Place): void {
  const live = gameAt(place);
  if (live)
    store.setState({ shown: store.getState().tableFor(place.table.game).join(live), under: [] });
}

export function helpTopicAt({ table }: Place): HelpTopic {
  const { game, options } = table;
  return { game, rules: table.live()?.view().rules ?? { options, version: FORMAT_VERSION } };
}

/**
 * Makes a lobby the store's home, and from then on keeps the store up with the table. It returns
 * what stops that.
 */
export function sitDown<Local extends Place>(store: Store, lobby: OpenScreen<Local>): () => void {
  const { local: place } = lobby;
  let live: LiveGame | undefined;
  let wasWanted = false;

  /** Whether the table waits for this screen: to move or, at the host's, to answer a request. */
  const isWanted = (): boolean =>
    (live !== undefined && isOwnTurn(live.view())) ||
    (!place.guest && namesWith(place.table.list(), 'asked').length > 0);

  function follow(change: Change<unknown>): void {
    const { world, shown, under, notice, notSaved } = store.getState();
    const isInLobby = (under[0] ?? shown).screen === lobby.screen;
    const hadBegun = live !== undefined;
    live ??= gameAt(place);
    if (live && isInLobby && (!hadBegun || change.type === 'rematch')) showTheGame(store, place);
    else if (isInLobby) store.setState({});

    // A notice lasts until the next key, which on a television may never come.
    const isNews =
      change.type === 'guests' ||
      (change.type === 'move' && !live?.view().seats.includes(change.seat ?? -1));
    if (isNews && notice && !notSaved) notify(store, '');
    if (isWanted() && !wasWanted && change.type !== 'undo') world.ring();
    wasWanted = isWanted();
  }

  store.setState({ home: lobby, shown: lobby, under: [] });
  follow({ type: 'hint' });
  return place.table.subscribe(follow);
}

/** What everyone is told of the people who hold the game up, and of any stand-in. */
export function tableNews(text: Words, { table }: Place): string[] {
  const { status } = hostingWords(text);
  const list = table.list();
  const unseen = table.unseen().map((seat) => list.players[seat]);
  const say = (
    sentence: (names: string, count: number) => string,
    names: readonly string[],
  ): string[] => (names.length > 0 ? [sentence(listOf(names, text.common.and), names.length)] : []);
  if (table.stage() !== 'playing') return [];
  return [
    ...say(status.away, namesWith(list, 'away')),
    ...say(status.free, namesWith(list, 'free', 'asked')),
    ...say(status.unseen, unseen),
    ...say(status.standIn, namesWith(list, 'standIn')),
  ];
}

/** As many of the sentences as fit on the status line. */
export function statusLine(store: Store, sentences: readonly (string | false)[]): string {
  const { width } = roomIn(store.getState().window);
  const said = sentences.filter((sentence) => sentence !== false);
  const lines = said.map((_, left) => said.slice(0, said.length - left).join(' '));
  return said.length > 0 ? ellipsize(firstToFit(width, lines), width) : '';
}
