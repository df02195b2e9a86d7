import { type InLanguage, inLanguage } from '../../../core/language.ts';
import type { DiceWords } from './en.ts';
import en from './en.ts';
import es from './es.ts';
import { TOUCH_WORDS } from './touch.ts';

export const diceWords: InLanguage<DiceWords> = inLanguage({ en, es }, TOUCH_WORDS);
