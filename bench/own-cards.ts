// How good the coach is on families' cards: the solver against the plain one, the usual scores, the
// principles, and the book that is made during play.
// Usage: tsx bench/own-cards.ts [cards] [seed], after a build. It takes some minutes and a gigabyte.

import { readFileSync } from 'node:fs';
import { range, sum } from '../src/core/lists.ts';
import { nameOfRules } from '../src/core/own-rules.ts';
import type { Level } from '../src/core/players.ts';
import { stream } from '../src/core/random.ts';
import { advise } from '../src/games/dice/coach/advice.ts';
import { choosePlay } from '../src/games/dice/coach/computer.ts';
import { summarizeCard } from '../src/games/dice/coach/solver/card-summary.ts';
import { cardState, solveCurves } from '../src/games/dice/coach/solver/curves.ts';
import { createKernel } from '../src/games/dice/coach/solver/kernel.ts';
import { solvesQuickly } from '../src/games/dice/coach/solver/quick.ts';
import { solverFor } from '../src/games/dice/coach/solver/solver.ts';
import { DICE } from '../src/games/dice/game.ts';
import { emptyBoard } from '../src/games/dice/rules/play.ts';
import { boxesIn, type RulesId } from '../src/games/dice/rules/rule-sets.ts';
import { cardTotal, emptyCard, type Scorecard } from '../src/games/dice/rules/scorecard.ts';
import { readOwnRules } from '../src/storage/own-rules.ts';
import { assets, playOut } from './dice-games.ts';
import { solvePlainly } from './plain-solver.ts';
import { randomCard } from './random-cards.ts';

const [count = '200', seed = 'bench'] = process.argv.slice(2);
const solver = solverFor(assets);
const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

function checkSolver(): void {
  const gaps = range(Number(count)).map((number) => {
    const card = emptyCard(randomCard(`${seed} ${number}`, 1 + (number % 6)));
    const expected = solver.expected(card);
    const target = Math.round(expected) + stream(seed, String(number))(-10, 20);
    const { chance = 0 } = advise(solver, { card, ...emptyBoard(card.rulesId, 1), target });
    return [expected - solvePlainly(card), chance - solvePlainly(card, target)].map(Math.abs);
  });
  const [points, chance] = [0, 1].map((at) => Math.max(...gaps.map((gap) => gap[at])));
  console.log(
    `${count} random cards: the plain solver differs by at most ${points.toExponential(1)} points, and ${chance.toExponential(1)} in a chance`,
  );
}

const cardsOf = (rulesId: RulesId, level: Level, games: number): Scorecard[] =>
  range(games).map((number) => {
    const board = { ...emptyBoard(rulesId, 1), seed: `${seed}/${number}` };
    return playOut(board, (view) => choosePlay(level, view, assets)).table.cards[0];
  });

function checkPrinciples(rulesId: RulesId): void {
  const { expected, usual } = solver.bestPlay(rulesId);
  const best = cardsOf(rulesId, 'hard', 4000);
  const gaps = boxesIn(rulesId).map((box, place) =>
    Math.abs(usual[place] - mean(best.map(({ boxes }) => boxes[box] ?? 0))),
  );
  const follows: number[] = [];
  for (const number of range(40))
    playOut({ ...emptyBoard(rulesId, 1), seed: `${seed}/${number}` }, (view) => {
      const { choices, explained } = advise(solver, view);
      if (choices.length > 1) follows.push(Number(Boolean(explained?.follows)));
      return choices[0].play;
    });
  const shares = (['easy', 'normal', 'pupil'] as const).map(
    (level) =>
      `${level} ${((100 * mean(cardsOf(rulesId, level, 1000).map(cardTotal))) / expected).toFixed(0)}%`,
  );
  console.log(
    `${nameOfRules(rulesId)}: usual scores within ${Math.max(...gaps).toFixed(1)}; ${(100 * mean(follows)).toFixed(0)}% of hints follow a principle; of best play, ${shares.join(', ')}`,
  );
}

function checkBook(rulesId: RulesId): void {
  while (solver.study(rulesId, () => {}) !== 100);
  const kernel = createKernel(new WebAssembly.Module(assets.read('kernel.wasm')), Float32Array);
  const exact = solveCurves(kernel, summarizeCard(emptyCard(rulesId)).stages);
  const errors: number[] = [];
  for (const number of range(100))
    playOut({ ...emptyBoard(rulesId, 1), seed: `${seed}/${number}` }, (view) => {
      const card = summarizeCard(view.card);
      if (!solvesQuickly(card)) {
        const { atLeast } = solver.curve(card);
        const truth = exact.atLeast(cardState(card), Infinity);
        errors.push(
          Math.max(...truth.map((chance, more) => Math.abs(chance - (atLeast[more] ?? 0)))),
        );
      }
      return choosePlay('normal', view, assets);
    });
  console.log(
    `${nameOfRules(rulesId)}: in ${errors.length} early positions, the book's worst chance is out by ${mean(errors).toFixed(4)} on average, and ${Math.max(...errors).toFixed(4)} at most`,
  );
}

checkSolver();
const cases: { card: object }[] = JSON.parse(
  readFileSync(new URL('../test/fixtures/own-cards.json', import.meta.url), 'utf8'),
);
for (const { card } of cases) checkPrinciples(readOwnRules(DICE, card) as RulesId);
checkBook(
  readOwnRules(
    DICE,
    { from: 'yatzy', boxes: { 'full-house': { pays: 25 } } },
    'Flat house',
  ) as RulesId,
);
