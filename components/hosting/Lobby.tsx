import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import { badgesIn } from '../../src/core/series.ts';
import { ellipsize, padEnd } from '../../src/core/text.ts';
import { type GuestLobbyState, guestFields } from '../../src/hosting/screens/guest-lobby.ts';
import { chosenName, type HostLobbyState } from '../../src/hosting/screens/host-lobby.ts';
import { headingOf, type Place } from '../../src/hosting/screens/lobby.ts';
import { everyone, MISSING, namesWith, roleOf } from '../../src/hosting/table/guest-list.ts';
import { isBetweenGames } from '../../src/hosting/table/hosted-table.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { isNarrow } from '../../src/store/window.ts';
import { nameOf, wrap } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { Clickable } from '../Clickable.tsx';
import { useRoom } from '../context.ts';
import { FieldRow, LABEL_WIDTH, ROW_WIDTH, spokenField } from '../Form.tsx';
import { Lines } from '../Lines.tsx';
import { ListRows } from '../Lists.tsx';
import { Page } from '../Page.tsx';
import { bold, dim, plain, seatMark, seatPaint } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { useQrCode } from './qr-code.ts';

/** Beside the QR code, and in a narrow window, there is room for no more. */
const LIST_WIDTH = 40;
const NAME_COLUMN = 15;

/** The most that the host's lobby takes, apart from a QR code that has to go above its list. */
const MOST_LINES = 28;

/** Who plays a seat, as this screen would put it. */
function roleName(text: Words, { table, guest }: Place, name: string): string {
  const { roles, you, atTheHosts } = hostingWords(text).lobby;
  const role = roleOf(table.list(), name);
  if (guest === name && role === 'guest') return you;
  return guest && role === 'host' ? atTheHosts : roles[role];
}

/** The chosen row is a block of the cursor's colour, so it has none of its own. */
function personLine(text: Words, place: Place, name: string, isChosen = false): string {
  const { table } = place;
  const { players } = table.list();
  const seat = players.indexOf(name);
  const badge = badgesIn(table.live()?.save().record.series, players)[seat];
  const isMissing = MISSING.includes(roleOf(table.list(), name));
  const mark = seat < 0 ? ' ' : (isChosen ? plain : seatPaint(badge))(seatMark(badge));
  const role = roleName(text, place, name).padEnd(LIST_WIDTH - NAME_COLUMN - 5);
  return `${mark} ${padEnd(nameOf(text, name), NAME_COLUMN)}${isChosen ? role : (isMissing ? bold : dim)(role)}`;
}

function openSeatLines(text: Words, { table }: Place): string[] {
  const open = table.stage() === 'new' ? table.game.seats.most - table.list().players.length : 0;
  return range(open).map(() => dim(`  ○ ${hostingWords(text).lobby.openSeat}`));
}

function aboutLobby(text: Words, local: HostLobbyState): string {
  const { about } = hostingWords(text);
  const { table } = local;
  const stage = table.stage();
  const role = roleOf(table.list(), chosenName(local) ?? '');
  if (role === 'asked') return about.asked;
  if (stage === 'new' && namesWith(table.list(), 'host').length === 0)
    return `${about.new} ${about.television}`;
  return stage === 'playing' && (role === 'away' || role === 'standIn' || role === 'free')
    ? about[role]
    : about[stage];
}

