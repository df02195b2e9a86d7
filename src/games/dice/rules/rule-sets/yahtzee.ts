import type { OptionSpecs } from '../../../../core/options.ts';
import { FIVE_ALIKE, FULL_HOUSE } from '../patterns.ts';
import { ruleSet, upperBoxes } from '../rule-set.ts';

export const hackahtzee = ruleSet({}, () => ({
  boxes: [
    ...upperBoxes([2, 5, 9, 12, 16, 19]),
    {
      id: 'three-of-a-kind',
      needs: { type: 'alike', count: 3 },
      pays: 'allDice',
      par: 15,
      usual: 22,
    },
    {
      id: 'four-of-a-kind',
      needs: { type: 'alike', count: 4 },
      pays: 'allDice',
      par: 10,
      usual: 13,
    },
    { id: 'full-house', needs: FULL_HOUSE, pays: 25, par: 12, usual: 23 },
    { id: 'small-straight', needs: { type: 'inARow', count: 4 }, pays: 30, par: 20, usual: 29 },
    { id: 'large-straight', needs: { type: 'inARow', count: 5 }, pays: 40, par: 18, usual: 33 },
    // A casual player's par, and too high.
    { id: 'yahtzee', needs: FIVE_ALIKE, pays: 50, par: 20, usual: 16 },
    { id: 'chance', needs: { type: 'anything' }, pays: 'allDice', par: 18, usual: 22 },
  ],
  upperBonus: { at: 64, points: 35 },
  yahtzeeBonus: { box: 'yahtzee', points: 100 },
  targets: {
    easy: { low: 150, high: 200, odds: 0.9672 },
    normal: { low: 200, high: 250, odds: 0.7251 },
    hard: { low: 250, high: 300, odds: 0.3046 },
    classic: { low: 500, high: 600, odds: 0.00243 },
  },
}));

const SWITCHES: OptionSpecs<{ joker: 'forced' | 'free' }> = {
  joker: { flag: 'joker', usual: 'forced', choices: ['forced', 'free'] },
};

export const official = ruleSet(SWITCHES, ({ joker }) => {
  const rules = hackahtzee.rulesWith({});
  const { easy, normal, hard, classic } = rules.targets;
  const isForced = joker === 'forced';
  return {
    ...rules,
    upperBonus: { at: 63, points: 35 },
    joker: { after: 'yahtzee', isForced },
    targets: {
      easy: { ...easy, odds: isForced ? 0.9694 : 0.9695 },
      normal: { ...normal, odds: 0.7438 },
      hard: { ...hard, odds: 0.3178 },
      classic: { ...classic, odds: isForced ? 0.00335 : 0.00337 },
    },
  };
});
