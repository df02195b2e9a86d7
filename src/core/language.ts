export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Reads `es`, `ES`, `es-AR` and `es_MX.UTF-8` alike. */
export function parseLanguage(locale: string): Language | undefined {
  const code = locale.toLowerCase().split(/[-_.@:]/)[0];
  return LANGUAGES.find((language) => language === code);
}

export type InLanguage<Messages> = (text: { readonly lang: Language }) => Messages;

/** Each language's file exports a function, so that the build can load it at its first call. */
export function inLanguage<Messages>(
  files: Record<Language, () => Messages>,
): InLanguage<Messages> {
  return ({ lang }) => files[lang]();
}

/** What an option and its choices are called. */
export interface OptionWords {
  readonly label: string;
  readonly about: string;
  readonly choices?: Readonly<Record<string, string>>;
  /** A line for each choice that needs explaining, shown in place of `about`. */
  readonly meanings?: Readonly<Record<string, string>>;
  /** What to call a number, such as "40 cards". Without this it shows as digits. */
  number?(value: number): string;
}

/** What the menu, the set-up screen, the records and `--help` say about a game. */
export interface GameWords {
  /** What the records call it. A pad has its game's name. */
  readonly name: string;
  /** Its row in the menu, and the line under the menu while that row is chosen. */
  readonly title: string;
  readonly about: string;
  /** A line of `--help` for each command that the game has. */
  readonly commands: {
    readonly play: string;
    readonly advise?: string;
  };
  /** For each of its options and display options. */
  readonly options: Readonly<Record<string, OptionWords>>;
  readonly feats?: {
    names(variant?: string): Readonly<Record<string, string>>;
    /** Set if feats are counts, each shown as a share of this one. Otherwise they are points. */
    readonly per?: string;
  };
  /** For a pad: how someone who joins it late starts. */
  readonly latecomer?: string;
}
