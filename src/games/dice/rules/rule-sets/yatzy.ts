import { FIVE_ALIKE, FULL_HOUSE } from '../patterns.ts';
import { ruleSet, upperBoxes } from '../rule-set.ts';

export const yatzy = ruleSet({}, () => ({
  boxes: [
    ...upperBoxes([2, 6, 9, 13, 16, 20]),
    { id: 'one-pair', needs: { type: 'alike', count: 2 }, pays: 'matchingDice', par: 8, usual: 11 },
    {
      id: 'two-pairs',
      needs: { type: 'alike', count: 2, andPair: true },
      pays: 'matchingDice',
      par: 14,
      usual: 19,
    },
    {
      id: 'three-of-a-kind',
      needs: { type: 'alike', count: 3 },
      pays: 'matchingDice',
      par: 11,
      usual: 15,
    },
    {
      id: 'four-of-a-kind',
      needs: { type: 'alike', count: 4 },
      pays: 'matchingDice',
      par: 9,
      usual: 14,
    },
    {
      id: 'small-straight',
      needs: { type: 'exactly', dice: [1, 2, 3, 4, 5] },
      pays: 15,
      par: 6,
      usual: 4,
    },
    {
      id: 'large-straight',
      needs: { type: 'exactly', dice: [2, 3, 4, 5, 6] },
      pays: 20,
      par: 8,
      usual: 10,
    },
    { id: 'full-house', needs: FULL_HOUSE, pays: 'allDice', par: 12, usual: 21 },
    { id: 'chance', needs: { type: 'anything' }, pays: 'allDice', par: 18, usual: 23 },
    { id: 'yatzy', needs: FIVE_ALIKE, pays: 50, par: 15, usual: 19 },
  ],
  upperBonus: { at: 63, points: 50 },
  targets: {
    easy: { low: 150, high: 200, odds: 0.974 },
    normal: { low: 200, high: 250, odds: 0.7819 },
    hard: { low: 250, high: 300, odds: 0.3188 },
    classic: { low: 300, high: 340, odds: 0.04445 },
  },
  ownRecords: true,
}));
