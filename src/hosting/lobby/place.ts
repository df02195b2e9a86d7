// One screen's place at a hosted table: whose it is, and what is on the table in front of it.

import type { Game } from '../../core/game.ts';
import { changedSwitches, filledIn, presetIn } from '../../core/options.ts';
import type { LiveGame } from '../../live/live-game.ts';
import { type GameChoice, gameChoices } from '../../store/setup/game-choices.ts';
import { type HelpTopic, newGameTopic } from '../../store/state.ts';
import { choiceName } from '../../words/format.ts';
import type { Words } from '../../words/words.ts';
import type { Addresses } from '../net/network.ts';
import { requestOf } from '../table/arrivals.ts';
import { has, leads, namesOn, type SeatRequest } from '../table/guest-list.ts';
import { gameFor } from '../table/hosted-game.ts';
import { type HostedTable, isBetweenGames } from '../table/hosted-table.ts';
import { hostingWords } from '../words/words.ts';

export interface Place {
  readonly hostedTable: HostedTable;
  readonly addresses: Addresses;
  /** A guest's phone or terminal. The host's screen has none. */
  readonly device?: number;
}

export const isHost = ({ device }: Place): boolean => device === undefined;

/** The host is a leader too. */
export const isLeader = ({ hostedTable, device }: Place): boolean =>
  leads(hostedTable.list(), device);

/** The guests who play on this screen. */
export const ownNames = ({ hostedTable, device }: Place): string[] =>
  namesOn(hostedTable.list(), device);

/** Whether someone has a seat in a game that is under way. */
export const isInGame = ({ hostedTable }: Place, name: string): boolean =>
  !isBetweenGames(hostedTable.stage()) && has(hostedTable.list().players, name);

/** The request that this screen is to answer. No leader can give themselves someone else's seat. */
export const requestFor = (place: Place): SeatRequest | undefined =>
  place.hostedTable
    .list()
    .requests.find(
      ({ device, watcher }) => isLeader(place) && (device !== place.device || watcher),
    );

export const addressOf = ({ hostedTable, addresses }: Place): string =>
  `${addresses.origin()}/${hostedTable.code()}`;

/** The game on the table, unless it is a saved one that has yet to go on. */
export const begunGame = (hostedTable: HostedTable): LiveGame | undefined =>
  hostedTable.stage() === 'saved' ? undefined : hostedTable.live();

/** The `begunGame`, limited to what this screen may see and do. */
export function gameAt({ hostedTable, device }: Place): LiveGame | undefined {
  const live = begunGame(hostedTable);
  return live && gameFor(hostedTable, live, device);
}

/** The game's name, or that of a rule set which is a game of its own. */
export function titleOf(text: Words, hostedTable: HostedTable): string {
  const { game, options } = hostedTable.choice();
  const { title, options: words } = game.words(text);
  const variant = game.variant?.(filledIn(game.options, options));
  return variant && !game.pad ? choiceName(words.rules, variant) : title;
}

/** The name of the set of rules, or nothing if `titleOf` already gives it. */
export function rulesHeading(text: Words, hostedTable: HostedTable): string {
  const { game, options: chosen } = hostedTable.choice();
  const preset = presetIn(game.options);
  if (!preset) return '';
  const options = filledIn(game.options, chosen);
  const name = choiceName(game.words(text).options[preset], options[preset]);
  if (changedSwitches(game.options, options).length > 0)
    return hostingWords(text).lobby.changedRules(name);
  return name === titleOf(text, hostedTable) ? '' : name;
}

export function helpTopicAt(hostedTable: HostedTable): HelpTopic {
  const { game, options } = hostedTable.choice();
  const config = hostedTable.live()?.view().config;
  return config ? { game, config } : newGameTopic(game, options);
}

/** An id for the current game among the evening's, which doesn't reveal its file's name. */
export function gameIdAt(hostedTable: HostedTable): string {
  const files = hostedTable.list().games.map(({ file }) => file);
  return `${files.toSorted().indexOf(files.at(-1) ?? '') + 1} of ${files.length}`;
}

/**
 * Returns a function to call after each change. It says whether this screen's request for a seat
 * has just ended without the seat.
 */
export function watchForRefusal(place: Place): () => boolean {
  let request: SeatRequest | undefined;
  return () => {
    const list = place.hostedTable.list();
    const before = request;
    request = requestOf(list, place.device);
    if (!before || request) return false;
    return before.watcher ? !has(list.players, before.watcher) : !has(ownNames(place), before.name);
  };
}

/** One game's rows in the list of games to change to, including the family's own rules. */
export function choicesFor(
  text: Words,
  hostedTable: HostedTable,
  game: Game,
  savedRules: readonly string[],
): GameChoice[] {
  const options = filledIn(game.options, hostedTable.optionsFor(game));
  return gameChoices(text, game, options, [...savedRules, options.rules]);
}
