import { filledIn } from '../../../core/options.ts';
import type { LessonSpec } from '../../../store/lessons/lesson.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { ChinchonJobs } from '../coach/jobs.ts';
import { looseCards, type PrincipleId } from '../coach/principles.ts';
import { CHINCHON } from '../game.ts';
import { isCourt } from '../rules/cards.ts';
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
    const { coach } = chinchonWords(text);
    const { hand, pile, options } = view;
    const suits = suitsFor(settings, options);
    const needed = id === 'dead-pair' ? looseCards(view).flatMap(({ needs }) => needs) : [];
    const out = pile.filter((card) => needed.includes(card));
    const named = (settings.screenReader ? spokenNames : fullNames)(text, suits);
    if (out.length > 0) return coach.thrownSoFar(cardList(out, named));
    const hasGap = suits === 'french' && hand.some(isCourt);
    return hasGap ? coach.beforeJack(options.deck === 40 ? 7 : 9) : undefined;
  },
};
