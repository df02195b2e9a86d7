import type { Game } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { type GameRecord, type Replayed, replay } from '../../core/record.ts';
import { hadComputer, isOwnPlay } from '../../core/seats.ts';
import type { Settings } from '../../core/settings.ts';
import {
  type Grade,
  isMistake,
  lacksCosts,
  type MoveVerdict,
  type Verdict,
  worstFirst,
} from '../../core/verdict.ts';
import { type TableView, tableView } from '../../live/table-view.ts';
import type { ChartColumn, GameChart } from '../../words/chart.ts';
import { type VerdictWords, verdictSentence } from '../../words/verdicts.ts';
import type { Words } from '../../words/words.ts';
import type { Think } from '../../worker/jobs.ts';
import type { CoachAnswer } from '../binding.ts';

/** A move that had an alternative, with what its player could see. */
export interface Decision<Move = unknown, View = unknown> {
  readonly view: View;
  readonly move: Move;
}

/** A decision in a finished game. */
export interface PastDecision<Move = unknown, View = unknown> extends Decision<Move, View> {
  /** The place of its move in the record. */
  readonly index: number;
  readonly round: number;
  /** The game just before the move. */
  readonly position: Replayed<object, Move, View>;
  /** The game before any preparation for it, such as freezing dice. Trying again starts here. */
  readonly start: Replayed<object, Move, View>;
}

/** What a review says about luck, once every decision has been judged. */
type Luck = (text: Words) => string;

/** One seat's decisions in a finished game. The verdicts fill in, in order, as they are made. */
export interface Review<Move = unknown, View = unknown, OwnVerdict extends Verdict = Verdict> {
  readonly decisions: readonly PastDecision<Move, View>[];
  readonly verdicts: readonly OwnVerdict[];
  readonly luck?: CoachAnswer<Luck>;
}

export const isJudged = ({ decisions, verdicts }: Review): boolean =>
  verdicts.length === decisions.length;

/** The places of a review's mistakes, worst first. */
export function mistakesIn({ verdicts }: Review): number[] {
  return range(verdicts.length)
    .filter((place) => isMistake(verdicts[place]))
    .sort((a, b) => worstFirst(verdicts[a], verdicts[b]));
}

/** A sentence on the seat's play and one on its luck, each once it is known. */
export function reviewSentences(
  text: Words,
  { save, seat }: Omit<ReviewSubject, 'hand'>,
  review: Review,
): string[] {
  if (!isJudged(review)) return [];
  const { luck, verdicts } = review;
  const verdict = verdictSentence(text, save, seat, verdicts);
  return typeof luck === 'function' && verdicts.length > 0 ? [verdict, luck(text)] : [verdict];
}

/** What a review has had to leave out, if anything. */
export function reviewCaveat(text: Words, { save, seat }: ReviewSubject, review: Review): string {
  if (review.luck === 'failed') return text.common.coachFailed;
  if (hadComputer(save.record, seat)) return text.review.byComputer;
  return lacksCosts(review.verdicts) ? text.review.noChances : '';
}

/** How a game's decisions are judged, for the tutor, the review and practice. */
export interface Judge<Move, View, Cursor, OwnVerdict extends Verdict> {
  /** True if hands are hidden, so that a verdict must be shown only to its own player. */
  readonly secret: boolean;
  isDecision(view: View, move: Move): boolean;
  round(view: View): number;
  verdict(think: Think, decision: Decision<Move, View>, signal: AbortSignal): Promise<OwnVerdict>;
  describe(
    text: Words,
    settings: Settings,
    decision: Decision<Move, View>,
    verdict: OwnVerdict,
  ): VerdictWords;
  /** The cursor that rests on the move played, and has the coach point out the best. */
  cursor(move: Move, verdict: OwnVerdict): Cursor;
  /** The cursor for a retry. The table's usual cursor would often give the best move away. */
  retryCursor(decision: Decision<Move, View>): Cursor;
  luck(
    think: Think,
    played: Replayed,
    seat: number,
    verdicts: readonly OwnVerdict[],
    signal: AbortSignal,
  ): Promise<Luck>;
  /** `view` is of the finished game. */
  chart(text: Words, view: View, review: Review<Move, View, OwnVerdict>, seat: number): GameChart;
  /** In a game of hands, the one just played can be reviewed before the next is dealt. */
  readonly hand?: {
    /** The `round` of the hand that has just ended. Undefined except between two hands. */
    justPlayed(view: View): number | undefined;
    /** The turn within the hand, which replaces a decision's `round` in the review of one hand. */
    turn(view: View): number;
    chart(text: Words, hand: number, review: Review<Move, View, OwnVerdict>): GameChart;
  };
}

