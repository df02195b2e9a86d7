// Making one move outside a live game: retrying a mistake, or answering a drill.

import type { Replayed } from '../../core/record.ts';
import { tableView } from '../../live/table-view.ts';
import type { Binding } from '../binding.ts';
import { notify, type ScreenContext } from '../state.ts';
import type { TableProps, TableSpec } from '../table/spec.ts';
import { type Decision, pastView } from './judge.ts';

export interface Attempt<Move, View, Cursor> {
  /** Moves made here change only this, and never a save. */
  readonly position: Replayed<object, Move, View>;
  readonly cursor: Cursor;
  readonly tried: Decision<Move, View> | undefined;
}

/** The table's own keys. A move that is a decision isn't played, but set aside as `tried`. */
export function attemptKeys<Move, View, Cursor>(
  spec: Pick<TableSpec<Move, View, Cursor>, 'game' | 'keys' | 'cursor' | 'refusals'>,
  { isDecision }: { isDecision(view: View, move: Move): boolean },
  { store, text, local, set }: ScreenContext<Attempt<Move, View, Cursor>>,
  shown: TableProps<View, Cursor>,
): Binding[] {
  const { game } = spec;
  const { position, cursor } = local;
  const { view, toMove: seat } = shown.table;

  function play(move: Move): void {
    const state = game.play(position.state, move);
    if (typeof state === 'string') return notify(store, spec.refusals(text)[state]);
    if (isDecision(view, move)) return set({ tried: { view, move } });
    const next = { ...position, state };
    set({
      position: next,
      cursor: spec.cursor(pastView(next), { type: 'move', seat, move, cursor }),
    });
  }

  return spec.keys({
    ...shown,
    store,
    text,
    play,
    set: (changes) => set({ cursor: { ...cursor, ...changes } }),
    refusal(move) {
      const state = game.play(position.state, move);
      return typeof state === 'string' && spec.refusals(text)[state];
    },
    publicView: () => tableView(position, undefined),
  });
}
