import { FIVE_ALIKE, FULL_HOUSE } from '../patterns.ts';
import { type RuleSet, UPPER_BOXES } from '../rules.ts';

export const yatzy: RuleSet = {
  switches: {},
  ownRecords: true,
  rulesWith: () => ({
    boxes: [
      ...UPPER_BOXES,
      { id: 'one-pair', needs: { type: 'alike', count: 2 }, pays: 'matching' },
      { id: 'two-pairs', needs: { type: 'alike', count: 2, andPair: true }, pays: 'matching' },
      { id: 'three-of-a-kind', needs: { type: 'alike', count: 3 }, pays: 'matching' },
      { id: 'four-of-a-kind', needs: { type: 'alike', count: 4 }, pays: 'matching' },
      { id: 'small-straight', needs: { type: 'exactly', dice: [1, 2, 3, 4, 5] }, pays: 15 },
      { id: 'large-straight', needs: { type: 'exactly', dice: [2, 3, 4, 5, 6] }, pays: 20 },
      { id: 'full-house', needs: FULL_HOUSE, pays: 'all' },
      { id: 'chance', needs: { type: 'anything' }, pays: 'all' },
      { id: 'yatzy', needs: FIVE_ALIKE, pays: 50 },
    ],
    rolls: 3,
    upperBonus: { at: 63, points: 50 },
    bestPlay: {
      expected: 248.439989,
      usual: [2, 6, 9, 13, 16, 20, 11, 19, 15, 14, 4, 10, 21, 23, 19],
      targets: {
        easy: { low: 150, high: 200, odds: 0.974 },
        normal: { low: 200, high: 250, odds: 0.7819 },
        hard: { low: 250, high: 300, odds: 0.3188 },
        classic: { low: 300, high: 340, odds: 0.04445 },
      },
    },
  }),
};
