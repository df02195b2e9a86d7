// A page's lobby: what it is told of the table, and what it may change there.

import { commandFor, type Game } from '../../core/game.ts';
import { filledIn } from '../../core/options.ts';
import { cleanName } from '../../core/players.ts';
import { fileName } from '../../core/record.ts';
import { isOwnTurn } from '../../live/table-view.ts';
import { isCutShort } from '../../store/setup/seat.ts';
import { Problem, type Words } from '../../words/words.ts';
import {
  addComputer,
  askForSeat,
  askingWatcher,
  type Changes,
  type LeaderChange,
  leaderChanges,
  mayAddComputer,
  mayRemove,
  mayShare,
  mustFinishGame,
  type OwnChange,
  ownChanges,
  rename,
  share,
} from '../lobby/changes.ts';
import { peopleAt } from '../lobby/people.ts';
import {
  gameAt,
  isLeader,
  ownNames,
  type Place,
  requestFor,
  rulesHeading,
  titleOf,
} from '../lobby/place.ts';
import { type GuestMessage, parseOptions } from '../net/messages.ts';
import type { Entrance, LobbyView, PersonAction } from '../net/page-messages.ts';
import { requestOf, withdrawing } from '../table/arrivals.ts';
import { emptySeats, everyone, has } from '../table/guest-list.ts';
import { hasTooFew } from '../table/hosted-game.ts';
import { isBetweenGames } from '../table/hosted-table.ts';
import type { NameProblem, NameRefusal } from '../table/names.ts';
import type { Visitor } from '../visitor.ts';
import { hostingWords } from '../words/words.ts';

export const entranceView = (text: Words, { hostedTable, device }: Place): Entrance => ({
  title: titleOf(text, hostedTable),
  emptySeats: emptySeats(hostedTable.list()),
  asked: requestOf(hostedTable.list(), device)?.name,
});

const changesFor = (place: Place, name: string): Changes<OwnChange | LeaderChange> => ({
  ...ownChanges(place, name),
  ...leaderChanges(place, name),
});

function actionsFor(place: Place, name: string): PersonAction[] {
  const actions = {
    askForSeat: has(place.hostedTable.list().free, name) && askingWatcher(place),
    rename: ownNames(place).includes(name),
    ...changesFor(place, name),
    remove: mayRemove(place, name) && !mustFinishGame(place, name),
  };
  return Object.entries(actions).flatMap(([action, may]) => (may ? (action as PersonAction) : []));
}

function mayStart(place: Place): boolean {
  const { hostedTable } = place;
  const stage = hostedTable.stage();
  return (
    isLeader(place) && (stage === 'saved' || (isBetweenGames(stage) && !hasTooFew(hostedTable)))
  );
}

function isAwaited(place: Place): boolean {
  const view = gameAt(place)?.view();
  if (!view) return false;
  // Whoever keeps a pad has every seat, and is called only for their own.
  const isCalled = isOwnTurn(view) && has(ownNames(place), view.players[view.toMove ?? 0]);
  return isCalled || place.hostedTable.awaitedSeats().some((seat) => view.seats.includes(seat));
}

export function lobbyView(text: Words, place: Place): Omit<LobbyView, 'address'> {
  const { hostedTable } = place;
  const people = peopleAt(place);
  const request = requestFor(place);
  const stage = hostedTable.stage();
  return {
    ...entranceView(text, place),
    ...people,
    here: people.here.map((person) => ({
      ...person,
      isOwn: ownNames(place).includes(person.name),
      actions: actionsFor(place, person.name),
    })),
    game: commandFor(hostedTable.choice().game),
    rules: rulesHeading(text, hostedTable),
    stage,
    isLeader: isLeader(place),
    request: request && { name: request.name, device: request.device, watcher: request.watcher },
    needs:
      isBetweenGames(stage) && hasTooFew(hostedTable)
        ? hostedTable.choice().game.seats.fewest
        : undefined,
    mayStart: mayStart(place),
    mayAddComputer: mayAddComputer(place),
    mayShare: mayShare(place),
    isAwaited: isAwaited(place),
  };
}

type Message<Type> = Extract<GuestMessage, { type: Type }>;

/** Checks a name as it is typed, and takes it once it is done. */
export function takeName(
  visitor: Visitor,
  { purpose, from = '', typed, isDone }: Omit<Message<'name'>, 'type'>,
): NameProblem | undefined {
  const place = visitor.place();
  const name = cleanName(typed).trimEnd();
  if (!isDone) return isCutShort(typed, name) ? { name, why: 'long' } : undefined;
  const take = (): NameRefusal | undefined => {
    if (ownNames(place).length === 0)
      return requestOf(place.hostedTable.list(), place.device) ? undefined : visitor.submit(name);
    if (purpose === 'rename') return rename(place, from, name);
    return purpose === 'share' ? share(place, name) : undefined;
  };
  const why = take();
  return why && { name, why };
}

function actOn(text: Words, place: Place, { name, action }: Message<'person'>): string | undefined {
  const { hostedTable } = place;
  const listed = everyone(hostedTable.list()).includes(name) ? actionsFor(place, name) : [];
  const wanted = listed.find((each) => each === action);
  if (!wanted || wanted === 'rename') return undefined;
  if (wanted === 'remove') return void hostedTable.unlist(name);
  if (wanted === 'askForSeat') {
    const watcher = askingWatcher(place);
    const refusal = watcher && askForSeat(place, watcher, name);
    return refusal && hostingWords(text).nameForm.refusals[refusal](name);
  }
  const next = changesFor(place, name)[wanted];
  return next && void hostedTable.setList(next);
}

function answer(place: Place, { name, device, agrees }: Message<'answer'>): void {
  const { hostedTable } = place;
  const request = requestFor(place);
  if (request?.name !== name || request.device !== device) return;
  if (agrees) hostedTable.agree(request);
  else hostedTable.setList(withdrawing(hostedTable.list(), device));
}

function choose({ hostedTable }: Place, games: readonly Game[], message: Message<'choose'>): void {
  const game = games.find((each) => commandFor(each) === message.game);
  const options = game && parseOptions(game, message.options);
  if (game && options) hostedTable.choose({ game, options: filledIn(game.options, options) });
}

function takeUp(text: Words, { hostedTable }: Place, id: string): string | undefined {
  const game = hostedTable.setAside().find(({ file }) => fileName(file) === id);
  try {
    return game && void hostedTable.takeUp(game.file);
  } catch (error) {
    if (error instanceof Problem) return error.say(text);
    throw error;
  }
}

/** Does what a message asks of the lobby, if this screen may. It returns any sentence to show. */
export function changeLobby(
  text: Words,
  place: Place,
  games: readonly Game[],
  message: GuestMessage,
): string | undefined {
  if (message.type === 'person') return actOn(text, place, message);
  if (!isLeader(place)) return undefined;
  if (message.type === 'takeUp') return takeUp(text, place, message.id);
  if (message.type === 'answer') answer(place, message);
  if (message.type === 'choose') choose(place, games, message);
  if (message.type === 'start' && mayStart(place)) place.hostedTable.start();
  if (message.type === 'addComputer' && mayAddComputer(place)) addComputer(place);
  return undefined;
}
