import { isHeldUp, isOwnTurn, type TableView } from '../src/live/table-view.ts';
import { nameOf } from '../src/words/format.ts';
import type { Words } from '../src/words/words.ts';

/** Says whose turn it is. At a hosted table, this screen's own turn is worded differently. */
export function whoseTurn(text: Words, table: TableView): string {
  const { turnOf, yourTurn, awayTurn } = text.common;
  const name = nameOf(text, table.players[table.toMove ?? 0]);
  if (isHeldUp(table)) return awayTurn(name);
  return table.hosted && isOwnTurn(table) ? yourTurn(name) : turnOf(name);
}
