import { Box } from 'ink';
import type { ReactNode } from 'react';
import { peopleAt } from '../../src/hosting/lobby/people.ts';
import { isHost, isLeader, titleOf } from '../../src/hosting/lobby/place.ts';
import { lobbyRows } from '../../src/hosting/screens/lobby.ts';
import { aboutLobby, networkAdvice } from '../../src/hosting/screens/lobby-advice.ts';
import type { LobbyContext } from '../../src/hosting/screens/lobby-state.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { type Binding, click } from '../../src/store/binding.ts';
import { isNarrow } from '../../src/store/window.ts';
import { nameOf, wrap } from '../../src/words/format.ts';
import { Clickable } from '../Clickable.tsx';
import { useRoom } from '../context.ts';
import { ROW_WIDTH } from '../Form.tsx';
import { Lines } from '../Lines.tsx';
import { ListRows } from '../Lists.tsx';
import { Page } from '../Page.tsx';
import { accent, bold, highlight, plain, spread } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { spokenInvitation, useInvitation } from './Invitation.tsx';
import { peopleLines, spokenPeople } from './people.ts';

/** Beside the QR code, and in a narrow window, there is room for no more. */
const LIST_WIDTH = 40;

/** A row's text, between the cursor's arrow and a space. */
const ROW_TEXT = LIST_WIDTH - 3;

/** The list has this many lines at most, and keeps so many for its explanation. */
const [LIST_HEIGHT, ABOUT_HEIGHT] = [24, 5];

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

/** The host's has the way to join over the list, and the QR code beside it or above it. */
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
    <Page title={titleOf(text, local.hostedTable)} corner={hostingWords(text).lobby.title} centered>
      {isHost(local) ? <HostLobby context={context} /> : <List {...{ context, height }} />}
    </Page>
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
