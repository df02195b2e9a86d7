// Whose turn it is, and what there is to do while it is someone else's.

import type { ReactNode } from 'react';
import type { GameView } from '../../src/hosting/net/page-messages.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { isHeldUp, isOwnTurn, type TableView } from '../../src/live/table-view.ts';
import { act } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { nameOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { Button } from './Button.tsx';
import { useLobby, useText } from './hooks.ts';
import { openPerson } from './Person.tsx';

export function turnLine(text: Words, table: TableView): string {
  const { players, seats, toMove = 0 } = table;
  const name = nameOf(text, players[toMove]);
  // Whoever keeps a pad has every seat, so they are told whose turn it is, never "your turn".
  if (!isOwnTurn(table) || (table.hosted?.keepsPad && seats.length > 1))
    return `${(isHeldUp(table) ? text.common.awayTurn : text.common.turnOf)(name)}.`;
  return `${seats.length > 1 ? text.common.yourTurn(name) : pageWords(text).yourTurn}.`;
}

/** Why the game is held up or who stands in, and whether this screen only watches. */
export function useWaitingLine(table: TableView): string {
  const text = useText();
  const { guest } = hostingWords(text);
  const { here, asked } = useLobby();
  const name = table.players[table.toMove ?? 0];
  const role = here.find((each) => each.name === name)?.role;
  if (asked) return guest.asked(asked);
  if (role === 'away' || role === 'free' || role === 'standIn')
    return pageWords(text).game.absent[role];
  if (table.seats.length > 0) return '';
  return here.some((each) => each.isOwn && each.role === 'waiting')
    ? pageWords(text).game.playsNext
    : guest.watching;
}

export function WaitingButton({ table, may }: GameView): ReactNode {
  const { game } = pageWords(useText());
  const { players, seats, toMove = 0, computersTurn } = table;
  const person = useLobby().here.find(({ name }) => name === players[toMove]);
  if (isHeldUp(table) && person?.actions.length)
    return <Button label={game.aboutSeat} onPress={() => openPerson(person.name)} />;
  const isComputers = computersTurn && seats.length > 0 && !seats.includes(toMove);
  return (
    isComputers && (
      <Button
        label={game.skip}
        keys={['Enter']}
        isDisabled={!may.includes('hurry')}
        onPress={() => act('hurry')}
      />
    )
  );
}
