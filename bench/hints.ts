// How many hints have a principle, for a player who follows them against `normal`, and whether the
// usual scores are still the means of best play.
// Usage: tsx bench/hints.ts [games] [seed], after a build

import { range, sum } from '../src/core/lists.ts';
import type { Teaching } from '../src/core/principle.ts';
import { advise as adviseCards } from '../src/games/chinchon/coach/advice.ts';
import { normalMove } from '../src/games/chinchon/coach/computer.ts';
import { RULE_SETS as HOUSE_RULES } from '../src/games/chinchon/rules/options.ts';
import { start as deal } from '../src/games/chinchon/rules/play.ts';
import { advise } from '../src/games/dice/coach/advice.ts';
import { choosePlay } from '../src/games/dice/coach/computer.ts';
import { solverFor } from '../src/games/dice/coach/solver/solver.ts';
import { start } from '../src/games/dice/rules/play.ts';
import {
  baseBestPlay,
  RULE_SET_NAMES,
  rulesOf,
  usualIn,
} from '../src/games/dice/rules/rule-sets.ts';
import type { Player } from './chinchon-styles.ts';
import { step } from './chinchon-table.ts';
import { assets, estimate, playOut } from './dice-games.ts';

const [count = '40', seed = 'bench'] = process.argv.slice(2);
const games = range(Number(count));

function shares(hints: readonly Teaching[]): string {
  const share = (key: keyof Teaching): string =>
    `${((100 * hints.filter((hint) => hint[key]).length) / hints.length).toFixed(1)}%`;
  return `of ${hints.length} hints, ${share('follows')} follow a principle and ${share('breaks')} break one`;
}

for (const rules of RULE_SET_NAMES) {
  const hints: Teaching[] = [];
  for (const number of games) {
    // Every other game is played alone, against the usual target.
    playOut(start({ rules, target: 'classic' }, 1 + (number % 2), `${seed}/${number}`), (view) => {
      if (view.seat > 0) return choosePlay('normal', view, assets);
      const { choices, explained = {} } = advise(solverFor(assets), view);
      hints.push(explained);
      return choices[0].play;
    });
  }
  const cards = range(50 * games.length).map(
    (number) =>
      playOut(start({ rules, target: 0 }, 1, `${seed}/${number}`), (view) =>
        choosePlay('hard', { ...view, target: undefined }, assets),
      ).table.cards[0],
  );
  const gaps = rulesOf(rules).boxes.map(({ id }) =>
    Math.abs(
      usualIn(rules, baseBestPlay(rules), id) -
        sum(cards.map(({ boxes }) => boxes[id] ?? 0)) / cards.length,
    ),
  );
  console.log(`${rules}: ${shares(hints)}; usual scores within ${Math.max(...gaps).toFixed(1)}`);
}

for (const [rules, options] of Object.entries(HOUSE_RULES)) {
  const hints: Teaching[] = [];
  const follower: Player = (view) => {
    const hint = adviseCards(view);
    hints.push(hint);
    return hint.move;
  };
  const wins = range(5 * games.length).map((number) => {
    const seat = number % 2;
    const players = seat === 0 ? [follower, normalMove] : [normalMove, follower];
    let match = deal({ options, seats: 2, seed: `${seed}/${number}`, version: 2 });
    while (match.phase.name !== 'over') match = step(match, players);
    return match.phase.winner === seat ? 100 : 0;
  });
  console.log(`${rules}: ${shares(hints)}; following them won ${estimate(wins, 1)}%`);
}
