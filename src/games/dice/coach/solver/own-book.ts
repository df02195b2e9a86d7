// The book of a family's own card, which is made while people play and kept in the cache. It has
// every card's curve, in parts that are each made from a few earlier ones. So the work can stop
// anywhere, and needs little memory.

import type { Cache, Check, Progress } from '../../../../core/game.ts';
import { range } from '../../../../core/lists.ts';
import { memoize, memoizeLast } from '../../../../core/memo.ts';
import { rulesOf } from '../../rules/rule-sets.ts';
import type { Book } from './book.ts';
import { type BookFile, readBookFile, writeBookFile } from './book-file.ts';
import { type CardState, stateStage } from './card-summary.ts';
import { type AtLeast, type Curves, cardState, solveCurves } from './curves.ts';
import type { Kernel } from './kernel.ts';
import { isPastTheBook, needsBook } from './quick.ts';
import type { Stages } from './stages.ts';
import { fromStrokes, toStrokes } from './strokes.ts';

/** The cards of one part differ only in their first six boxes, and in their upper total. */
const STAGES_IN_A_PART = 2 ** 6;

/** Each curve is made from rounded ones, so the rounding adds up from round to round. */
const OWN_STEP = 0.001;

const WORKING_CELLS = 24e6 / Float32Array.BYTES_PER_ELEMENT;

/**
 * How many parts stay in memory. A turn reads its own part, and one for each box after the sixth.
 */
const OPEN_PARTS = 24;

/** Every total that some upper boxes can have. */
const totalsOf = (faces: readonly number[]): number[] =>
  faces.reduce(
    (totals, face) => [...new Set(totals.flatMap((sum) => range(6).map((n) => sum + n * face)))],
    [0],
  );

/** The states in one part of the book. Each comes after all the states that it can lead to. */
function statesIn(stages: Stages, part: number): CardState[] {
  const { boxes } = rulesOf(stages.rulesId);
  const first = part * STAGES_IN_A_PART;
  const states = range(Math.min(STAGES_IN_A_PART, stages.allOpen + 1)).flatMap((place) => {
    const filled = boxes.filter(({ id }) => !((first + place) & stages.openBit(id)));
    const uppers = totalsOf(filled.flatMap(({ face }) => face ?? []));
    const holding = filled.flatMap(({ id }) => stages.holdsBit(id) || []);
    return holding
      .reduce((all, bit) => all.flatMap((stage) => [stage, stage | bit]), [first + place])
      .flatMap((stage) => uppers.map((upper) => cardState({ stages, stage, upper, total: 0 })));
  });
  return [...new Set(states)];
}

class PartLost extends Error {}

/** `kernel` is only asked for if there is something to make. */
export function openOwnBook(stages: Stages, cache: Cache, kernel: () => Kernel): Book {
  const subject = stages.scoring;
  const parts = range(Math.ceil((stages.allOpen + 1) / STAGES_IN_A_PART));
  const nameOf = (part: number): string => `curves-${part}`;
  /** The parts that the cache lists but that couldn't be read. */
  const damaged = new Set<number>();
  let missing = listMissing();
  let wasWanted = false;

  function listMissing(): number[] {
    const names = new Set(cache.list(subject));
    return parts.filter((part) => damaged.has(part) || !names.has(nameOf(part)));
  }

  function readAfresh(part: number): BookFile {
    try {
      return readBookFile(subject + nameOf(part), cache.read(subject, nameOf(part)));
    } catch {
      damaged.add(part);
      missing = listMissing();
      throw new PartLost();
    }
  }
  const read = memoize(readAfresh, OPEN_PARTS);
  let checked = 0;

  const partOf = (state: CardState): number =>
    Math.floor((stateStage(state) & stages.allOpen) / STAGES_IN_A_PART);

  function curveOf(state: CardState): AtLeast | undefined {
    const strokes = read(partOf(state))(state);
    return strokes && fromStrokes(strokes, OWN_STEP);
  }

  /** The progress on the part that is being made. It survives a `check` that throws. */
  const draftOf = memoizeLast(
    (part: number) => ({ states: statesIn(stages, part), entries: new Map<number, Uint8Array>() }),
    String,
  );

  function madeEarlier(state: CardState): AtLeast | undefined {
    if (partOf(state) !== missing[0]) return curveOf(state);
    const strokes = draftOf(missing[0]).entries.get(state);
    return strokes && fromStrokes(new DataView(strokes.buffer), OWN_STEP);
  }

  let curves: Curves | undefined;

  function makePart(part: number, check: Check): boolean {
    const { states, entries } = draftOf(part);
    curves ??= solveCurves(kernel(), stages, WORKING_CELLS, madeEarlier);
    // Each part starts from only the stored, rounded curves, so the book comes out the same even if
    // the work was interrupted.
    if (entries.size === 0) curves.clear();
    for (const state of states.slice(entries.size))
      entries.set(state, toStrokes(curves.atLeast(state, Infinity, check), OWN_STEP));
    damaged.delete(part);
    return cache.write(subject, nameOf(part), writeBookFile(subject + nameOf(part), entries));
  }

  function unlessLost<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof PartLost) return undefined;
      throw error;
    }
  }

  return {
    atLeast(card) {
      if (isPastTheBook(card) || !needsBook(stages.rulesId)) return undefined;
      wasWanted = true;
      return missing.length > 0 ? undefined : unlessLost(() => curveOf(cardState(card)));
    },
    failed: () => wasWanted && missing.length > 0,
    study(check): Progress {
      // Another window may be making the same book, and the cache may have been emptied.
      missing = listMissing();
      for (; missing.length === 0 && checked < parts.length; checked++) {
        check();
        unlessLost(() => readAfresh(checked));
      }
      const [part] = missing;
      if (part !== undefined && unlessLost(() => makePart(part, check)) === false) return 'notKept';
      missing = listMissing();
      return Math.floor(100 * (1 - missing.length / parts.length));
    },
  };
}
