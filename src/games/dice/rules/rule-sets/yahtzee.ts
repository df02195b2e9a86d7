import { sum } from '../../../../core/lists.ts';
import { hasAlike, isFiveAlike, isFullHouse, longestRun } from '../dice.ts';
import { ruleSet, upperBoxes } from '../rule-set.ts';

export const hackahtzee = ruleSet({
  // The pars are a casual player's: the same for every upper box, and too high for the Yahtzee.
  boxes: [
    ...upperBoxes(() => 8),
    { id: 'three-of-a-kind', par: 15, pays: (dice) => (hasAlike(dice, 3) ? sum(dice) : 0) },
    { id: 'four-of-a-kind', par: 10, pays: (dice) => (hasAlike(dice, 4) ? sum(dice) : 0) },
    { id: 'full-house', par: 12, joker: 25, pays: (dice) => (isFullHouse(dice) ? 25 : 0) },
    {
      id: 'small-straight',
      par: 20,
      joker: 30,
      straight: true,
      pays: (dice) => (longestRun(dice).length >= 4 ? 30 : 0),
    },
    {
      id: 'large-straight',
      par: 18,
      joker: 40,
      straight: true,
      pays: (dice) => (longestRun(dice).length === 5 ? 40 : 0),
    },
    { id: 'yahtzee', par: 20, pays: (dice) => (isFiveAlike(dice) ? 50 : 0) },
    { id: 'chance', par: 18, pays: sum },
  ],
  upperBonus: { at: 64, points: 35 },
  yahtzeeBonus: { box: 'yahtzee', points: 100 },
  targets: {
    easy: { low: 150, high: 200, odds: 0.9672 },
    normal: { low: 200, high: 250, odds: 0.7251 },
    hard: { low: 250, high: 300, odds: 0.3046 },
    classic: { low: 500, high: 600, odds: 0.00243 },
  },
});

const { easy, normal, hard, classic } = hackahtzee.targets;

export const official = ruleSet({
  ...hackahtzee,
  upperBonus: { at: 63, points: 35 },
  jokerAfter: 'yahtzee',
  targets: {
    easy: { ...easy, odds: 0.9694 },
    normal: { ...normal, odds: 0.7438 },
    hard: { ...hard, odds: 0.3178 },
    classic: { ...classic, odds: 0.00335 },
  },
});
