// The other players' hands, face down, with what each last took and threw.

import { type ReactNode, useRef } from 'react';
import { range, seatsFrom } from '../../../src/core/lists.ts';
import type { Card } from '../../../src/games/chinchon/rules/cards.ts';
import { seenTurns, type View } from '../../../src/games/chinchon/rules/view.ts';
import { turnSentence } from '../../../src/games/chinchon/words/turns.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { TableView } from '../../../src/live/table-view.ts';
import { capitalized, nameOf } from '../../../src/words/format.ts';
import { useText } from '../../page/hooks.ts';
import { BackChip, CardBack, Chip, type Look, PlayingCard } from './PlayingCard.tsx';
import { useArrival } from './travel.ts';

interface Props {
  readonly table: TableView<View>;
  readonly look: Look;
}

/** The eighth card, which comes face up if it is from the pile. */
function Taken({ fromPile, look }: { fromPile: Card | undefined; look: Look }): ReactNode {
  const holder = useRef<HTMLSpanElement>(null);
  useArrival(holder, fromPile === undefined ? '.stock .top' : '.pile .top');
  return (
    <span ref={holder} className="taken">
      {fromPile === undefined ? <CardBack /> : <PlayingCard card={fromPile} look={look} />}
    </span>
  );
}

function Rival({ table, look, seat }: Props & { seat: number }): ReactNode {
  const text = useText();
  const { page, sheet } = chinchonWords(text);
  const { view, players, toMove } = table;
  const { cards, outIn } = view.seats[seat];
  const name = nameOf(text, players[seat]);
  const turn = seenTurns(view).findLast((each) => each.seat === seat);
  return (
    <li data-seat={seat} aria-current={seat === toMove}>
      <div className="backs">
        {range(Math.min(cards, 7)).map((place) => (
          <CardBack key={place} />
        ))}
        {cards > 7 && <Taken fromPile={turn?.fromPile} look={look} />}
      </div>
      <bdi translate="no">{name}</bdi>
      {outIn !== undefined && <span className="last-turn">{capitalized(sheet.out)}</span>}
      {turn && (
        <>
          <span className="unseen">{turnSentence(text, name, turn, look.named)}</span>
          <span className="last-turn" aria-hidden="true">
            <span>
              <span>{page.took}</span>
              {turn.fromPile === undefined ? (
                <BackChip />
              ) : (
                <Chip card={turn.fromPile} look={look} />
              )}
            </span>
            {turn.threw !== undefined && (
              <span>
                <span>{page.threw}</span>
                <Chip card={turn.threw} look={look} />
              </span>
            )}
          </span>
        </>
      )}
    </li>
  );
}

/** The rivals, in playing order after `near`, the seat whose hand is at the bottom, if any. */
export function Rivals({ near, ...props }: Props & { near: number | undefined }): ReactNode {
  const seats = seatsFrom(near ?? 0, props.table.players.length).filter((seat) => seat !== near);
  return (
    <ul className="rivals" data-rivals={seats.length}>
      {seats.map((seat) => (
        <Rival key={seat} {...props} seat={seat} />
      ))}
    </ul>
  );
}
