import type { Save } from '../../core/record.ts';
import { configOf, isOf } from '../../core/record.ts';
import { openGame, pastOnShow } from '../open.ts';
import type { ReviewedTable } from '../review/moments.ts';
import { tutorChores, tutorSays } from '../review/tutor.ts';
import { namesKey } from '../setup/names.ts';
import type { Screen, ScreenContext, Store } from '../state.ts';
import { showing } from '../state.ts';
import { computerChores, skipKeys } from './computer.ts';
import { endingKeys } from './ending.ts';
import { markingChore } from './hints.ts';
import { playMove, takeBack } from './moves.ts';
import { defineReviewer } from './reviewer.ts';
import { pastSight, sightFor } from './sight.ts';
import type { TableContext, TableSpec, TableView } from './spec.ts';

export interface GameTable<View, Cursor> extends ReviewedTable {
  readonly screen: Screen<Cursor>;
  sight(store: Store, cursor: Cursor): TableView<View>;
}

/** Gives a game's screen what every table has: saving, computers, hints, the review and the rematch. */
export function defineTable<State extends object, Move, View, Cursor>(
  spec: TableSpec<State, Move, View, Cursor>,
): GameTable<View, Cursor> {
  const { game, critic } = spec;
  let seen: { save: Save; viewer?: number; sight: TableView<View> } | undefined;

  /** It stays the same object until something in it changes, so that components can skip work. */
  function sight(store: Store, cursor: Cursor): TableView<View> {
    const save = openGame(store, game);
    const past = pastOnShow(store.getState());
    if (past) return pastSight(save, past);
    const { hint, settings } = store.getState();
    const viewer = spec.viewer ? spec.viewer(save, cursor) : game.seatToMove(save.state);
    const hinting = hint || settings.coach === true;
    if (seen?.save !== save || seen.viewer !== viewer || seen.sight.hinting !== hinting)
      seen = { save, viewer, sight: sightFor(save, viewer, hinting) };
    return seen.sight;
  }

  function seated(at: ScreenContext<Cursor>): TableContext<State, Move, View, Cursor> {
    const { store, text, local } = at;
    const save = openGame(store, game);
    const { moves } = save.record;
    return {
      ...at,
      save,
      sight: sight(store, local),
      position: `${save.file} ${moves.length} ${moves.at(-1)}`,
      play: (move) => playMove(store, spec, screen, move),
      refusal(move) {
        const next = game.play(save.state, move);
        return typeof next === 'string' && spec.refusals(text)[next];
      },
      takeBack: (count, cursor) => takeBack(store, spec, screen, count, cursor),
    };
  }

  const screen: Screen<Cursor> = {
    name: spec.name,
    keys(plain) {
      const at = seated(plain);
      const { store, save, sight } = at;
      return [
        ...(sight.computersTurn ? skipKeys(at, spec.openers ?? []) : []),
        ...spec.keys(at),
        ...(sight.finished
          ? endingKeys(store, save, reviewer)
          : [namesKey(store, save, sight.badges)]),
      ];
    },
    entry: (at) => spec.entry?.(seated(at)),
    chores(plain) {
      const at = seated(plain);
      const { hinting, computersTurn, finished } = at.sight;
      const isHinted = hinting && !computersTurn && !finished && spec.advisable(at);
      const marks = isHinted && !at.save.record.marks.includes('hint');
      return [
        ...(marks ? [markingChore(at.store)] : []),
        ...tutorChores(at.store),
        ...computerChores(at),
        ...(spec.chores?.(at) ?? []),
      ];
    },
    status: (at) => tutorSays(at, sight(at.store, at.local), Boolean(critic?.secret)),
    teaches: ({ store }) => ({ game, rules: configOf(game, openGame(store, game).record) }),
  };

  const reviewer = critic && defineReviewer(spec, critic, screen, seated);

  return {
    game,
    screen,
    reviewer,
    sight,
    help: spec.help,
    notes: spec.notes,
    arrive(save) {
      if (!isOf(save, game)) throw new Error(`That is no game of ${game.name}`);
      return showing(screen, spec.cursor(save));
    },
  };
}
