// The status line at a hosted table: whom the game is waiting for, and what can be done about it.

import { indexOfSpelling } from '../../core/players.ts';
import { ellipsize } from '../../core/text.ts';
import { type Store, wordsOf } from '../../store/state.ts';
import { statusWidth } from '../../store/window.ts';
import { firstToFit, listOf } from '../../words/format.ts';
import type { Words } from '../../words/words.ts';
import { namesWith, roleOf } from '../table/guest-list.ts';
import type { HostedTable } from '../table/hosted-table.ts';
import { hostingWords } from '../words/words.ts';
import type { Place } from './lobby.ts';

/** A longer list would leave no room on the line for what is said of it. */
function someOf(text: Words, names: readonly string[]): string {
  const shown =
    names.length > 3 ? [...names.slice(0, 2), text.common.moreRows(names.length - 2)] : names;
  return listOf(shown, text.common.and);
}

/** What everyone is told of the people who hold the game up, and of any stand-in. */
function tableNews(text: Words, table: HostedTable): string[] {
  const { status } = hostingWords(text);
  const list = table.list();
  const unseen = table.unseen().map((seat) => list.players[seat]);
  const say = (
    sentence: (names: string, count: number) => string,
    names: readonly string[],
  ): string[] => (names.length > 0 ? [sentence(someOf(text, names), names.length)] : []);
  if (table.stage() !== 'playing') return [];
  return [
    ...say(status.away, namesWith(list, 'away')),
    ...say(status.free, namesWith(list, 'free', 'asked')),
    ...say(
      status.unseen,
      unseen.filter((name) => ['host', 'guest'].includes(roleOf(list, name))),
    ),
    ...say(status.standIn, namesWith(list, 'standIn')),
  ];
}

/** As many of the sentences as fit on the line. */
function line(store: Store, sentences: readonly (string | false)[]): string {
  const width = statusWidth(store.getState().window);
  const said = sentences.filter((sentence) => sentence !== false);
  const lines = said.map((_, left) => said.slice(0, said.length - left).join(' '));
  return said.length > 0 ? ellipsize(firstToFit(width, lines), width) : '';
}

export function hostStatus(store: Store, { table }: Place, address: string): string {
  const text = wordsOf(store);
  const { host } = hostingWords(text);
  const list = table.list();
  const [asker] = namesWith(list, 'asked');
  const watchers = namesWith(list, 'watching');
  if (asker) return line(store, [host.asks(asker), host.toAnswer]);
  if (table.stage() === 'finished' && watchers.length > 0)
    return line(store, [host.watching(someOf(text, watchers), watchers.length), host.toSeat]);
  const unseen = table.unseen().map((seat) => roleOf(list, list.players[seat]));
  const isMissing = table.stage() === 'playing' && namesWith(list, 'away', 'free').length > 0;
  return line(store, [
    ...tableNews(text, table),
    unseen.length > 0 && !unseen.includes('host') && host.toDeal,
    isMissing && host.toChoose,
    isMissing && address,
  ]);
}

export function guestStatus(store: Store, table: HostedTable, guest: string): string {
  const text = wordsOf(store);
  const words = hostingWords(text).guest;
  const { players } = table.list();
  const role = roleOf(table.list(), guest);
  const stage = table.stage();
  if (role === 'asked') return words.asked(guest);
  const seat = indexOfSpelling(players, guest);
  const others = tableNews(text, table);
  return line(store, [
    role === 'watching' ? words.watching : words.youAre(guest),
    stage === 'playing' && table.live()?.view().toMove === seat && words.yourTurn,
    ...(table.unseen().includes(seat) ? [words.toGoOn] : others),
    stage !== 'playing' && (stage === 'finished' ? words.hostStartsNext : words.hostStarts),
  ]);
}
