import { isPerson } from '../../core/players.ts';
import { marked, replay } from '../../core/record.ts';
import { animate } from '../animation.ts';
import { commit } from '../disk.ts';
import { openGame } from '../open.ts';
import { lessonsAfter } from '../review/tutor.ts';
import { isShowing, notify, type Screen, type Store, showing, wordsOf } from '../state.ts';
import { isComputersTurn } from './sight.ts';
import type { TableSpec } from './spec.ts';

export function playMove<State extends object, Move, View, Cursor>(
  store: Store,
  spec: TableSpec<State, Move, View, Cursor>,
  screen: Screen<Cursor>,
  move: Move,
): void {
  const { shown, hint, hurry } = store.getState();
  if (!isShowing(shown, screen)) return;
  const { game } = spec;
  const before = openGame(store, game);
  const state = game.play(before.state, move);
  if (typeof state === 'string') return notify(store, spec.refusals(wordsOf(store))[state]);
  const { moves, players } = before.record;
  const earlier = spec.replaces?.(move, moves.at(-1) ?? '') ? moves.slice(0, -1) : moves;
  const record = { ...before.record, moves: [...earlier, game.formatMove(move)] };
  const save = { ...before, record, state };
  commit(store, save, {
    shown: showing(screen, spec.cursor(save, { cursor: shown.local, move })),
    // A move that the next could stand in for has decided nothing yet.
    hint: hint && Boolean(spec.replaces?.(move, game.formatMove(move))),
    lessons: lessonsAfter(store, spec.critic, before, move),
    hurry: hurry && isComputersTurn(save),
  });
  const cheers = game.outcome(state).winners.some((seat) => isPerson(players[seat]));
  const animation = cheers ? 'cheer' : !hurry && spec.animation?.(state, move);
  if (animation) animate(store, animation);
}

export function takeBack<State extends object, Move, View, Cursor>(
  store: Store,
  spec: TableSpec<State, Move, View, Cursor>,
  screen: Screen<Cursor>,
  count: number,
  cursor: Partial<Cursor> = {},
): void {
  const before = openGame(store, spec.game);
  const shorter = { ...before.record, moves: before.record.moves.slice(0, -count) };
  // Mending an entry on a pad is no help in the game.
  const record = spec.game.pad ? shorter : marked(shorter, 'undo');
  const save = { ...before, ...replay(spec.game, record) };
  const shown = showing(screen, { ...spec.cursor(save), ...cursor });
  commit(store, save, { shown, hint: false, lessons: [], hurry: false });
}
