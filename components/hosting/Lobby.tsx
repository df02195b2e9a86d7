import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import { filledIn } from '../../src/core/options.ts';
import { badgesIn } from '../../src/core/series.ts';
import { ellipsize, padEnd } from '../../src/core/text.ts';
import { type GuestLobbyState, guestFields } from '../../src/hosting/screens/guest-lobby.ts';
import { chosenName, type HostLobbyState } from '../../src/hosting/screens/host-lobby.ts';
import type { Place } from '../../src/hosting/screens/lobby.ts';
import { everyone, MISSING, namesWith, roleOf } from '../../src/hosting/table/guest-list.ts';
import { isBetweenGames } from '../../src/hosting/table/hosted-table.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { choiceName, nameOf, wrap } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { Clickable } from '../Clickable.tsx';
import { useRoom } from '../context.ts';
import { FieldRow, LABEL_WIDTH, ROW_WIDTH, spokenField } from '../Form.tsx';
import { Lines } from '../Lines.tsx';
import { ListRows } from '../Lists.tsx';
import { Page } from '../Page.tsx';
import { ACCENT, bold, dim, plain, seatMark, seatPaint } from '../paint.ts';
import type { Narration } from '../renderer.tsx';

const LIST_WIDTH = 52;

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
  const role = roleName(text, place, name).padEnd(LIST_WIDTH - 23);
  return `${mark} ${padEnd(nameOf(text, name), 18)}${isChosen ? role : (isMissing ? bold : dim)(role)}`;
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
  // The address, the way to add a player and the explanation take the other lines.
  const height = useRoom().height - 12;
  const canAdd =
    isBetweenGames(table.stage()) && table.list().players.length < table.game.seats.most;
  return (
    <Page {...headingOf(text, local)} centered>
      <Lines>{lobby.howToJoin}</Lines>
      <Box borderStyle="round" borderColor={ACCENT} paddingX={2} flexShrink={0}>
        <Lines>
          {wrap(`hackahtzee join ${address()}`, ROW_WIDTH - 6).map((line) => bold(line))}
        </Lines>
      </Box>
      <Box flexDirection="column" width={LIST_WIDTH} marginY={1} minHeight={7}>
        <ListRows
          lines={names.map((name) => personLine(text, local, name, name === chosen))}
          cursor={names.indexOf(chosen ?? '')}
          height={height}
        />
        <Lines>{openSeatLines(text, local).slice(0, Math.max(0, height - names.length))}</Lines>
        {canAdd && (
          <Clickable presses="Tab">
            <Lines>{`  + ${lobby.addPlayer} (Tab)`}</Lines>
          </Clickable>
        )}
      </Box>
      <Box width={ROW_WIDTH - 6} height={3}>
        <Lines>{wrap(aboutLobby(text, local), ROW_WIDTH - 6)}</Lines>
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
  const seats = list.players.map((name) => `  ${personLine(text, local, name)}`);
  return (
    <Page {...headingOf(text, local)} centered>
      <Box flexDirection="column" width={ROW_WIDTH} paddingLeft={LABEL_WIDTH - 1}>
        <Lines>{[...seats, ...openSeatLines(text, local)]}</Lines>
        <Lines>
          {watchers.length > 0
            ? ellipsize(
                `  ${hostingWords(text).lobby.watchers(watchers.join(', '))}`,
                ROW_WIDTH - LABEL_WIDTH,
              )
            : ' '}
        </Lines>
      </Box>
      <Box flexDirection="column" width={ROW_WIDTH} marginTop={1}>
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
        <Box marginTop={1} marginLeft={2} height={2}>
          <Lines>{wrap(`${field.label}: ${field.about}`, ROW_WIDTH - 2)}</Lines>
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
