// The end of a hand: every meld as it ends up, each score in a sentence, and the buttons to go on.

import type { ReactNode } from 'react';
import { playMove } from '../../../src/games/chinchon/page/turn.ts';
import { byRank, type Card, type Cards } from '../../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../../src/games/chinchon/rules/deck.ts';
import { COME_BACK, DEAL, formatMove, LEAVE } from '../../../src/games/chinchon/rules/match.ts';
import { layOut, meldKind } from '../../../src/games/chinchon/rules/melds.ts';
import { meldsAtTheEnd } from '../../../src/games/chinchon/rules/showdown.ts';
import { lastLine, showingOrder, type View } from '../../../src/games/chinchon/rules/view.ts';
import { cardList, scoreName } from '../../../src/games/chinchon/words/cards.ts';
import {
  handOutcome,
  scoreSentences,
  totalReached,
} from '../../../src/games/chinchon/words/showdown.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { GameView } from '../../../src/hosting/net/page-messages.ts';
import { isOwnTurn, type TableView } from '../../../src/live/table-view.ts';
import { act, openSheet, sendMove } from '../../../src/page/store.ts';
import { pageWords } from '../../../src/page/words/words.ts';
import { figure, listOf, namesOf } from '../../../src/words/format.ts';
import type { Words } from '../../../src/words/words.ts';
import { Avatar, seatClass } from '../../page/Avatar.tsx';
import { Button } from '../../page/Button.tsx';
import { useMayPlay, useText } from '../../page/hooks.ts';
import { MenuButton } from '../../page/Menu.tsx';
import { ReviewButton } from '../../page/Review.tsx';
import { isYou } from '../../page/Seats.tsx';
import { UndoButton } from '../../page/Turn.tsx';
import { WaitingButton } from '../../page/Waiting.tsx';
import { PlayingCard, useLook } from './PlayingCard.tsx';
import { Scores } from './sheets.tsx';

function ShownHand({ table, seat }: { table: TableView<View>; seat: number }): ReactNode {
  const text = useText();
  const words = chinchonWords(text);
  const { view, players, badges } = table;
  const { options } = view;
  const look = useLook(options);
  const { shown, scores } = lastLine(view);
  const names = namesOf(text, players);
  const owners = names.map((name, each) => (isYou(table, each) ? undefined : name));
  const melds = meldsAtTheEnd(shown, seat, options).map(({ own, added }) =>
    layOut(deckFor(options), [...own.map(({ card }) => card), ...added]),
  );

  /** A card that someone else has laid off here has their colour and their initial. */
  function drawn(card: Card): ReactNode {
    const holder = shown.findIndex((hand) => hand?.cards.includes(card));
    return (
      <span
        key={card}
        className={holder === seat ? undefined : `laid-off ${seatClass(badges[holder])}`}
      >
        <PlayingCard {...{ card, look }} />
        {holder !== seat && <Avatar name={players[holder]} badge={badges[holder]} />}
      </span>
    );
  }

  const group = (kind: 'run' | 'set' | 'loose', cards: Cards): ReactNode =>
    cards.length > 0 && (
      <div
        key={cards[0]}
        data-kind={kind}
        role="img"
        aria-label={`${words[kind]}: ${cardList(cards, look.named)}`}
      >
        {cards.map(drawn)}
      </div>
    );

  return (
    <li className="shown-hand">
      <div className="heading">
        <Avatar name={players[seat]} badge={badges[seat]} />
        <h2 translate={owners[seat] ? 'no' : undefined}>{owners[seat] ?? pageWords(text).you}</h2>
        <span>{`${scoreName(scores[seat] ?? 0)} →`}</span>
        <b>{` ${figure(totalReached(view, seat))}`}</b>
      </div>
      <div className="groups">
        {melds.map((meld) => group(meldKind(meld, options), meld))}
        {group('loose', shown[seat]?.loose.toSorted(byRank) ?? [])}
      </div>
      <p>{scoreSentences(text, owners, view, seat, look.named).join(' ')}</p>
    </li>
  );
}

