// The score sheet of a match or of a pad: a column for each seat, and a row for each hand.

import { Fragment, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { SheetCell } from '../../../src/games/chinchon/pad/cells.ts';
import { scoreName } from '../../../src/games/chinchon/words/cards.ts';
import { hasRemarks, remark, type SheetLine } from '../../../src/games/chinchon/words/sheet.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { TableView } from '../../../src/live/table-view.ts';
import { figure, nameOf } from '../../../src/words/format.ts';
import { seatClass } from '../../page/Avatar.tsx';
import { useText } from '../../page/hooks.ts';
import { Icon } from '../../page/Icon.tsx';

interface Props {
  readonly table: TableView;
  readonly lines: readonly SheetLine[];
  readonly totals: readonly number[];
  /** The cells that a tap mends. */
  readonly mendable?: readonly SheetCell[];
  onMend?(cell: SheetCell): void;
}

export function ScoreSheet({ table, lines, totals, mendable = [], onMend }: Props): ReactNode {
  const text = useText();
  const { sheet, hand: handName } = chinchonWords(text);
  const { players, badges, toMove } = table;
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Scrolls to the latest hand a frame later, because a dialog has no size until it has opened.
    const frame = requestAnimationFrame(() =>
      scroller.current?.scrollTo({ top: 1000 * lines.length }),
    );
    return () => cancelAnimationFrame(frame);
  }, [lines.length]);

  function cell(hand: number, seat: number, isAnswer: boolean, content: ReactNode): ReactNode {
    const own = mendable.find(
      (each) => each.hand === hand && each.seat === seat && each.isAnswer === isAnswer,
    );
    return (
      <td key={seat}>
        {own ? (
          <button type="button" onClick={() => onMend?.(own)}>
            <span className="unseen">{`${handName(hand + 1)}, ${players[seat]}: `}</span>
            {content}
          </button>
        ) : (
          <div>{content}</div>
        )}
      </td>
    );
  }

  function entry({ scores, totals: after, cutter }: SheetLine, seat: number): ReactNode {
    const score = scores[seat];
    if (score === null) return null;
    return (
      <>
        <span className="points">
          {seat === cutter && <Icon name="scissors" />}
          <span>{scoreName(score)}</span>
          {seat === cutter && <span className="unseen">{` ${sheet.cutMark}`}</span>}
        </span>
        <b>{` ${figure(after[seat])}`}</b>
      </>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section ref={scroller} className="score-sheet" aria-label={sheet.title} tabIndex={0}>
      <table style={{ minWidth: `${1.5 + 4 * players.length}em` }}>
        <thead>
          <tr>
            <th scope="col">
              <span className="unseen">{sheet.hand}</span>
            </th>
            {players.map((name, seat) => (
              <th
                key={seat}
                scope="col"
                className={seatClass(badges[seat])}
                aria-current={seat === toMove}
              >
                <bdi translate="no">{nameOf(text, name)}</bdi>
                <b>{` ${figure(totals[seat])}`}</b>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, hand) => (
            <Fragment key={hand}>
              <tr>
                <th scope="row" rowSpan={hasRemarks(line) ? 2 : 1}>
                  {hand + 1}
                </th>
                {players.map((_, seat) => cell(hand, seat, false, entry(line, seat)))}
              </tr>
              {hasRemarks(line) && (
                <tr className="remarks">
                  {players.map((_, seat) =>
                    cell(hand, seat, true, <span>{remark(text, line, seat, true)}</span>),
                  )}
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      {lines.length === 0 && <p className="aside">{sheet.empty}</p>}
    </section>
  );
}
