// A hand in play: the rivals, the piles, what is said, the player's own cards, and the moves.

import { type ReactNode, useState } from 'react';
import type { GuideState } from '../../../src/core/guide.ts';
import { cycle } from '../../../src/core/lists.ts';
import { asSettings, savedOptions } from '../../../src/core/settings.ts';
import { followHint, type PageTurn, playMove } from '../../../src/games/chinchon/page/turn.ts';
import type { Card, Cards } from '../../../src/games/chinchon/rules/cards.ts';
import { ANY_CARD, DISPLAY_OPTIONS, SORTS } from '../../../src/games/chinchon/rules/options.ts';
import { totalsIn } from '../../../src/games/chinchon/rules/standings.ts';
import type { View } from '../../../src/games/chinchon/rules/view.ts';
import { isLooking } from '../../../src/games/chinchon/table/curtain.ts';
import { whyNoCut } from '../../../src/games/chinchon/table/hand.ts';
import { orderFor, sortHand } from '../../../src/games/chinchon/table/order.ts';
import { guideTip } from '../../../src/games/chinchon/words/guide.ts';
import { hintSentence, verdictWords } from '../../../src/games/chinchon/words/hint.ts';
import { cutValue, latestTurn } from '../../../src/games/chinchon/words/turns.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { GameView } from '../../../src/hosting/net/page-messages.ts';
import { isOwnTurn } from '../../../src/live/table-view.ts';
import { send } from '../../../src/page/connection.ts';
import { act, changeSettings, openSheet, shownExercise, store } from '../../../src/page/store.ts';
import { capitalized } from '../../../src/words/format.ts';
import { graded } from '../../../src/words/verdicts.ts';
import type { Words } from '../../../src/words/words.ts';
import { Button } from '../../page/Button.tsx';
import { useIsOffline, useKeys, useLobby, usePage, useText } from '../../page/hooks.ts';
import { Seats } from '../../page/Seats.tsx';
import { HintButton, Moves, Says, UndoButton } from '../../page/Turn.tsx';
import { turnLine } from '../../page/Waiting.tsx';
import { Hand } from './Hand.tsx';
import { Piles } from './Piles.tsx';
import { BackChip, Chip, type Look, useLook } from './PlayingCard.tsx';
import { Rivals } from './Rivals.tsx';
import { cutOrAsk, discardOrAsk, Log, OtherMoves, Scores } from './sheets.tsx';
import { playFrom } from './travel.ts';

/** What the player can do now or, while they wait in the first hand, what the game is about. */
function promptLine(text: Words, { table, isCurtained, cut }: PageTurn, { named }: Look): string {
  const { page, refusals, reshuffled } = chinchonWords(text);
  const { view, players, toMove = 0 } = table;
  if (isCurtained) return page.pass(players[toMove]);
  if (!isOwnTurn(table)) {
    if (view.hand.length === 0 || view.sheet.length > 0) return '';
    if (view.turns.length >= players.length) return page.prompts.order;
    const { cutMax } = view.options;
    return cutMax < ANY_CARD ? page.prompts.aimUpTo(cutMax) : page.prompts.aim;
  }
  if (view.phase.name === 'take')
    return `${view.turns.at(-1)?.restocked ? `${reshuffled} ` : ''}${page.prompts.take}`;
  if (cut) return page.prompts.canCut(named(cut.card), cutValue(cut));
  const why = whyNoCut(view);
  return why && why !== 'tooManyLoose' ? refusals[why] : page.prompts.discard;
}

/** The tutor's verdict gives cards away, so it is shown only to the player who holds them. */
function tutorLine(
  text: Words,
  { tutor, table: { view }, cut }: PageTurn,
  { suits }: Look,
): string {
  const isOfThisHand = tutor?.view.sheet.length === view.sheet.length;
  if (!tutor || !isOfThisHand || tutor.view.seat !== view.seat || cut) return '';
  const { played, why, loss } = verdictWords(text, tutor, tutor.verdict, suits, true);
  const grade = graded(text, tutor.verdict.grade, loss);
  return why ? `${grade}. ${why}` : `${grade}: ${played}.`;
}

function Buttons({ turn, look }: { turn: PageTurn; look: Look }): ReactNode {
  const { page } = chinchonWords(useText());
  const isOffline = useIsOffline();
  const { step, source, card, cut, pile, advised } = turn;
  const { view } = turn.table;
  const taken = source === 'pile' ? pile.at(-1) : undefined;
  const showing = (shown: Card | undefined): { detail?: string; picture?: ReactNode } =>
    shown === undefined
      ? {}
      : { detail: look.named(shown), picture: <Chip card={shown} look={look} /> };
  useKeys(['a'], () => followHint(turn));

  function discardChosen(): void {
    playFrom(document.querySelector('.held[aria-pressed=true]'));
    if (card !== undefined) discardOrAsk(turn, card);
  }

  return (
    <Moves>
      <HintButton
        mayAsk={step !== undefined}
        showMore={advised && (() => openSheet(<OtherMoves turn={turn} />))}
      />
      <Button
        look="solid"
        label={page.cut}
        {...showing(cut?.card)}
        keys={['c']}
        isDisabled={!cut || !step || isOffline}
        onPress={() => cut && cutOrAsk(view, cut)}
      />
      <Button
        look="main"
        label={page.take}
        {...(source === 'stock'
          ? { detail: page.fromStock, picture: <BackChip /> }
          : showing(taken))}
        keys={['Enter']}
        isDisabled={step !== 'take' || !source || isOffline}
        onPress={() => source && playMove({ type: 'take', from: source })}
      />
      <Button
        look="main"
        label={page.discard}
        {...showing(card)}
        keys={['Enter']}
        isDisabled={step !== 'discard' || card === undefined || isOffline}
        onPress={discardChosen}
      />
    </Moves>
  );
}

