import { type InLanguage, inLanguage } from '../../../core/language.ts';
import type { ChinchonWords } from './en.ts';
import en from './en.ts';
import es from './es.ts';

export const chinchonWords: InLanguage<ChinchonWords> = inLanguage({ en, es });
