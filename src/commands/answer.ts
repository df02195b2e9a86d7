import { resolve } from 'node:path';
import type { Saves, Shelf } from '../storage/saves.ts';
import { adviseChinchon } from './advise-chinchon.ts';
import { adviseDice } from './advise-dice.ts';
import { type Invocation, misuse } from './arguments.ts';
import type { Report } from './report.ts';
import { review } from './review.ts';
import { simulate } from './simulate.ts';
import { stats } from './stats.ts';

export interface Tools {
  readonly saves: Saves;
  /** False for a screen reader, which gets figures in place of charts. */
  readonly drawn: boolean;
  readShelf(): Promise<Shelf>;
  newSeed(): string;
  progress(done: number, of: number): void;
}

/** Runs a command that prints an answer and ends. */
export async function answer(invocation: Invocation, tools: Tools): Promise<Report> {
  const [file] = invocation.words;
  switch (invocation.command) {
    case 'stats':
      return stats(await tools.readShelf(), tools.drawn);
    case 'review':
      if (!file) throw misuse((cli) => cli.missing(cli.aSavedGame));
      return review(tools.saves.open(resolve(file)), tools.drawn);
    case 'advise dice':
      return adviseDice(invocation);
    case 'advise chinchon':
      return adviseChinchon(invocation);
    default:
      return simulate(invocation, tools);
  }
}
