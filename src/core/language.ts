export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Reads `es`, `ES`, `es-AR` and `es_MX.UTF-8` alike. */
export function parseLanguage(locale: string): Language | undefined {
  const code = locale.toLowerCase().split(/[-_.@:]/)[0];
  return LANGUAGES.find((language) => language === code);
}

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
