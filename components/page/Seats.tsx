// The row of players over any game's table. A tap on one shows more of them.

import type { ReactNode } from 'react';
import { isPerson } from '../../src/core/players.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { capitalized, nameOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { Avatar, seatClass } from './Avatar.tsx';
import { useText } from './hooks.ts';
import { MenuButton } from './Menu.tsx';

/** Whether a seat is this screen's only one, and so can be called "you". */
export const isYou = ({ seats }: TableView, seat: number): boolean =>
  seats.length === 1 && seats[0] === seat;

/** A computer's picture or its place in the row says what it is, so it goes by its level. */
function shortName(text: Words, table: TableView, seat: number): string {
  const name = nameOf(text, table.players[seat]);
  if (isYou(table, seat)) return pageWords(text).you;
  return isPerson(table.players[seat]) ? name : capitalized(name.replace(/^\S+ /, ''));
}

interface Props {
  readonly table: TableView;
  readonly scores: readonly number[];
  /** By seat: a figure to go beside the score, and its words for a screen reader. */
  readonly notes?: readonly { readonly figure: string; readonly meaning: string }[];
  readonly shown: number;
  /** It goes after the seats, as a lone player's target does. */
  readonly children?: ReactNode;
  onPick(seat: number): void;
}

export function Seats({ table, scores, notes, shown, children, onPick }: Props): ReactNode {
  const text = useText();
  const { players, badges, toMove, hosted } = table;
  return (
    <div className="seats" data-count={players.length}>
      {players.map((name, seat) => (
        <button
          key={seat}
          type="button"
          className={`seat ${seatClass(badges[seat])}`}
          aria-pressed={seat === shown}
          aria-current={seat === toMove}
          data-away={hosted?.away.includes(seat)}
          data-repeatable="seat"
          onClick={() => onPick(seat)}
        >
          <Avatar name={name} badge={badges[seat]} />
          <bdi className="name" translate={isYou(table, seat) ? undefined : 'no'}>
            {shortName(text, table, seat)}
          </bdi>
          <span className="figures">
            <b>{` ${scores[seat]}`}</b>
            {notes && <span className="unseen">{` ${notes[seat].meaning}`}</span>}
            {notes && <span className="note">{` ${notes[seat].figure}`}</span>}
          </span>
        </button>
      ))}
      {children}
      <MenuButton isInGame />
    </div>
  );
}
