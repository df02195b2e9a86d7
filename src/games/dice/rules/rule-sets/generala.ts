import type { OptionSpecs } from '../../../../core/options.ts';
import { FIVE_ALIKE, FULL_HOUSE } from '../patterns.ts';
import { ruleSet, type Targets, upperBoxes } from '../rule-set.ts';

const SWITCHES: OptionSpecs<Record<'double' | 'aceStraight' | 'servedWins', 'on' | 'off'>> = {
  double: { flag: 'double', usual: 'on', choices: ['on', 'off'] },
  aceStraight: { flag: 'ace-straight', usual: 'on', choices: ['on', 'off'] },
  servedWins: { flag: 'served-wins', usual: 'on', choices: ['on', 'off'] },
};

const DOUBLE_GENERALA = {
  id: 'double-generala',
  needs: FIVE_ALIKE,
  after: 'generala',
  pays: 100,
  par: 10,
  usual: 5,
} as const;

const elevenBoxTargets = (withAce: boolean): Targets => ({
  easy: { low: 100, high: 125, odds: withAce ? 0.9607 : 0.955 },
  normal: { low: 135, high: 160, odds: withAce ? 0.6831 : 0.6364 },
  hard: { low: 170, high: 195, odds: withAce ? 0.2849 : 0.2658 },
  classic: { low: 280, high: 330, odds: withAce ? 0.0171 : 0.01465 },
});

const tenBoxTargets = (withAce: boolean): Targets => ({
  easy: { low: 90, high: 115, odds: withAce ? 0.96465 : 0.9584 },
  normal: { low: 125, high: 150, odds: withAce ? 0.747 : 0.6967 },
  hard: { low: 160, high: 185, odds: withAce ? 0.2782 : 0.2638 },
  classic: { low: 205, high: 225, odds: withAce ? 0.0176 : 0.0139 },
});

export const generala = ruleSet(SWITCHES, ({ double, aceStraight, servedWins }) => ({
  boxes: [
    ...upperBoxes([2, 5, 8, 11, 14, 17]),
    {
      id: 'straight',
      needs: { type: 'inARow', count: 5, also: aceStraight === 'on' ? [3, 4, 5, 6, 1] : undefined },
      pays: 20,
      served: 5,
      par: 10,
      usual: aceStraight === 'on' ? 17 : 14,
    },
    { id: 'full-house', needs: FULL_HOUSE, pays: 30, served: 5, par: 14, usual: 30 },
    {
      id: 'four-of-a-kind',
      needs: { type: 'alike', count: 4 },
      pays: 40,
      served: 5,
      par: 18,
      usual: 37,
    },
    { id: 'generala', needs: FIVE_ALIKE, pays: 50, par: 20, usual: double === 'on' ? 16 : 14 },
    ...(double === 'on' ? [DOUBLE_GENERALA] : []),
  ],
  servedWins: servedWins === 'on',
  targets: (double === 'on' ? elevenBoxTargets : tenBoxTargets)(aceStraight === 'on'),
  ownRecords: true,
}));
