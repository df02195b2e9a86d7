import type { Game } from '../core/game.ts';
import { seatsFrom } from '../core/lists.ts';
import { type GameRecord, marked, newRecord, type Replayed, replay } from '../core/record.ts';
import { LONGEST_SERIES, seriesAfter } from '../core/series.ts';
import type { SaveSlot } from './autosave.ts';
import type { World } from './world.ts';

/** What is chosen before a game starts. With no seed, it gets a random one. */
type NewGame = Pick<GameRecord, 'players' | 'options'> &
  Partial<Pick<GameRecord, 'seed' | 'challenge' | 'series' | 'badges'>>;

/** Deals a game and saves it, under a name made from the time unless it is given a `fileName`. */
export function saveNewGame(
  world: World,
  game: Game,
  chosen: NewGame,
  fileName?: string,
): SaveSlot {
  const now = world.now().toISOString();
  const dealt = newRecord(game, { ...chosen, seed: chosen.seed ?? world.newSeed() }, now);
  const record = chosen.seed === undefined || chosen.challenge ? dealt : marked(dealt, 'seed');
  const stem = `${now.slice(0, 19).replace(/:/g, '-')}-${game.name}-${world.newSeed().slice(0, 6)}`;
  const file = world.saves.pathOf(fileName ?? `${stem}.json`);
  const slot = { save: { ...replay(game, record), file } };
  world.autosave.write(slot);
  return slot;
}

/** The rematch's default players, rotated by one seat so that the next player goes first. */
export function nextPlayers({ game, record, state }: Replayed): string[] {
  const { dropped = [] } = game.outcome(state);
  const seats = seatsFrom(1, record.players.length);
  const staying = seats.filter((seat) => !dropped.includes(seat));
  return (staying.length < game.seats.fewest ? seats : staying).map((seat) => record.players[seat]);
}

/** After a challenge, the rematch is a practice game on the same dice. */
export function rematchOf(
  played: Replayed,
  next: readonly string[] = nextPlayers(played),
): NewGame {
  const { game, record, state } = played;
  const { players, options, seed, challenge, series } = record;
  if (challenge) return { players, options, seed };
  const counted = series?.games === LONGEST_SERIES ? undefined : series;
  return { players: next, options, series: seriesAfter(counted, players, game.outcome(state)) };
}
