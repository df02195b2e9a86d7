// The expected scores on a family's own card, and the `BestPlay` made from them. They take seconds
// to solve, so those of the early rounds are kept in the cache.

import type { Cache, Check } from '../../../../core/game.ts';
import { range } from '../../../../core/lists.ts';
import { shuffle, stream } from '../../../../core/random.ts';
import { baseBestPlay, type RulesId, rulesOf } from '../../rules/rule-sets.ts';
import { type BestPlay, scaledTargets } from '../../rules/rules.ts';
import { emptyCard } from '../../rules/scorecard.ts';
import { type BookFile, readBookFile, writeBookFile } from './book-file.ts';
import { after, type CardSummary, countOpen, stateStage, summarizeCard } from './card-summary.ts';
import type { Kernel } from './kernel.ts';
import { planTurn, turnEnds } from './plan.ts';
import { type Points, solvePoints } from './points.ts';
import type { Stages } from './stages.ts';

const FILE = 'points';

/** Only cards with at least this many open boxes are cached. The rest are quick to solve again. */
const FEWEST_OPEN = 10;

/** A full card's state has no row in the file, so its entry is free to hold the `BestPlay`. */
const BEST_PLAY = 0;

const GAMES = 200;

/**
 * Each box's mean score, from games that are played for points. A turn counts every way that it
 * could end, by its odds, which needs far fewer games than counting the one way that it does.
 */
function usualScores(rulesId: RulesId, points: Points, check?: Check): number[] {
  const { boxes, rolls } = rulesOf(rulesId);
  const random = stream('usual scores', 'endings');
  const tallies = boxes.map(() => ({ points: 0, turns: 0 }));

  function playTurn(from: CardSummary, luck: number): CardSummary {
    check?.();
    const plan = planTurn(from, (ending) => {
      const next = after(from, ending);
      return next.total + points.toCome(next, check);
    });
    const ends = turnEnds(plan, { keep: [] }, [], rolls);
    let [sofar, reached] = [0, ends[0].ending];
    for (const { ending, odds } of ends) {
      tallies[ending.place].points += odds * ending.points;
      tallies[ending.place].turns += odds;
      if (sofar <= luck) reached = ending;
      sofar += odds;
    }
    return after(from, reached);
  }

  let cards = range(GAMES).map(() => summarizeCard(emptyCard(rulesId)));
  for (const _ of boxes)
    cards = shuffle(cards, random).map((card, place) => playTurn(card, (place + 0.5) / GAMES));
  return tallies.map(({ points, turns }) => Math.round(points / turns));
}

export interface OwnPoints extends Points {
  bestPlay(check?: Check): BestPlay;
}

function readKept({ scoring }: Stages, cache: Cache): BookFile | undefined {
  try {
    return readBookFile(scoring + FILE, cache.read(scoring, FILE));
  } catch {
    return undefined;
  }
}

const copied = ({ buffer, byteOffset, byteLength }: ArrayBufferView): ArrayBuffer =>
  new Uint8Array(buffer, byteOffset, byteLength).slice().buffer;

export function solveOwnPoints(kernel: Kernel, stages: Stages, cache: Cache): OwnPoints {
  const { rulesId, scoring } = stages;
  const file = readKept(stages, cache);
  const isEarly = (state: number): boolean =>
    countOpen({ stages, stage: stateStage(state) }) >= FEWEST_OPEN;
  const points = solvePoints(kernel, stages, (state) => {
    const row = file && isEarly(state) ? file(state) : undefined;
    return row && new Float64Array(copied(row));
  });
  const kept = file?.(BEST_PLAY);
  let known: BestPlay | undefined = kept && JSON.parse(new TextDecoder().decode(kept));

  function keep(bestPlay: BestPlay): void {
    const entries = new Map([[BEST_PLAY, new TextEncoder().encode(JSON.stringify(bestPlay))]]);
    for (const state of points.rows.states())
      if (isEarly(state))
        entries.set(state, new Uint8Array(copied(points.rows.read(state, Infinity).values)));
    cache.write(scoring, FILE, writeBookFile(scoring + FILE, entries));
  }

  return {
    ...points,
    bestPlay(check) {
      if (known) return known;
      const expected = points.toCome(summarizeCard(emptyCard(rulesId)), check);
      const usual = usualScores(rulesId, points, check);
      known = { expected, usual, targets: scaledTargets(baseBestPlay(rulesId), expected) };
      keep(known);
      return known;
    },
  };
}
