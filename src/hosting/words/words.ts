import { inLanguage } from '../../core/language.ts';
import en from './en.ts';
import es from './es.ts';

export const hostingWords = inLanguage({ en, es });
