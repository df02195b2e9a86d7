import * as en from './en/index.ts';
import * as es from './es/index.ts';
import type { Words } from './words.ts';

export type { Words };

export const TEXTS = { en, es } satisfies Record<string, Words>;
export type Language = keyof typeof TEXTS;
export const LANGUAGES = Object.keys(TEXTS) as Language[];

/** Reads `es`, `ES`, `es-AR` and `es_MX.UTF-8` alike. */
export function parseLanguage(locale: string): Language | undefined {
  const code = locale.toLowerCase().split(/[-_.@:]/)[0];
  return LANGUAGES.find((language) => language === code);
}

/** A failure that can be told to the player in one line, in their language. */
export class Problem extends Error {
  constructor(
    readonly say: (text: Words) => string,
    readonly exitCode = 1,
  ) {
    super();
  }

  override get message(): string {
    return this.say(en);
  }
}
