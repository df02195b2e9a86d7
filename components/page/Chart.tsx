// How a game went: a column for each round, or a line for each seat. Marks show the mistakes.

import type { ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import { isMistake } from '../../src/core/verdict.ts';
import type { ReviewView } from '../../src/hosting/net/page-messages.ts';
import { nameOf } from '../../src/words/format.ts';
import { GRADE_MARKS } from '../../src/words/verdicts.ts';
import { Avatar, seatClass } from './Avatar.tsx';
import { useText } from './hooks.ts';

/** No more rounds than this are numbered, or the numbers would run together on a phone. */
const MOST_NUMBERED = 8;

/** Fewer rounds are padded with blank columns, or each would be drawn far too wide. */
const FEWEST_COLUMNS = 5;

export function Chart({ chart, players, badges, seat }: ReviewView): ReactNode {
  const text = useText();
  const { title, axis, low, high, labels, spoken } = chart;
  if (chart.columns.length === 0) return null;
  const columns = range(Math.max(chart.columns.length, FEWEST_COLUMNS)).map(
    (place) => chart.columns[place] ?? {},
  );
  // The plot is 100 high, and each column 10 wide.
  const down = (value: number): number => 100 - (100 * (value - low)) / (high - low || 1);
  const hasLines = columns.some(({ seats }) => seats);
  const every = Math.ceil(columns.length / MOST_NUMBERED);

  function line(owner: number): ReactNode {
    const points = columns.flatMap(({ seats }, place) =>
      typeof seats?.[owner] === 'number' ? `${10 * place + 5} ${down(seats[owner])}` : [],
    );
    const path = `M0 ${down(0)}L${points.join('L')}`;
    return (
      <path key={owner} className={seatClass(badges[owner])} data-own={owner === seat} d={path} />
    );
  }

  function column(value: number | undefined, place: number): ReactNode {
    if (value === undefined) return null;
    const top = Math.min(down(value), 99);
    return <rect key={place} x={10 * place + 1.5} y={top} width={7} height={100 - top} />;
  }

  return (
    <figure className="chart">
      <figcaption>{title}</figcaption>
      <div className="plot" role="img" aria-label={spoken}>
        <div className="scale">
          <span>{labels[1]}</span>
          <span>{labels[0]}</span>
        </div>
        <svg
          className={seatClass(badges[seat])}
          viewBox={`0 0 ${10 * columns.length} 100`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          {hasLines
            ? players.map((_, owner) => line(owner))
            : columns.map(({ value }, place) => column(value, place))}
        </svg>
        <span className="axis">{axis}</span>
        <div className="rounds">
          {columns.map(({ round, grade }, place) => (
            <div key={place}>
              <span>{place % every === 0 ? round : ''}</span>
              <b>{grade && isMistake({ grade }) ? GRADE_MARKS[grade] : ''}</b>
            </div>
          ))}
        </div>
      </div>
      {hasLines && (
        <div className="legend">
          {players.map((name, owner) => (
            <span key={name}>
              <Avatar name={name} badge={badges[owner]} />
              <bdi translate="no">{nameOf(text, name)}</bdi>
            </span>
          ))}
        </div>
      )}
    </figure>
  );
}
