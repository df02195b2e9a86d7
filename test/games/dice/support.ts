import { readFileSync } from 'node:fs';
import { assets } from '../../../bench/dice-games.ts';
import { solverFor } from '../../../src/games/dice/coach/solver/solver.ts';
import { newTurn } from '../../../src/games/dice/rules/play.ts';
import { boxesIn } from '../../../src/games/dice/rules/rule-sets.ts';

export { assets };
export const solver = solverFor(assets);

export const cases = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), 'utf8'));

export const faces = (text) => [...text].map(Number);
export const scorecard = (boxes, rulesId = 'hackahtzee') => ({ rulesId, boxes, yahtzeeBonuses: 0 });
export const beforeRolling = (card, target) => ({ card, ...newTurn(card.rulesId), target });
export const withUsual = (position) => ({ ...position, ...solver.bestPlay(position.card.rulesId) });

/** A card with zeros in all but the open boxes and those given. */
export function onlyOpen(open, boxes = {}, rules = 'hackahtzee') {
  const zeros = boxesIn(rules)
    .filter((box) => !open.includes(box))
    .map((box) => [box, 0]);
  return scorecard({ ...Object.fromEntries(zeros), ...boxes }, rules);
}

/** The first player opens round 1 with five fives, and round 2 with five twos. */
export const TWO_YAHTZEES = 'y203965';
