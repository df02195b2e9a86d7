// Families' cards at random, for checking the solver and the screens.

import { range } from '../src/core/lists.ts';
import { shuffle, stream } from '../src/core/random.ts';
import { DICE } from '../src/games/dice/game.ts';
import type { BoxChange, Needs } from '../src/games/dice/rules/own-card.ts';
import {
  ALL_RULE_OPTIONS,
  type RulesId,
  ruleSetName,
  rulesOf,
} from '../src/games/dice/rules/rule-sets.ts';
import { quietly } from '../src/storage/files.ts';
import { readOwnRules } from '../src/storage/own-rules.ts';

/** A card of so many boxes that has changes of every kind. */
export function randomCard(seed: string, boxCount: number): RulesId {
  const random = stream(seed, 'card');
  const pick = <T>(...items: T[]): T => items[random(0, items.length - 1)];
  const needs = (): Needs =>
    pick<Needs>(
      'anything',
      { alike: random(2, 5) },
      { alike: random(2, 3), pair: true },
      { inARow: random(2, 5) },
      { exactly: range(5).map(() => random(1, 6)) },
    );
  const pays = (): BoxChange['pays'] => pick<BoxChange['pays']>('all', 'matching', random(1, 60));

  for (;;) {
    const { rules: from, ...switches } = pick(...ALL_RULE_OPTIONS);
    const own = shuffle(rulesOf(ruleSetName(from)).boxes, random);
    const kept = Math.min(own.length, boxCount - random(0, Math.min(boxCount, 3)));
    const changed = own.map(({ id, face }, place) => {
      if (place >= kept) return [id, null];
      return [id, face ? {} : pick({}, {}, { pays: pays() }, { needs: needs() })];
    });
    const added = range(boxCount - kept).map((number) => [
      `box-${number}`,
      { name: `Box ${number}`, needs: needs(), pays: pays() },
    ]);
    const card = {
      from,
      ...switches,
      boxes: Object.fromEntries([...changed, ...added]),
      upperBonus: pick(undefined, null, { at: random(1, 70), points: random(1, 60) }),
      yahtzeeBonus: pick(undefined, 0, random(1, 100)),
      rolls: random(3, 4),
      order: pick('free', 'free', 'top-down'),
    };
    const rulesId = quietly(() => readOwnRules(DICE, card, seed) as RulesId);
    if (rulesId && rulesOf(rulesId).boxes.length === boxCount) return rulesId;
  }
}
