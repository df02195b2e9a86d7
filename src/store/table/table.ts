import type { Placing } from '../../core/challenge.ts';
import { isPerson } from '../../core/players.ts';
import type { MoveVerdict, Verdict } from '../../core/verdict.ts';
import { type Action, type Change, type LiveGame, undoingSeat } from '../../live/live-game.ts';
import {
  actingSeat,
  isGuest,
  isHeldUp,
  isOnlooker,
  isOwnTurn,
  type TableView,
  viewerSettings,
} from '../../live/table-view.ts';
import { keptSecret } from '../../words/challenge.ts';
import { nameOf } from '../../words/format.ts';
import type { Words } from '../../words/words.ts';
import { animate } from '../animation.ts';
import { placingOf } from '../attempts.ts';
import { ANY_KEY, type Chore, soon } from '../binding.ts';
import { type DrillsScreen, drillsScreen } from '../lessons/drills.ts';
import { decisionsIn, moveVerdict } from '../review/judge.ts';
import { type RetryScreen, retryScreen } from '../review/retry.ts';
import { type ReviewScreen, reviewScreen } from '../review/review.ts';
import {
  afterAnyMove,
  afterOwnMove,
  type Tutored,
  tutorChores,
  tutorSays,
} from '../review/tutor.ts';
import { contextIfShown, contextOf, localOf } from '../screens.ts';
import { namesKey } from '../setup/names.ts';
import {
  type GameTable,
  notify,
  type OpenScreen,
  type Screen,
  type ScreenContext,
  worded,
  wordsOf,
} from '../state.ts';
import { guiding } from './guide.ts';
import { dropTurnStarts, endingKeys, hurryKeys, reviewKey } from './shared-keys.ts';
import type { TableContext, TableProps, TableSpec } from './spec.ts';

/** A table's own state on one terminal. Other terminals may share the `live` game. */
interface TableState<Move, View, Cursor, OwnVerdict> {
  readonly live: LiveGame<Move, View>;
  readonly cursor: Cursor;
  readonly hintAsked: boolean;
  readonly comparing: boolean;
  readonly tutored: readonly Tutored<Move, View, OwnVerdict>[];
  readonly placing?: Placing;
}

/** A game's screens, with the types that its components need. */
export interface TypedGameTable<Move, View, Cursor, OwnVerdict extends Verdict> extends GameTable {
  readonly screen: Screen<TableState<Move, View, Cursor, OwnVerdict>>;
  props(
    context: ScreenContext<TableState<Move, View, Cursor, OwnVerdict>>,
  ): TableProps<View, Cursor>;
  readonly review?: ReviewScreen<Move, View, Cursor, OwnVerdict>;
  readonly retry?: RetryScreen<Move, View, Cursor, OwnVerdict>;
  readonly drills?: DrillsScreen<Move, View, Cursor, OwnVerdict>;
}

const NO_HINT = { hintAsked: false, comparing: false };

export function rematchNotice(text: Words, { series, players }: TableView): string {
  if (!series) return text.common.challenge.practice;
  return text.common.series.opens(series.games + 1, nameOf(text, players[0]));
}

/**
 * Makes a game's screen, and adds what every table has: hints, undo, names, the review and the
 * rematch.
 */
