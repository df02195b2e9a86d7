// Scores every hand of seven cards, and checks the counts against those of an independent scorer.
import { type Card, DECK } from '../src/chinchon/cards.ts';
import { arrange, isChinchon } from '../src/chinchon/melds.ts';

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

function countHandsFrom(hand: Card[], lowest: Card): void {
  if (hand.length < 7) {
    for (let card = lowest; card < DECK.length; card++) countHandsFrom([...hand, card], card + 1);
    return;
  }
  const arrangement = arrange(hand);
  found.hands++;
  found.loosePoints += arrangement.points;
  if (isChinchon(arrangement)) found.chinchones++;
  if (arrangement.loose.length === 0) found.noLooseCard++;
  if (arrangement.loose.length === 1) found.oneLooseCard++;
  if (arrangement.melds.length === 0) found.noMeld++;
}

countHandsFrom([], 0);

for (const name of Object.keys(EXPECTED) as (keyof typeof EXPECTED)[]) {
  const matches = found[name] === EXPECTED[name];
  console.log(`${name}: ${found[name]}${matches ? '' : `, but should be ${EXPECTED[name]}`}`);
  if (!matches) process.exitCode = 1;
}
