import { formatMove, type Move } from '../../chinchon/moves.ts';
import { type Match, play } from '../../chinchon/rules.ts';
import { isPerson } from '../../core/players.ts';
import { animate } from '../animation.ts';
import { keep, recorded } from '../saving.ts';
import { type ChinchonScreen, notify, type Store, textOf } from '../state.ts';

/** The card table, on the card just taken. Between two people it starts behind the curtain. */
export function chinchonTable({
  file,
  record,
  match,
}: Pick<ChinchonScreen, 'file' | 'record' | 'match'>): ChinchonScreen {
  const { phase } = match;
  return {
    name: 'chinchon',
    file,
    record,
    match,
    source: 'stock',
    card: phase.name === 'discard' ? phase.taken : undefined,
    curtain: record.players.every(isPerson) && isInPlay(match),
    hint: false,
    hurry: false,
    advice: undefined,
  };
}

export const isInPlay = ({ phase }: Match): boolean =>
  phase.name === 'take' || phase.name === 'discard';

export function isComputerAtCards({ record, match }: ChinchonScreen): boolean {
  return isInPlay(match) && !isPerson(record.players[match.seat]);
}

/** The seat whose hand is at the bottom, face up: the one person's, or that of whoever is to move. */
export function viewerOf({ record: { players }, match }: ChinchonScreen): number {
  return players.every(isPerson) ? match.seat : Math.max(0, players.findIndex(isPerson));
}

export function makeMove(store: Store, move: Move): void {
  const screen = store.getState().screen as ChinchonScreen;
  const match = play(screen.match, move);
  if (typeof match === 'string') return notify(store, textOf(store).chinchon.refusals[match]);

  const record = recorded(store, screen.record, screen.match.seat, formatMove(move));
  const table = chinchonTable({ ...screen, record, match });
  keep(store, {
    ...table,
    curtain: table.curtain && move.type !== 'take',
    hurry: screen.hurry && isComputerAtCards(table),
  });
  if (match.phase.name === 'over') animate(store, 'cheer');
}
