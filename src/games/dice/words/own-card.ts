import type { Words } from '../../../words/words.ts';
import type { CardFault } from '../rules/own-card.ts';
import { MAX_BOXES } from '../rules/rules.ts';
import { diceWords } from './words.ts';

export function faultSentence(text: Words, fault: CardFault): string {
  const { faults } = diceWords(text).cardFile;
  if (fault.field === 'boxes') return faults.boxes(fault.count, MAX_BOXES);
  return fault.field === 'upperBonus'
    ? faults.upperBonus(fault.at, fault.most)
    : faults.yahtzeeBonus;
}
