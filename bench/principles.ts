// What the pupil scores, and what each principle is worth to it.
// Usage: tsx bench/principles.ts dice|chinchon [games] [seed] [rules…], after a build

import { range, sum } from '../src/core/lists.ts';
import { normalMove } from '../src/games/chinchon/coach/computer.ts';
import { PRINCIPLES, pupilMove } from '../src/games/chinchon/coach/principles.ts';
import { RULE_SETS as HOUSE_RULES } from '../src/games/chinchon/rules/options.ts';
import { start as deal } from '../src/games/chinchon/rules/play.ts';
import { findChoice, rankByPoints } from '../src/games/dice/coach/choices.ts';
import { principlesFor, pupilPlay } from '../src/games/dice/coach/principles.ts';
import { solverFor } from '../src/games/dice/coach/solver/solver.ts';
import { start } from '../src/games/dice/rules/play.ts';
import type { Play, Position } from '../src/games/dice/rules/position.ts';
import {
  ALL_RULE_OPTIONS,
  type RuleOptions,
  rulesIdFor,
} from '../src/games/dice/rules/rule-sets.ts';
import { cardTotal, emptyCard } from '../src/games/dice/rules/scorecard.ts';
import type { Player } from './chinchon-styles.ts';
import { step } from './chinchon-table.ts';
import { assets, estimate, playOut } from './dice-games.ts';

const [game, count = '2000', seed = 'bench', ...named] = process.argv.slice(2);
const games = range(Number(count));

/** Every run has the same seeds, so the differences are taken game by game. */
function printWorths<Each extends { id: string }>(
  principles: readonly Each[],
  results: readonly number[],
  resultsWith: (known: readonly Each[]) => number[],
): void {
  for (const principle of principles) {
    const others = resultsWith(principles.filter((each) => each !== principle));
    const gains = results.map((result, place) => result - others[place]);
    console.log(`  ${principle.id} is worth ${estimate(gains, 1)}`);
  }
}

/** Adding up what the decisions lose against best play leaves out nearly all the luck. */
function playDice(options: RuleOptions, choose: (position: Position) => Play): number[][] {
  const solver = solverFor(assets);
  const played = games.map((number) => {
    let lost = 0;
    const opening = start({ ...options, target: 0 }, 1, `${seed}/${number}`);
    const { table } = playOut(opening, ({ card, dice, rollsLeft }) => {
      const position = { card, dice, rollsLeft };
      const [play, choices] = [choose(position), rankByPoints(solver, position)];
      lost += choices[0].expected - findChoice(choices, play).expected;
      return play;
    });
    return [cardTotal(table.cards[0]), solver.expected(opening.cards[0]) - lost];
  });
  return [0, 1].map((figure) => played.map((each) => each[figure]));
}

function measureDice(options: RuleOptions): void {
  const rulesId = rulesIdFor(options);
  const { usual } = solverFor(assets).bestPlay(rulesId);
  const [scores, expected] = playDice(options, (position) => pupilPlay({ ...position, usual }));
  const best = solverFor(assets).expected(emptyCard(rulesId));
  const share = ((100 * sum(expected)) / games.length / best).toFixed(1);
  console.log(
    `${rulesId}: scored ${estimate(scores, 1)}; without luck ${estimate(expected, 1)}, ${share}% of best play`,
  );
  if (rulesId !== options.rules) return;
  printWorths(
    principlesFor(rulesId),
    expected,
    (known) => playDice(options, (position) => pupilPlay({ ...position, usual }, known))[1],
  );
}

function measureChinchon(rules: keyof typeof HOUSE_RULES): void {
  const winsOf = (pupil: Player): number[] =>
    games.map((number) => {
      const seat = number % 2;
      const players = seat === 0 ? [pupil, normalMove] : [normalMove, pupil];
      const options = HOUSE_RULES[rules];
      let match = deal({ options, seats: 2, seed: `${seed}/${number}`, version: 2 });
      while (match.phase.name !== 'over') match = step(match, players);
      return match.phase.winner === seat ? 100 : 0;
    });
  const wins = winsOf(pupilMove);
  console.log(`${rules}: won ${estimate(wins, 1)}% against normal`);
  if (rules === 'original')
    printWorths(PRINCIPLES, wins, (known) => winsOf((view) => pupilMove(view, known)));
}

const isAskedFor = (rules: string): boolean => named.length === 0 || named.includes(rules);

if (game === 'dice')
  ALL_RULE_OPTIONS.filter((options) => isAskedFor(rulesIdFor(options))).forEach(measureDice);
else if (game === 'chinchon')
  (['original', 'spanish', 'argentine'] as const).filter(isAskedFor).forEach(measureChinchon);
else throw new Error('Say which game: dice or chinchon');
