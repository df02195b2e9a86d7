// Usage: tsx bench/chinchon-strength.ts [matches] [seed] [row…]

import { range, sum } from '../src/core/lists.ts';
import { easyMove } from '../src/games/chinchon/coach/computer.ts';
import { hardMove } from '../src/games/chinchon/coach/hard.ts';
import { RULE_SETS } from '../src/games/chinchon/rules/options.ts';
import { start } from '../src/games/chinchon/rules/play.ts';
import { HELD_OUT, type Player, SPARRING } from './chinchon-styles.ts';
import { step } from './chinchon-table.ts';

const { original, spanish, argentine } = RULE_SETS;
const { normal } = SPARRING;

const usual = { challenger: hardMove, rival: normal, seats: 2, options: original };
const styles = Object.entries({ ...SPARRING, ...HELD_OUT });
const ROWS: Record<string, typeof usual> = {
  ...Object.fromEntries(styles.map(([name, rival]) => [name, { ...usual, rival }])),
  spanish: { ...usual, options: spanish },
  argentine: { ...usual, options: argentine },
  three: { ...usual, seats: 4 },
  easy: { ...usual, challenger: easyMove },
};

const [count = '1000', seed = 'bench', ...named] = process.argv.slice(2);
const matches = Number(count);
if (!Number.isInteger(matches) || matches < 1) {
  console.error(`The number of matches must be a whole number above zero, not "${count}".`);
  process.exit(2);
}
const unknown = named.find((name) => !Object.hasOwn(ROWS, name));
if (unknown !== undefined) {
  console.error(`There is no row "${unknown}". The rows are ${Object.keys(ROWS).join(', ')}.`);
  process.exit(2);
}

/** Adds the CPU time of each of a player's turns, take and discard together, to `turnTimes`. */
function timed(player: Player, turnTimes: number[]): Player {
  return (view) => {
    const began = process.cpuUsage();
    const move = player(view);
    const { user, system } = process.cpuUsage(began);
    if (view.phase.name === 'take') turnTimes.push(0);
    turnTimes[turnTimes.length - 1] += (user + system) / 1000;
    return move;
  };
}

for (const name of named.length > 0 ? named : Object.keys(ROWS)) {
  const { challenger, rival, seats, options } = ROWS[name];
  const turnTimes: number[] = [];
  const won = range(matches).filter((number) => {
    const seat = number % seats;
    const players = range(seats).map((each) =>
      each === seat ? timed(challenger, turnTimes) : rival,
    );
    let match = start({ options, seats, seed: `${seed}/${number}`, version: 2 });
    while (match.phase.name !== 'over') match = step(match, players);
    return match.phase.winner === seat;
  }).length;
  const share = won / matches;
  const error = Math.sqrt((share * (1 - share)) / matches);
  const mean = sum(turnTimes) / turnTimes.length;
  const worst = turnTimes.reduce((a, b) => Math.max(a, b));
  console.log(
    `${name}: won ${won} of ${matches}, ${(100 * share).toFixed(1)}% ± ${(100 * error).toFixed(1)};`,
    `${mean.toFixed(2)} ms of CPU a turn, ${worst.toFixed(0)} ms at worst, over ${turnTimes.length} turns`,
  );
}
