import { sum } from '../../core/lists.ts';
import { after } from './endings.ts';
import type { Forecast } from './points.ts';
import { bitOf, FIFTY, OPEN_BOXES, type Tally } from './tally.ts';
import { type Outcome, outcomesOf, solveTurn } from './turn.ts';

/** A card that the game may come to, standing for itself and for others like it. */
interface Future {
  readonly tally: Tally;
  readonly odds: number;
  readonly expected: number;
}

const YAHTZEE_OPEN = bitOf('yahtzee');
const FUTURES = 250;
/** Cards that expect this many points fewer are followed half as closely, when far from winning. */
const HALF_INTEREST = 30;
/** With many boxes open, playing for a target is worth five points or more. This claims part. */
const EDGE = 3;

/**
 * Keeps about `FUTURES` cards, at even steps along the order of their expected scores. Those with
 * better prospects are kept more often and weigh less, so that a long shot is still seen.
 */
function thin(futures: Future[], target: number): Future[] {
  // Cards that can still earn Yahtzee bonuses have another spread of scores, so they lie apart.
  const kindOf = ({ tally }: Future): number => tally.stage & (FIFTY | YAHTZEE_OPEN);
  futures.sort((a, b) => kindOf(a) - kindOf(b) || a.expected - b.expected);
  const interest = ({ expected }: Future): number =>
    1 / (1 + 2 ** ((target - expected) / HALF_INTEREST));
  const weights = futures.map((future) => future.odds * interest(future));
  const step = sum(weights) / FUTURES;
  let passed = step / 2;
  return futures.flatMap((future, place) => {
    passed += weights[place];
    const steps = Math.floor(passed / step);
    passed -= steps * step;
    return steps > 0 ? [{ ...future, odds: (steps * step) / interest(future) }] : [];
  });
}

/** Follows play for points to the end of the game, from a turn that ends in `outcomes`. */
export function estimateChance(
  points: Forecast,
  from: Tally,
  outcomes: readonly Outcome[],
  target: number,
): number {
  const branch = (tally: Tally, weight: number, ways: readonly Outcome[]): Future[] =>
    ways.map(({ ending, odds }) => {
      const next = after(tally, ending);
      return { tally: next, odds: weight * odds, expected: points.of(next) };
    });
  let futures = branch(from, 1, outcomes);
  while (futures[0].tally.stage & OPEN_BOXES) {
    futures = thin(futures, target).flatMap(({ tally, odds }) => {
      const turn = solveTurn(points.rules, tally.stage, (ending) =>
        points.of(after(tally, ending)),
      );
      return branch(tally, odds, outcomesOf(turn, { keep: [] }, [], 3));
    });
  }
  return Math.min(
    1,
    sum(futures.map(({ expected, odds }) => (expected + EDGE > target ? odds : 0))),
  );
}
