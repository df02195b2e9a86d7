import type { Game, UndoContext } from '../core/game.ts';
import { memoize } from '../core/memo.ts';
import type { Options } from '../core/options.ts';
import { isPerson, type Level, levelOf } from '../core/players.ts';
import {
  type GameRecord,
  marked,
  replay,
  type Save,
  withMove,
  withoutMoves,
} from '../core/record.ts';
import {
  byStandIn,
  playerAt,
  reseated,
  type Seating,
  STAND_IN,
  withPlayersRenamed,
} from '../core/seats.ts';
import { askFor, type MoveJob } from '../worker/jobs.ts';
import type { SaveSlot } from './autosave.ts';
import { rematchOf, saveNewGame } from './new-game.ts';
import { createStudy } from './study.ts';
import { actingSeat, type Pace, type TableView, tableView } from './table-view.ts';
import type { World } from './world.ts';

export type Action<Move> =
  | { readonly type: 'move'; readonly move: Move }
  /** With `onlyLast`, an undo that would remove more than one move is refused. */
  | { readonly type: 'undo'; readonly onlyLast?: boolean }
  /** A hint has been shown, which marks the seat. */
  | { readonly type: 'hint' }
  /** The computers are to skip their pauses. */
  | { readonly type: 'hurry' }
  /** Every person is out of the game, so the computers are to play all the remaining hands. */
  | { readonly type: 'playOut' }
  /** Stores the order that a player has put their cards in. An empty `order` sorts them again. */
  | { readonly type: 'arrange'; readonly order: readonly number[] }
  /** Changes who has each seat, as when a person hands theirs to a computer or takes it back. */
  | ({ readonly type: 'reseat' } & Seating)
  /** Changes only the players' names. No seat changes hands. */
  | { readonly type: 'rename'; readonly players: readonly string[] }
  /** Replaces the list of absent people for whom a computer plays. */
  | { readonly type: 'standIn'; readonly names: readonly string[] }
  /** Replaces the record's `curtainedSeats`. */
  | { readonly type: 'curtainedSeats'; readonly seats: readonly number[] }
  | ({ readonly type: 'rematch' } & Rematch);

/** What differs from an ordinary rematch. */
interface Rematch {
  readonly options?: Options;
  readonly players?: readonly string[];
}

/**
 * What has just happened, and which `seat` did it. An undo may take back several moves, and its
 * `move` is the earliest of them.
 */
export type Change<Move> =
  | { readonly type: 'move' | 'undo'; readonly seat: number | undefined; readonly move: Move }
  | { readonly type: Exclude<Action<Move>['type'], 'move' | 'undo'> | 'computerFailed' | 'study' }
  /** A hosted table has changed, as when someone comes, goes or sees the showdown. */
  | { readonly type: 'table' };

/** The name of a refusal: one of the game's own, or `notYourTurn`, `nothingToUndo` and the like. */
export type Refusal = string;

/**
 * One game in play, with its rematches. It owns the record, the saving, the computers, undo and
 * the marks. It knows no screen, so any number of them can share it.
 */
export interface LiveGame<Move = unknown, View = unknown> {
  view(seat?: number): TableView<View>;
  /** A screen that has no seat can still deal the next hand, hurry the computers, and so on. */
  act(seat: number | undefined, action: Action<Move>): Refusal | undefined;
  /** Why `act` would refuse, without doing anything. */
  refusal(seat: number | undefined, action: Action<Move>): Refusal | undefined;
  /** The computers play, and the game stays open, for as long as anyone is subscribed. */
  subscribe(onChange: (change: Change<Move>) => void): () => void;
  /** The save holds the seed and every hand, so a screen may show only finished play from it. */
  save(): Save;
}

/** The seat to undo as: the first of the screen's seats that may, or else its acting seat. */
export const undoingSeat = (live: LiveGame): number | undefined =>
  live.view().seats.find((seat) => !live.refusal(seat, { type: 'undo' })) ??
  actingSeat(live.view());

function canPlayOut({ game: { isOut }, record, state }: Save): boolean {
  return (
    isOut !== undefined &&
    record.players.every((player, seat) => !isPerson(player) || isOut(state, seat))
  );
}

/** Before each of a computer's moves, in milliseconds, so that people can follow them. */
export const PAUSE = 750;

/** These levels think so little that a trip to the worker would take longer. */
const QUICK: readonly Level[] = ['easy', 'normal', 'pupil'];

