import { filledIn } from '../../../core/options.ts';
import type { LessonSpec } from '../../../store/lessons/lesson.ts';
import type { Words } from '../../../words/words.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { DiceJobs } from '../coach/jobs.ts';
import { goesByUsual, type PrincipleId, principlesFor } from '../coach/principles.ts';
import { DICE } from '../game.ts';
import { chosenRulesId, OPTIONS } from '../rules/options.ts';
import type { Move } from '../rules/play.ts';
import { rulesOf, usualIn } from '../rules/rule-sets.ts';
import { emptyCard, openBoxes, type Scorecard } from '../rules/scorecard.ts';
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

const usualScores = (text: Words, card: Scorecard, usual: readonly number[]): string[] =>
  openBoxes(card).map(
    (box) =>
      `${boxName(text, card.rulesId, box)}\u00a0=\u00a0${usualIn(card.rulesId, { usual }, box)}`,
  );

export const DICE_LESSONS: LessonSpec<Move, View> = {
  list(text, options) {
    const rulesId = chosenRulesId(options);
    const words = principleWords(text, rulesId);
    // A family's card has no usual scores here. They are worked out later, and come with each
    // drill.
    const { usual } = rulesOf(rulesId).bestPlay ?? {};
    const ids = principlesFor(rulesId).map(({ id }) => id);
    return FOR_A_BEGINNER.filter((id) => ids.includes(id)).map((id) => ({
      id,
      ...words[id],
      figures: usual && goesByUsual(id) ? usualScores(text, emptyCard(rulesId), usual) : undefined,
    }));
  },
  drill: (think, asked, signal) =>
    askFor<DiceJobs>(think, DICE)(
      'drill',
      { ...asked, options: filledIn(OPTIONS, asked.options) },
      signal,
    ),
  note: (text, { card, usual }, id) =>
    usual && goesByUsual(id)
      ? diceWords(text).coach.usualScores(usualScores(text, card, usual).join(', '))
      : undefined,
};
