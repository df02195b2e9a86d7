import { inLanguage } from '../../core/language.ts';
import en from './en.ts';
import es from './es.ts';

export const pageWords = inLanguage({ en, es });
