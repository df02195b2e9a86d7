// Usage: tsx bench/dice-winning.ts [games], after a build.
// It takes about a quarter of an hour, and keeps all that it solves: some hundreds of megabytes.
import { range, sum } from '../src/core/lists.ts';
import { bestChoice, rankByPoints } from '../src/games/dice/coach/choices.ts';
import { choosePlay } from '../src/games/dice/coach/computer.ts';
import { outlook } from '../src/games/dice/coach/outlook.ts';
import { createSolver } from '../src/games/dice/coach/solver/solver.ts';
import { type SeededBoard, start, winningSeats } from '../src/games/dice/rules/play.ts';
import type { Play } from '../src/games/dice/rules/position.ts';
import type { View } from '../src/games/dice/rules/view.ts';
import { assets, estimate, playOut } from './dice-games.ts';

const GAMES = Number(process.argv[2] ?? 40_000);
const solver = createSolver(assets, Infinity);

const master = (view: View): Play => bestChoice(rankByPoints(solver, view)).play;
const hard = (view: View): Play => choosePlay('hard', view, assets);
const opening = (seats: number, seed: string): SeededBoard =>
  start({ rules: 'hackahtzee', target: 'classic' }, seats, seed);

function shareWon(table: SeededBoard, seat: number): number {
  const winners = winningSeats(table);
  return winners.includes(seat) ? 1 / winners.length : 0;
}

/** Each seed is played once with `master` in each seat, and counts as one sample. */
function againstHard(games: number, seats: number): void {
  const percents = range(games / seats).map((number) => {
    const shares = range(seats).map((seat) => {
      const { table } = playOut(opening(seats, `master/${number}`), (view) =>
        view.seat === seat ? master(view) : hard(view),
      );
      return shareWon(table, seat);
    });
    return (100 * sum(shares)) / shares.length;
  });
  console.log(`master against hard, ${seats} seats: ${estimate(percents, 2)}% of ${games} games`);
}

/** Every seat's chance after each turn's first roll, in games between masters. */
function byTenths(games: number, seats: number): void {
  const tenths = range(10).map(() => ({ count: 0, shown: 0, won: 0 }));
  for (const number of range(games)) {
    const shown: (readonly number[])[] = [];
    const { table } = playOut(opening(seats, `tenths/${number}`), (view) => {
      if (view.served) shown.push(outlook(solver, view).chances ?? []);
      return master(view);
    });
    for (const [seat, chance] of shown.flatMap((chances) => [...chances.entries()])) {
      const tenth = tenths[Math.min(9, Math.floor(chance * 10))];
      tenth.count++;
      tenth.shown += chance;
      tenth.won += shareWon(table, seat);
    }
  }
  console.log(
    `${games} games of ${seats} seats\n| Tenth | Chances | Mean shown | Won |\n|---|---|---|---|`,
  );
  tenths.forEach(({ count, shown, won }, tenth) => {
    const percent = (total: number): string => `${((100 * total) / count).toFixed(1)}%`;
    console.log(
      `| ${10 * tenth}–${10 * tenth + 10}% | ${count} | ${percent(shown)} | ${percent(won)} |`,
    );
  });
}

againstHard(GAMES, 2);
byTenths(GAMES / 10, 2);
byTenths(GAMES / 20, 4);
