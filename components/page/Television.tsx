// The screen that everyone looks at from across the room. It has no seat, and shows no hand.

import type { ReactNode } from 'react';
import type { GameView } from '../../src/hosting/net/page-messages.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { reopenAs } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { figure, nameOf } from '../../src/words/format.ts';
import { Avatar, seatClass } from './Avatar.tsx';
import { Button } from './Button.tsx';
import { useWinnersConfetti } from './confetti.ts';
import { useLobby, useText } from './hooks.ts';
import { Icon } from './Icon.tsx';
import { QrCode } from './Invitation.tsx';
import { nextGameLine, People } from './Lobby.tsx';
import { turnLine } from './Waiting.tsx';

function WaysIn(): ReactNode {
  const { scan } = pageWords(useText()).television;
  return (
    <div className="ways-in">
      <b>{scan}</b>
      <QrCode />
    </div>
  );
}

function TakeSeat({ look }: { look: 'icon' | 'outlined' }): ReactNode {
  const { takeSeat } = pageWords(useText()).television;
  return <Button look={look} icon="leave" label={takeSeat} onPress={() => reopenAs('')} />;
}

function Tally(): ReactNode {
  const text = useText();
  const { lobby, status } = hostingWords(text);
  const { here, gone, gamesPlayed } = useLobby();
  const wins = [...here, ...gone]
    .flatMap(({ tally }) => (tally?.won ? tally : []))
    .sort((a, b) => b.won - a.won)
    .map(({ name, won }) => `${nameOf(text, name)}\xa0${won}`);
  if (gamesPlayed === 0) return null;
  return (
    <p className="aside">
      {wins.length > 0 ? status.wins(wins.join(', ')) : lobby.tonight(gamesPlayed)}
    </p>
  );
}

interface Props {
  readonly game: GameView;
  readonly scores: readonly number[];
  /** The limit or the goal, which is shown after each total. */
  readonly outOf?: number;
  /** By default, whose turn it is, or who has won. */
  readonly headline?: string;
  /** What has just happened. */
  readonly says: string;
  /** What lies on the table. */
  readonly children: ReactNode;
}

export function TelevisionLayout({
  game,
  scores,
  outOf,
  headline,
  says,
  children,
}: Props): ReactNode {
  const text = useText();
  const { title } = useLobby();
  const { players, badges, toMove, winners, hosted } = game.table;
  const won = winners.map((seat) => text.common.wins(nameOf(text, players[seat]))).join(' ');
  useWinnersConfetti(game);
  return (
    <main className="television">
      <div className="felt">
        <div aria-live="polite">
          <h1>{headline ?? (won || turnLine(text, game.table).replace(/\.$/, ''))}</h1>
          <p className="aside">{says}</p>
        </div>
        {children}
      </div>
      <div className="side">
        <div className="side-heading">
          <h2>{title}</h2>
          <TakeSeat look="icon" />
        </div>
        <ul data-count={players.length}>
          {players.map((name, seat) => (
            <li
              key={seat}
              className={seatClass(badges[seat])}
              aria-current={seat === toMove}
              data-away={hosted?.away.includes(seat)}
            >
              <Avatar name={name} badge={badges[seat]} />
              <bdi translate="no">{nameOf(text, name)}</bdi>
              {winners.includes(seat) && <Icon name="trophy" />}
              <b>{` ${figure(scores[seat])}`}</b>
              {outOf && <span className="aside">{`/ ${outOf}`}</span>}
            </li>
          ))}
        </ul>
        <Tally />
        <WaysIn />
      </div>
    </main>
  );
}

/** Between games, the way to join is what matters most. */
export function TelevisionLobby(): ReactNode {
  const text = useText();
  const lobby = useLobby();
  return (
    <main className="television before-a-game">
      <div className="felt">
        <div>
          <h1>{lobby.title}</h1>
          <p>{lobby.rules}</p>
          <p className="aside">{nextGameLine(text, lobby)}</p>
        </div>
        <WaysIn />
      </div>
      <div className="side">
        <People {...lobby} />
        <TakeSeat look="outlined" />
      </div>
    </main>
  );
}
