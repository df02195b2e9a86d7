// Fits SURPRISES in src/games/chinchon/coach/clues.ts. It finds the weights that best tell the hand
// that a player really holds from hands with one card swapped for one in the stock.

import { range, sum } from '../src/core/lists.ts';
import { stream } from '../src/core/random.ts';
import { Clues, SURPRISES } from '../src/games/chinchon/coach/clues.ts';
import { QuickHand } from '../src/games/chinchon/coach/quick-hand.ts';
import { without } from '../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../src/games/chinchon/rules/deck.ts';
import type { Match } from '../src/games/chinchon/rules/match.ts';
import { RULE_SETS } from '../src/games/chinchon/rules/options.ts';
import { start } from '../src/games/chinchon/rules/play.ts';
import { view } from '../src/games/chinchon/rules/view.ts';
import { SPARRING } from './chinchon-styles.ts';
import { step } from './chinchon-table.ts';

const HANDS = 2000;
const PASSES = 12;

const random = stream('tuning', 'clues');
const styles = Object.values(SPARRING);
const rules = [RULE_SETS.original, RULE_SETS.original, RULE_SETS.spanish, RULE_SETS.argentine];

/** The signs of the real hand, and then of each hand that differs from it in one hidden card. */
function example(match: Match): Float64Array[] {
  const deck = deckFor(match.options);
  const seen = view(match, match.seat);
  const rival = 1 - match.seat;
  const hidden = match.hands[rival].filter((card) => !seen.seats[rival].known.includes(card));
  const card = hidden[random(0, hidden.length - 1)];
  const clues = new Clues(seen, rival);
  return [card, ...match.stock].map((other) => {
    clues.read(new QuickHand(deck).hold(deck.set([...without(match.hands[rival], card), other])));
    return clues.signs.slice();
  });
}

const examples: Float64Array[][] = [];
for (const hand of range(HANDS)) {
  const players = range(2).map(() => styles[random(0, styles.length - 1)]);
  let match = start({
    options: rules[hand % rules.length],
    seats: 2,
    seed: `tuning/${hand}`,
    version: 2,
  });
  while (match.sheet.length === 0 && match.reshuffled.length === 0) {
    if (match.phase.name === 'take' && match.turns.length > 0) examples.push(example(match));
    match = step(match, players);
  }
}

const weights = SURPRISES.map(() => 0);
for (let pass = 1; pass <= PASSES; pass++) {
  let fit = 0;
  for (const hands of examples) {
    const likelihoods = hands.map((signs) =>
      Math.exp(-signs.reduce((total, count, sign) => total + count * weights[sign], 0)),
    );
    const total = sum(likelihoods);
    fit += Math.log((hands.length * likelihoods[0]) / total) / examples.length;
    weights.forEach((_, sign) => {
      const expected = hands.reduce(
        (mean, signs, at) => mean + (signs[sign] * likelihoods[at]) / total,
        0,
      );
      weights[sign] += (0.05 / pass ** 1.5) * (expected - hands[0][sign]);
    });
  }
  if (pass === PASSES) console.log(`Log-likelihood gained on a card: ${fit.toFixed(3)}`);
}
console.log(weights.map((weight) => weight.toFixed(2)).join(', '));
