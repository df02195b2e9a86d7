import { filledIn } from '../../../core/options.ts';
import type { LessonSpec } from '../../../store/lessons/lesson.ts';
import type { Words } from '../../../words/words.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { DiceJobs } from '../coach/jobs.ts';
import { goesByUsual, type PrincipleId, principlesFor } from '../coach/principles.ts';
import { DICE } from '../game.ts';
import { OPTIONS, rulesChosen } from '../rules/options.ts';
import type { Move } from '../rules/play.ts';
import { emptyCard, openRules, type Scorecard } from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';
import { boxName } from '../words/boxes.ts';
import { principleWords } from '../words/principles.ts';
import { diceWords } from '../words/words.ts';

const FOR_A_BEGINNER: readonly PrincipleId[] = [
  'most-alike',
  'hard-box',
  'three-of-each',
  'four-in-a-row',
  'open-box',
  'usual-score',
  'bad-roll',
  'no-pair',
  'high-dice',
  'two-pairs',
  'three-first',
  'late-zero',
];

const usualScores = (text: Words, card: Scorecard): string[] =>
  openRules(card).map(({ id, usual }) => `${boxName(text, card.rules, id)}\u00a0=\u00a0${usual}`);

export const DICE_LESSONS: LessonSpec<Move, View> = {
  list(text, options) {
    const rules = rulesChosen(options);
    const words = principleWords(text, rules);
    const ids = principlesFor(rules).map(({ id }) => id);
    return FOR_A_BEGINNER.filter((id) => ids.includes(id)).map((id) => ({
      id,
      ...words[id],
      figures: goesByUsual(id) ? usualScores(text, emptyCard(rules)) : undefined,
    }));
  },
  drill: (think, asked, signal) =>
    askFor<DiceJobs>(think, DICE)(
      'drill',
      { ...asked, options: filledIn(OPTIONS, asked.options) },
      signal,
    ),
  note: (text, { card }, id) =>
    goesByUsual(id)
      ? diceWords(text).coach.usualScores(usualScores(text, card).join(', '))
      : undefined,
};
