// What the host's lobby and a guest's have in common. A screen at a hosted table has its lobby as
// its home, and goes from there to the game.

import { filledIn } from '../../core/options.ts';
import { FORMAT_VERSION } from '../../core/record.ts';
import type { Change, LiveGame } from '../../live/live-game.ts';
import { isOwnTurn } from '../../live/table-view.ts';
import { type HelpTopic, notify, type OpenScreen, type Store } from '../../store/state.ts';
import { choiceName } from '../../words/format.ts';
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

/** The game's name, and for the corner the rules that it is played by. */
export function headingOf(text: Words, { table }: Place): { title: string; corner: string } {
  const { game } = table;
  const options = filledIn(game.options, table.live()?.view().rules.options ?? table.options);
  const { title, options: words } = game.words(text);
  const rules = game.variant?.(options);
  return {
    title: rules && !game.pad ? choiceName(words.rules, rules) : title,
    corner: hostingWords(text).lobby.title,
  };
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

  function follow(change?: Change<unknown>): void {
    const { world, shown, under, notice, notSaved } = store.getState();
    const isInLobby = (under[0] ?? shown).screen === lobby.screen;
    const hadBegun = live !== undefined;
    live ??= gameAt(place);
    if (live && isInLobby && (!hadBegun || change?.type === 'rematch')) showTheGame(store, place);
    else if (isInLobby) store.setState({});

    // A notice lasts until the next key, which on a television may never come.
    const isNews =
      change?.type === 'guests' ||
      (change?.type === 'move' && !live?.view().seats.includes(change.seat ?? -1));
    if (isNews && notice && !notSaved) notify(store, '');
    if (isWanted() && !wasWanted && change?.type !== 'undo') world.ring();
    wasWanted = isWanted();
  }

  store.setState({ home: lobby, shown: lobby, under: [] });
  follow();
  return place.table.subscribe(follow);
}
