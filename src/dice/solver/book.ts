import type { Assets } from '../../core/game.ts';
import { lazily } from '../memo.ts';
import { RULE_SETS, type Rules } from '../rule-sets.ts';
import { emptyCard } from '../scorecard.ts';
import { type AtLeast, cardState } from './curves.ts';
import type { Stages } from './stages.ts';
import { fromStrokes } from './strokes.ts';
import { countOpen, type Tally, tally } from './tally.ts';
import { readVolume, type Volume } from './volume.ts';

/** The most open boxes that take about a second to solve. An upper bonus multiplies the work. */
function liveBoxes({ rules }: Stages): number {
  return RULE_SETS[rules].upperBonus ? 8 : 11;
}

/** Whether a card's turn is solved on the spot. The book holds all that the others lead to. */
export function isLive(card: Tally): boolean {
  const { stages, stage } = card;
  const wholeUpper = stages.upperToCome(stage) === stages.upperToCome(stages.allOpen);
  const extra = wholeUpper && RULE_SETS[stages.rules].upperBonus ? 1 : 0;
  return countOpen(card) + extra <= liveBoxes(stages);
}

export const needsBook = (rules: Rules): boolean => !isLive(tally(emptyCard(rules)));

/** The expected scores lie apart, as they are a tenth of the size and often all that is wanted. */
export const bookFiles = (rules: Rules): { points: string; curves: string } => ({
  points: `books/${rules}-points.br`,
  curves: `books/${rules}.br`,
});

/** A rule set's opening book. Each file is read when first wanted. */
export interface Book {
  pointsToCome(card: Tally): number | undefined;
  atLeast(card: Tally): AtLeast | undefined;
  /** A file that was wanted is missing or damaged. */
  failed(): boolean;
}

export function openBook(rules: Rules, assets: Assets): Book {
  const files = bookFiles(rules);
  let failed = false;
  const volume = lazily((name: string): Volume | undefined => {
    try {
      return needsBook(rules) ? readVolume(name, assets(name)) : undefined;
    } catch {
      failed = true;
      return undefined;
    }
  });
  const lookUp = (name: string, card: Tally): DataView | undefined =>
    countOpen(card) >= liveBoxes(card.stages) - 1 ? volume(name)?.(cardState(card)) : undefined;
  return {
    pointsToCome: (card) => lookUp(files.points, card)?.getFloat64(0, true),
    atLeast(card) {
      const strokes = lookUp(files.curves, card);
      return strokes && fromStrokes(strokes);
    },
    failed: () => failed,
  };
}
