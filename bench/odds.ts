// Usage: tsx bench/odds.ts, after a build. It takes some minutes and over a gigabyte.
// Solves the whole game for every target at once, prints the odds that the set-up screen shows,
// and holds the early estimate to the band between playing for points and for the target.
import { readFileSync } from 'node:fs';
import { range, sum } from '../src/core/lists.ts';
import { LEVELS } from '../src/core/players.ts';
import { stream } from '../src/core/random.ts';
import { advise, outlookAt, type Position } from '../src/dice/coach.ts';
import { emptyCard, RULE_SETS, type RuleSet, write } from '../src/dice/scorecard.ts';
import { playGame } from '../src/dice/simulate.ts';
import { chanceQuestion, stateOf } from '../src/dice/solver/chance.ts';
import { after } from '../src/dice/solver/endings.ts';
import { createKernel } from '../src/dice/solver/kernel.ts';
import { createSolver } from '../src/dice/solver/solver.ts';
import { solve, type Table } from '../src/dice/solver/table.ts';
import { OPEN_BOXES, type Tally, tallyOf } from '../src/dice/solver/tally.ts';
import { type Outcome, outcomesOf, playsFor, solveTurn, worthOf } from '../src/dice/solver/turn.ts';
import { TARGET_NAMES, TARGET_RANGES } from '../src/dice/targets.ts';

const POSITIONS = 60;
const TARGETS = [160, 190, 220, 250, 280, 320];
const PLAY_OUTS = 10_000;

const module = new WebAssembly.Module(readFileSync('dist/kernel.wasm'));
const kernel = createKernel(module, Float32Array);
const solver = createSolver(module);
const random = stream('bench', 'odds');

/** Just after a roll in one of the first four rounds of a computer's game. */
function earlyPosition(rules: RuleSet, number: number): Position {
  const { turns } = playGame(
    [LEVELS[number % 3]],
    { rules, target: 'classic' },
    `odds/${number}`,
    solver,
  );
  const card = turns.slice(0, number % 4).reduce(write, emptyCard(rules));
  return {
    card,
    dice: range(5).map(() => random(1, 6)),
    rollsLeft: random(0, 2),
    target: undefined,
  };
}

function forTarget(table: Table, { card, dice, rollsLeft }: Position, target: number): number {
  const from = tallyOf(card);
  const turn = solveTurn(card.rules, from.stage, (ending) => {
    const { stage, upper, total } = after(from, ending);
    return table.valueAt(stateOf(card.rules, stage, upper), total - target);
  });
  return Math.max(
    ...playsFor(card, dice, rollsLeft).map((play) => worthOf(turn, play, dice, rollsLeft)),
  );
}

/** Final scores under best play for points, by plain sampling. */
function forPoints(position: Position): number[] {
  const { card, dice, rollsLeft } = position;
  const points = solver.forecast(card);
  const known = new Map<string, Outcome[]>();
  function outcomesFrom(tally: Tally): Outcome[] {
    const key = `${tally.stage} ${tally.upper}`;
    const worth = (ending: Outcome['ending']): number => points.of(after(tally, ending));
    if (!known.has(key))
      known.set(key, outcomesOf(solveTurn(card.rules, tally.stage, worth), { keep: [] }, [], 3));
    return known.get(key) as Outcome[];
  }
  function finish(tally: Tally, outcomes: Outcome[]): number {
    let left = random(0, 2 ** 30) / 2 ** 30;
    const { ending } =
      outcomes.find(({ odds }) => {
        left -= odds;
        return left < 0;
      }) ?? outcomes[0];
    const next = after(tally, ending);
    return next.stage & OPEN_BOXES ? finish(next, outcomesFrom(next)) : points.of(next);
  }
  const first = outcomesOf(
    solver.forPoints(card),
    advise(solver, position).choices[0].play,
    dice,
    rollsLeft,
  );
  return range(PLAY_OUTS).map(() => finish(tallyOf(card), first));
}

for (const rules of RULE_SETS) {
  const question = chanceQuestion(rules, tallyOf(emptyCard(rules)), 0);
  const table = solve(kernel, {
    ...question,
    start: { ...question.start, lowest: -600, highest: -150 },
  });
  for (const name of TARGET_NAMES) {
    const [low, high] = TARGET_RANGES[name];
    const chances = range(high - low + 1).map((step) =>
      table.valueAt(question.start.state, -low - step),
    );
    console.log(`${rules} rules, ${name}: ${((100 * sum(chances)) / chances.length).toFixed(3)}%`);
  }

  const outside = range(POSITIONS).flatMap((number) => {
    const position = earlyPosition(rules, number);
    const scores = forPoints(position);
    return TARGETS.flatMap((target) => {
      const { chance, exact } = outlookAt(solver, { ...position, target });
      const lowest = scores.filter((score) => score > target).length / PLAY_OUTS;
      return exact
        ? []
        : [Math.max(0, lowest - chance, chance - forTarget(table, position, target))];
    });
  });
  const failed = outside.filter((distance) => distance > 0.02).length;
  console.log(
    `${rules} rules: ${failed} of ${outside.length} estimates miss the band by over 0.02; the worst by ${Math.max(...outside).toFixed(3)}`,
  );
}
