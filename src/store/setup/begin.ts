import type { Game } from '../../core/game.ts';
import { best } from '../../core/lists.ts';
import { type Options, withChanges } from '../../core/options.ts';
import { distinctNames, seatPlayers } from '../../core/players.ts';
import { asSettings, playersKey, savedOptions, savedPlayers } from '../../core/settings.ts';
import { saveNewGame } from '../../live/new-game.ts';
import { saveSettings, showGame } from '../disk.ts';
import { type GameRequest, notify, type Store, wordsOf } from '../state.ts';
import type { SetupState } from './rows.ts';
import { playerIn, posesAsComputer, seatFor } from './seat.ts';
import { changedPeople } from './seat-list.ts';

/** For each game, the people who were last seated at it. */
function lastGroups(store: Store): string[][] {
  const { games, settings } = store.getState();
  return games.map((game) =>
    savedPlayers(settings, game).filter((player) => seatFor(player).usual),
  );
}

export const lastSeated = (store: Store): string[] => distinctNames(lastGroups(store).flat());

const soloOption = (game: Game, options: Options = {}): string | undefined =>
  Object.keys(options).find((name) => game.options[name].alone);

export function newSetup(store: Store, game: Game, request: GameRequest = {}): SetupState {
  const { settings } = store.getState();
  const isSolo = soloOption(game, request.options) !== undefined;
  const usual = isSolo ? [] : savedPlayers(settings, game);
  const group = isSolo ? lastSeated(store) : best(lastGroups(store), ({ length }) => length);
  const [first = '', ...others] = group.slice(0, isSolo ? 1 : game.seats.most);
  const players = [...(request.players ?? (usual.length > 0 ? usual : [first, ...others]))];
  while (players.length < game.seats.fewest)
    players.push(game.levels.length > 0 ? 'cpu:normal' : '');
  const options = withChanges(
    game.options,
    savedOptions(settings, game.options),
    request.options ?? {},
  );
  const seats = players.map(seatFor);
  const list = { game, seats, cursor: 0, column: undefined };
  return { ...list, options, given: options, savedRules: [], seed: request.seed, switching: false };
}

/**
 * Starts the game as it is set up. Options that came as flags, in a `request`, aren't remembered.
 */
export function begin(
  store: Store,
  { game, seats, options, seed }: SetupState,
  request?: GameRequest,
): void {
  const text = wordsOf(store);
  const { setup, unnamed } = text.common;
  if (game.levels.length === 0 && seats.some(posesAsComputer))
    return notify(store, setup.notAPerson);
  const players = seatPlayers(seats.map(playerIn), (seat) => unnamed(seat + 1));
  const idle = players.length > 1 && soloOption(game, request?.options);
  if (idle) notify(store, setup.alone(game.words(text).options[idle].label));
  saveSettings(store, {
    [playersKey(game)]: players,
    people: changedPeople(seats, players),
    ...(!request && asSettings(game.options, options)),
  });
  showGame(store, saveNewGame(store.getState().world, game, { players, options, seed }));
}
