// Usage: tsx bench/dice-strength.ts [games], after a build
import { readFileSync } from 'node:fs';
import { range, sum } from '../src/core/lists.ts';
import { LEVELS } from '../src/core/players.ts';
import { RULE_SETS, totalOf } from '../src/dice/scorecard.ts';
import { playGame } from '../src/dice/simulate.ts';
import { createSolver } from '../src/dice/solver/solver.ts';

const games = Number(process.argv[2] ?? 10_000);
const solver = createSolver(new WebAssembly.Module(readFileSync('dist/kernel.wasm')));

for (const rules of RULE_SETS) {
  for (const level of LEVELS) {
    const scores = range(games).map((number) =>
      totalOf(playGame([level], { rules, target: 'classic' }, `bench/${number}`, solver).cards[0]),
    );
    const mean = sum(scores) / games;
    const error = Math.sqrt(sum(scores.map((score) => (score - mean) ** 2))) / games;
    console.log(
      `${level}, ${rules} rules: ${mean.toFixed(1)} ± ${error.toFixed(1)} over ${games} games`,
    );
  }
}
