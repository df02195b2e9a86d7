// The row of players over any game's table. A tap on one shows more of them.

import type { ReactNode } from 'react';
import { isPerson } from '../../src/core/players.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { closeExercise } from '../../src/page/lessons.ts';
import { shownExercise } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { capitalized, figure, nameOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { Avatar, seatClass } from './Avatar.tsx';
import { Button } from './Button.tsx';
import { usePage, useText } from './hooks.ts';
import { Icon } from './Icon.tsx';
import { MenuButton } from './Menu.tsx';

/** Whether a seat is this screen's only one, and so can be called "you". */
export const isYou = ({ seats }: TableView, seat: number): boolean =>
  seats.length === 1 && seats[0] === seat;

/** A computer is called by its level alone, without "CPU", to save room. */
export function shortName(text: Words, table: TableView, seat: number): string {
  const name = nameOf(text, table.players[seat]);
  if (isYou(table, seat)) return pageWords(text).you;
  return isPerson(table.players[seat]) ? name : capitalized(name.replace('CPU ', ''));
}

interface Props {
  readonly table: TableView;
  readonly scores: readonly number[];
  /** The limit or the goal, which is shown after each total. */
  readonly outOf?: number;
  /** Each seat's chance of winning, and what a screen reader calls that. */
  readonly chances?: { readonly figures: readonly string[]; readonly meaning: string };
  /** The seat whose score card is in view. Leave it out if `onPick` opens a sheet instead. */
  readonly shown?: number;
  /** Shown after the seats, such as a lone player's target. */
  readonly children?: ReactNode;
  onPick?(seat: number): void;
}

export function Seats({
  table,
  scores,
  outOf,
  chances,
  shown,
  children,
  onPick,
}: Props): ReactNode {
  const text = useText();
  const isExercise = usePage(shownExercise) !== undefined;
  const { players, badges, toMove, hosted } = table;
  return (
    <div className="seats" data-count={players.length}>
      {players.map((name, seat) => (
        <button
          key={seat}
          type="button"
          className={`seat ${seatClass(badges[seat])}`}
          aria-pressed={shown === undefined ? undefined : seat === shown}
          aria-current={seat === toMove}
          data-away={hosted?.away.includes(seat)}
          data-only-chooses={shown === undefined ? undefined : true}
          disabled={!onPick}
          onClick={() => onPick?.(seat)}
        >
          <Avatar name={name} badge={badges[seat]} />
          <bdi className="name" translate={isYou(table, seat) ? undefined : 'no'}>
            {shortName(text, table, seat)}
          </bdi>
          <span className="figures">
            <b>{` ${figure(scores[seat])}`}</b>
            {outOf && <span className="note">{`/ ${outOf}`}</span>}
            {chances && (
              <>
                <Icon name="trophy" />
                <span className="unseen">{` ${chances.meaning}`}</span>
                <span className="note">{` ${chances.figures[seat]}`}</span>
              </>
            )}
          </span>
        </button>
      ))}
      {children}
      {isExercise ? (
        <Button
          look="icon"
          icon="close"
          label={pageWords(text).close}
          keys={['Escape']}
          onPress={closeExercise}
        />
      ) : (
        <MenuButton isInGame />
      )}
    </div>
  );
}
