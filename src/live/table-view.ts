import type { GameConfig } from '../core/game.ts';
import { isPerson } from '../core/players.ts';
import { configOf, type Mark, type Replayed } from '../core/record.ts';
import { type Series, seriesAfter } from '../core/series.ts';

/** All that a screen is told of a game. It holds no seed, and nothing hidden from its viewer. */
export interface TableView<View = unknown> {
  /** The seat whose view this is. With none, it is what everybody can see. */
  readonly viewer: number | undefined;
  readonly view: View;
  readonly players: readonly string[];
  /** Each seat's colour and symbol, as a number. A player keeps theirs through a series. */
  readonly badges: readonly number[];
  readonly rules: Pick<GameConfig, 'options' | 'version'>;
  /** Changes with every move. */
  readonly moveId: string;
  readonly toMove: number | undefined;
  readonly computersTurn: boolean;
  /** The computers have been asked to skip their pauses, until a person's turn. */
  readonly hurrying: boolean;
  readonly finished: boolean;
  readonly winners: readonly number[];
  readonly marks: readonly Mark[];
  /** The date, if this is an attempt at the daily challenge. */
  readonly challenge: string | undefined;
  /** After a rematch: the games before this one, and this one too once it is finished. */
  readonly series: Series | undefined;
}

export function tableView<View>(
  { game, record, state }: Replayed<object, unknown, View>,
  viewer: number | undefined,
  hurrying = false,
): TableView<View> {
  const { players, moves, marks, challenge, series } = record;
  const { options, version } = configOf(game, record);
  const outcome = game.outcome(state);
  const toMove = game.seatToMove(state);
  return {
    viewer,
    view: game.view(state, viewer),
    players,
    badges: players.map((_, seat) => (seat + (series?.games ?? 0)) % players.length),
    rules: { options, version },
    moveId: `${moves.length} ${moves.at(-1)}`,
    toMove,
    computersTurn: toMove !== undefined && !isPerson(players[toMove]),
    hurrying,
    finished: outcome.finished,
    winners: outcome.winners,
    marks,
    challenge,
    series: series && outcome.finished ? seriesAfter(series, outcome) : series,
  };
}
