// A lesson, in a terminal or on a page: one example, and then drills until three in a row are
// right.

import type { Game } from '../../core/game.ts';
import type { Options } from '../../core/options.ts';
import type { Drill, DrillRequest } from '../../core/principle.ts';
import { newRecord, type Replayed } from '../../core/record.ts';
import type { Settings } from '../../core/settings.ts';
import { isMistake, type Verdict } from '../../core/verdict.ts';
import { inFull, type PrincipleWords, principleSentence } from '../../words/principles.ts';
import { Problem, type Words, wordsIn } from '../../words/words.ts';
import type { Think } from '../../worker/jobs.ts';
import { type Decision, type Judge, pastView } from '../review/judge.ts';

export interface Lesson extends PrincipleWords {
  /** The id of the principle that it teaches. */
  readonly id: string;
  /** Numbers worth memorizing, each as a text with its label. */
  readonly figures?: readonly string[];
}

/** What a game gives for its lessons. */
export interface LessonSpec<Move = unknown, View = unknown> {
  /** The lessons that apply under these options, in the order that a beginner should take them. */
  list(text: Words, options: Options): Lesson[];
  /** Deals a drill. Under a family's own rules there may be none to be found. */
  drill(think: Think, asked: DrillRequest, signal: AbortSignal): Promise<Drill<Move> | undefined>;
  /** What the player needs to know for a drill, besides what is on the table. */
  note?(text: Words, view: View, id: string, settings: Settings): string | undefined;
}

/** Who is learning what. */
export interface Course<Move = unknown, View = unknown> {
  readonly name: string;
  readonly game: Game<object, Move, View>;
  readonly options: Options;
}

export const IN_A_ROW = 3;

export interface Dealt<Move = unknown, View = unknown> extends Pick<Drill<Move>, 'decoy'> {
  readonly position: Replayed<object, Move, View>;
  /** The position after any moves that prepare the answer, such as freezing dice. */
  readonly prepared: Replayed<object, Move, View>;
  readonly answer: Decision<Move, View>;
}

/** Deals a drill. Its record is never saved, and only supplies the names and the options. */
export async function deal<Move, View>(
  { think, newSeed }: { think: Think; newSeed(): string },
  spec: LessonSpec<Move, View>,
  { name, game, options }: Course<Move, View>,
  id: string,
  signal: AbortSignal,
): Promise<Dealt<Move, View>> {
  const seed = newSeed();
  const drill = await spec.drill(think, { id, options, seed }, signal);
  if (!drill) throw new Problem(({ ownRules }) => ownRules.noDrill);
  const { state, moves, decoy } = drill;
  const players = [name, 'cpu:normal'].slice(0, game.seats.fewest);
  const position = { game, record: newRecord(game, { players, options, seed }, ''), state };
  const ready = moves.slice(0, -1).reduce((now, move) => game.play(now, move) as object, state);
  const prepared = { ...position, state: ready };
  return {
    position,
    prepared,
    decoy,
    answer: { view: pastView(prepared).view, move: moves[moves.length - 1] },
  };
}

/** Why a lesson couldn't be dealt. */
export const whyNoLesson = (error: unknown): Problem =>
  error instanceof Problem ? error : new Problem(({ common }) => common.coachFailed);

export const streakAfter = (streak: number, verdict: Verdict): number =>
  isMistake(verdict) ? 0 : streak + 1;

/** How far a lesson has got. The streak includes the `tried` move, once that has its verdict. */
export interface Step<Move = unknown, View = unknown, OwnVerdict = Verdict> {
  readonly isExample: boolean;
  readonly streak: number;
  readonly view: View;
  readonly tried: Decision<Move, View> | undefined;
  readonly verdict: OwnVerdict | undefined;
}

/** Where the lesson stands, in one line, and what the coach says. */
export function stepWords<Move, View, OwnVerdict extends Verdict>(
  settings: Settings,
  { note }: LessonSpec<Move, View>,
  judge: Judge<Move, View, unknown, OwnVerdict>,
  lesson: Lesson,
  { isExample, streak, view, tried, verdict }: Step<Move, View, OwnVerdict>,
): { line: string; coach: string } {
  const text = wordsIn(settings.lang);
  const { learning, common } = text;
  const noted = note?.(text, view, lesson.id, settings);
  const told = [principleSentence(lesson), noted].filter(Boolean).join(' ');
  if (!tried) return { line: learning.yourMove(streak, IN_A_ROW), coach: told };
  if (!verdict) return { line: common.thinking, coach: told };
  const words = judge.describe(text, settings, tried, verdict);
  if (isExample)
    return {
      line: learning.example(lesson.name, words.played),
      coach: [lesson.more, noted].filter(Boolean).join(' '),
    };
  if (isMistake(verdict)) return { line: learning.wrong(words.loss), coach: inFull(words) };
  const line = streak < IN_A_ROW ? learning.right(streak, IN_A_ROW) : learning.passed(lesson.name);
  return { line: `✓ ${line}`, coach: words.why || told };
}