/** A seat's decisions, but for any that a computer made in a person's place. */
export function decisionsIn<Move, View>(
  game: Game<object, Move, View>,
  judge: Pick<Judge<Move, View, unknown, Verdict>, 'isDecision' | 'round'>,
  record: GameRecord,
  seat: number,
): PastDecision<Move, View>[] {
  const decisions: PastDecision<Move, View>[] = [];
  let start: Replayed<object, Move, View> | undefined;
  replay(game, record, (state, move, index) => {
    if (game.seatToMove(state) !== seat) return;
    const position = { game, record, state };
    start ??= position;
    if (game.isPreparation?.(move)) return;
    const view = game.view(state, seat);
    if (isOwnPlay(record, seat, index) && judge.isDecision(view, move))
      decisions.push({ view, move, index, round: judge.round(view), position, start });
    start = undefined;
  });
  return decisions;
}

/** What a review is of: one seat's play in a whole game or, if there is a `hand`, in that alone. */
interface ReviewSubject {
  readonly save: Replayed;
  readonly seat: number;
  readonly hand: number | undefined;
}

export function decisionsToReview<Move, View>(
  game: Game<object, Move, View>,
  judge: Judge<Move, View, unknown, Verdict>,
  { save, seat, hand }: ReviewSubject,
): PastDecision<Move, View>[] {
  const all = decisionsIn(game, judge, save.record, seat);
  const turnOf = judge.hand?.turn;
  if (!hand || !turnOf) return all;
  return all
    .filter(({ round }) => round === hand)
    .map((decision) => ({ ...decision, round: turnOf(decision.view) }));
}

export function chartOf(
  text: Words,
  judge: Judge<unknown, unknown, unknown, Verdict>,
  { save: { game, state }, seat, hand }: ReviewSubject,
  review: Review,
): GameChart {
  return hand && judge.hand
    ? judge.hand.chart(text, hand, review)
    : judge.chart(text, game.view(state, undefined), review, seat);
}

/** A chart's column for each round. It has the value after the round's last decision. */
export function roundColumns(
  { decisions, verdicts }: Review,
  valueAfter: (place: number) => number | undefined,
): ChartColumn[] {
  return [...new Set(decisions.map(({ round }) => round))].map((round) => ({
    round,
    value: valueAfter(decisions.findLastIndex((each) => each.round === round)),
    grade: worstGrade({ decisions, verdicts }, round),
  }));
}

export function worstGrade({ decisions, verdicts }: Review, round: number): Grade | undefined {
  return verdicts.filter((_, place) => decisions[place].round === round).sort(worstFirst)[0]?.grade;
}

/** As much of a verdict as the records need. */
export function moveVerdict({ index }: PastDecision, verdict: Verdict): MoveVerdict {
  const { cost, grade, kind, principle, pointsLost } = verdict;
  return { move: index, cost, grade, kind, principle, pointsLost };
}

/** A past position is shown as its mover saw it, even if that was a computer. */
export function pastView<View>(position: Replayed<object, unknown, View>): TableView<View> {
  const table = tableView(position, position.game.seatToMove(position.state));
  return { ...table, computersTurn: false, order: [] };
}
