import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import { ellipsize, padEnd, padStart } from '../../src/core/text.ts';
import { type People, type PersonRow, peopleAt } from '../../src/hosting/lobby/people.ts';
import { isHost, isLeader, requestFor, titleOf } from '../../src/hosting/lobby/place.ts';
import { lobbyRows } from '../../src/hosting/screens/lobby-keys.ts';
import {
  chosenName,
  type LobbyContext,
  type LobbyState,
} from '../../src/hosting/screens/lobby-state.ts';
import { MISSING, namesWith, roleOf } from '../../src/hosting/table/guest-list.ts';
import { isBetweenGames } from '../../src/hosting/table/hosted-table.ts';
import { roleName, winsOf } from '../../src/hosting/words/people.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { type Binding, click } from '../../src/store/binding.ts';
import { isNarrow } from '../../src/store/window.ts';
import { nameOf, widestOf, wrap } from '../../src/words/format.ts';
import { shortNames } from '../../src/words/names.ts';
import type { Words } from '../../src/words/words.ts';
import { Clickable } from '../Clickable.tsx';
import { useRoom } from '../context.ts';
import { ROW_WIDTH } from '../Form.tsx';
import { Lines } from '../Lines.tsx';
import { ListRows } from '../Lists.tsx';
import { accent, bold, dim, highlight, plain, seatMark, seatPaint, spread } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';
import { spokenInvitation, useInvitation } from './Invitation.tsx';

/** The most that fits beside the QR code, or in a narrow window. */
const LIST_WIDTH = 40;

/** A row's text, between the cursor's arrow and a space. */
const ROW_TEXT = LIST_WIDTH - 3;

/** The list's greatest height, and how many of those lines are reserved for the explanation. */
const [LIST_HEIGHT, ABOUT_HEIGHT] = [24, 5];

/** Why no guest may be able to reach the table, when the host should be told. */
function networkAdvice(text: Words, { hostedTable, addresses, hasWaited }: LobbyState): string {
  const { about } = hostingWords(text);
  if (hostedTable.list().present.length > 0) return '';
  if (addresses.isInsideWsl()) return about.insideWsl;
  const firewall = about.firewalls[process.platform] ?? about.firewalls.linux;
  return hasWaited ? about.nobodyHasCome(firewall(addresses.port)) : '';
}

function aboutLobby(text: Words, local: LobbyState): string {
  const { about } = hostingWords(text);
  const { hostedTable } = local;
  const list = hostedTable.list();
  const stage = hostedTable.stage();
  const role = roleOf(list, chosenName(local) ?? '');
  if (!isLeader(local)) return '';
  if (requestFor(local)) return about.asked;
  if (isBetweenGames(stage) && role === 'away') return about.leftOut;
  if (stage === 'playing' && (role === 'away' || role === 'standIn' || role === 'free'))
    return about[role];
  if (stage === 'playing' && hostedTable.choice().game.levels.length > 0)
    return `${about.playing} ${about.computerCanPlay}`;
  const isOnlyWatched = stage === 'new' && isHost(local) && namesWith(list, 'host').length === 0;
  return isOnlyWatched && list.present.length > 0 && !list.leader ? about.television : about[stage];
}

const SHORTEST_NAME = 9;

interface PeopleLines {
  /** Blank until a game has been finished. */
  readonly heading: string;
  readonly people: readonly string[];
  /** The open seats and the people who have gone. The cursor skips these rows. */
  readonly others: readonly string[];
}

