// One mistake in a page's review: on the table as it stood, and tried again. No try changes a save.

import type { Settings } from '../../core/settings.ts';
import type { Verdict } from '../../core/verdict.ts';
import { type CoachAnswer, failed } from '../../store/binding.ts';
import type { Decision, PastDecision } from '../../store/review/judge.ts';
import { noAnswerYet } from '../../words/format.ts';
import { graded, praise, type VerdictWords } from '../../words/verdicts.ts';
import { wordsIn } from '../../words/words.ts';
import type { GuestContext } from '../guest-context.ts';
import type { WantedStage } from '../net/messages.ts';
import type { Exercise } from '../net/page-messages.ts';
import { type AnyJudge, exerciseView, inWords, type OpenExercise, tryIn } from './exercise.ts';

export interface OpenMistake extends OpenExercise {
  readonly place: number;
  goTo(stage: WantedStage): void;
}

export const describe = (
  judge: AnyJudge,
  settings: Settings,
  decision: Decision,
  verdict: Verdict,
): VerdictWords => judge.describe(wordsIn(settings.lang), inWords(settings), decision, verdict);

interface Judged extends PastDecision {
  readonly verdict: Verdict;
  readonly place: number;
  title(): string;
}

export function openMistake(
  { link, world, fail }: GuestContext,
  judge: AnyJudge,
  settings: () => Settings,
  original: Judged,
): OpenMistake {
  const { place } = original;
  let stage: Exercise['stage'] = 'played';
  let { position } = original;
  let made: Decision | undefined = original;
  let verdict: CoachAnswer<Verdict> = original.verdict;
  let judging = new AbortController();
  let tries = 0;

  const positionId = (): string => `mistake ${place} ${tries} ${stage}`;

  function says(): Exercise['says'] {
    const text = wordsIn(settings().lang);
    if (!made) return {};
    if (typeof verdict !== 'object') return { grade: noAnswerYet(text, verdict) };
    const words = describe(judge, settings(), made, verdict);
    const grade = graded(text, verdict.grade, words.loss);
    if (verdict.grade === 'best') return { grade: praise(text, words) };
    if (stage === 'wrong') return { grade: text.review.notYet(grade) };
    return { grade: `${grade}.`, why: words.why, played: `${text.review.played(words.played)}.` };
  }

  function report(): void {
    link.send({
      type: 'exercise',
      exercise: {
        ...exerciseView(position, positionId(), made),
        place,
        title: original.title(),
        stage,
        verdict: stage === 'played' || stage === 'answered' ? verdict : undefined,
        says: says(),
      },
    });
  }

  async function judgeTry(tried: Decision, signal: AbortSignal): Promise<void> {
    const found = await judge.verdict(world.think, tried, signal).catch(failed);
    if (signal.aborted) return;
    verdict = found;
    stage = found !== 'failed' && found.grade === 'best' ? 'answered' : 'wrong';
    report();
  }

  return {
    place,
    goTo(wanted) {
      judging.abort();
      judging = new AbortController();
      tries++;
      if (wanted === 'trying') [position, made, verdict] = [original.start, undefined, undefined];
      // If no try has been judged, show the verdict on the move that was really played.
      else if (wanted === 'played' || typeof verdict !== 'object')
        [position, made, verdict] = [original.position, original, original.verdict];
      stage = wanted;
      report();
    },
    tryMove(message) {
      const isTrying = stage === 'trying' && message.positionId === positionId();
      const after = isTrying && tryIn(position, message.move);
      if (!after) return false;
      [position, made] = [after.position, after.tried];
      if (made) {
        stage = 'judging';
        judgeTry(made, judging.signal).catch(fail);
      }
      report();
      return true;
    },
    report,
    stop: () => judging.abort(),
  };
}