/** If the worker fails, `onFailure` is told, and the `normal` computer moves instead. */
async function computerMove<Move, View>(
  { think, assets }: World,
  game: Game<object, Move, View>,
  asked: { level: Level; view: View },
  signal: AbortSignal,
  onFailure: () => void,
): Promise<Move | undefined> {
  // The pupil's principles need the results of the coach's study, so it asks the worker too.
  const waitsForStudy = asked.level === 'pupil' && game.needsStudy?.(asked.view);
  if (QUICK.includes(asked.level) && !waitsForStudy)
    return game.choose?.(asked.level, asked.view, assets);
  return askFor<MoveJob<Move, View>>(think, game)('move', asked, signal).catch(() => {
    onFailure();
    return game.choose?.('normal', asked.view, assets);
  });
}

/** After a move that can be taken back, a computer waits for `timeToUndo` milliseconds. */
export function createLiveGame<Move, View>(
  world: World,
  game: Game<object, Move, View>,
  opened: SaveSlot,
  timeToUndo?: number,
): LiveGame<Move, View> {
  const listeners = new Set<(change: Change<Move>) => void>();
  let slot = opened;
  let last: UndoContext<Move>['last'];
  let pace: Pace = 'usual';
  let standIns: readonly string[] = [];
  let thinking: AbortController | undefined;
  const study = createStudy(world, game, () => {
    views = freshViews();
    tell({ type: 'study' });
  });
  /** Each seat's view is one object until something changes, so that components can skip work. */
  const freshViews = (): ((seat: number | undefined) => TableView<View>) =>
    memoize((seat) => ({
      ...tableView({ ...slot.save, game }, seat, pace),
      computersTurn: computerToMove() !== undefined,
      studied: study.progress(),
    }));
  let views = freshViews();

  const hasStandIn = (seat: number): boolean => standIns.includes(slot.save.record.players[seat]);

  function computerToMove(): Level | undefined {
    const { record, state } = slot.save;
    const seat = game.seatToMove(state);
    return seat === undefined
      ? undefined
      : levelOf(hasStandIn(seat) ? STAND_IN : record.players[seat]);
  }

  function tell(change: Change<Move>): void {
    for (const listener of [...listeners]) listener(change);
  }

  function pause(): number {
    if (pace !== 'usual') return 0;
    return timeToUndo && last && typeof undoBy(last.seat, true) !== 'string' ? timeToUndo : PAUSE;
  }

  /** Drops any move that was being thought about, and starts the one that is due now. */
  async function playComputer(): Promise<void> {
    thinking?.abort();
    const { awaitsSetupMove } = views(undefined);
    const level = awaitsSetupMove ? 'hard' : computerToMove();
    const deals = pace === 'playingOut' && !views(undefined).finished;
    if (!(level || deals) || listeners.size === 0) return;
    thinking = new AbortController();
    const { signal } = thinking;
    const seat = game.seatToMove(slot.save.state);
    const { view } = views(seat);
    const onFailure = (): void => tell({ type: 'computerFailed' });
    const [move] = await Promise.all([
      level ? computerMove(world, game, { level, view }, signal, onFailure) : game.nextHand,
      world.wait(awaitsSetupMove ? 0 : pause(), signal),
    ]);
    if (signal.aborted) return;
    const refusal = move ? perform(seat, { type: 'move', move }, moveBy(seat, move)) : 'noMove';
    if (refusal) throw new Error(`A computer was refused: ${refusal}`);
  }

  function startStudy(): void {
    if (game.needsStudy && listeners.size > 0) study.goOn(views(undefined).view);
  }

  function changed(change: Change<Move>): void {
    if (pace === 'hurrying' && !computerToMove()) pace = 'usual';
    views = freshViews();
    // Arranging cards doesn't restart a computer's pause, or it could delay the move for ever.
    if (change.type !== 'arrange') void playComputer();
    startStudy();
    tell(change);
  }

  /** Every change to the record comes through here, so it is saved before anyone sees it. */
  function commit(next: GameRecord, nextState: object, change: Change<Move>): void {
    const dated = { ...next, updated: world.now().toISOString() };
    slot.save = { ...slot.save, record: dated, state: nextState };
    world.autosave.write(slot);
    changed(change);
  }

  // Each of these checks an action, and returns either a refusal or the function that does it.

  function moveBy(seat: number | undefined, move: Move): Refusal | (() => void) {
    const { record, state } = slot.save;
    const toMove = game.seatToMove(state);
    if (toMove !== undefined && seat !== toMove) return 'notYourTurn';
    const next = game.play(state, move);
    if (typeof next === 'string') return next;
    return () => {
      last = { seat, move };
      const orders = move === game.nextHand ? undefined : record.orders;
      const moved = { ...withMove(game, record, move), orders };
      const isStandIn = toMove !== undefined && hasStandIn(toMove);
      commit(isStandIn ? byStandIn(moved, toMove) : moved, next, { type: 'move', seat, move });
    };
  }

  function undoBy(seat: number | undefined, onlyLast = false): Refusal | (() => void) {
    const { record, state } = slot.save;
    const { players, moves, changes } = record;
    const seatsChangedAt = Math.max(0, ...(changes ?? []).map(({ after }) => after));
    const undo = game.undo?.(state, { players, moves, last, seatsChangedAt }) ?? 'nothingToUndo';
    if (typeof undo === 'string') return undo;
    const isOwn =
      undo.seat === undefined || isPerson(playerAt(record, undo.seat, moves.length - undo.count));
    if (!isOwn || (onlyLast && undo.count > 1)) return 'nothingToUndo';
    const move = game.parseMove(moves[moves.length - undo.count]);
    if (!move || (undo.seat !== undefined && undo.seat !== seat)) return 'nothingToUndo';
    return () => {
      const shorter = withoutMoves(record, undo.count);
      // Correcting a pad gives no advantage in the game, so it leaves no mark.
      const next = game.pad ? shorter : marked(shorter, 'undo', seat);
      last = undefined;
      commit(next, replay(game, next).state, { type: 'undo', seat, move });
    };
  }

  function reseat(seating: Seating): Refusal | (() => void) {
    const next = reseated(slot.save, seating);
    if (typeof next === 'string') return next;
    return () => {
      last = undefined;
      pace = 'usual';
      commit(next.record, next.state, { type: 'reseat' });
    };
  }

  function rematch({ options, players }: Rematch): void {
    const next = rematchOf(slot.save, players);
    slot = saveNewGame(world, game, { ...next, options: { ...next.options, ...options } });
    last = undefined;
    pace = 'usual';
    changed({ type: 'rematch' });
  }

  function speedUp(type: 'hurry' | 'playOut'): void {
    pace = type === 'hurry' ? 'hurrying' : 'playingOut';
    changed({ type });
  }

  function standIn(names: readonly string[]): void {
    standIns = names;
    changed({ type: 'standIn' });
  }

  function arrange(seat: number | undefined, order: readonly number[]): void {
    const { record, state } = slot.save;
    const orders = record.players.map((_, each) =>
      each === seat ? order : (record.orders?.[each] ?? []),
    );
    commit({ ...record, orders }, state, { type: 'arrange' });
  }

  function check(seat: number | undefined, action: Action<Move>): Refusal | (() => void) {
    const { record, state } = slot.save;
    if (seat !== undefined && !isPerson(record.players[seat])) return 'notYourTurn';
    switch (action.type) {
      case 'move':
        return game.awaitsSetupMove?.(state) ? 'notSetUp' : moveBy(seat, action.move);
      case 'undo':
        return undoBy(seat, action.onlyLast);
      case 'hint':
        return () => commit(marked(record, 'hint', seat), state, action);
      case 'hurry':
        return () => speedUp('hurry');
      case 'playOut':
        return canPlayOut(slot.save) ? () => speedUp('playOut') : 'stillIn';
      case 'arrange':
        return () => arrange(seat, action.order);
      case 'standIn':
        return () => standIn(action.names);
      case 'curtainedSeats':
        return () => commit({ ...record, curtainedSeats: action.seats }, state, action);
      case 'rename':
        if (record.challenge) return 'namesFixed';
        return () => commit(withPlayersRenamed(record, action.players), state, { type: 'rename' });
      case 'reseat':
        if (record.challenge) return 'namesFixed';
        return game.outcome(state).finished ? 'finished' : reseat(action);
      case 'rematch':
        return game.outcome(state).finished ? () => rematch(action) : 'notFinished';
    }
  }

  function perform(
    seat: number | undefined,
    action: Action<Move>,
    checked: Refusal | (() => void),
  ): Refusal | undefined {
    const refusal = typeof checked === 'string' ? checked : undefined;
    // A move that was refused may name a card that is still hidden.
    const move = action.type === 'move' && !refusal ? game.formatMove(action.move) : undefined;
    world.log({ action: action.type, move, seat, result: refusal ?? 'done' });
    if (typeof checked !== 'string') checked();
    return refusal;
  }

  return {
    view: (seat) => views(seat),
    act: (seat, action) => perform(seat, action, check(seat, action)),
    refusal(seat, action) {
      const checked = check(seat, action);
      return typeof checked === 'string' ? checked : undefined;
    },
    subscribe(onChange) {
      listeners.add(onChange);
      if (listeners.size === 1) void playComputer();
      startStudy();
      return () => {
        listeners.delete(onChange);
        if (listeners.size > 0) return;
        thinking?.abort();
        study.stop();
        world.autosave.close(slot);
      };
    },
    save: () => slot.save,
  };
}
