// Chinchón's part of the page.

import type { ReactNode } from 'react';
import { turnIn } from '../../../src/games/chinchon/page/turn.ts';
import { rankingOf, totalsIn } from '../../../src/games/chinchon/rules/standings.ts';
import { handNumber, isInPlay, type View } from '../../../src/games/chinchon/rules/view.ts';
import { guideStage } from '../../../src/games/chinchon/words/guide.ts';
import { handOutcome } from '../../../src/games/chinchon/words/showdown.ts';
import { latestTurn } from '../../../src/games/chinchon/words/turns.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { GameView } from '../../../src/hosting/net/page-messages.ts';
import { isPlayingOut } from '../../../src/live/table-view.ts';
import { choose, type GamePage, openSheet } from '../../../src/page/store.ts';
import { namesOf } from '../../../src/words/format.ts';
import { Button } from '../../page/Button.tsx';
import { useGuide } from '../../page/Guide.tsx';
import { usePage, useText } from '../../page/hooks.ts';
import { Result } from '../../page/Result.tsx';
import { TelevisionLayout } from '../../page/Television.tsx';
import { Piles } from './Piles.tsx';
import { Playing } from './Playing.tsx';
import { useLook } from './PlayingCard.tsx';
import { Rivals } from './Rivals.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { cutHeadline, outcomeLine, Showdown, ShownHands } from './Showdown.tsx';
import { Scores } from './sheets.tsx';

interface Chosen {
  /** The match is over, and this screen has gone on from its last hand to its result. */
  readonly hasSeenHands?: boolean;
}

function MatchResult({ game }: { game: GameView<View> }): ReactNode {
  const text = useText();
  const { view, players, winners } = game.table;
  const { seats, sheet } = view;
  const names = namesOf(text, players);
  return (
    <Result
      game={game}
      lines={[text.common.wins(names[winners[0]]), ...handOutcome(text, names, view)]}
      ranking={rankingOf({ hands: sheet.length, seats, asked: [], winner: winners[0] })}
      scores={totalsIn(view)}
      onPick={() => openSheet(<Scores />)}
    >
      <Button
        label={chinchonWords(text).page.showdown.lastHand}
        onPress={() => choose<Chosen>({ hasSeenHands: false })}
      />
    </Result>
  );
}

/** While the computers finish a match, hands go by too fast to follow, so only the sheet shows. */
function PlayingOut({ game: { table } }: { game: GameView<View> }): ReactNode {
  return (
    <main className="paper-pad">
      <div className="heading">
        <h1>{useText().common.playingOut}</h1>
      </div>
      <ScoreSheet table={table} lines={table.view.sheet} totals={totalsIn(table.view)} />
    </main>
  );
}

function Match({ game }: { game: GameView<View> }): ReactNode {
  const { table } = game;
  const state = usePage((all) => all);
  const guide = useGuide(game, guideStage);
  if (isPlayingOut(table)) return <PlayingOut game={game} />;
  if (isInPlay(table.view))
    return (
      <Playing key={handNumber(table.view)} {...{ game, guide }} turn={turnIn(table, state)} />
    );
  if (table.finished && (state.chosen as Chosen).hasSeenHands) return <MatchResult game={game} />;
  return <Showdown game={game} onSeen={() => choose<Chosen>({ hasSeenHands: true })} />;
}

function MatchTelevision({ game }: { game: GameView<View> }): ReactNode {
  const text = useText();
  const { table } = game;
  const { view, players, winners, finished } = table;
  const names = namesOf(text, players);
  const look = useLook(view.options);
  const state = usePage((all) => all);
  const shared = { game, scores: totalsIn(view), outOf: view.options.limit };
  if (!isInPlay(view))
    return (
      <TelevisionLayout
        {...shared}
        headline={finished ? text.common.wins(names[winners[0]]) : cutHeadline(text, table)}
        says={finished ? handOutcome(text, names, view).join(' ') : outcomeLine(text, game)}
      >
        <ShownHands table={table} />
      </TelevisionLayout>
    );
  const says = latestTurn(text, table, look.named) ?? chinchonWords(text).hand(handNumber(view));
  return (
    <TelevisionLayout {...shared} says={says}>
      <div className="card-stage">
        <Piles turn={turnIn(table, state)} look={look} />
        <Rivals {...{ table, look }} near={undefined} />
      </div>
    </TelevisionLayout>
  );
}

export default { Table: Match, Television: MatchTelevision } satisfies GamePage;
