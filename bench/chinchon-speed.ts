// The CPU time that it takes to replay a saved match, to give a hint, and to judge ten hands.

import { range, sum } from '../src/core/lists.ts';
import { advise } from '../src/games/chinchon/coach/advice.ts';
import chooseMove from '../src/games/chinchon/coach/computer.ts';
import { isDecision, judge } from '../src/games/chinchon/coach/judge.ts';
import { explain } from '../src/games/chinchon/coach/reasons.ts';
import { ownView } from '../src/games/chinchon/coach/seat.ts';
import { DEAL, type Match, type Move } from '../src/games/chinchon/rules/match.ts';
import { type ChinchonOptions, RULE_SETS } from '../src/games/chinchon/rules/options.ts';
import { start } from '../src/games/chinchon/rules/play.ts';
import { type View, view } from '../src/games/chinchon/rules/view.ts';
import { played } from './chinchon-table.ts';

const REPLAYS = 1000;

function milliseconds(work: () => void): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** Ten hands between `easy` players, whose many mistakes are the slowest moves to judge. */
function measure(options: ChinchonOptions, seats: number): string {
  const opening = (): Match =>
    start({ options: { ...options, limit: 9999 }, seats, seed: 'speed', version: 2 });
  const steps: { seen: View; move: Move }[] = [];
  for (let match = opening(); match.sheet.length < 10; ) {
    const seen = view(match, match.seat);
    const move = match.phase.name === 'showdown' ? DEAL : chooseMove('easy', seen);
    steps.push({ seen, move });
    match = played(match, move);
  }
  const replay = milliseconds(() => {
    for (const _ of range(REPLAYS))
      steps.reduce((match, { move }) => played(match, move), opening());
  });
  const choices = steps.filter(({ move }) => isDecision(move));
  const judging = milliseconds(() => {
    for (const { seen, move } of choices) judge(seen, move);
  });
  const hints = choices.slice(0, 40).map(({ seen }) => milliseconds(() => advise(seen)));
  const reasons = choices.map(({ seen }) => {
    const hint = chooseMove('hard', seen);
    return milliseconds(() => explain(ownView(seen), hint));
  });
  const timed = (times: number[]): string =>
    `${(sum(times) / times.length).toFixed(0)} ms (${Math.max(...times).toFixed(0)} at worst)`;
  return [
    `${options.rules}, ${seats} seats, ${steps.length} moves:`,
    `replayed in ${(replay / REPLAYS).toFixed(2)} ms,`,
    `every seat judged in ${(judging / 1000).toFixed(1)} s,`,
    `a hint in ${timed(hints)}, of which its reason ${timed(reasons)}`,
  ].join(' ');
}

console.log(measure(RULE_SETS.original, 2));
console.log(measure(RULE_SETS.original, 4));
console.log(measure(RULE_SETS.argentine, 4));
