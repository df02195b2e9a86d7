import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QuickHand } from '../../../../src/games/chinchon/coach/quick-hand.ts';
import { arrange } from '../../../../src/games/chinchon/rules/arrange.ts';
import { deckFor } from '../../../../src/games/chinchon/rules/deck.ts';
import { ARGENTINE, crowded, ORIGINAL, SPANISH } from '../support.ts';

test.each([ORIGINAL, SPANISH, ARGENTINE])(
  'a quick hand nearly always finds the fewest points under $rules rules',
  (options) => {
    const deck = deckFor(options);
    const misses = fc
      .sample(crowded(options, 7), { seed: 5, numRuns: 1000 })
      .filter(([last, ...cards]) => {
        const hand = new QuickHand(deck).hold(deck.set(cards));
        hand.take(last);
        return hand.points() !== arrange([last, ...cards], options).points;
      });
    expect(misses.length).toBeLessThan(30);
  },
);
