import { inLanguage } from '../../core/language.ts';
import en from './en.ts';
import es from './es.ts';
import { TOUCH_WORDS } from './touch.ts';

export const hostingWords = inLanguage({ en, es }, TOUCH_WORDS);
