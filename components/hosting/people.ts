// The lobby's list of people, as lines and as narration.

import { range } from '../../src/core/lists.ts';
import { ellipsize, padEnd, padStart } from '../../src/core/text.ts';
import type { People, PersonRow } from '../../src/hosting/lobby/people.ts';
import { MISSING } from '../../src/hosting/table/guest-list.ts';
import { roleName, winsOf } from '../../src/hosting/words/people.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { nameOf, widestOf } from '../../src/words/format.ts';
import { shortNames } from '../../src/words/names.ts';
import type { Words } from '../../src/words/words.ts';
import { bold, dim, plain, seatMark, seatPaint, spread } from '../paint.ts';

const SHORTEST_NAME = 9;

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
  { here, gone, openSeats, gamesPlayed }: People,
  width: number,
  chosen: string | undefined,
): PeopleLines {
  const { lobby } = hostingWords(text);
  const listed = [...here, ...gone];
  const winsWidth = widestOf([
    '',
    ...listed.map((row) => (row.tally ? ` ${winsOf(text, row)}` : '')),
  ]);
  const roles = listed.map((row) => roleName(text, row));
  // A long name gives way to what is said of it, down to a width that still tells it apart.
  const nameRoom = Math.max(SHORTEST_NAME, width - 4 - widestOf(['', ...roles]) - winsWidth);
  const names = listed.map(({ name }) => name);
  const shown = shortNames(text, names, nameRoom);
  const nameWidth = widestOf(['', ...shown]) + 2;
  const roleWidth = width - 2 - nameWidth - winsWidth;

  function line(person: PersonRow): string {
    const { name, badge } = person;
    const row = listed.indexOf(person);
    const mark =
      badge === undefined ? ' ' : (name === chosen ? plain : seatPaint(badge))(seatMark(badge));
    const role = padEnd(ellipsize(roles[row], roleWidth), roleWidth);
    const paint = name === chosen ? plain : MISSING.includes(person.role) ? bold : dim;
    return `${mark} ${padEnd(shown[row], nameWidth)}${paint(role)}${padStart(winsOf(text, person), winsWidth)}`;
  }

  return {
    heading: gamesPlayed > 0 ? spread(bold(lobby.tonight(gamesPlayed)), dim(lobby.won), width) : '',
    people: here.map(line),
    others: [...gone.map(line), ...range(openSeats).map(() => dim(`○ ${lobby.openSeat}`))],
  };
}

export function spokenPeople(text: Words, { here, gone, gamesPlayed }: People): string[] {
  const { lobby } = hostingWords(text);
  const people = [...here, ...gone].map((row) => {
    const wins = winsOf(text, row);
    return `${nameOf(text, row.name)}: ${roleName(text, row)}.${wins && ` ${lobby.won}: ${wins}.`}`;
  });
  return gamesPlayed > 0 ? [`${lobby.tonight(gamesPlayed)}.`, ...people] : people;
}
