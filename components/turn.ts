import { isHeldUp, isOwnTurn, type TableView } from '../src/live/table-view.ts';
import { nameOf } from '../src/words/format.ts';
import type { Words } from '../src/words/words.ts';

/** For a table's banner. At a hosted table, it tells this screen's turn from anyone else's. */
export function whoseTurn(text: Words, table: TableView): string {
  const { turnOf, yourTurn, awayTurn } = text.common;
  const name = nameOf(text, table.players[table.toMove ?? 0]);
  if (isHeldUp(table)) return awayTurn(name);
  return table.hosted && isOwnTurn(table) ? yourTurn(name) : turnOf(name);
}
