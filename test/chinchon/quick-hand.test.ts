import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from '../../src/chinchon/arrange.ts';
import { QuickHand } from '../../src/chinchon/computer/quick-hand.ts';
import { deckFor } from '../../src/chinchon/deck.ts';
import { ARGENTINE, crowded, ORIGINAL, SPANISH } from './table.ts';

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
