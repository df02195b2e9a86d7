import { filledIn } from '../../../core/options.ts';
import type { LessonSpec } from '../../../store/lessons/lesson.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { ChinchonJobs } from '../coach/jobs.ts';
import type { PrincipleId } from '../coach/principles.ts';
import { CHINCHON } from '../game.ts';
import type { Move } from '../rules/match.ts';
import { OPTIONS } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { principleWords } from '../words/hint.ts';

const FOR_A_BEGINNER: readonly PrincipleId[] = [
  'pile-for-meld',
  'lonely-card',
  'cut-at-once',
  'keep-low',
  'dead-pair',
  'high-pair',
];

export const CHINCHON_LESSONS: LessonSpec<Move, View> = {
  list(text, options) {
    const words = principleWords(text, filledIn(OPTIONS, options));
    return FOR_A_BEGINNER.map((id) => ({ id, ...words[id] }));
  },
  drill: (think, asked, signal) =>
    askFor<ChinchonJobs>(think, CHINCHON)(
      'drill',
      { ...asked, options: filledIn(OPTIONS, asked.options) },
      signal,
    ),
};
