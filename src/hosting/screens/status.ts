// The status line at a hosted table: whom the game is waiting for, and what can be done about it.

import { ellipsize } from '../../core/text.ts';
import { type Store, wordsOf } from '../../store/state.ts';
import { statusWidth } from '../../store/window.ts';
import { firstToFit, listOf, nameOf } from '../../words/format.ts';
import type { Words } from '../../words/words.ts';
import { addressOf, isHost, isLeader, ownNames, type Place } from '../lobby/place.ts';
import { requestOf } from '../table/arrivals.ts';
import { has, isPlayedOn, namesWith, roleOf } from '../table/guest-list.ts';
import type { HostedTable } from '../table/hosted-table.ts';
import { leftOut } from '../table/seating.ts';
import { tallyOf } from '../table/tally.ts';
import { hostingWords } from '../words/words.ts';

type Sentences = readonly (string | false)[];

/** A longer list would leave no room on the line for what is said of it. */
function someOf(text: Words, names: readonly string[]): string {
  const shown =
    names.length > 3 ? [...names.slice(0, 2), text.common.moreRows(names.length - 2)] : names;
  return listOf(shown, text.common.and);
}

const about = (
  text: Words,
  sentence: (names: string, count: number) => string,
  names: readonly string[],
): string | false => names.length > 0 && sentence(someOf(text, names), names.length);

/** The people of this screen whom a computer is playing for. */
export function stoodInFor({ hostedTable, device }: Place): string[] {
  const list = hostedTable.list();
  return namesWith(list, 'standIn').filter((name) => isPlayedOn(list, name, device));
}

const stillLooking = (hostedTable: HostedTable): string[] =>
  hostedTable.awaitedSeats().map((seat) => hostedTable.list().players[seat]);

/** What everyone is told of the people who hold the game up, and of any stand-in. */
function gameNews(text: Words, hostedTable: HostedTable): Sentences {
  const { status } = hostingWords(text);
  const list = hostedTable.list();
  const looking = stillLooking(hostedTable).filter((name) =>
    ['host', 'guest'].includes(roleOf(list, name)),
  );
  return [
    about(text, status.away, namesWith(list, 'away')),
    about(text, status.free, namesWith(list, 'free')),
    about(text, status.awaited, looking),
    about(text, status.standIn, namesWith(list, 'standIn')),
  ];
}

function duringGame(text: Words, place: Place): Sentences {
  const { hostedTable } = place;
  const { host, guest } = hostingWords(text);
  const list = hostedTable.list();
  const own = isHost(place) ? namesWith(list, 'host') : ownNames(place);
  const view = hostedTable.live()?.view();
  const [stoodIn] = stoodInFor(place);
  const looking = stillLooking(hostedTable);
  const isLooking = looking.some((name) => has(own, name));
  const isMissing = namesWith(list, 'away', 'free').length > 0;
  const canAsk = list.free.length > 0 && own.some((name) => !has(list.players, name));
  if (stoodIn) return [guest.stoodIn(stoodIn)];
  if (!isHost(place) && isLooking) return [guest.toGoOn];
  return [
    !isHost(place) && has(own, view?.players[view.toMove ?? -1] ?? '') && guest.yourTurn,
    !isHost(place) && canAsk && guest.toAsk,
    ...gameNews(text, hostedTable),
    isLeader(place) && looking.length > 0 && !isLooking && host.toDeal,
    isLeader(place) && isMissing && host.toChoose,
    isHost(place) && isMissing && addressOf(place),
  ];
}

function betweenGames(text: Words, place: Place, isInLobby: boolean): Sentences {
  const { status, guest } = hostingWords(text);
  const { hostedTable } = place;
  const list = hostedTable.list();
  const wins = tallyOf(list.games).rows.filter(({ won }) => won > 0);
  return [
    isLeader(place) &&
      hostedTable.stage() !== 'saved' &&
      about(text, status.leftOut, leftOut(list)),
    !isInLobby &&
      wins.length > 0 &&
      status.wins(wins.map(({ name, won }) => `${nameOf(text, name)} ${won}`).join(', ')),
    !isHost(place) &&
      (isLeader(place)
        ? guest.youLead
        : list.leader
          ? guest.starts(list.leader)
          : guest.hostStarts),
  ];
}

/** Who a guest's screen belongs to, and whether they play. */
function whoYouAre(text: Words, place: Place): string {
  const { guest } = hostingWords(text);
  const list = place.hostedTable.list();
  const own = ownNames(place);
  if (own.some((name) => has(list.players, name)))
    return guest.youAre(someOf(text, own), own.length);
  return own.some((name) => has(list.waiting, name)) ? guest.waiting : guest.watching;
}

/** As many of the sentences as fit on the line. */
export function tableStatus(store: Store, place: Place): string {
  const text = wordsOf(store);
  const { hostedTable, device } = place;
  const { window, shown, home } = store.getState();
  const request = requestOf(hostedTable.list(), device);
  if (request) return hostingWords(text).guest.asked(request.name);
  const said = [
    !isHost(place) && stoodInFor(place).length === 0 && whoYouAre(text, place),
    ...(hostedTable.stage() === 'playing'
      ? duringGame(text, place)
      : betweenGames(text, place, shown.screen === home.screen)),
  ].filter((sentence) => sentence !== false);
  const width = statusWidth(window);
  const lines = said.map((_, left) => said.slice(0, said.length - left).join(' '));
  return said.length > 0 ? ellipsize(firstToFit(width, lines), width) : '';
}
