// One lesson on a page: its example, and then its drills.

import type { Settings } from '../../core/settings.ts';
import type { Verdict } from '../../core/verdict.ts';
import {
  type Course,
  type Dealt,
  deal,
  IN_A_ROW,
  type Lesson,
  type LessonSpec,
  stepWords,
  streakAfter,
  whyNoLesson,
} from '../../store/lessons/lesson.ts';
import { type Decision, pastView } from '../../store/review/judge.ts';
import { Problem, wordsIn } from '../../words/words.ts';
import type { GuestContext } from '../guest-context.ts';
import { type AnyJudge, exerciseView, inWords, type OpenExercise, tryIn } from './exercise.ts';

export interface OpenLesson extends OpenExercise {
  nextDrill(): void;
}

interface Subject {
  readonly course: Course;
  readonly spec: LessonSpec;
  readonly judge: AnyJudge;
  readonly id: string;
  onPassed(): void;
}

export function openLesson(
  { link, world, fail }: GuestContext,
  { course, spec, judge, id, onPassed }: Subject,
  settings: () => Settings,
): OpenLesson {
  const working = new AbortController();
  const { signal } = working;
  let position: Dealt['position'] | undefined;
  let tried: Decision | undefined;
  let verdict: Verdict | undefined;
  /** How many positions have been dealt, counting the example as the first. */
  let dealt = 0;
  let streak = 0;
  /** The next drill, dealt while the player thinks. It is undefined while `show` is running. */
  let next: Promise<Dealt | Problem> | undefined;

  const positionId = (): string => `lesson ${id} ${dealt} ${Boolean(tried)}`;
  const dealOne = (): Promise<Dealt | Problem> =>
    deal(world, spec, course, id, signal).catch(whyNoLesson);

  function report(): void {
    if (!position) return;
    const text = wordsIn(settings().lang);
    const lesson = spec.list(text, course.options).find((each) => each.id === id) as Lesson;
    const isExample = dealt === 1;
    const step = { isExample, streak, view: pastView(position).view, tried, verdict };
    const { line, coach } = stepWords(inWords(settings()), spec, judge, lesson, step);
    link.send({
      type: 'exercise',
      exercise: {
        ...exerciseView(position, positionId(), tried),
        lesson: { id, isExample, isPassed: streak === IN_A_ROW },
        stage: verdict ? 'answered' : tried ? 'judging' : 'trying',
        verdict,
        says: { grade: line, why: coach },
      },
    });
  }

  /** The page goes back to the list, from where the lesson can be started again. */
  function giveUp({ say }: Problem): void {
    link.send({ type: 'exercise', exercise: undefined });
    link.send({ type: 'refused', why: say(wordsIn(settings().lang)) });
  }

  async function judgeTry(decision: Decision): Promise<void> {
    const found = await judge.verdict(world.think, decision, signal).catch(whyNoLesson);
    if (found instanceof Problem) return giveUp(found);
    verdict = found;
    if (dealt > 1) streak = streakAfter(streak, found);
    if (streak === IN_A_ROW) onPassed();
    report();
  }

  async function show(coming: Promise<Dealt | Problem>): Promise<void> {
    next = undefined;
    const drill = await coming;
    if (drill instanceof Problem) return giveUp(drill);
    const isExample = ++dealt === 1;
    [position, tried] = isExample ? [drill.prepared, drill.answer] : [drill.position, undefined];
    verdict = undefined;
    if (isExample) await judgeTry(drill.answer);
    else report();
    next = dealOne();
  }

  show(dealOne()).catch(fail);
  return {
    nextDrill() {
      if (next && verdict && streak < IN_A_ROW) show(next).catch(fail);
    },
    tryMove(message) {
      const made =
        position && !tried && message.positionId === positionId() && tryIn(position, message.move);
      if (!made) return false;
      ({ position, tried } = made);
      if (tried) judgeTry(tried).catch(fail);
      report();
      return true;
    },
    report,
    stop: () => working.abort(),
  };
}
