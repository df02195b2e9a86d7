// Usage: tsx bench/odds.ts [rules], after a build. It takes some minutes and about a gigabyte.
// Solves the whole game for every target, and fails unless the rule sets state the same odds.
import { range, sum } from '../src/core/lists.ts';
import { RULE_SETS, RULES } from '../src/dice/rule-sets.ts';
import { emptyCard } from '../src/dice/scorecard.ts';
import { cardState, solveCurves } from '../src/dice/solver/curves.ts';
import { createKernel } from '../src/dice/solver/kernel.ts';
import { tally } from '../src/dice/solver/tally.ts';
import { TARGET_NAMES } from '../src/dice/targets.ts';
import { assets } from './dice-games.ts';

const kernel = createKernel(new WebAssembly.Module(assets('kernel.wasm')), Float32Array);

for (const rules of RULES.filter((name) => name === (process.argv[2] ?? name))) {
  const empty = tally(emptyCard(rules));
  const { targets } = RULE_SETS[rules];
  const atLeast = solveCurves(kernel, empty.stages)(cardState(empty), targets.classic.high + 1);
  for (const name of TARGET_NAMES) {
    const { low, high, odds } = targets[name];
    const chances = range(high - low + 1).map((step) => atLeast[low + step + 1]);
    const solved = sum(chances) / chances.length;
    const agrees = Math.abs(solved - odds) <= Math.min(0.00005, odds / 300);
    console.log(
      `${rules} rules, ${name}: ${(100 * solved).toFixed(3)}%${agrees ? '' : `, not ${odds}`}`,
    );
    if (!agrees) process.exitCode = 1;
  }
}