/** The cutter's hand comes first and then the player's own, since a small screen shows only two. */
export function ShownHands({ table }: { table: TableView<View> }): ReactNode {
  const [cutter, ...rest] = showingOrder(table.view);
  const isOwn = (seat: number): number => Number(table.seats.includes(seat));
  return (
    <ul className="shown-hands">
      {[cutter, ...rest.sort((a, b) => isOwn(b) - isOwn(a))].map((seat) => (
        <ShownHand key={seat} {...{ table, seat }} />
      ))}
    </ul>
  );
}

export function cutHeadline(text: Words, table: TableView<View>): string {
  const { cuts, youCut } = chinchonWords(text).page.showdown;
  const { cutter } = lastLine(table.view);
  return isYou(table, cutter) ? youCut : cuts(namesOf(text, table.players)[cutter]);
}

/** Who went out or came back, and who has won or is being waited for. */
export function outcomeLine(text: Words, { table, waitsFor }: GameView<View>): string {
  const { deciding, waitingFor } = chinchonWords(text).page.showdown;
  const { view, players, toMove, winners } = table;
  const names = namesOf(text, players);
  const [, ...outcome] = handOutcome(text, names, view);
  const looking = waitsFor.map((seat) => names[seat]);
  return [
    ...outcome,
    ...winners.map((seat) => text.common.wins(names[seat])),
    toMove !== undefined && !isOwnTurn(table) && deciding(names[toMove]),
    looking.length > 0 && waitingFor(listOf(looking, text.common.and)),
  ]
    .filter(Boolean)
    .join(' ');
}

function ReEntry({
  table: { view, players, seats, toMove = 0 },
}: {
  table: TableView<View>;
}): ReactNode {
  const { page, reEntry } = chinchonWords(useText());
  const mayPlay = useMayPlay();
  const { phase, options } = view;
  if (phase.name !== 'reEntry') return null;
  const question = page.showdown.reEntry(
    view.seats[toMove].total,
    options.limit,
    figure(phase.total),
  );
  return (
    <div className="actions question">
      <p role="alert">{seats.length > 1 ? `${players[toMove]}: ${question}` : question}</p>
      <Button label={reEntry.leave} isDisabled={!mayPlay} onPress={() => playMove(LEAVE)} />
      <Button
        look="main"
        label={reEntry.comeBack}
        isDisabled={!mayPlay}
        onPress={() => playMove(COME_BACK)}
      />
    </div>
  );
}

function WaysOn({ game, onSeen }: { game: GameView<View>; onSeen(): void }): ReactNode {
  const text = useText();
  const words = chinchonWords(text).page.showdown;
  const mayPlay = useMayPlay();
  const { table, waitsFor, may } = game;
  const { finished, toMove } = table;
  const isReady = waitsFor.length > 0;
  const mayDeal = may.includes('deal') && mayPlay;
  return (
    <div className="actions">
      <div className="news">
        <p role="status">{outcomeLine(text, game)}</p>
        {may.includes('undo') && <UndoButton mayUndo />}
        {toMove !== undefined && <WaitingButton {...game} />}
        {isReady && mayDeal && (
          <Button label={words.dealNow} onPress={() => sendMove(formatMove(DEAL))} />
        )}
        {may.includes('playOut') && !finished && (
          <Button label={words.playOut} onPress={() => act('playOut')} />
        )}
      </div>
      <ReviewButton table={table} isDisabled={toMove !== undefined} />
      <Button
        look="main"
        label={words.ready}
        keys={['Enter']}
        isDisabled={!finished && (isReady || !mayDeal)}
        onPress={finished ? onSeen : () => act('ready')}
      />
    </div>
  );
}

/** After the match's last hand, Ready calls `onSeen`. */
export function Showdown(props: { game: GameView<View>; onSeen(): void }): ReactNode {
  const text = useText();
  const { table } = props.game;
  const { title } = chinchonWords(text).sheet;
  return (
    <main className="showdown">
      <div className="heading">
        <h1 aria-live="polite">{cutHeadline(text, table)}</h1>
        <Button
          look="icon"
          icon="grid"
          label={title}
          keys={['t']}
          onPress={() => openSheet(<Scores />)}
        />
        <MenuButton isInGame />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div className="scroller" tabIndex={0}>
        <ShownHands table={table} />
      </div>
      {isOwnTurn(table) ? <ReEntry table={table} /> : <WaysOn {...props} />}
    </main>
  );
}
