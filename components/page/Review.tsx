// The review of a game or of a hand: its verdict, its chart, and the mistakes.

import type { ReactNode } from 'react';
import type { ReviewView } from '../../src/hosting/net/page-messages.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { closeReview, openReview, showMistake } from '../../src/page/review.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Button } from './Button.tsx';
import { Chart } from './Chart.tsx';
import { Choices } from './Choices.tsx';
import { useIsOffline, usePage, useText } from './hooks.ts';

export function ReviewButton(props: { table: TableView; isDisabled?: boolean }): ReactNode {
  const { seats } = props.table;
  const { review } = pageWords(useText()).game;
  const isOffline = useIsOffline();
  return (
    <Button
      label={review}
      keys={['a']}
      isDisabled={props.isDisabled || seats.length === 0 || isOffline}
      onPress={() => openReview(seats[0])}
    />
  );
}

function Mistakes({ mistakes }: ReviewView): ReactNode {
  const words = pageWords(useText()).review;
  const isOffline = useIsOffline();
  if (mistakes.length === 0) return null;
  return (
    <section>
      <div className="list-heading">
        <h2>{words.mistakes}</h2>
      </div>
      <div className="list mistakes">
        {mistakes.map(({ place, heading, says }) => (
          <Button
            key={place}
            look="row"
            icon="next"
            label={heading}
            detail={says}
            isDisabled={isOffline}
            onPress={() => showMistake(place, 'played')}
          />
        ))}
      </div>
    </section>
  );
}

interface ListProps {
  readonly title: string;
  readonly status: ReactNode;
  /** Any open exercise's table. The list is only hidden meanwhile, so it stays scrolled. */
  readonly exercise: ReactNode;
  readonly children: ReactNode;
  onClose(): void;
}

export function ExerciseList({ title, status, exercise, children, onClose }: ListProps): ReactNode {
  const { close } = pageWords(useText());
  const keys = exercise ? [] : ['Escape'];
  return (
    <>
      {exercise}
      <main className="review" hidden={Boolean(exercise)}>
        <div className="felt">
          <div className="heading">
            <h1>{title}</h1>
            <Button look="icon" icon="close" label={close} keys={keys} onPress={onClose} />
          </div>
          {status}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <div className="scroller" tabIndex={0}>
          {children}
        </div>
      </main>
    </>
  );
}

export function Review({ exercise }: { exercise: ReactNode }): ReactNode {
  const text = useText();
  const review = usePage((state) => state.review);
  const { sentences = [], judged = 0, decisions = 1, seats = [], players = [] } = review ?? {};
  const [verdict, ...rest] = sentences;
  const names = Object.fromEntries(seats.map((seat) => [seat, players[seat]]));
  const status = (
    <>
      <div role="status">
        <p className="verdict">{verdict ?? text.common.thinking}</p>
        <p className="aside">{rest.join(' ')}</p>
      </div>
      {!verdict && (
        <progress
          aria-label={text.review.judging(judged, decisions)}
          value={judged}
          max={decisions}
        />
      )}
    </>
  );
  return (
    <ExerciseList title={text.review.title} onClose={closeReview} {...{ status, exercise }}>
      {review && seats.length > 1 && (
        <Choices
          words={{ label: text.common.history.columns[0], about: '', choices: names }}
          values={seats}
          chosen={review.seat}
          onChoose={(seat) => openReview(Number(seat))}
        />
      )}
      {review && <Chart {...review} />}
      {review && <Mistakes {...review} />}
    </ExerciseList>
  );
}
