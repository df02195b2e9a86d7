// What the host tells a page. A page comes from its host, and so doesn't check any of it.

import type { OptionWords } from '../../core/language.ts';
import type { OptionSpecs, Options } from '../../core/options.ts';
import type { Grade } from '../../core/verdict.ts';
import type { TableView } from '../../live/table-view.ts';
import type { CoachAnswer } from '../../store/binding.ts';
import type { ListedLesson } from '../../store/lessons/progress.ts';
import type { GameChart } from '../../words/chart.ts';
import type { HelpPage } from '../../words/words.ts';
import type { LeaderChange, OwnChange } from '../lobby/changes.ts';
import type { People, PersonRow } from '../lobby/people.ts';
import type { SeatRequest } from '../table/guest-list.ts';
import type { HostedStage } from '../table/hosted-table.ts';
import type { NameProblem } from '../table/names.ts';
import type { HostMessage } from './messages.ts';

/** What a visitor is told of the hosted table before joining. */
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
  /** The command that plays the game which is on the table, or on offer. */
  readonly game: string;
  /** The set of rules, unless the title says it all. */
  readonly rules: string;
  readonly stage: HostedStage;
  readonly isLeader: boolean;
  /** A leader and a television are told the table's address, for latecomers. */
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

/** The game on the table, or a position in a review. */
export interface GameView<View = unknown> {
  /** The command that plays it, such as `dice`. */
  readonly name: string;
  /** Changes with every move, except one that only prepares the next, such as a freeze. */
  readonly positionId: string;
  /** Changes whenever a hint would: with `positionId`, and on a pad also as dice are entered. */
  readonly hintId: string;
  readonly table: TableView<View>;
  /** Once this screen is done with a showdown, the seats whose people are still looking at it. */
  readonly waitsFor: readonly number[];
  /** The game has a judge, so it can be reviewed. */
  readonly hasReview?: boolean;
  /** What this screen may do now, besides moving. */
  readonly may: readonly ('undo' | 'hurry' | 'playOut' | 'rematch' | 'deal')[];
}

export interface PageView {
  readonly lobby: LobbyView;
  /** It changes when another game is put on the table. */
  readonly gameId: string;
  /** There is none in the lobby before a game, or if the game has no page. */
  readonly game: GameView | undefined;
}

/** What the coach has worked out. Each game has its own kinds of answer. */
export interface Coaching {
  /** The view that the hint is for. */
  readonly hintId?: string;
  readonly hint?: CoachAnswer<unknown>;
  readonly otherMoves?: CoachAnswer<unknown>;
  /** The chances of winning. They stay until newer ones come. */
  readonly outlook?: CoachAnswer<unknown>;
  /** The tutor's verdict on this screen's last decision, and the `view` that it was made in. */
  readonly tutor?: { readonly view: unknown; readonly move: unknown; readonly verdict: unknown };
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
  /** `games` and `setAside` are empty except for a leader. */
  readonly games: readonly GameOnOffer[];
  readonly setAside: readonly MenuRow[];
  readonly display: readonly WordedOptions[];
  readonly help: readonly HelpPage[];
}

/** One seat's review, as far as it has been judged. The host words it. */
export interface ReviewView extends Pick<TableView, 'players' | 'badges' | 'seats'> {
  readonly seat: number;
  readonly judged: number;
  readonly decisions: number;
  /** The verdict, and then any luck and caveat. There are none until the judging ends. */
  readonly sentences: readonly string[];
  /** `labels` are for the lowest value and the highest. `spoken` is for a screen reader. */
  readonly chart: Omit<GameChart, 'label'> & {
    readonly labels: readonly string[];
    readonly spoken: string;
  };
  /** The worst comes first. */
  readonly mistakes: readonly {
    readonly place: number;
    readonly grade: Grade;
    readonly heading: string;
    readonly says: string;
  }[];
}

/** One name's lessons in one game. */
export interface LessonsView {
  readonly name: string;
  /** The title of each game that has lessons, by its id. `game` is the chosen one's id. */
  readonly games: Readonly<Record<string, string>>;
  readonly game: string;
  /** The part of the page that draws its table. */
  readonly page: string;
  readonly lessons: readonly ListedLesson[];
}

/** A position to play that is no live game's: one of a review's mistakes, or a lesson's drill. */
export interface Exercise {
  /** Only a mistake has a `place` (among the review's decisions) and a `title`. */
  readonly place?: number;
  readonly title?: string;
  readonly lesson?: {
    readonly id: string;
    readonly isExample: boolean;
    readonly isPassed: boolean;
  };
  readonly game: GameView;
  /**
   * A try is `judging`, and then `answered` if it was the best move, or else `wrong`. A drill is
   * never `wrong`: it goes straight to `answered`.
   */
  readonly stage: 'played' | 'trying' | 'judging' | 'wrong' | 'answered';
  /** The move that was played or tried, as a save writes it. */
  readonly move: string | undefined;
  /** It holds the best move, so it comes only with the answer. */
  readonly verdict: unknown;
  /** The words to show. They don't give the best move away before `verdict` does. */
  readonly says: { readonly grade?: string; readonly why?: string; readonly played?: string };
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
  /** There is none if there is nothing to review now. */
  | { readonly type: 'review'; readonly review: ReviewView | undefined }
  | { readonly type: 'lessons'; readonly lessons: LessonsView }
  /** There is none if the coach has failed to deal or to judge it. */
  | { readonly type: 'exercise'; readonly exercise: Exercise | undefined }
  /** A browser answers the socket's own pings, but doesn't tell the page of them. */
  | { readonly type: 'heartbeat' };
