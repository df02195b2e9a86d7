// Scores every hand of seven cards, and checks the counts against those of an independent scorer.
import { bestSplit } from '../src/games/chinchon/rules/arrange.ts';
import { type CardSet, NO_CARDS, size, union } from '../src/games/chinchon/rules/card-set.ts';
import type { Card } from '../src/games/chinchon/rules/cards.ts';
import { cutKind } from '../src/games/chinchon/rules/cut.ts';
import { deckFor } from '../src/games/chinchon/rules/deck.ts';
import { RULE_SETS } from '../src/games/chinchon/rules/options.ts';

const EXPECTED = {
  hands: 73_629_072,
  chinchones: 24,
  noLooseCard: 3_336,
  oneLooseCard: 131_232,
  noMeld: 61_894_680,
  loosePoints: 3_114_379_920,
};

const found = {
  hands: 0,
  chinchones: 0,
  noLooseCard: 0,
  oneLooseCard: 0,
  noMeld: 0,
  loosePoints: 0,
};

const deck = deckFor(RULE_SETS.original);

function countHandsFrom(hand: CardSet, lowest: Card): void {
  if (size(hand) < 7) {
    for (let card = lowest; card < 48; card++)
      countHandsFrom(union(hand, deck.single[card]), card + 1);
    return;
  }
  const { loose } = bestSplit(deck, hand);
  found.hands++;
  found.loosePoints += deck.points(loose);
  if (cutKind(deck, hand, loose) === 'chinchon') found.chinchones++;
  if (size(loose) === 0) found.noLooseCard++;
  if (size(loose) === 1) found.oneLooseCard++;
  if (size(loose) === 7) found.noMeld++;
}

countHandsFrom(NO_CARDS, 0);

for (const name of Object.keys(EXPECTED) as (keyof typeof EXPECTED)[]) {
  const matches = found[name] === EXPECTED[name];
  console.log(`${name}: ${found[name]}${matches ? '' : `, but should be ${EXPECTED[name]}`}`);
  if (!matches) process.exitCode = 1;
}