/** The `chosen` row is left unpainted, because the cursor's highlight colours all of it. */
function peopleLines(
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
  // A long name is shortened to make room for its role, but not below `SHORTEST_NAME`.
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

function spokenPeople(text: Words, { here, gone, gamesPlayed }: People): string[] {
  const { lobby } = hostingWords(text);
  const people = [...here, ...gone].map((row) => {
    const wins = winsOf(text, row);
    return `${nameOf(text, row.name)}: ${roleName(text, row)}.${wins && ` ${lobby.won}: ${wins}.`}`;
  });
  return gamesPlayed > 0 ? [`${lobby.tonight(gamesPlayed)}.`, ...people] : people;
}

function actionLine({ label }: Binding, isChosen: boolean): string {
  const [key, [, title]] = label ?? ['', []];
  return isChosen
    ? highlight(`▸ ${spread(title, key, ROW_TEXT)} `)
    : `  ${spread(title, accent.bold(key), ROW_TEXT)}`;
}

/** The people, what can be done, and a few lines that explain. */
function List({ context, height }: { context: LobbyContext; height: number }): ReactNode {
  const { text, local } = context;
  const { names, actions, cursor } = lobbyRows(context);
  const { heading, people, others } = peopleLines(text, peopleAt(local), ROW_TEXT, names[cursor]);
  const advice = networkAdvice(text, local);
  const about = wrap(advice || aboutLobby(text, local), ROW_TEXT);
  const aboutHeight = isLeader(local) ? Math.max(ABOUT_HEIGHT, about.length) : 0;
  // The heading and two gaps take the other lines.
  const room = Math.max(2, Math.min(height, LIST_HEIGHT) - actions.length - aboutHeight - 3);
  return (
    <Box flexDirection="column" width={LIST_WIDTH} flexShrink={0} rowGap={1}>
      <Box flexDirection="column" minHeight={Math.min(room + 1, 7)}>
        <Lines>{`  ${heading}`}</Lines>
        <ListRows lines={people} cursor={cursor < names.length ? cursor : -1} height={room} />
        <Lines>
          {others.slice(0, Math.max(0, room - people.length)).map((line) => `  ${line}`)}
        </Lines>
      </Box>
      <Box flexDirection="column">
        {actions.map((action, place) => (
          <Clickable key={action.keys[0]} presses={click('row', names.length + place)}>
            <Lines>{actionLine(action, names.length + place === cursor)}</Lines>
          </Clickable>
        ))}
      </Box>
      <Box marginLeft={2} height={aboutHeight}>
        {aboutHeight > 0 && <Lines>{about.map((line) => (advice ? bold : plain)(line))}</Lines>}
      </Box>
    </Box>
  );
}

/** The host's lobby shows how to join above the list, and the QR code beside it or above it. */
function HostLobby({ context }: { context: LobbyContext }): ReactNode {
  const room = useRoom();
  const narrow = isNarrow(room);
  const { lines, qrCode } = useInvitation(
    context.text,
    context.local,
    narrow
      ? { ...room, height: room.height - LIST_HEIGHT }
      : { ...room, width: ROW_WIDTH - LIST_WIDTH - 1 },
  );
  return (
    <Box flexDirection="column" width={Math.min(ROW_WIDTH, room.width)}>
      <Lines>{lines}</Lines>
      <Box flexDirection={narrow ? 'column' : 'row'} columnGap={1} justifyContent="center">
        <Lines>{qrCode}</Lines>
        <List context={context} height={room.height - lines.length} />
      </Box>
    </Box>
  );
}

export function Lobby({ context }: { context: LobbyContext }): ReactNode {
  const { text, local } = context;
  const { height } = useRoom();
  return (
    <ScreenLayout
      title={titleOf(text, local.hostedTable)}
      corner={hostingWords(text).lobby.title}
      centered
    >
      {isHost(local) ? <HostLobby context={context} /> : <List {...{ context, height }} />}
    </ScreenLayout>
  );
}

export function narrateLobby(context: LobbyContext): Narration {
  const { text, local } = context;
  const { lobby } = hostingWords(text);
  const { names, actions, cursor } = lobbyRows(context);
  const rows = [
    ...names.map((name) => nameOf(text, name)),
    ...actions.map(({ label }) => label?.[1][1] ?? ''),
  ];
  return {
    news: [
      `${titleOf(text, local.hostedTable)}. ${lobby.title}.`,
      isHost(local) && spokenInvitation(text, local),
      ...spokenPeople(text, peopleAt(local)),
      cursor < 0 ? lobby.nobody : lobby.chosen(rows[cursor]),
      networkAdvice(text, local) || aboutLobby(text, local),
    ],
  };
}
