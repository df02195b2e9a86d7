import { type Dice, hasAlike, isFiveAlike, isFullHouse } from '../dice.ts';
import { ruleSet, upperBoxes } from '../rule-set.ts';

/** 3 4 5 6 1 is a straight too. */
const isStraight = (dice: Dice): boolean =>
  ['12345', '23456', '13456'].includes(dice.toSorted().join(''));

export const generala = ruleSet({
  boxes: [
    ...upperBoxes(() => 8),
    {
      id: 'straight',
      par: 10,
      served: 5,
      straight: true,
      pays: (dice) => (isStraight(dice) ? 20 : 0),
    },
    { id: 'full-house', par: 14, served: 5, pays: (dice) => (isFullHouse(dice) ? 30 : 0) },
    { id: 'four-of-a-kind', par: 18, served: 5, pays: (dice) => (hasAlike(dice, 4) ? 40 : 0) },
    { id: 'generala', par: 20, pays: (dice) => (isFiveAlike(dice) ? 50 : 0) },
    {
      id: 'double-generala',
      par: 10,
      after: 'generala',
      pays: (dice) => (isFiveAlike(dice) ? 100 : 0),
    },
  ],
  winsServed: isFiveAlike,
  targets: {
    easy: { low: 100, high: 125, odds: 0.9607 },
    normal: { low: 135, high: 160, odds: 0.6831 },
    hard: { low: 170, high: 195, odds: 0.2849 },
    classic: { low: 280, high: 330, odds: 0.0171 },
  },
  ownRecords: true,
});
