/** What a row of an option table is called. */
export interface OptionWords {
  readonly label: string;
  readonly about: string;
  readonly choices?: Readonly<Record<string, string>>;
  /** A line for each choice that needs explaining, in place of `about`. */
  readonly meanings?: Readonly<Record<string, string>>;
  /** What a number is called, if not by its digits. */
  number?(value: number): string;
}

/** What the shell has to say about a game. */
export interface GameWords {
  readonly title: string;
  /** Its line in the menu. */
  readonly about: string;
  /** The help line of each command for it, by the word before its name. */
  readonly commands: Readonly<Record<string, string>>;
  /** Feats are points scored, unless they are counted `per` another of them. */
  readonly feats: {
    names(variant?: string): Readonly<Record<string, string>>;
    readonly per?: string;
  };
  /** Its options and its looks. */
  readonly options: Readonly<Record<string, OptionWords>>;
}

/** A line is a `# heading`, a `term|its meaning`, or a paragraph. */
export interface HelpPage {
  readonly title: string;
  readonly lines: readonly string[];
}
