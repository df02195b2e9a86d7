import * as en from '../text/en/index.ts';
import * as es from '../text/es/index.ts';
import type { Words } from '../text/words.ts';

export const TEXTS = { en, es } satisfies Record<string, Words>;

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

/** A line is a `# heading`, a `term|its meaning`, or a paragraph. */
export interface HelpPage {
  readonly title: string;
  readonly lines: readonly string[];
}
