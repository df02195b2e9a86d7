import { GRADES, isWorse } from '../../src/core/verdict.ts';
import type { Luck } from '../../src/store/review/critic.ts';
import { findings, type Review } from '../../src/store/review/review.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import type { GameChart } from '../../src/words/chart.ts';
import { chanceSum, gradeName } from '../../src/words/verdicts.ts';

export interface ReviewText {
  readonly course: GameChart;
  /** Each is a heading, and figures with their labels. There are none until all is judged. */
  readonly sums: readonly (readonly [string, readonly (readonly string[])[]])[];
  readonly aside: string;
  /** Each grade of mistake with its mark, and how many there were. */
  readonly counts: readonly string[];
  /** The cells of the decision at a place. */
  row(place: number): string[];
}

/** All that a review says of one seat, both on screen and to a screen reader. */
export function summarizeReview({ store, text, local }: ScreenContext<Review>): ReviewText {
  const { reviewer, save, seat } = local;
  const { moments, rulings, luck } = findings(local);
  const { winners } = save.game.outcome(save.state);
  const end = winners.includes(seat) ? 1 / winners.length : 0;
  const { opening, sum, aside }: Luck = typeof luck === 'object' ? luck : { opening: undefined };
  const count = (grade: string): number =>
    rulings.filter((ruling) => ruling.grade === grade).length;
  return {
    course: reviewer.course(
      text,
      save,
      seat,
      moments.map(({ round }, place) => ({ round, ruling: rulings[place] })),
    ),
    sums: [
      ...(opening === undefined
        ? []
        : [[text.review.sum.heading, chanceSum(text, opening, end, rulings)] as const]),
      ...(sum ? [sum(text)] : []),
    ],
    aside: aside?.(text) ?? '',
    counts: GRADES.filter((grade) => isWorse(grade, 'fine')).map(
      (grade) => `${gradeName(text, grade)} ${count(grade)}`,
    ),
    row(place) {
      const { played, loss } = rulings[place].words(text, store.getState().settings);
      return [String(moments[place].round), played, gradeName(text, rulings[place].grade), loss];
    },
  };
}
