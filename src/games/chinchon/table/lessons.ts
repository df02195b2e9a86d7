import { filledIn } from '../../../core/options.ts';
import type { LessonSpec } from '../../../store/lessons/lesson.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { ChinchonJobs } from '../coach/jobs.ts';
import { looseCards, type PrincipleId } from '../coach/principles.ts';
import { CHINCHON } from '../game.ts';
import type { Move } from '../rules/match.ts';
import { OPTIONS, suitsFor } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { cardList, fullNames, spokenNames } from '../words/cards.ts';
import { principleWords } from '../words/hint.ts';
import { chinchonWords } from '../words/words.ts';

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
  note(text, view, id, settings) {
    if (id !== 'dead-pair') return undefined;
    const needed = looseCards(view).flatMap(({ needs }) => needs);
    const out = view.pile.filter((card) => needed.includes(card));
    if (out.length === 0) return undefined;
    const named = (settings.screenReader ? spokenNames : fullNames)(
      text,
      suitsFor(settings, view.options),
    );
    return chinchonWords(text).coach.thrownSoFar(cardList(out, named));
  },
};
