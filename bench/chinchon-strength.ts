// Usage: tsx bench/chinchon-strength.ts [matches] [seed]
import { chooseMove, randomFor } from '../src/chinchon/computer.ts';
import type { Move } from '../src/chinchon/moves.ts';
import { DEFAULT_OPTIONS, play, start } from '../src/chinchon/rules.ts';
import { viewOf } from '../src/chinchon/view.ts';
import { sum } from '../src/core/lists.ts';
import type { Level } from '../src/core/players.ts';

const [count = '1000', seed = 'bench'] = process.argv.slice(2);
const matches = Number(count);
if (!Number.isInteger(matches) || matches < 1) {
  console.error(`The number of matches must be a whole number above zero, not "${count}".`);
  process.exit(2);
}

/** Adds the time of each of the challenger's turns, take and discard together, to `turnTimes`. */
function wins(challenger: Level, number: number, turnTimes: number[]): boolean {
  const seat = number % 2;
  let match = start(DEFAULT_OPTIONS, `${seed}/${number}`);
  while (match.phase.name !== 'over') {
    const level = match.seat === seat ? challenger : 'normal';
    const began = performance.now();
    const move: Move =
      match.phase.name === 'showdown'
        ? { type: 'deal' }
        : chooseMove(level, viewOf(match), randomFor(match));
    const took = performance.now() - began;
    if (match.seat === seat && match.phase.name === 'take') turnTimes.push(took);
    if (match.seat === seat && match.phase.name === 'discard')
      turnTimes[turnTimes.length - 1] += took;
    const next = play(match, move);
    if (typeof next === 'string') throw new Error(`${level} was refused: ${next}`);
    match = next;
  }
  return match.phase.winner === seat;
}

for (const level of ['easy', 'hard'] as const) {
  const turnTimes: number[] = [];
  let won = 0;
  for (let number = 0; number < matches; number++) won += Number(wins(level, number, turnTimes));
  const share = won / matches;
  const error = Math.sqrt((share * (1 - share)) / matches);
  const mean = sum(turnTimes) / turnTimes.length;
  const worst = turnTimes.reduce((a, b) => Math.max(a, b));
  console.log(
    `${level} v normal: won ${won} of ${matches}, ${(100 * share).toFixed(1)}% ± ${(100 * error).toFixed(1)};`,
    `${mean.toFixed(2)} ms a turn, ${worst.toFixed(0)} ms at worst, over ${turnTimes.length} turns`,
  );
}