/** The player's cards from left to right, and the ways to change that. A change shows at once. */
function useOrder({ table, hand }: PageTurn): {
  cards: Cards;
  arrange(order: Cards): void;
  sort(): void;
} {
  const { sorts } = chinchonWords(useText());
  const { sort: usual } = savedOptions(
    usePage(({ settings }) => settings),
    DISPLAY_OPTIONS,
  );
  const isPast = usePage(shownExercise) !== undefined;
  const [moved, setMoved] = useState<{ seat: number | undefined; order: Cards }>();
  const { view } = table;
  const order = moved && moved.seat === view.seat ? moved.order : table.order;

  function arrange(next: Cards): void {
    setMoved({ seat: view.seat, order: next });
    if (!isPast) send({ type: 'arrange', order: [...next] });
  }

  // If the player has moved cards, Sort first restores the player's usual sort.
  function sort(): void {
    const next = cycle(SORTS, usual, order.length > 0 ? 0 : 1);
    store.setState({ notice: sorts[next] });
    if (order.length > 0) arrange([]);
    else changeSettings(asSettings(DISPLAY_OPTIONS, { sort: next }));
  }

  const cards = sortHand(hand, orderFor({ ...view, hand }, order, usual), view.options);
  return { cards, arrange, sort };
}

interface Props {
  readonly game: GameView<View>;
  readonly turn: PageTurn;
  readonly guide: GuideState;
}

export function Playing({ game, turn, guide }: Props): ReactNode {
  const text = useText();
  const { page, keys, spoken } = chinchonWords(text);
  const { title } = useLobby();
  const isOffline = useIsOffline();
  const { table, isCurtained, isHinting } = turn;
  const { view, players, toMove = 0 } = table;
  const look = useLook(view.options);
  const { cards, arrange, sort } = useOrder(turn);
  const tip = guide === 'on' && isLooking(table) ? guideTip(text, view, look.suits, 'touch') : '';
  const coach = isHinting
    ? hintSentence(text, view, turn.advice, look.named)
    : tip
      ? ''
      : tutorLine(text, turn, look);
  const openScores = (): void => openSheet(<Scores />);
  useKeys(['t'], () => shownExercise(store.getState()) || openScores());
  const taken =
    view.phase.name === 'discard' && toMove === view.seat ? view.phase.taken : undefined;
  return (
    <main className="game-table card-table">
      <h1 className="unseen">{title}</h1>
      <Seats table={table} scores={totalsIn(view)} outOf={view.options.limit} onPick={openScores} />
      <div className="felt">
        <Rivals {...{ table, look }} near={isCurtained ? toMove : view.seat} />
        <div className="middle">
          <div className="tools">
            <UndoButton mayUndo={game.may.includes('undo')} />
          </div>
          <Piles {...{ turn, look }} />
          <div className="tools">
            <Button
              icon="lines"
              label={capitalized(keys.log[0])}
              keys={['l']}
              onPress={() => openSheet(<Log />)}
            />
            <Button
              icon="sort"
              label={page.sort}
              keys={['s']}
              isDisabled={cards.length === 0}
              onPress={sort}
            />
          </div>
        </div>
        <p className="unseen" aria-live="polite">
          {taken === undefined
            ? latestTurn(text, table, look.named)
            : spoken.youTook(look.named(taken))}
        </p>
        <Says
          {...{ game, coach, guide, tip }}
          heading={isCurtained ? `${text.common.turnOf(players[toMove])}.` : turnLine(text, table)}
          prompt={promptLine(text, turn, look)}
        />
        {cards.length > 0 && (
          <Hand
            key={view.seat}
            {...{ turn, look, cards }}
            onArrange={arrange}
            onDiscard={(card) => discardOrAsk(turn, card)}
          />
        )}
        {cards.length === 0 && table.seats.length > 0 && (
          <div className="curtain">
            {isCurtained && (
              <Button
                look="solid"
                icon="eye"
                label={page.lift(players[toMove])}
                keys={['Enter']}
                isDisabled={isOffline}
                onPress={() => act('liftCurtain')}
              />
            )}
          </div>
        )}
        <Buttons {...{ turn, look }} />
      </div>
    </main>
  );
}