export function HostLobby({
  context: { text, local },
}: {
  context: ScreenContext<HostLobbyState>;
}): ReactNode {
  const { lobby } = hostingWords(text);
  const { table, address } = local;
  const names = everyone(table.list());
  const chosen = chosenName(local);
  const room = useRoom();
  const narrow = isNarrow(room);
  const command = wrap(`hackahtzee join ${address()}`, room.width).map((line) => bold(line));
  const code = useQrCode(
    address(),
    narrow
      ? { width: room.width, height: room.height - MOST_LINES }
      : { width: ROW_WIDTH - LIST_WIDTH - 1, height: room.height - 1 - command.length },
  );
  const how = code.length > 0 ? lobby.howToScan : lobby.howToJoin;
  const invitation = [...wrap(how, room.width), ...command];
  // The way to add a player and the explanation take the other lines.
  const height = Math.min(room.height, MOST_LINES) - invitation.length - 9;
  const canAdd =
    isBetweenGames(table.stage()) && table.list().players.length < table.game.seats.most;
  return (
    <Page {...headingOf(text, local)} centered>
      <Box flexDirection="column" width={Math.min(ROW_WIDTH, room.width)}>
        <Lines>{invitation}</Lines>
        <Box flexDirection={narrow ? 'column' : 'row'} columnGap={1} justifyContent="center">
          {code.length > 0 && <Lines>{code}</Lines>}
          <Box flexDirection="column" width={LIST_WIDTH} flexShrink={0}>
            <Box flexDirection="column" marginY={1} minHeight={7}>
              <ListRows
                lines={names.map((name) => personLine(text, local, name, name === chosen))}
                cursor={names.indexOf(chosen ?? '')}
                height={height}
              />
              <Lines>
                {openSeatLines(text, local).slice(0, Math.max(0, height - names.length))}
              </Lines>
              {canAdd && (
                <Clickable presses="Tab">
                  <Lines>{`  + ${lobby.addPlayer} (Tab)`}</Lines>
                </Clickable>
              )}
            </Box>
            <Box marginLeft={2} height={6}>
              <Lines>{wrap(aboutLobby(text, local), LIST_WIDTH - 3)}</Lines>
            </Box>
          </Box>
        </Box>
      </Box>
    </Page>
  );
}

const spokenPeople = (text: Words, place: Place): string[] =>
  everyone(place.table.list()).map(
    (name) => `${nameOf(text, name)}: ${roleName(text, place, name)}.`,
  );

export function narrateHostLobby({ text, local }: ScreenContext<HostLobbyState>): Narration {
  const { title, howToJoin, nobody } = hostingWords(text).lobby;
  const chosen = chosenName(local);
  return {
    news: [
      `${headingOf(text, local).title}. ${title}.`,
      `${howToJoin} hackahtzee join ${local.address()}`,
      ...spokenPeople(text, local),
      chosen ? hostingWords(text).lobby.chosen(nameOf(text, chosen)) : nobody,
      aboutLobby(text, local),
    ],
  };
}

export function GuestLobby({ context }: { context: ScreenContext<GuestLobbyState> }): ReactNode {
  const { text, local } = context;
  const list = local.table.list();
  const watchers = namesWith(list, 'watching');
  const fields = guestFields(context);
  const field = fields[local.cursor];
  const room = useRoom();
  const [width, indent] = isNarrow(room) ? [LIST_WIDTH, 0] : [ROW_WIDTH, LABEL_WIDTH - 1];
  // Choices that lie apart are easier to tap.
  const isAiry = isNarrow(room) && room.height >= list.players.length + 3 * fields.length + 7;
  const open = isNarrow(room) ? [] : openSeatLines(text, local);
  const seats = list.players.map((name) => `  ${personLine(text, local, name)}`);
  return (
    <Page {...headingOf(text, local)} centered>
      <Box flexDirection="column" width={width} paddingLeft={indent}>
        <Lines>{[...seats, ...open]}</Lines>
        <Lines>
          {watchers.length > 0
            ? ellipsize(
                `  ${hostingWords(text).lobby.watchers(watchers.join(', '))}`,
                width - indent - 1,
              )
            : ' '}
        </Lines>
      </Box>
      <Box flexDirection="column" width={width} marginTop={1} rowGap={Number(isAiry)}>
        {fields.map((each, row) => (
          <FieldRow
            key={row}
            field={each}
            row={row}
            focused={row === local.cursor}
            labelWidth={24}
            columns={3}
          />
        ))}
        <Box marginTop={1} marginLeft={2} height={isNarrow(room) ? 3 : 2}>
          <Lines>{wrap(`${field.label}: ${field.about}`, width - 2)}</Lines>
        </Box>
      </Box>
    </Page>
  );
}

export function narrateGuestLobby(context: ScreenContext<GuestLobbyState>): Narration {
  const { text, local } = context;
  const fields = guestFields(context);
  const field = fields[local.cursor];
  const { title, corner } = headingOf(text, local);
  return {
    news: [`${title}. ${corner}.`, ...spokenPeople(text, local), spokenField(field), field.about],
    whole: fields.map(spokenField),
  };
}
