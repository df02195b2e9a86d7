// The parts of a turn that every game has: what is said, Undo, Hint, and the row of moves. In a
// review's mistake they tell of that mistake instead.

import type { ReactNode } from 'react';
import type { GameView } from '../../src/hosting/net/page-messages.ts';
import { isOwnTurn } from '../../src/live/table-view.ts';
import { closeMistake, showMistake } from '../../src/page/review.ts';
import { act, askForHint, shownMistake } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Button } from './Button.tsx';
import { useIsOffline, useMayPlay, usePage, useText } from './hooks.ts';
import { Icon } from './Icon.tsx';
import { useWaitingLine, WaitingButton } from './Waiting.tsx';

interface SaysProps {
  readonly game: GameView;
  readonly heading: string;
  /** It isn't shown while the game is held up, and the reason for that is. */
  readonly prompt: string;
  readonly coach?: string;
  /** It goes after the heading. */
  readonly children?: ReactNode;
}

export function Says({ game, children, ...given }: SaysProps): ReactNode {
  const { findIt } = pageWords(useText()).review;
  const mistake = usePage(shownMistake);
  const isOwn = isOwnTurn(game.table);
  const waiting = useWaitingLine(game.table);
  const { heading, prompt, coach } = mistake
    ? {
        heading: `${mistake.title}.`,
        prompt: mistake.says.grade ?? findIt,
        coach: mistake.says.why,
      }
    : { ...given, prompt: (!isOwn && waiting) || given.prompt };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div className="says" data-past={mistake !== undefined} data-own={isOwn} tabIndex={0}>
      <div aria-live="polite">
        <p key={`${heading} ${prompt}`} className={mistake ? undefined : 'turn'}>
          <b>{heading}</b>
          {children}
          <span>{` ${prompt}`}</span>
        </p>
        {mistake?.says.played && <p className="played">{mistake.says.played}</p>}
        {coach && (
          <div className="coach">
            <Icon name="bulb" />
            <p>{coach}</p>
          </div>
        )}
      </div>
      {!isOwn && (!coach || waiting) && <WaitingButton {...game} />}
    </div>
  );
}

export function UndoButton({ mayUndo }: { mayUndo: boolean }): ReactNode {
  const { undo } = pageWords(useText()).game;
  const mayPlay = useMayPlay();
  return (
    <Button
      icon="undo"
      label={undo}
      keys={['u']}
      isDisabled={!mayUndo || !mayPlay}
      onPress={() => act('undo')}
    />
  );
}

/** The last few turns as sentences, the latest first. A small screen shows only that one. */
export function Latest({ game, lines }: { game: GameView; lines: readonly string[] }): ReactNode {
  const [latest = '', ...earlier] = lines;
  if (usePage(shownMistake)) return null;
  return (
    <div className="latest">
      <div>
        <p aria-live="polite">{latest}</p>
        {earlier.map((line, place) => (
          <p key={place} className="earlier">
            {line}
          </p>
        ))}
      </div>
      <UndoButton mayUndo={game.may.includes('undo')} />
    </div>
  );
}

interface HintProps {
  readonly mayAsk: boolean;
  /** There is one once the hint is on show. */
  readonly showMore: (() => void) | undefined;
}

export function HintButton({ mayAsk, showMore }: HintProps): ReactNode {
  const { game, back } = pageWords(useText());
  const mistake = usePage(shownMistake);
  const isOffline = useIsOffline();
  if (mistake) return <Button label={back} onPress={closeMistake} />;
  return (
    <Button
      label={game.hint}
      detail={showMore && game.more}
      keys={['h']}
      isDisabled={!mayAsk || (isOffline && !showMore)}
      onPress={showMore ?? askForHint}
    />
  );
}

/** The row of buttons under a table. */
export function Moves({ children }: { children: ReactNode }): ReactNode {
  const text = useText();
  const { back, review } = pageWords(text);
  const mistake = usePage(shownMistake);
  const isOffline = useIsOffline();
  if (!mistake || mistake.stage === 'trying') return <div className="moves">{children}</div>;
  const { place, stage } = mistake;
  return (
    <div className="moves after-a-move">
      <Button label={back} onPress={closeMistake} />
      <Button
        look="solid"
        label={review.answer}
        isDisabled={stage !== 'wrong' || isOffline}
        onPress={() => showMistake(place, 'answered')}
      />
      <Button
        look="main"
        label={text.review.retry}
        keys={['t']}
        isDisabled={isOffline}
        onPress={() => showMistake(place, 'trying')}
      />
    </div>
  );
}