export function defineTable<Move, View, Cursor, OwnVerdict extends Verdict>(
  spec: TableSpec<Move, View, Cursor, OwnVerdict>,
): TypedGameTable<Move, View, Cursor, OwnVerdict> {
  type Local = TableState<Move, View, Cursor, OwnVerdict>;
  const { game, judge, lessons, guide } = spec;
  const drills = judge && lessons && drillsScreen(spec, judge, lessons);
  const retry = judge && retryScreen(spec, judge);
  const review = judge && retry && reviewScreen(spec, judge, retry);

  function shownView({ live, cursor }: Local): TableView<View> {
    return live.view(spec.viewer ? spec.viewer(live.view(), cursor) : actingSeat(live.view()));
  }

  function props({ store, local }: ScreenContext<Local>): TableProps<View, Cursor> {
    const { cursor, hintAsked, comparing, tutored, placing } = local;
    const table = shownView(local);
    return {
      table,
      cursor,
      ownTurn: isOwnTurn(table),
      hinting: hintAsked || viewerSettings(store.getState().settings, table).coach === true,
      comparing,
      placing,
      tutor:
        guiding(store, game, guide, table).tip ??
        (judge && tutorSays(store, judge, tutored, table)?.why),
    };
  }

  /** Performs an action as this screen's acting seat, or shows why it is refused. */
  function act({ store, text, local }: ScreenContext<Local>, action: Action<Move>): void {
    const refusal = worded(spec, text, local.live.act(actingSeat(local.live.view()), action));
    if (refusal) notify(store, refusal);
  }

  function tableContext(context: ScreenContext<Local>): TableContext<Move, View, Cursor> {
    const { store, text, local, set } = context;
    const { live } = local;
    const seat = actingSeat(live.view());
    const undoer = undoingSeat(live);

    function play(move: Move): void {
      const tutored = judge
        ? afterOwnMove(store, judge, local.tutored, live.view(seat), move)
        : local.tutored;
      if (tutored !== local.tutored && !live.refusal(seat, { type: 'move', move }))
        set({ tutored });
      act(context, { type: 'move', move });
    }

    function takeOver(): void {
      const { curtainedSeats } = live.view();
      const seats = curtainedSeats.filter((each) => each !== seat);
      if (seats.length < curtainedSeats.length) live.act(seat, { type: 'curtainedSeats', seats });
    }

    const shown = props(context);
    return {
      ...shown,
      store,
      text,
      play,
      takeOver,
      rematch: (options) => act(context, { type: 'rematch', options }),
      arrange: (order) => live.act(shown.table.viewer, { type: 'arrange', order }),
      playOut: live.refusal(seat, { type: 'playOut' })
        ? undefined
        : () => live.act(seat, { type: 'playOut' }),
      set(changes) {
        const now = localOf(store, screen);
        if (now) set({ cursor: { ...now.cursor, ...changes } });
      },
      refusal: (move) => worded(spec, text, live.refusal(seat, { type: 'move', move })),
      publicView: () => live.view(),
      undo: {
        refusal: worded(spec, text, live.refusal(undoer, { type: 'undo' })),
        run: () => live.act(undoer, { type: 'undo' }),
      },
      hint: {
        asked: local.hintAsked,
        ask: () => set({ hintAsked: true, comparing: shown.hinting }),
      },
    };
  }

  function screenFor(live: LiveGame<Move, View>): OpenScreen<Local> {
    const cursor = spec.cursor(live.view());
    return { screen, local: { live, cursor, ...NO_HINT, tutored: [] } };
  }

  /** Updates the screen after a change, whether made here, on another screen or by a computer. */
  function follow({ store, set }: ScreenContext<Local>, change: Change<Move>): void {
    const local = localOf(store, screen);
    if (!local) return;
    const { live, cursor } = local;
    const table = live.view();
    const { players, winners } = table;
    switch (change.type) {
      case 'move': {
        const hint = game.isPreparation?.(change.move) ? {} : NO_HINT;
        const next = spec.cursor(table, { ...change, cursor });
        const tutored = judge
          ? afterAnyMove(judge, local.tutored, shownView({ ...local, cursor: next }), change.seat)
          : local.tutored;
        set({ cursor: next, ...hint, tutored });
        if (table.finished) dropTurnStarts(store, spec.turnStartKeys);
        const cheers = winners.some((seat) => isPerson(players[seat]));
        const animation = cheers
          ? 'cheer'
          : table.pace === 'usual' && spec.animation?.(table.view, change.move);
        if (animation && contextIfShown(store, screen)) animate(store, animation);
        return;
      }
      case 'undo':
        return set({
          cursor: spec.cursor(table, { ...change, cursor }),
          ...NO_HINT,
          tutored: [],
          placing: undefined,
        });
      case 'reseat':
        return set({ cursor: spec.cursor(table), ...NO_HINT });
      case 'rematch': {
        // A notice that the game couldn't be saved stays up.
        const notice = store.getState().notice || rematchNotice(wordsOf(store), table);
        return store.setState({ shown: screenFor(live), under: [], notice });
      }
      case 'computerFailed':
        return notify(store, wordsOf(store).common.computerFailed);
      default:
        // The view has changed though the screen's own state hasn't. Any `set` has it drawn again.
        return set({});
    }
  }

  const screen: Screen<Local> = {
    name: game.pad ? `${game.name} pad` : game.name,
    game,

    keys(plain) {
      const { store, text, local } = plain;
      const context = tableContext(plain);
      const { table, ownTurn } = context;
      const { live } = local;
      const seat = actingSeat(live.view());
      const own = spec.keys(context);
      if (table.finished && spec.holdsLastMove?.(local.cursor)) return own;
      const isWatcher = isGuest(table) && seat === undefined;
      const openReview = (hand?: number): void =>
        review?.open(store, live.save(), {
          seat: table.viewer ?? seat ?? 0,
          hand,
          ownSeats: isGuest(table) ? table.seats : undefined,
        });
      const names = namesKey(store, live);
      // A challenge's rematch has the same dice, and anyone could open it from Continue. So it is
      // refused until everyone has played.
      const rematch = {
        refusal:
          keptSecret(text, local.placing?.waiting ?? []) ||
          worded(spec, text, live.refusal(seat, { type: 'rematch' })),
        run: () => act(plain, { type: 'rematch' }),
      };
      if (table.finished)
        return [
          ...own,
          ...endingKeys(store, rematch, review && !isWatcher ? openReview : undefined),
          names,
        ];
      if (table.pace === 'playingOut') return [{ keys: [ANY_KEY], run() {} }];

      const hand = !spec.holdsLastMove?.(local.cursor) && judge?.hand?.justPlayed(table.view);
      if (hand && !isWatcher) own.push(reviewKey(text.review.keys.hand, () => openReview(hand)));

      // Someone who comes back to a stand-in's turn doesn't mean to hurry it.
      const isOthers = table.computersTurn && !table.seats.includes(table.toMove ?? -1);
      if (isOthers && !live.refusal(seat, { type: 'hurry' }))
        return [
          ...hurryKeys(store, spec.turnStartKeys ?? [], () => act(plain, { type: 'hurry' })),
          ...own,
          names,
        ];
      const waiting = { keys: [ANY_KEY], refusal: text.common.notYourTurn, run() {} };
      own.push(...guiding(store, game, guide, table).keys);
      return [...own, names, ...(ownTurn || table.toMove === undefined ? [] : [waiting])];
    },

    backgroundChores: (context) => [
      {
        id: context.local.live,
        run(signal) {
          const stop = context.local.live.subscribe((change) => follow(context, change));
          signal.addEventListener('abort', stop);
        },
      },
    ],

    chores(plain) {
      const { store, local, set } = plain;
      const context = tableContext(plain);
      const { table, hinting, ownTurn } = context;
      const marking = soon(`hint ${table.viewer}`, () =>
        local.live.act(table.viewer, { type: 'hint' }),
      );
      const { challenge, finished, players } = table;
      const ranking = (date: string): Chore =>
        soon('place in the challenge', () => set({ placing: placingOf(store, date, players[0]) }));
      const showsHint = hinting && ownTurn && spec.hasHint?.(context);
      const change = (update: (tutored: Local['tutored']) => Local['tutored']): void =>
        set({ tutored: update(localOf(store, screen)?.tutored ?? []) });
      return [
        ...(showsHint && !table.marks.includes('hint') ? [marking] : []),
        ...(challenge && finished && !local.placing && !isGuest(table) ? [ranking(challenge)] : []),
        ...(judge ? tutorChores(store, judge, local.tutored, change) : []),
        ...guiding(store, game, guide, table).chores,
        ...(spec.chores?.(context) ?? []),
      ];
    },

    busy: ({ live }) => live.view().pace === 'hurrying' || live.view().awaitsSetupMove,
    textField:
      spec.textField &&
      ((context) =>
        isOnlooker(context.local.live.view())
          ? undefined
          : spec.textField?.(tableContext(context))),
    status({ store, local }) {
      const table = shownView(local);
      const { home } = store.getState();
      const tutors = judge && tutorSays(store, judge, local.tutored, table)?.line;
      const own = tutors || (guiding(store, game, guide, table).status ?? '');
      if (!table.hosted || (tutors && !isHeldUp(table))) return own;
      if (spec.holdsLastMove?.(local.cursor)) return own;
      // The lobby knows whom a hosted table is waiting for.
      return home.screen.status?.(contextOf(store, home)) || own;
    },
    helpTopic: ({ local }) => ({ game, config: local.live.view().config }),
  };

  return {
    game,
    screen,
    screenFor,
    props,
    review,
    retry,
    drills,
    lessons: lessons && drills && { ...lessons, prepare: drills.prepare },
    refusals: spec.refusals,
    help: spec.help,
    notes: spec.notes,
    findFigures: spec.findFigures,
    editor: spec.editor,
    page: spec.page && { ...spec.page, judge },
    hasHints: spec.hasHint !== undefined,
    judging: judge &&
      retry && {
        async verdictsOn(think, record, seat, signal) {
          const verdicts: MoveVerdict[] = [];
          for (const decision of decisionsIn(game, judge, record, seat))
            verdicts.push(moveVerdict(decision, await judge.verdict(think, decision, signal)));
          return verdicts;
        },
        practise(store, record, seat, index, hooks) {
          const decision = decisionsIn(game, judge, record, seat).find(
            (each) => each.index === index,
          );
          if (decision) retry.open(store, decision, hooks);
        },
      },
  };
}
