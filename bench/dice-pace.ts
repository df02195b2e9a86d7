// Usage: tsx bench/dice-pace.ts [games], after a build
// The CPU time that the coach needs, with no screen or worker around it.
import { range } from '../src/core/lists.ts';
import { rankByPoints, rankToWin } from '../src/games/dice/coach/choices.ts';
import { choosePlay } from '../src/games/dice/coach/computer.ts';
import { outlook, solveAhead } from '../src/games/dice/coach/outlook.ts';
import { judgeSeats } from '../src/games/dice/coach/points-account.ts';
import { explain } from '../src/games/dice/coach/reasons.ts';
import { createSolver } from '../src/games/dice/coach/solver/solver.ts';
import { start } from '../src/games/dice/rules/play.ts';
import { assets, playOut } from './dice-games.ts';

const games = range(Number(process.argv[2] ?? 6));
const options = { rules: 'hackahtzee', target: 'classic' } as const;

function milliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function spread(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  return `median ${at(0.5)} ms, 95th ${at(0.95)} ms, slowest ${at(1)} ms, of ${times.length}`;
}

const megabytes = (): number => Math.round(process.resourceUsage().maxRSS / 1024);
const memoryBefore = megabytes();
const solver = createSolver(assets);
const waits: number[] = [];
const reasons: number[] = [];
for (const number of games) {
  playOut(start(options, 6, `pace/${number}`), (view) => {
    waits.push(milliseconds(() => outlook(solver, view)));
    solveAhead(solver, view, () => {});
    const choices = rankToWin(rankByPoints(solver, view));
    reasons.push(milliseconds(() => explain(solver, view, choices)));
    return choosePlay('normal', view, assets);
  });
}
console.log(`The first chance, with six seats: ${waits[0].toFixed(0)} ms`);
console.log(`Each later one, solving ahead between rolls: ${spread(waits.slice(1))}`);
console.log(`A hint's reason: ${spread(reasons)}`);
console.log(`Peak memory: ${megabytes() - memoryBefore} MB more than before the first`);

for (const seats of [1, 2]) {
  const times = games.map((number) => {
    const seed = `review/${number}`;
    const { moves } = playOut(start(options, seats, seed), (view) =>
      choosePlay('normal', view, assets),
    );
    return milliseconds(() =>
      judgeSeats(createSolver(assets), { start: start(options, seats, seed), moves }, () => true),
    );
  });
  console.log(`A review of ${seats} from a cold start: ${spread(times)}`);
}
