// The lobby's list of people: each one's place at the table, and how their evening has gone.

import { range } from '../../src/core/lists.ts';
import { indexOfName } from '../../src/core/players.ts';
import { badgesIn } from '../../src/core/series.ts';
import { ellipsize, padEnd, padStart } from '../../src/core/text.ts';
import { isHost, ownNames, type Place } from '../../src/hosting/screens/place.ts';
import { everyone, has, MISSING, roleOf } from '../../src/hosting/table/guest-list.ts';
import { isBetweenGames } from '../../src/hosting/table/hosted-table.ts';
import { lineUp } from '../../src/hosting/table/seating.ts';
import { type Tally, tallyOf } from '../../src/hosting/table/tally.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { nameOf, widestOf } from '../../src/words/format.ts';
import { shortNames } from '../../src/words/names.ts';
import type { Words } from '../../src/words/words.ts';
import { bold, dim, plain, seatMark, seatPaint, spread } from '../paint.ts';

const SHORTEST_NAME = 9;

/** Someone's place, as this screen would put it. */
function roleName(text: Words, place: Place, name: string): string {
  const { roles } = hostingWords(text).lobby;
  const { table } = place;
  const list = table.list();
  const role = roleOf(list, name);
  if (!has(everyone(list), name)) return roles.gone;
  if (role === 'away' && isBetweenGames(table.stage()))
    return has(list.dealtIn, name) ? roles.dealtIn : roles.leftOut;
  if (
    role === 'waiting' &&
    isBetweenGames(table.stage()) &&
    has(lineUp(list, table.choice().game).players, name)
  )
    return roles.movesUp;
  if (role === 'host' && !isHost(place)) return roles.atTheHosts;
  const own = role === 'guest' && has(ownNames(place), name) ? roles.you : roles[role];
  return list.leader === name ? roles.leads(own) : own;
}

function winsOf(text: Words, { rows }: Tally, name: string): string {
  const row =
    rows[
      indexOfName(
        rows.map((each) => each.name),
        name,
      )
    ];
  return row ? hostingWords(text).lobby.wonOf(row.won, row.played) : '';
}

/** Those who have played tonight, and are no longer at the table. */
const goneFrom = ({ rows }: Tally, names: readonly string[]): string[] =>
  rows.map(({ name }) => name).filter((name) => indexOfName(names, name) < 0);

interface PeopleLines {
  /** It is blank until a game has been finished. */
  readonly heading: string;
  readonly people: readonly string[];
  /** The open seats and those who have gone, which the cursor passes by. */
  readonly others: readonly string[];
}

/** The chosen row is a block of the cursor's colour, so it has none of its own. */
export function peopleLines(
  text: Words,
  place: Place,
  width: number,
  chosen: string | undefined,
): PeopleLines {
  const { lobby } = hostingWords(text);
  const { table } = place;
  const list = table.list();
  const names = everyone(list);
  const tally = tallyOf(list.games);
  const gone = goneFrom(tally, names);
  const badges = badgesIn(table.live()?.save().record.series, list.players);
  const winsWidth = widestOf([
    '',
    ...tally.rows.map(({ name }) => ` ${winsOf(text, tally, name)}`),
  ]);
  const listed = [...names, ...gone];
  const roles = listed.map((name) => roleName(text, place, name));
  // A long name gives way to what is said of it, down to a width that still tells it apart.
  const nameRoom = Math.max(SHORTEST_NAME, width - 4 - widestOf(['', ...roles]) - winsWidth);
  const shown = shortNames(text, listed, nameRoom);
  const nameWidth = widestOf(['', ...shown]) + 2;
  const roleWidth = width - 2 - nameWidth - winsWidth;

  function line(name: string): string {
    const row = listed.indexOf(name);
    const badge = badges[list.players.indexOf(name)];
    const isMissing = MISSING.includes(roleOf(list, name));
    const mark =
      badge === undefined ? ' ' : (name === chosen ? plain : seatPaint(badge))(seatMark(badge));
    const role = padEnd(ellipsize(roles[row], roleWidth), roleWidth);
    const paint = name === chosen ? plain : isMissing ? bold : dim;
    return `${mark} ${padEnd(shown[row], nameWidth)}${paint(role)}${padStart(winsOf(text, tally, name), winsWidth)}`;
  }

  const open = table.stage() === 'new' ? table.choice().game.seats.most - list.players.length : 0;
  return {
    heading: tally.games > 0 ? spread(bold(lobby.tonight(tally.games)), dim(lobby.won), width) : '',
    people: names.map(line),
    others: [...gone.map(line), ...range(open).map(() => dim(`○ ${lobby.openSeat}`))],
  };
}

export function spokenPeople(text: Words, place: Place): string[] {
  const { lobby } = hostingWords(text);
  const list = place.table.list();
  const names = everyone(list);
  const tally = tallyOf(list.games);
  const people = [...names, ...goneFrom(tally, names)].map((name) => {
    const wins = winsOf(text, tally, name);
    return `${nameOf(text, name)}: ${roleName(text, place, name)}.${wins && ` ${lobby.won}: ${wins}.`}`;
  });
  return tally.games > 0 ? [`${lobby.tonight(tally.games)}.`, ...people] : people;
}
