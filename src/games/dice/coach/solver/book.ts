// The opening book: answers worked out in advance for the early rounds, which would take too long
// to solve during a game.

import type { Assets, Check, Progress } from '../../../../core/game.ts';
import { memoize } from '../../../../core/memo.ts';
import { stream } from '../../../../core/random.ts';
import { type RulesId, rulesOf } from '../../rules/rule-sets.ts';
import { type BookFile, checksumIn, readBookFile } from './book-file.ts';
import type { CardSummary } from './card-summary.ts';
import { type AtLeast, cardState } from './curves.ts';
import { endingsAt } from './endings.ts';
import { isPastTheBook, needsBook, quickBoxes } from './quick.ts';
import { stagesIn } from './stages.ts';
import { fromStrokes } from './strokes.ts';

/**
 * How finely the curves are rounded. A card longer than Yahtzee's has far more of them to store.
 */
export const curveStep = (rulesId: RulesId): number =>
  rulesOf(rulesId).boxes.length > rulesOf('official').boxes.length ? 0.004 : 0.001;

/**
 * The expected scores have a file of their own, since they are a tenth of the size and often all
 * that is needed.
 */
export const bookFiles = (
  rulesId: RulesId,
): { points: string; curves: string; stamps: string } => ({
  points: `books/${rulesId}-points.br`,
  curves: `books/${rulesId}.br`,
  stamps: `books/${rulesId}.json`,
});

/**
 * The rules whose curves are used. Freeing the Joker changes a chance by about as little as the
 * book's own rounding, so it isn't worth a second book.
 */
export const curvesFrom = (rulesId: RulesId): RulesId =>
  rulesId === 'official_joker-free' ? 'official' : rulesId;

/** All that matters of the rules to a book: the bonus, the Joker, and what each roll pays. */
const describeRules = memoize((rulesId: RulesId): string => {
  const stages = stagesIn(rulesId);
  const { upperBonus, joker } = rulesOf(rulesId);
  // What a roll pays can depend on whether another box is open, holds a zero or holds points.
  const payouts = [stages.allOpen, 0, ~stages.allOpen].map((stage) => {
    const { all, byBox, servedByBox } = endingsAt(stages, stage);
    return [all.map(({ gain, upperGain, flips }) => [gain, upperGain, flips]), byBox, servedByBox];
  });
  const jokerRule = joker && (joker.isForced ? joker.after : `${joker.after} free`);
  return [upperBonus?.at, upperBonus?.points, jokerRule, quickBoxes(stages), payouts].join();
});

/**
 * A stamp made from a book file and the rules. If either has changed, it won't match the stored
 * one.
 */
export function stampFor(rulesId: RulesId, bytes: Uint8Array): number {
  return stream(describeRules(rulesId), `book ${checksumIn(bytes)}`)(0, 2 ** 30);
}

/** Each file is read when first wanted. */
export interface Book {
  pointsToCome?(card: CardSummary): number | undefined;
  atLeast(card: CardSummary): AtLeast | undefined;
  /** A file that was wanted is missing, damaged, or made under other rules. */
  failed(): boolean;
  /** Makes the next part of a book that doesn't ship with the program. */
  study?(check: Check): Progress;
}

function readVolume(rulesId: RulesId, part: 'points' | 'curves', assets: Assets): BookFile {
  const { [part]: name, stamps } = bookFiles(rulesId);
  const bytes = assets.read(name);
  const stamp: unknown = JSON.parse(new TextDecoder().decode(assets.read(stamps)))[name];
  if (stamp !== stampFor(rulesId, bytes)) throw new Error(`${name} is for other rules`);
  return readBookFile(name, bytes);
}

export function openBook(rulesId: RulesId, assets: Assets): Book {
  let failed = false;
  const volume = memoize((part: 'points' | 'curves'): BookFile | undefined => {
    if (!needsBook(rulesId)) return undefined;
    try {
      return readVolume(part === 'curves' ? curvesFrom(rulesId) : rulesId, part, assets);
    } catch {
      failed = true;
      return undefined;
    }
  });
  const lookUp = (part: 'points' | 'curves', card: CardSummary): DataView | undefined =>
    isPastTheBook(card) ? undefined : volume(part)?.(cardState(card));
  return {
    pointsToCome: (card) => lookUp('points', card)?.getFloat64(0, true),
    atLeast(card) {
      const strokes = lookUp('curves', card);
      return strokes && fromStrokes(strokes, curveStep(rulesId));
    },
    failed: () => failed,
  };
}
