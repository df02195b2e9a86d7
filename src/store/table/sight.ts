import { isPerson } from '../../core/players.ts';
import type { Save } from '../../core/record.ts';
import { seriesAfter } from '../../core/series.ts';
import type { Past } from '../state.ts';
import type { TableView } from './spec.ts';

export function isComputersTurn({ game, record, state }: Save): boolean {
  const seat = game.seatToMove(state);
  return seat !== undefined && !isPerson(record.players[seat]);
}

export function sightFor<View>(
  save: Save<object, unknown, View>,
  viewer: number | undefined,
  hinting: boolean,
): TableView<View> {
  const { game, record, state } = save;
  const { players, challenge, marks, series } = record;
  const outcome = game.outcome(state);
  return {
    view: game.view(state, viewer),
    players,
    badges: players.map((_, seat) => (seat + (series?.games ?? 0)) % players.length),
    viewer,
    toMove: game.seatToMove(state),
    computersTurn: isComputersTurn(save),
    finished: outcome.finished,
    hinting,
    challenge,
    marked: marks.length > 0,
    series: series && outcome.finished ? seriesAfter(series, outcome) : series,
  };
}

/** A past position is seen as its mover saw it, whoever that was. */
export function pastSight<View>(
  save: Save<object, unknown, View>,
  { hinting, allHands }: Past,
): TableView<View> {
  const { game, record, state } = save;
  const views = allHands ? record.players.map((_, seat) => game.view(state, seat)) : undefined;
  return {
    ...sightFor(save, game.seatToMove(state), hinting),
    computersTurn: false,
    past: true,
    views,
  };
}
