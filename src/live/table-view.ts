import type { GameConfig, Progress } from '../core/game.ts';
import { range } from '../core/lists.ts';
import { isPerson } from '../core/players.ts';
import { configOf, type Mark, marksOf, type Replayed } from '../core/record.ts';
import {
  placesInSeries,
  type SeriesStandings,
  seriesAfter,
  seriesStandings,
  withFreeBadges,
} from '../core/series.ts';
import { type Settings, settingsOf } from '../core/settings.ts';

/**
 * How the computers play: with a pause before each move, with none until a person's turn, or with
 * none to the end of the game.
 */
export type Pace = 'usual' | 'hurrying' | 'playingOut';

/** What a screen is told of the hosted table that it is at. */
interface HostedView {
  readonly isGuest: boolean;
  /** The game is a pad, and this screen may enter every player's scores. */
  readonly keepsPad: boolean;
  /** The seats whose people aren't there. */
  readonly away: readonly number[];
}

/** All that a screen is told of a game. It holds no seed, and nothing hidden from its viewer. */
export interface TableView<View = unknown> {
  /** The seat whose view this is. With none, it is what everybody can see. */
  readonly viewer: number | undefined;
  readonly view: View;
  readonly players: readonly string[];
  /** The seats that this screen plays. Unless the game is hosted, that is every person's seat. */
  readonly seats: readonly number[];
  /** Seats that a guest has played. Their cards stay hidden until someone calls `takeOver`. */
  readonly curtainedSeats: readonly number[];
  readonly hosted?: HostedView;
  /** Each seat's colour and symbol, as a number. Players keep theirs through rematches. */
  readonly badges: readonly number[];
  /** The seats that have left a pad. */
  readonly dropped: readonly number[];
  readonly config: Pick<GameConfig, 'options' | 'version'>;
  /** Changes with every move. */
  readonly moveId: string;
  readonly toMove: number | undefined;
  readonly computersTurn: boolean;
  readonly pace: Pace;
  /** See `Game.awaitsSetupMove`. Nobody can move while this is true. */
  readonly awaitsSetupMove: boolean;
  /** The progress of the coach's study, if the game `needsStudy`. */
  readonly studied?: Progress;

  readonly finished: boolean;
  readonly winners: readonly number[];
  /** The viewer's own marks, and the order that they have put their cards in, if any. */
  readonly marks: readonly Mark[];
  readonly order: readonly number[];
  /** The date, if this is an attempt at the daily challenge. */
  readonly challenge: string | undefined;
  /** Only in a rematch: the standings so far, which include this game once it is finished. */
  readonly series: SeriesStandings | undefined;
}

export function tableView<View>(
  { game, record, state }: Replayed<object, unknown, View>,
  viewer: number | undefined,
  pace: Pace = 'usual',
): TableView<View> {
  const { players, moves, challenge, series } = record;
  const { options, version } = configOf(game, record);

  const outcome = game.outcome(state);
  const toMove = game.seatToMove(state);
  const counted = series && outcome.finished ? seriesAfter(series, players, outcome) : series;
  return {
    viewer,
    view: game.view(state, viewer),
    players,
    seats: range(players.length).filter((seat) => isPerson(players[seat])),
    curtainedSeats: record.curtainedSeats ?? [],
    badges: withFreeBadges(record.badges ?? placesInSeries(series, players), players.length),
    dropped: outcome.dropped ?? [],
    config: { options, version },
    moveId: `${moves.length} ${moves.at(-1)}`,
    toMove,
    computersTurn: toMove !== undefined && !isPerson(players[toMove]),
    pace,
    awaitsSetupMove: game.awaitsSetupMove?.(state) ?? false,
    finished: outcome.finished,
    winners: outcome.winners,
    marks: viewer === undefined ? [] : marksOf(record, viewer),
    order: (viewer !== undefined && record.orders?.[viewer]) || [],
    challenge,
    series: counted && seriesStandings(game, counted, players),
  };
}

/** The person who is looking at the table, if any is. */
export const viewerName = ({ players, viewer }: TableView): string | undefined =>
  viewer !== undefined && isPerson(players[viewer]) ? players[viewer] : undefined;

/** The settings as the person who is looking at the table has them. */
export const viewerSettings = (settings: Settings, table: TableView): Settings =>
  settingsOf(settings, viewerName(table));

export const isStudied = ({ studied }: Pick<TableView, 'studied'>): boolean => studied === 100;

export const isPlayingOut = ({ pace, finished }: TableView): boolean =>
  pace === 'playingOut' && !finished;

export const isGuest = ({ hosted }: TableView): boolean => Boolean(hosted?.isGuest);

/** Whether one of this screen's seats is to move, and no computer is standing in for it. */
export const isOwnTurn = ({ seats, toMove, computersTurn }: TableView): boolean =>
  toMove !== undefined && seats.includes(toMove) && !computersTurn;

/** The game can't go on, because the person whose turn it is isn't there. */
export const isHeldUp = ({ hosted, toMove, computersTurn }: TableView): boolean =>
  toMove !== undefined && !computersTurn && Boolean(hosted?.away.includes(toMove));

/** Whether this is a guest who can't write on the pad now: not its keeper, and not to move. */
export const isOnlooker = (table: TableView): boolean =>
  isGuest(table) && !table.hosted?.keepsPad && !isOwnTurn(table);

/** A screen acts as the seat to move if that is one of its own, and otherwise as its first. */
export const actingSeat = ({ seats, toMove }: TableView): number | undefined =>
  seats.find((seat) => seat === toMove) ?? seats.at(0);
