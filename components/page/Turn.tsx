// The parts of a turn that every game has: what is said, Undo, Hint, and the row of moves. During
// an exercise (a review's mistake or a lesson's drill) they show its words and buttons instead.

import type { ReactNode } from 'react';
import type { GuideState } from '../../src/core/guide.ts';
import type { Exercise, GameView } from '../../src/hosting/net/page-messages.ts';
import { isOwnTurn } from '../../src/live/table-view.ts';
import { closeExercise, closeLesson, nextDrill } from '../../src/page/lessons.ts';
import { closeMistake, showMistake } from '../../src/page/review.ts';
import { act, askForHint, shownExercise } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Button } from './Button.tsx';
import { EndGuideButton, GuideOffer } from './Guide.tsx';
import { useIsOffline, useMayPlay, usePage, useText } from './hooks.ts';
import { Icon } from './Icon.tsx';
import { useWaitingLine, WaitingButton } from './Waiting.tsx';

interface SaysProps {
  readonly game: GameView;
  readonly heading: string;
  /** On someone else's turn, any line from `useWaitingLine` replaces this. */
  readonly prompt: string;
  readonly coach?: string;
  /** Pass this only if the table has no `Latest`, which is where the guide is usually offered. */
  readonly guide?: GuideState;
  /** The guide's tip. It is shown only when there is no `coach` line. */
  readonly tip?: string;
  /** Shown after the heading. */
  readonly children?: ReactNode;
}

export function Says({ game, guide, tip, children, ...given }: SaysProps): ReactNode {
  const { findIt } = pageWords(useText()).review;
  const exercise = usePage(shownExercise);
  const isOwn = isOwnTurn(game.table);
  const waiting = useWaitingLine(game.table);
  const { heading, prompt, coach } = exercise
    ? {
        heading: exercise.title ? `${exercise.title}.` : '',
        prompt: exercise.says.grade ?? findIt,
        coach: exercise.says.why,
      }
    : { ...given, prompt: (!isOwn && waiting) || given.prompt, coach: given.coach || tip };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div className="says" data-past={exercise !== undefined} data-own={isOwn} tabIndex={0}>
      <div aria-live="polite">
        <p key={`${heading} ${prompt}`} className={exercise ? 'grade' : 'turn'}>
          <b>{heading}</b>
          {children}
          <span>{` ${prompt}`}</span>
        </p>
        {exercise?.says.played && <p className="played">{exercise.says.played}</p>}
        {coach && (
          <div className="coach">
            <Icon name="bulb" />
            <p>{coach}</p>
          </div>
        )}
      </div>
      {!isOwn && (!coach || waiting) && <WaitingButton {...game} />}
      {isOwn && !given.coach && guide === 'offered' && <GuideOffer game={game} />}
      {isOwn && !given.coach && tip && <EndGuideButton game={game} />}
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

interface LatestProps {
  readonly game: GameView;
  readonly lines: readonly string[];
  readonly guide?: GuideState;
}

/** The last few turns as sentences, the latest first. A small screen shows only that one. */
export function Latest({ game, lines, guide }: LatestProps): ReactNode {
  const [latest = '', ...earlier] = lines;
  const mayUndo = game.may.includes('undo');
  // The guide's offer replaces a disabled Undo, since a small screen has no other room for it.
  const isOffering = guide === 'offered' && isOwnTurn(game.table) && !mayUndo;
  if (usePage(shownExercise)) return null;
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
      {isOffering ? <GuideOffer game={game} /> : <UndoButton mayUndo={mayUndo} />}
    </div>
  );
}

interface HintProps {
  readonly mayAsk: boolean;
  /** Given once the hint is on show. The button then calls this instead of asking for a hint. */
  readonly showMore: (() => void) | undefined;
}

export function HintButton({ mayAsk, showMore }: HintProps): ReactNode {
  const { game, back } = pageWords(useText());
  const exercise = usePage(shownExercise);
  const isOffline = useIsOffline();
  if (exercise) return <Button label={back} onPress={closeExercise} />;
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

type DrillProps = NonNullable<Exercise['lesson']> & { readonly hasVerdict: boolean };

function AfterDrill({ isExample, isPassed, hasVerdict }: DrillProps): ReactNode {
  const { back, lesson } = pageWords(useText());
  const mayPlay = useMayPlay();
  return (
    <div className="moves after-a-move after-a-drill">
      <Button label={back} onPress={closeLesson} />
      <Button
        look="main"
        label={isPassed ? lesson.done : isExample ? lesson.first : lesson.next}
        keys={['Enter']}
        isDisabled={!hasVerdict || !mayPlay}
        onPress={isPassed ? closeLesson : nextDrill}
      />
    </div>
  );
}

/** The row of buttons under a table. */
export function Moves({ children }: { children: ReactNode }): ReactNode {
  const text = useText();
  const { back, review } = pageWords(text);
  const exercise = usePage(shownExercise);
  const isOffline = useIsOffline();
  if (!exercise || exercise.stage === 'trying') return <div className="moves">{children}</div>;
  if (exercise.lesson)
    return <AfterDrill {...exercise.lesson} hasVerdict={exercise.stage === 'answered'} />;
  const { place = 0, stage } = exercise;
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
