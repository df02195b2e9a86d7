import { inLanguage, type Language } from '../core/language.ts';
import type { ShellWords } from './en.ts';
import en from './en.ts';
import es from './es.ts';

/** The shell's messages in one language. Hand it to a game's `words` to get that game's. */
export type Words = ShellWords;

const shellWords = inLanguage({ en, es });

export const wordsIn = (lang: Language): Words => shellWords({ lang });

/** A line is a `# heading`, a `term|its meaning`, or a paragraph. */
export interface HelpPage {
  readonly title: string;
  readonly lines: readonly string[];
  /** The game's `HelpPicture` goes under the lines, which must say all that it shows. */
  readonly hasPicture?: boolean;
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
    return this.say(wordsIn('en'));
  }
}
