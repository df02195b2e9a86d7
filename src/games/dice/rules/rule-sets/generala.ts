import { FIVE_ALIKE, FULL_HOUSE } from '../patterns.ts';
import { type BestPlay, type BoxRule, type RuleSet, UPPER_BOXES } from '../rules.ts';

type Switches = Record<'double' | 'aceStraight' | 'servedWins', 'on' | 'off'>;

const DOUBLE: BoxRule = { id: 'double-generala', needs: FIVE_ALIKE, after: 'generala', pays: 100 };

const withElevenBoxes = (withAce: boolean): BestPlay => ({
  expected: withAce ? 162.469468 : 159.618456,
  usual: [2, 5, 8, 11, 14, 17, withAce ? 17 : 14, 30, 37, 16, 5],
  targets: {
    easy: { low: 100, high: 125, odds: withAce ? 0.9607 : 0.955 },
    normal: { low: 135, high: 160, odds: withAce ? 0.6831 : 0.6364 },
    hard: { low: 170, high: 195, odds: withAce ? 0.2849 : 0.2658 },
    classic: { low: 280, high: 330, odds: withAce ? 0.0171 : 0.01465 },
  },
});

const withTenBoxes = (withAce: boolean): BestPlay => ({
  expected: withAce ? 151.898955 : 149.113255,
  usual: [2, 5, 8, 11, 14, 17, withAce ? 17 : 14, 30, 37, 14],
  targets: {
    easy: { low: 90, high: 115, odds: withAce ? 0.96465 : 0.9584 },
    normal: { low: 125, high: 150, odds: withAce ? 0.747 : 0.6967 },
    hard: { low: 160, high: 185, odds: withAce ? 0.2782 : 0.2638 },
    classic: { low: 205, high: 225, odds: withAce ? 0.0176 : 0.0139 },
  },
});

export const generala: RuleSet<Switches> = {
  switches: {
    double: { flag: 'double', usual: 'on', choices: ['on', 'off'] },
    aceStraight: { flag: 'ace-straight', usual: 'on', choices: ['on', 'off'] },
    servedWins: { flag: 'served-wins', usual: 'on', choices: ['on', 'off'] },
  },
  ownRecords: true,
  rulesWith({ double, aceStraight, servedWins }) {
    const [hasDouble, withAce] = [double === 'on', aceStraight === 'on'];
    const also = withAce ? [3, 4, 5, 6, 1] : undefined;
    return {
      boxes: [
        ...UPPER_BOXES,
        { id: 'straight', needs: { type: 'inARow', count: 5, also }, pays: 20, served: 5 },
        { id: 'full-house', needs: FULL_HOUSE, pays: 30, served: 5 },
        { id: 'four-of-a-kind', needs: { type: 'alike', count: 4 }, pays: 40, served: 5 },
        { id: 'generala', needs: FIVE_ALIKE, pays: 50 },
        ...(hasDouble ? [DOUBLE] : []),
      ],
      rolls: 3,
      servedWins: servedWins === 'on',
      bestPlay: (hasDouble ? withElevenBoxes : withTenBoxes)(withAce),
    };
  },
};
