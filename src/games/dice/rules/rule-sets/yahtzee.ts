import { FIVE_ALIKE, FULL_HOUSE } from '../patterns.ts';
import { type RuleSet, type Rules, UPPER_BOXES } from '../rules.ts';

const USUAL = [2, 5, 9, 12, 16, 19, 22, 13, 23, 29, 33, 16, 22];

const TARGETS = {
  easy: { low: 150, high: 200, odds: 0.9672 },
  normal: { low: 200, high: 250, odds: 0.7251 },
  hard: { low: 250, high: 300, odds: 0.3046 },
  classic: { low: 500, high: 600, odds: 0.00243 },
};

const HACKAHTZEE: Rules = {
  boxes: [
    ...UPPER_BOXES,
    { id: 'three-of-a-kind', needs: { type: 'alike', count: 3 }, pays: 'all' },
    { id: 'four-of-a-kind', needs: { type: 'alike', count: 4 }, pays: 'all' },
    { id: 'full-house', needs: FULL_HOUSE, pays: 25 },
    { id: 'small-straight', needs: { type: 'inARow', count: 4 }, pays: 30 },
    { id: 'large-straight', needs: { type: 'inARow', count: 5 }, pays: 40 },
    { id: 'yahtzee', needs: FIVE_ALIKE, pays: 50 },
    { id: 'chance', needs: { type: 'anything' }, pays: 'all' },
  ],
  rolls: 3,
  upperBonus: { at: 64, points: 35 },
  yahtzeeBonus: { box: 'yahtzee', points: 100 },
  bestPlay: { expected: 252.105175, usual: USUAL, targets: TARGETS },
};

export const hackahtzee: RuleSet = { switches: {}, rulesWith: () => HACKAHTZEE };

export const official: RuleSet<{ joker: 'forced' | 'free' }> = {
  switches: { joker: { flag: 'joker', usual: 'forced', choices: ['forced', 'free'] } },
  rulesWith({ joker }) {
    const { easy, normal, hard, classic } = TARGETS;
    const isForced = joker === 'forced';
    const targets = {
      easy: { ...easy, odds: isForced ? 0.9694 : 0.9695 },
      normal: { ...normal, odds: 0.7438 },
      hard: { ...hard, odds: 0.3178 },
      classic: { ...classic, odds: isForced ? 0.00335 : 0.00337 },
    };
    return {
      ...HACKAHTZEE,
      upperBonus: { at: 63, points: 35 },
      joker: { after: 'yahtzee', isForced },
      bestPlay: { expected: isForced ? 254.587729 : 254.589609, usual: USUAL, targets },
    };
  },
};
