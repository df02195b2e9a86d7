// Usage: tsx bench/dice-strength.ts [games], after a build
import { range } from '../src/core/lists.ts';
import { choosePlay } from '../src/games/dice/coach/computer.ts';
import { start } from '../src/games/dice/rules/play.ts';
import { RULE_SET_NAMES } from '../src/games/dice/rules/rule-sets.ts';
import { cardTotal } from '../src/games/dice/rules/scorecard.ts';
import { assets, estimate, playOut } from './dice-games.ts';

const games = Number(process.argv[2] ?? 10_000);

for (const rules of RULE_SET_NAMES) {
  for (const level of ['easy', 'normal', 'hard'] as const) {
    const scores = range(games).map((number) => {
      const opening = start({ rules, target: 'classic' }, 1, `bench/${number}`);
      return cardTotal(playOut(opening, (view) => choosePlay(level, view, assets)).table.cards[0]);
    });
    console.log(`${level}, ${rules} rules: ${estimate(scores, 1)} over ${games} games`);
  }
}
