import { type InLanguage, inLanguage } from '../../../core/language.ts';
import type { DiceWords } from './en.ts';
import en from './en.ts';
import es from './es.ts';

export const diceWords: InLanguage<DiceWords> = inLanguage({ en, es });
