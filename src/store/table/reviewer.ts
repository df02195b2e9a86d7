import type { Save } from '../../core/record.ts';
import { replay } from '../../core/record.ts';
import type { Critic } from '../review/critic.ts';
import type { Judge, Moment, Reviewer } from '../review/moments.ts';
import { notify, type Screen, type ScreenContext } from '../state.ts';
import type { TableContext, TableSpec } from './spec.ts';

/** A trial has no hints, and nothing to take back. */
const NOT_IN_A_TRIAL = ['h', 'a', 'u'];

/** Its methods take only this game's saves and cursors, as only this game's moments hold them. */
export function defineReviewer<State extends object, Move, View, Cursor>(
  spec: TableSpec<State, Move, View, Cursor>,
  critic: Critic<State, Move, View, Cursor>,
  screen: Screen<Cursor>,
  seated: (at: ScreenContext<Cursor>) => TableContext<State, Move, View, Cursor>,
): Reviewer {
  type Own = Save<State, Move, View>;
  const { game } = spec;

  function moments(save: Own, seat: number): Moment[] {
    const found: Moment[] = [];
    let puzzle: Own | undefined;
    replay(game, save.record, (state, move, index) => {
      if (game.seatToMove(state) !== seat) return;
      const position = { ...save, state };
      const view = game.view(state, seat);
      puzzle ??= position;
      if (spec.replaces?.(move, game.formatMove(move))) return;
      const judge: Judge = (think, signal) => critic.judge(think, view, move, signal);
      if (critic.isDecision(view, move))
        found.push({ move: index, round: critic.round(view), position, puzzle, judge });
      puzzle = undefined;
    });
    return found;
  }

  function trialKeys(
    at: ScreenContext<{ save: Own; cursor: Cursor }>,
    decided: (judge: Judge) => void,
  ): ReturnType<Reviewer['trialKeys']> {
    const { store, text, local } = at;
    const { save, cursor } = local;
    const set = (changes: Partial<Cursor>): void => at.set({ cursor: { ...cursor, ...changes } });
    const table = seated({ store, text, local: cursor, set });
    function play(move: Move): void {
      const state = game.play(save.state, move);
      const { view } = table.sight;
      if (typeof state === 'string') return notify(store, spec.refusals(text)[state]);
      if (critic.isDecision(view, move))
        return decided((think, signal) => critic.judge(think, view, move, signal));
      const next = { ...save, state };
      at.set({ save: next, cursor: spec.cursor(next, { cursor, move }) });
    }
    return spec.keys({ ...table, play }).filter(({ keys }) => !NOT_IN_A_TRIAL.includes(keys[0]));
  }

  return {
    screen,
    secret: critic.secret,
    moments,
    luck: critic.luck,
    course: (text, save: Own, seat, decisions) =>
      critic.course(text, game.view(save.state, undefined), seat, decisions),
    cursor: spec.cursor,
    trialKeys,
  };
}
