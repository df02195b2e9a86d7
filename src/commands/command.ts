import type { Assets, Game } from '../core/game.ts';
import type { Save } from '../core/record.ts';
import type { Settings } from '../core/settings.ts';
import type { Saves } from '../storage/saves.ts';
import { Problem, type Words } from '../words/words.ts';

export interface Flag {
  readonly name: string;
  /** How `--help` writes its value. Left out, the flag takes no value. */
  readonly value?: string;
  /**
   * If the flag is given twice, its values are joined with this. Without it the last one stands.
   */
  readonly joiner?: string;
  /** Set for a game's display option, which every command accepts but only that game uses. */
  readonly gameName?: string;
  about(text: Words): string;
}

/** The flags that were typed. One that takes no value holds the empty string. */
export type Flags = Readonly<Record<string, string | undefined>>;

export interface Command {
  /** As it is typed, such as `stats` or `advise dice`. The menu's is empty. */
  readonly name: string;
  readonly game?: Game;
  /** How `--help` writes the words that follow the name. Left out, none may follow. */
  readonly words?: string;
  readonly mostWords?: number;
  readonly flags: readonly Flag[];
  about(text: Words): string;
  /** Only a command that prints something and ends has this. The others open the full screen. */
  answer?(invocation: Invocation, context: CommandContext): Promise<Report>;
}

export interface Invocation {
  readonly command: Command;
  readonly words: readonly string[];
  readonly flags: Flags;
}

/** What a command is handed from outside. */
export interface CommandContext {
  readonly saves: Saves;
  readonly settings: Settings;
  readonly assets: Assets;
  /** False for a screen reader, which gets figures in place of charts. */
  readonly drawn: boolean;
  newSeed(): string;
  /** Prints one line on standard error. */
  warn(say: (text: Words) => string): void;
}

/** A command's answer, both for a program and for a person. */
export interface Report {
  readonly json: object;
  lines(text: Words): string[];
}

/** What one game adds to the command line. Playing it and `simulate` need nothing from here. */
export interface GameCommands {
  readonly advise?: Pick<Command, 'words' | 'flags' | 'answer'>;
  /** Left out, `review FILE` prints only the result. */
  review?(save: Save, context: CommandContext): Promise<Report>;
}

/** Wrong usage, which has an exit code of its own. */
export const misuse = (say: (cli: Words['cli'], text: Words) => string): Problem =>
  new Problem((text) => say(text.cli, text), 2);
