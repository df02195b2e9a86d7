// The end of any game: who won, the scores, the series, and the way to the next.

import type { ReactNode } from 'react';
import type { SeriesStandings } from '../../src/core/series.ts';
import type { People } from '../../src/hosting/lobby/people.ts';
import type { GameView } from '../../src/hosting/net/page-messages.ts';
import { winsOf } from '../../src/hosting/words/people.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { act, showLobby } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { figure, nameOf } from '../../src/words/format.ts';
import { Avatar } from './Avatar.tsx';
import { Button } from './Button.tsx';
import { useWinnersConfetti } from './confetti.ts';
import { Figures } from './Figures.tsx';
import { useIsOffline, useLobby, useText } from './hooks.ts';
import { Icon } from './Icon.tsx';
import { nextGameLine } from './Lobby.tsx';
import { MenuButton } from './Menu.tsx';
import { ReviewButton } from './Review.tsx';

function Series({ games, rows }: SeriesStandings): ReactNode {
  const text = useText();
  const { title, columns } = text.common.series;
  const cells = rows.map(({ name, wins, points }) => [
    nameOf(text, name),
    String(wins),
    figure(points),
  ]);
  return <Figures headings={[title(games), ...columns]} rows={cells} />;
}

function Tally({ here, gone, gamesPlayed }: People): ReactNode {
  const text = useText();
  const { tonight, won } = hostingWords(text).lobby;
  const rows = [...here, ...gone]
    .filter(({ tally }) => tally)
    .sort((a, b) => Number(b.tally?.won) - Number(a.tally?.won))
    .map((person) => [nameOf(text, person.name), winsOf(text, person)]);
  return <Figures headings={[tonight(gamesPlayed), won]} rows={rows} />;
}

interface Props {
  readonly game: GameView;
  /** Who won, and then how. */
  readonly lines: readonly string[];
  /** The seats, from first to last. */
  readonly ranking: readonly number[];
  readonly scores: readonly number[];
  /** A button to show in place of Review, which a pad doesn't have. */
  readonly action?: ReactNode;
  /** Shown under the `lines`. */
  readonly children?: ReactNode;
  onPick?(seat: number): void;
}

export function Result({
  game,
  lines,
  ranking,
  scores,
  action,
  children,
  onPick,
}: Props): ReactNode {
  const text = useText();
  const lobby = useLobby();
  const isOffline = useIsOffline();
  const words = pageWords(text).game;
  const { players, badges, winners, series } = game.table;
  const [headline, ...details] = lines;
  useWinnersConfetti(game);
  return (
    <main className="result">
      <div className="felt">
        <MenuButton isInGame />
        {winners.length > 0 && <Icon name="trophy" />}
        <div role="alert">
          <h1>{headline}</h1>
          <p>{details.join(' ')}</p>
        </div>
        {children}
      </div>
      <div className="scroller">
        <div className="list">
          {ranking.map((seat) => (
            <button
              key={seat}
              type="button"
              className="button row-button person"
              disabled={!onPick}
              onClick={() => onPick?.(seat)}
            >
              <Avatar name={players[seat]} badge={badges[seat]} />
              <bdi className="words label" translate="no">
                {nameOf(text, players[seat])}
              </bdi>
              {winners.includes(seat) && <Icon name="trophy" />}
              <b className="score">{` ${figure(scores[seat])}`}</b>
              {onPick && <Icon name="next" />}
            </button>
          ))}
        </div>
        {series && <Series {...series} />}
        {lobby.gamesPlayed > (series?.games ?? 0) && <Tally {...lobby} />}
      </div>
      <div className="actions">
        <p>{nextGameLine(text, lobby)}</p>
        {action ?? (game.hasReview && <ReviewButton table={game.table} />)}
        <Button label={hostingWords(text).lobby.title} onPress={() => showLobby(true)} />
        <Button
          look="main"
          label={words.rematch}
          keys={['r']}
          isDisabled={!game.may.includes('rematch') || isOffline}
          onPress={() => act('rematch')}
        />
      </div>
    </main>
  );
}
