// What the host tells a page. A page comes from its host, and so doesn't check any of it.

import type { OptionWords } from '../../core/language.ts';
import type { OptionSpecs, Options } from '../../core/options.ts';
import type { TableView } from '../../live/table-view.ts';
import type { CoachAnswer } from '../../store/binding.ts';
import type { Button } from '../../store/buttons.ts';
import type { HelpPage } from '../../words/words.ts';
import type { LeaderChange, OwnChange } from '../lobby/changes.ts';
import type { People, PersonRow } from '../lobby/people.ts';
import type { SeatRequest } from '../table/guest-list.ts';
import type { Stage } from '../table/hosted-table.ts';
import type { NameProblem } from '../table/names.ts';
import type { HostMessage } from './messages.ts';

/** The table, for someone who has yet to get in. */
export interface Entrance {
  readonly title: string;
  readonly emptySeats: readonly string[];
  /** The seat that they have asked for, while they wait for the answer. */
  readonly asked: string | undefined;
}

export type PersonAction = LeaderChange | OwnChange | 'rename' | 'remove' | 'askForSeat';

export interface LobbyPerson extends PersonRow {
  /** They play on this screen. */
  readonly isOwn: boolean;
  readonly actions: readonly PersonAction[];
}

export interface LobbyView extends People, Entrance {
  readonly here: readonly LobbyPerson[];
  /** The set of rules, unless the title says it all. */
  readonly rules: string;
  readonly stage: Stage;
  readonly isLeader: boolean;
  /** A leader is told the table's address, for latecomers. */
  readonly address: string | undefined;
  /** The request that this screen is to answer. */
  readonly request: Omit<SeatRequest, 'key'> | undefined;
  /** How many players the next game needs, if it hasn't got them. */
  readonly needs: number | undefined;
  readonly mayStart: boolean;
  readonly mayAddComputer: boolean;
  readonly mayShare: boolean;
  /** The table waits for this screen, to move or to go on from a showdown. */
  readonly isAwaited: boolean;
}

/** The game on the table, if the page draws it for itself. */
export interface GameView<View = unknown> {
  /** The command that plays it, such as `dice`. */
  readonly name: string;
  /** Changes with every move, but for one that only prepares the next, as a freeze does. */
  readonly positionId: string;
  readonly table: TableView<View>;
  readonly mayUndo: boolean;
  readonly mayHurry: boolean;
  readonly mayRematch: boolean;
}

export interface PageView {
  readonly lobby: LobbyView;
  /** It changes when another game is put on the table. */
  readonly gameId: string;
  readonly game: GameView | undefined;
  /** The host draws the screen, and sends it as frames. */
  readonly isHostDrawn: boolean;
}

/** What the coach has worked out. Each game has its own kinds of answer. */
export interface Coaching {
  /** The view that the hint is for. */
  readonly positionId?: string;
  readonly hint?: CoachAnswer<unknown>;
  /** The chances of winning. They stay until newer ones come. */
  readonly outlook?: CoachAnswer<unknown>;
  /** The tutor's verdict on this screen's last decision, and the `view` that it was made in. */
  readonly tutor?: { readonly view: unknown; readonly verdict: unknown };
}

/** Some options, with words for each of their choices. */
export interface WordedOptions {
  readonly specs: OptionSpecs;
  readonly words: Readonly<Record<string, OptionWords>>;
}

interface MenuRow {
  readonly id: string;
  readonly title: string;
  readonly about: string;
}

export interface GameOnOffer extends MenuRow, WordedOptions {
  /** The command that plays it. */
  readonly game: string;
  readonly options: Options;
}

/** What the host words for the page, since it is about games that the page may not know. */
export interface Menus {
  /** Only a leader has these two. */
  readonly games: readonly GameOnOffer[];
  readonly setAside: readonly MenuRow[];
  readonly display: readonly WordedOptions[];
  readonly help: readonly HelpPage[];
}

/** Cells of one style, which is written as terminal (SGR) codes with spaces between. */
export type Run = [text: string, columns: number, style: string];

export interface Frame {
  readonly columns: number;
  readonly lines: readonly (readonly Run[])[];
}

export type PageMessage =
  | HostMessage
  | { readonly type: 'entrance'; readonly entrance: Entrance }
  /** The answer to a `name`. With no `problem`, one that `isDone` has been taken. */
  | { readonly type: 'name'; readonly problem: NameProblem | undefined; readonly isDone: boolean }
  | { readonly type: 'view'; readonly view: PageView }
  | { readonly type: 'coaching'; readonly coaching: Coaching }
  | { readonly type: 'menus'; readonly menus: Menus }
  /** What the page has asked for was not done. It may come with a sentence that says why. */
  | { readonly type: 'refused'; readonly why?: string }
  // These four are for a screen that the host draws. The last has the page open its lobby.
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'buttons'; readonly buttons: readonly Button[]; readonly canGoBack: boolean }
  | { readonly type: 'say'; readonly lines: readonly string[] }
  | { readonly type: 'toLobby' }
  /** A browser answers the socket's own pings, but doesn't tell the page of them. */
  | { readonly type: 'heartbeat' };
